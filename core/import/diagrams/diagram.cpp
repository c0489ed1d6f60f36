#include "core/import/diagrams/diagram.h"

#include "core/base/limits.h"
#include "core/phrases/tokens.h"

#include <QUrl>

namespace seawall::drawn {
namespace {

QString unescaped(const QString& text, const QRegularExpression& escape, int base) {
    static const QHash<QString, char32_t> named{{"quot", U'"'}, {"amp", U'&'},  {"lt", U'<'},
                                                {"gt", U'>'},   {"nbsp", U' '}, {"semi", U';'}};
    QString plain;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        const char32_t code = named.value(match.captured(1), match.captured(1).toUInt(nullptr, base));
        if (code == 0 || code > QChar::LastValidCodePoint || QChar::isSurrogate(code))
            continue;
        plain += text.mid(end, match.capturedStart() - end) + QString::fromUcs4(&code, 1);
        end = match.capturedEnd();
    }
    return plain + text.mid(end);
}

} // namespace

int Diagram::participant(const QString& alias) {
    if (!aliases_.contains(alias)) {
        aliases_[alias] = static_cast<int>(participants.size());
        participants.push_back({alias, alias});
    }
    return aliases_[alias];
}

void Diagram::declare(const QString& alias, const QString& name, const QString& kind) {
    static const QRegularExpression roles = wordPattern(R"(\b(?:(actor)|(queue|topic)|(database))\b)");
    static const QRegularExpression external = wordPattern(R"(\b(external|внешн))");
    Participant& declared = participants[participant(alias)];
    if (name != alias) // a box may list again those that were declared above it
        declared.name = name;
    if (const QRegularExpressionMatch role = roles.match(kind); role.hasMatch())
        declared.role = static_cast<Role>(role.lastCapturedIndex());
    declared.isExternal = declared.isExternal || kind.contains(external);
    declared.facts = std::exchange(facts_, {});
}

void Diagram::tellNamesakesApart() {
    QHash<QString, int> bearers;
    for (const Participant& one : participants)
        if (one.role != Role::Actor && one.facts.isEmpty() && one.name != one.alias)
            ++bearers[one.name];
    for (Participant& one : participants)
        if (!one.name.isEmpty() && one.facts.isEmpty() && bearers.value(one.name) > 1)
            one.name += " (" + one.alias + ')';
}

void Diagram::comment(const QString& text) {
    const QStringList words = text.split(' ', Qt::SkipEmptyParts);
    if (words.value(0) != "seawall:")
        return;
    facts_.clear();
    for (const QString& word : words.mid(1))
        facts_[word.section('=', 0, 0)] = QUrl::fromPercentEncoding(word.section('=', 1).toUtf8());
    if (!facts_.contains("id"))
        facts_.clear();
}

void Diagram::add(Event event) {
    if (event.mark == Mark::Arrow)
        event.facts = std::exchange(facts_, {});
    events.push_back(std::move(event));
}

bool Diagram::isTooLarge() const {
    constexpr int eventsPerCall = 10;
    return std::ssize(participants) > limits::items || std::ssize(events) / eventsPerCall > limits::items;
}

QStringList plainLines(const QString& text, const QRegularExpression& escape, int base) {
    static const QRegularExpression lineBreak(R"(\\[nlr]|\n|(?i:</?br\h*/?>))");
    static const QRegularExpression tag(
        R"((?i)</?(?:[bisuw]|em|strong|code|small|su[bp]|plain|(?:color|size|font|back|img|span|u)(?:[\h:][^<>]{0,200})?)>|<[&$][^<>]{1,80}>)");
    static const QRegularExpression link(R"(\[\[[^\h\[\]{]{0,500}(?:\{[^{}]{0,200}\})?\h*([^\[\]]{0,500})\]\])");
    static const QRegularExpression emphasis(R"((\*\*|""|__|(?<![:\w])//)(?=\S)(.{1,500}?)\1)");
    QStringList lines = mapped(text.split(lineBreak), [&](QString line) {
        line.replace("\\t", " ").remove(tag).replace(link, "\\1").replace(emphasis, "\\2").replace(emphasis, "\\2");
        return unescaped(line.trimmed(), escape, base);
    });
    lines.removeAll("");
    return lines;
}

QString brief(const QStringList& text) {
    constexpr int longest = 80;
    QString line = text.join(' ').simplified();
    if (line.size() <= longest)
        return line;
    return line.left(longest - (line[longest].isLowSurrogate() ? 1 : 0)).trimmed() + "…";
}

} // namespace seawall::drawn
