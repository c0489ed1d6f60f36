#include "core/import/diagrams/arrows.h"

namespace seawall::drawn {
namespace {

QString keyOf(const Event& arrow, const Diagram& diagram, const QString& place) {
    return place + '/' + QString::number(&arrow - diagram.events.data());
}

bool isGuessedAt(const Event& event, const Diagram& diagram) {
    const auto isOwn = [&](int participant) { return !diagram.participants[participant].facts.isEmpty(); };
    const auto isOwnOrUser = [&](int end) { return isOwn(end) || diagram.participants[end].role == Role::Actor; };
    if (event.mark != Mark::Arrow || event.from == event.to || !event.facts.isEmpty())
        return false;
    return !(event.isDashed && isOwn(event.from) && isOwnOrUser(event.to));
}

} // namespace

void applyTicks(Diagram& diagram, const QString& place, const QHash<QString, bool>& ticks) {
    for (Event& event : diagram.events)
        if (const auto tick = ticks.constFind(keyOf(event, diagram, place)); tick != ticks.cend())
            event.isCall = *tick;
}

std::vector<DrawnArrow> arrowsOf(const Diagram& diagram, const QString& place, const std::vector<Request>& requests) {
    using Kind = DrawnArrow::Kind;
    QHash<const Event*, Kind> kinds;
    for (const Event* arrow : diagram.inDoubt)
        kinds[arrow] = Kind::InDoubt;
    for (const Request& request : requests)
        if (!request.isFlow())
            kinds[request.arrow] = request.isLeftOut ? Kind::Uncounted : Kind::Call;
    std::vector<DrawnArrow> arrows;
    for (const Event& event : diagram.events)
        if (isGuessedAt(event, diagram))
            arrows.push_back({keyOf(event, diagram, place), event.line,
                              diagram.participants[event.from].name + " → " + diagram.participants[event.to].name,
                              brief(event.text), kinds.value(&event, Kind::Other)});
    return arrows;
}

} // namespace seawall::drawn
