#include "core/import/diagrams/roles.h"

#include "core/import/diagrams/label.h"

#include <QSet>

namespace seawall::drawn {
namespace {

/// A name with its words apart, and without what it adds in brackets: "Order DB" for "OrderDB (primary)".
QString wordsOf(QString name) {
    static const QRegularExpression hump(R"((?<=\p{Ll})(?=\p{Lu})|_)");
    static const QRegularExpression aside(R"((?<=\S)\h*(\(.*\)|<<.*>>|\[.*\]))");
    return name.replace(hump, " ").remove(aside).simplified();
}

/// A post or a relation, after which no service is named. In Russian it stands first, as in "Сотрудник банка";
/// but a manager of many things, "Менеджер очередей", is a program.
bool namesAPost(const QString& words) {
    static const QRegularExpression post = wordPattern(
        R"(^\W*(?:vp|head of|chief)\h|(?:^\W*(?:c[efot]o|hr|qa|tester|human|parent)|)"
        R"(\b(?:(?:product|project|line|store|shop|hotel|restaurant|office|sales|hiring|branch|hr)\h(?:manager|owner)|)"
        R"((?:support|sales|travel|insurance|delivery|human)\h(?:agent|rep)|representative|(?:team|tech)\hlead|)"
        R"(officer|executive|director|supervisor|approver|reviewer|accountant|auditor|recruiter|specialist|technician|)"
        R"(clerk|teller|cashier|receptionist|waiter|librarian|lecturer|professor|lawyer|notary|underwriter|adjuster|)"
        R"(engineer|analyst|consultant|moderator|maintainer|nurse|caregiver|pharmacist|physician|landlord|friend|)"
        R"(colleague|family|people))s?(?:\h+\p{L}|\W*\d{1,2})?\W*$|)"
        R"(^\W*(?:\w+[иыо]й\h)?(?:менеджер(?!\h\w+(?:ов|ей|ий)\b)|оператор\h(?:колл|call|поддержки)|)"
        R"(сотрудник|работник|администратор|специалист|инженер|кассир|бухгалтер|)"
        R"(аналитик|модератор|директор|руководитель|начальник|владелец|представитель|консультант|диспетчер|кладовщик|)"
        R"(официант|повар|юрист|нотариус|андеррайтер|эксперт|инспектор|организатор|персонал|согласующий|родител[ья]|)"
        R"(друг|друзья|коллеги|люди)[иы]?\b)");
    return words.contains(post);
}

/// Some words mean a person after any other, as in "Hotel Staff"; some only alone, for "Firebase Admin" and
/// "Interface Utilisateur" are none. A letter or a number may follow, as in "User B". An organisation
/// is people too.
bool namesAPerson(const QString& words) {
    static const QRegularExpression person = wordPattern(
        R"((?:^\W*(?:admin(?:istrat\w+)?|actor|operator|ops|support|owner|member|player|author|manager|driver|rider|)"
        R"(recipient|requester|renter|attendee|organi[sz]er|learner|donor|volunteer|voter|candidate|usu[aá]rio|utilisateur|utente|pengguna|người dùng|)"
        R"(админ|оператор|исполнитель|поддержка|автор|человек|игрок|команда|участник|получатель|отправитель)|)"
        R"(\b(?:(?:end)?user|customer|guest|visitor|buyer|seller|shopper|person|developer|staff|employee|citizen|)"
        R"(applicant|student|teacher|instructor|patient|doctor|passenger|courier|chef|borrower|investor|travell?er|)"
        R"(shareholder|stakeholder|cardholder|contributor|individu(?:al|o)|company|organi[sz]ation|department|team|)"
        R"(компания|организация|отдел|пользователь|юзер|покупатель|продавец|гость|посетитель|за[её]мщик|абонент|)"
        R"(разработчик|курьер|водитель|заявитель|заказчик|кандидат|студент|ученик|учитель|преподаватель|пациент|врач|)"
        R"(пассажир|(?:be)?nutzer|gebruiker|bruker|användare|użytkownik|uživatel|користувач|)"
        R"(kullanıcı)|用[户戶]|使用者|管理[员員者]|ユーザー?|사용자|고객)(?:\h+\p{L}|\W*\d{1,2})?\W*$)");
    return words.contains(person) || namesAPost(words);
}

bool namesASystem(const QString& words) {
    static const QRegularExpression system = wordPattern(
        R"(\b(service|system|server|back\h?end|api|gateway|provider|bank|psp|script|скрипт|сервис|система|сервер|шлюз|провайдер|банк)\b|)"
        R"(服[务務]|系[统統]|サービス|システム|서비스)");
    return words.contains(system);
}

/// A user's own program. After another word, "Client" is as often a library that calls a partner.
bool namesAScreen(const QString& words) {
    static const QRegularExpression screen = wordPattern(
        R"((?:^\W*(?:(?:web|mobile)\h?)?(?:cliente?|клиент|客户端|クライアント|클라이언트)|\b(?:front\h?-?end|g?ui|фронт(?:енд)?)|)"
        R"(^\W*mobile\h?app|browser|navegador|navigateur|браузер|浏览器|ブラウザー?|브라우저)(?:\h+\p{L}|\W*\d{1,2})?\W*$)");
    return words.contains(screen);
}

bool namesAProgram(const QString& words) {
    static const QRegularExpression program = wordPattern(
        R"(\b(service|svc|api|consumer|producer|publisher|listener|handler|worker|processor|manager|controller|client|)"
        R"(adapter|connect|connector|relay|dao|repository|сервис|обработчик|воркер|адаптер)\b)");
    return words.contains(program);
}

Role roleByName(const Participant& one) {
    static const QRegularExpression queue = wordPattern(
        R"(\b(kafka|rabbit\h?(mq)?|\w*mq|amqp|mqtt|sqs|sns|nats|pulsar|kinesis|pub\W?sub|queues?|topics?|dlq|)"
        R"((message|event|msg)\h?(broker|bus|hub)|кафка|очеред[ьи]|топик|брокер сообщений|шина (событий|сообщений))\b|)"
        R"(^\W*(broker|брокер)\W*$)");
    static const QRegularExpression store = wordPattern(
        R"(\b(db|database|postgre\w*|my\h?sql|sqlite|oracle db|mongo(db)?|redis|cassandra|click\h?house|бд|субд|база данных)\b)");
    const QString words = wordsOf(one.name);
    if (namesAPerson(words))
        return Role::Actor;
    if (namesAProgram(words))
        return Role::System;
    if (one.name.contains(queue) || words.contains(queue))
        return Role::Queue;
    if (words.contains(store))
        return Role::Database;
    // An alias is often English where the name is not. One that only shortens the name tells nothing.
    const bool tells = !one.name.contains(one.alias, Qt::CaseInsensitive) && !namesASystem(words);
    return tells && namesAPerson(wordsOf(one.alias)) ? Role::Actor : Role::System;
}

/// Whatever its name, one who speaks first is a person if it clicks or opens a screen.
bool actsAsAPerson(const Diagram& diagram, const Event& first) {
    static const QRegularExpression screen = wordPattern(R"((^\W*(front\h?-?(end)?|фронт(енд)?|интерфейс)|)"
                                                         R"(\b(g?ui|browser|браузер))\W*$)");
    static const QRegularExpression byHand = wordPattern(
        R"(^[\W\d]*(?:(?:clicks?|taps?|press(?:es)?|enters?|fills?|visits?)\h|нажим|нажат|клик|ввод|ввест|заполня|заход))");
    return brief(first.text).contains(byHand) || wordsOf(diagram.participants[first.to].name).contains(screen);
}

/// A client that starts the diagram and talks to one service, which does the work, stands for its user.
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
    for (const Event& event : diagram.events) {
        if (event.mark != Mark::Arrow || event.from == event.to || event.isDashed)
            continue;
        if (event.from == first.from)
            addressed.insert(event.to);
        isPassedOn = isPassedOn || (event.from != first.from && event.to != first.from);
    }
    return isPassedOn && !diagram.participants[first.from].name.contains(service) &&
           (words.contains(plainClient) || (addressed.size() == 1 && words.contains(client)));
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
            !namesAPost(wordsOf(diagram.participants[event.from].name)))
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
        const Role named = roleByName(one);
        one.isScreen = namesAScreen(wordsOf(one.name));
        if (one.role == Role::Database && named == Role::Queue) // drawn as a drum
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
        if (one.isScreen && wordsOf(one.name).remove(number) == wordsOf(starter.name).remove(number))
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
