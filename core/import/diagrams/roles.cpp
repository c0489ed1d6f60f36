#include "core/import/diagrams/roles.h"

#include "core/import/diagrams/label.h"
#include "core/import/diagrams/names.h"

#include <QSet>

namespace seawall::drawn {
namespace {

/// "Data Plane (Kafka Extension)" is no queue, if it gets answers.
Role roleByName(const Participant& one, bool getsAnswers) {
    static const QRegularExpression queue = wordPattern(
        R"(\b(kafka|redpanda|rabbit\h?(mq)?|\w*mq|amqp|mqtt|sqs|sns|nats|pulsar|kinesis|event\h?bridge|pub\W?sub|queues?|topics?|dlq|)"
        R"((message|event|msg)\h?(broker|bus|hub)|кафка|очеред[ьи]|топик|брокер сообщений|шина (событий|сообщений))\b|)"
        R"(^\W*(broker|брокер)\W*$)");
    static const QRegularExpression store = wordPattern(
        R"(\b(db|database|postgre\w*|my\h?sql|sqlite|oracle db|mongo(db)?|redis|cassandra|click\h?house|бд|субд|база данных)\b)");
    const QString words = wordsOf(one.name);
    if (personNamed(words) != Person::None)
        return Role::Actor;
    if (namesAProgram(words))
        return Role::System;
    if ((one.name.contains(queue) && !getsAnswers) || words.contains(queue))
        return Role::Queue;
    if (words.contains(store))
        return Role::Database;
    // An alias is often English where the name is not. One that only shortens the name tells nothing.
    const bool tells = !one.name.contains(one.alias, Qt::CaseInsensitive) && !namesASystem(words);
    return tells && personNamed(wordsOf(one.alias)) != Person::None ? Role::Actor : Role::System;
}

/// Whatever its name, one who speaks first is a person if it clicks or opens a screen.
bool actsAsAPerson(const Diagram& diagram, const Event& first) {
    static const QRegularExpression screen = wordPattern(R"((^\W*(front\h?-?(end)?|фронт(енд)?|интерфейс)|)"
                                                         R"(\b(g?ui|browser|браузер))\W*$)");
    static const QRegularExpression byHand = wordPattern(
        R"(^[\W\d]*(?:(?:clicks?|taps?|press(?:es)?|enters?|fills?|visits?)\h|нажим|нажат|клик|ввод|ввест|заполня|заход))");
    return brief(first.text).contains(byHand) || wordsOf(diagram.participants[first.to].name).contains(screen);
}

/// One who starts the diagram and talks to one service, which does the work, stands for the user if it is a client, or
/// if nothing shows that it is a program.
bool standsForTheUser(const Diagram& diagram, const Event& first) {
    static const QRegularExpression client = wordPattern(
        R"(\b(client|cliente|browser|front\h?-?(end)?|ui|spa|mobile|web(\h?app)?|caller|api consumer|customer|user|)"
        R"(клиент\w*|браузер|фронт\w*|мобильн\w+|пользовател\w+)\b|客户端|前端|クライアント|클라이언트)");
    static const QRegularExpression service =
        wordPattern(R"(\b(service|server|back\h?end|bff|gateway|сервис|сервер)\b)");
    static const QRegularExpression plainClient = // it may talk to several
        wordPattern(
            R"((^\W*(cliente?|клиент|客户端|クライアント|클라이언트)|browser|navegador|navigateur|браузер|浏览器|ブラウザー?|브라우저)\W*$)");
    const QString words = wordsOf(diagram.participants[first.from].name);
    QSet<int> addressed;
    bool isPassedOn = false;
    static const QRegularExpression hook = wordPattern("web-?hook|веб-?хук");
    bool isTechnical = soundsTechnical(diagram.participants[first.from].name) ||
                       (brief(first.text) + diagram.participants[first.to].name).contains(hook);
    for (const Event& event : diagram.events) {
        if (event.mark != Mark::Arrow || event.from == event.to || event.isDashed)
            continue;
        if (event.from == first.from) {
            addressed.insert(event.to);
            isTechnical = isTechnical || diagram.participants[event.to].role != Role::System;
        }
        isTechnical = isTechnical || (event.to == first.from && namesARequest(brief(event.text)));
        isPassedOn = isPassedOn || (event.from != first.from && event.to != first.from);
    }
    return isPassedOn && !diagram.participants[first.from].name.contains(service) &&
           (words.contains(plainClient) || (addressed.size() == 1 && (words.contains(client) || !isTechnical)));
}

bool isMessage(const Event& event) {
    return event.mark == Mark::Arrow && event.from != event.to;
}

/// Where dashes mean replies, one who gets nothing else and never speaks is told the news, and serves nothing.
QSet<int> listenersIn(const Diagram& diagram) {
    QSet<int> listeners;
    QSet<int> others;
    QSet<std::pair<int, int>> asked;
    bool repliesAreDashed = false;
    for (const Event& event : diagram.events) {
        if (!isMessage(event))
            continue;
        others.insert(event.from);
        const bool isNews = event.isDashed && !event.isOpen && diagram.participants[event.from].role != Role::Actor &&
                            !namesARequest(brief(event.text));
        (isNews ? listeners : others).insert(event.to);
        if (event.isDashed)
            repliesAreDashed = repliesAreDashed || asked.contains({event.to, event.from});
        else
            asked.insert({event.from, event.to});
    }
    return repliesAreDashed ? listeners - others : QSet<int>();
}

/// One who is first reached by a letter or a text message, and then turns to another system, is the one who read it.
QSet<int> readersIn(const Diagram& diagram) {
    static const QRegularExpression letter = wordPattern(R"(^[\W\d]*(e-?mail|sms|письмо|смс)\b)");
    QHash<int, const Event*> firstOf;
    QSet<int> readers;
    for (const Event& event : diagram.events) {
        if (!isMessage(event))
            continue;
        if (const Event* first = firstOf.value(event.from);
            first && first->to == event.from && event.to != first->from && !event.isDashed &&
            diagram.participants[event.to].role == Role::System && brief(first->text).contains(letter))
            readers.insert(event.from);
        for (const int end : {event.from, event.to})
            firstOf[end] = firstOf.value(end, &event);
    }
    return readers;
}

void guessRoles(Diagram& diagram) {
    QHash<int, const Event*> firstOf;
    QSet<int> serving;  // those that are asked over HTTP, or answer their caller with a dashed arrow
    QSet<int> answered; // those that write to another first, and hear back
    QSet<std::pair<int, int>> written;
    for (const Event& event : diagram.events) {
        if (!isMessage(event))
            continue;
        if (written.contains({event.to, event.from}) && !written.contains({event.from, event.to}))
            answered.insert(event.to);
        written.insert({event.from, event.to});
        for (const int end : {event.from, event.to})
            firstOf[end] = firstOf.value(end, &event);
        if (!event.isDashed && namesARequest(brief(event.text)))
            serving.insert(event.to);
        if (event.isDashed && written.contains({event.to, event.from}) &&
            personNamed(wordsOf(diagram.participants[event.from].name)) != Person::Post)
            serving.insert(event.from);
    }
    for (int i = 0; i < std::ssize(diagram.participants); ++i) {
        Participant& one = diagram.participants[i];
        if (!one.facts.isEmpty())
            continue;
        const bool speaksFirst = firstOf.contains(i) && firstOf[i]->from == i;
        if (one.role == Role::Actor && !speaksFirst && namesASystem(wordsOf(one.name)))
            one.role = Role::System;
        // A queue that has a program's name, and gets answers, is that program.
        if (one.role == Role::Queue && answered.contains(i) && namesAProgram(wordsOf(one.name).section(' ', -1)))
            one.role = Role::System;
        const Role named = roleByName(one, answered.contains(i));
        one.screen = std::max(screenNamed(wordsOf(one.name)), screenNamed(one.name)); // "Client (Browser)"
        if (one.role == Role::Database && named == Role::Queue)                       // drawn as a drum
            one.role = named;
        // A "Customer" that is called before it speaks, and serves, is the service of that name.
        if (one.role == Role::System && (named != Role::Actor || speaksFirst || !serving.contains(i)))
            one.role = named;
        if (one.role == Role::System && speaksFirst && !namesASystem(wordsOf(one.name)) &&
            actsAsAPerson(diagram, *firstOf[i]))
            one.role = Role::Actor;
    }
}

void findListeners(Diagram& diagram) {
    const auto takeForAPerson = [](Participant& one) {
        if (one.role == Role::System && one.facts.isEmpty() && !one.name.isEmpty() && !namesASystem(wordsOf(one.name)))
            one.role = Role::Actor;
    };
    for (const int listener : listenersIn(diagram))
        takeForAPerson(diagram.participants[listener]);
    static const QRegularExpression carrier = wordPattern("mail|sms|notif|smtp|почт|смс|уведом");
    for (const int reader : readersIn(diagram))
        if (Participant& one = diagram.participants[reader];
            !one.name.contains(carrier) && !namesAProgram(wordsOf(one.name)))
            takeForAPerson(one);
}

void findClients(Diagram& diagram) {
    const auto first = std::ranges::find_if(diagram.events, isMessage);
    if (first == diagram.events.end())
        return;
    Participant& starter = diagram.participants[first->from];
    if (starter.role != Role::System || !starter.facts.isEmpty() || !standsForTheUser(diagram, *first))
        return;
    starter.role = Role::Actor;
    static const QRegularExpression number(R"((\h+\p{L}|\W*\d{1,2})$)"); // "Client 2" is what "Client 1" is
    for (Participant& one : diagram.participants)
        if (one.screen != Screen::None && wordsOf(one.name).remove(number) == wordsOf(starter.name).remove(number))
            one.role = Role::Actor;
}

} // namespace

void settleRoles(Diagram& diagram) {
    const std::vector<Participant> declared = diagram.participants;
    guessRoles(diagram);
    findClients(diagram);
    findListeners(diagram);
    QStringList people;
    for (std::size_t i = 0; i < declared.size(); ++i)
        if (declared[i].role != Role::Actor && diagram.participants[i].role == Role::Actor &&
            !declared[i].name.isEmpty())
            people << declared[i].name;
    if (!people.isEmpty())
        diagram.remarks.push_back(Tr::tr("Taken for people, whose messages are not calls: %1. To be sure, declare a "
                                         "person as an actor, and put “service” in the name of a service.")
                                      .with(brief({people.join(", ")})));
}

} // namespace seawall::drawn
