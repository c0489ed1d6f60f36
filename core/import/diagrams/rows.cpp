#include "core/import/diagrams/rows.h"

#include "core/base/names.h"
#include "core/import/diagrams/shape.h"
#include "core/import/stores.h"
#include "core/phrases/field_text.h"
#include "core/phrases/readings.h"

namespace seawall::drawn {
namespace {

QString requestText(const Label& label) {
    return (label.method.value_or("") + ' ' + label.path.value_or("")).trimmed();
}

QString spelled(const Steps& steps) {
    return mapped(steps,
                  [](const Step& step) {
                      return QString::number(static_cast<int>(step.kind)) + ':' + step.call + '(' +
                             spelled(step.steps) + ')';
                  })
        .join(' ');
}

QSet<QString> callsIn(const Steps& steps) {
    QSet<QString> calls;
    for (const Step& step : steps)
        calls += step.isGroup() ? callsIn(step.steps) : QSet{step.call};
    return calls;
}

/// What tells one call from another, but for its steps.
QStringList identityOf(const Diagram& diagram, const Request& request) {
    const QString callee = diagram.participants[request.to].name;
    if (request.isOwn())
        return QStringList{request.arrow->facts["id"], callee} + request.arrow->text;
    return QStringList{diagram.participants[request.from].name, callee, requestText(request.label)} +
           request.arrow->text;
}

QString claimed(const QString& wanted, QSet<QString>& taken) {
    QString id = taken.contains(wanted) ? wanted + '-' + QString::number(taken.size() + 1) : wanted;
    id = firstFree(id, [&](const QString& other) { return taken.contains(other); });
    taken.insert(id);
    return id;
}

} // namespace

void Rows::add(const Diagram& diagram, const std::vector<Request>& requests) {
    const int count = static_cast<int>(requests.size());
    std::vector<int> shapes(count);
    for (int i = count - 1; i >= 0; --i) {
        if (requests[i].isFlow() || requests[i].isLeftOut)
            continue;
        const Steps steps = stepsOf(requests, requests[i], [&](int child) { return QString::number(shapes[child]); });
        const QStringList shape = identityOf(diagram, requests[i]) << spelled(steps);
        shapes[i] = shapes_.value(shape, static_cast<int>(shapes_.size()));
        shapes_[shape] = shapes[i];
    }
    for (const Participant& participant : diagram.participants)
        if (!participant.facts.isEmpty())
            serviceOf(participant);

    std::vector<int> rows(count);
    for (int i = 0; i < count; ++i) {
        const Request& request = requests[i];
        if (request.isLeftOut || (request.isFlow() && request.children.empty()))
            continue;
        if (request.isFlow()) {
            serviceOf(diagram.participants[request.to]);
            continue;
        }
        // The export draws a call's own steps only where it is first made.
        const QStringList identity = identityOf(diagram, request);
        rows[i] = request.isOwn() && request.children.empty() ? ownRows_.value(identity, nobody) : nobody;
        if (rows[i] == nobody)
            rows[i] = rows_.contains(shapes[i]) ? rows_[shapes[i]] : addRow(diagram, request);
        rows_[shapes[i]] = rows[i];
        if (request.isOwn())
            ownRows_[identity] = rows[i];
        readPolicies(rows[i], request);
    }
    describeStores(diagram, requests, rows);

    const auto isAFlow = [](const Request& any) { return any.isFlow() && (any.isOwn() || !any.children.empty()); };
    const bool isAlone = std::ranges::count_if(requests, isAFlow) == 1;
    for (int i = 0; i < count; ++i) {
        Steps steps = stepsOf(requests, requests[i], [&](int child) { return draft.call(rows[child]).id; });
        if (isAFlow(requests[i]) && !requests[i].isLeftOut)
            addFlow(diagram, requests[i], std::move(steps), isAlone);
        else if (!steps.empty())
            draft.call(rows[i]).steps = std::move(steps);
    }
}

template <typename Item>
void Rows::applyFacts(Item& item, const Facts& facts) {
    for (const Field<Item>& field : fieldsOf<Item>()) {
        const bool isAFigure = field.type == FieldType::Choice || field.type == FieldType::Flag ||
                               (field.type >= FieldType::Integer && field.type <= FieldType::ResultCount);
        if (!isAFigure || !facts.contains(field.path))
            continue;
        const QString text = facts[field.path];
        if (const Result<Value> value =
                field.type == FieldType::Flag ? Result<Value>(Value(text == "true")) : parseField(field, text))
            field.set(item, *value);
        else
            draft.remark(Tr::tr("“%1” is left unset: %2.").with(field.label, value.error().cause));
    }
}

std::optional<QString> Rows::serviceOf(const Participant& participant) {
    const bool isOwn = !participant.facts.isEmpty();
    const QString wanted = isOwn ? participant.facts["id"] : slug(participant.name, "service");
    if ((isOwn ? wanted : participant.name).trimmed().isEmpty())
        return std::nullopt;
    const QString key = isOwn ? '\n' + wanted : participant.name.toCaseFolded();
    if (services_.contains(key))
        return services_[key];
    Service& service = draft.service(services_[key] = claimed(wanted, serviceIds_));
    if (participant.name != service.id)
        service.name = participant.name;
    if (participant.isExternal)
        service.external = true;
    applyFacts(service, participant.facts);
    return service.id;
}

int Rows::addRow(const Diagram& diagram, const Request& request) {
    const Participant& callee = diagram.participants[request.to];
    const Label& label = request.label;
    const QString name = label.name.isEmpty() ? callee.name : label.name;
    const QString ownId = request.arrow->facts.value("id");
    const int row = draft.addCall(ownId.trimmed().isEmpty() ? slug(name, slug(callee.name, "call")) : ownId, name);
    draft.call(row).to = serviceOf(callee);
    // "GET key" to a cache is no HTTP request.
    if (label.method && (label.path || request.isOwn() || callee.role == Role::System))
        draft.set(row, {CallKey::method, *label.method});
    if (label.path)
        draft.set(row, {CallKey::path, *label.path});
    applyFacts(draft.call(row), request.arrow->facts);
    const QString ends = diagram.participants[request.from].name + " → " + callee.name;
    const QString written = ends + '\n' + request.arrow->text.mid(0, request.isOwn() ? 1 : -1).join('\n');
    draft.imported.cells.push_back({draft.call(row).id, Column::Call, written.trimmed(), written, {}});
    return row;
}

/// A database or a queue speaks no HTTP, unless a request to it is drawn with a path.
void Rows::describeStores(const Diagram& diagram, const std::vector<Request>& requests, const std::vector<int>& rows) {
    QSet<int> overHttp;
    for (const Request& request : requests)
        if (request.label.path)
            overHttp.insert(request.to);
    for (std::size_t i = 0; i < requests.size(); ++i) {
        const Request& request = requests[i];
        const Participant& callee = diagram.participants[request.to];
        const bool isDatabase = callee.role == Role::Database;
        if (request.isFlow() || request.isLeftOut || !callee.facts.isEmpty() || overHttp.contains(request.to) ||
            !(isDatabase || callee.role == Role::Queue))
            continue;
        Call& call = draft.call(rows[i]);
        if (isDatabase && !call.idempotency && onlyReads(request.arrow->text.join(' ')))
            call.idempotency = Idempotency::Natural;
        if (!call.to || draft.service(*call.to).protocol)
            continue;
        if (const auto protocol = protocolOfStore(callee.name, isDatabase ? Protocol::Sql : Protocol::Tcp)) {
            draft.service(*call.to).protocol = protocol;
            draft.remark(rows[i], Column::Call,
                         Tr::tr("“%1” is a database or a queue, so its protocol is taken to be %2.")
                             .with(callee.name, ServiceKey::protocol.field().choice(*protocol).label));
        }
    }
}

void Rows::readPolicies(int row, const Request& request) {
    static const QRegularExpression fullJitter = wordPattern("full|полн");
    for (const Message& remark : request.remarks)
        draft.remark(row, std::nullopt, remark);
    for (PolicyWords words : request.label.policies) {
        if (words.column) {
            ImportedCell cell{draft.call(row).id, *words.column, words.text, words.text, QString::number(row)};
            const std::vector<Patch> meanings =
                words.doubt.isEmpty() ? std::vector<Patch>() : meaningsOf(cell.column, words.text);
            cell.readings = mapped(meanings, [&](const Patch& patch) { return phraseOf(cell.column, patch); });
            if (const auto chosen = options_.readings.find({cell.heading, cell.text});
                chosen != options_.readings.end() && chosen->second < meanings.size())
                words = {words.column, words.text, meanings[chosen->second]};
            draft.imported.cells.push_back(std::move(cell));
        }
        if (!words.doubt.isEmpty()) {
            draft.note(row, words.text);
            draft.remark(row, words.column,
                         Tr::tr("%1. The text “%2” is kept in the notes.").with(words.doubt, brief({words.text})));
        }
        bool isNew = false;
        bool disagrees = false;
        for (const Setting& setting : words.patch) {
            const Field<Call>* field = findField<Call>(setting.key);
            const Value known = field ? field->get(draft.call(row)) : Value();
            disagrees = disagrees || !field || (isSet(known) && known != setting.value);
            isNew = (field && !isSet(known) && draft.set(row, setting)) || isNew;
        }
        if (disagrees)
            draft.remark(row, words.column,
                         Tr::tr("“%1” does not fit what else is said of the call, which stays.").with(words.text));
        if (!isNew || request.isOwn())
            continue;
        if (words.noteLine > 0)
            draft.remark(row, words.column,
                         Tr::tr("“%1”, on line %2, is taken to be about this call.").with(words.text, words.noteLine));
        if (const Value* jitter = valueIn(words.patch, CallKey::retryJitter);
            jitter && draft.call(row).retry->jitter == Jitter::Full && !words.text.contains(fullJitter))
            draft.remark(row, words.column, Tr::tr("The kind of jitter is not named; full jitter is assumed."));
    }
    if (const auto& retry = draft.call(row).retry; retry && !retry->attempts && !request.isOwn())
        draft.remark(row, Column::Retries, Tr::tr("The number of attempts is not given, so it is one."));
}

void Rows::addFlow(const Diagram& diagram, const Request& request, Steps steps, bool isAlone) {
    const Participant& owner = diagram.participants[request.to];
    const QString ownId = request.isOwn() ? request.arrow->facts["id"].trimmed() : QString();
    if (request.isOwn() && ownId.isEmpty()) // the calls that no flow makes
        return;
    const QString asked = request.label.name.isEmpty() ? requestText(request.label) : request.label.name;
    if (!request.isOwn()) {
        const QSet<QString> calls = callsIn(steps);
        QSet<QString>& known = scenarios_[{owner.name, request.label.name, requestText(request.label)}];
        if (known.contains(calls)) {
            draft.remark(
                Tr::tr("Line %1: the same request is drawn again with no other calls, so it makes no new flow.")
                    .with(request.arrow->line));
            return;
        }
        known = calls;
    }
    QString name = asked.isEmpty() ? owner.name : asked;
    if (isAlone && !request.isOwn() && !diagram.title.isEmpty())
        name = diagram.title;
    Flow flow{claimed(request.isOwn() ? request.arrow->facts["id"] : slug(name, "flow"), flowIds_)};
    flow.name = name == flow.id || name.isEmpty() ? std::nullopt : std::optional(name);
    flow.service = serviceOf(owner);
    flow.steps = std::move(steps);
    if (request.from != nobody)
        applyFacts(flow, request.arrow->facts);
    else if (owner.role != Role::Actor)
        draft.remark(Tr::tr("Line %1: nobody asks “%2” for anything before it calls, so a flow starts there. If it is "
                            "a person, declare it as an actor.")
                         .with(request.arrow->line, owner.name));
    for (const PolicyWords& words : request.label.policies) {
        const Value* timeout = valueIn(words.patch, CallKey::timeout);
        const Field<Flow>* field = words.patch.size() == 1 ? findField<Flow>(words.patch[0].key) : nullptr;
        if (field) {
            field->set(flow, words.patch[0].value);
        } else if (timeout && !flow.deadline && FlowKey::deadline.field().accept(*timeout)) {
            flow.deadline = std::get<Duration>(*timeout);
            draft.remark(Tr::tr("Of “%1”, the timeout is taken for the deadline of “%2”.").with(words.text, name));
        } else {
            draft.remark(
                Tr::tr("“%1” is said of the flow “%2”, and not of a call, so it is not used.").with(words.text, name));
        }
    }
    draft.imported.design.flows.push_back(std::move(flow));
}

} // namespace seawall::drawn
