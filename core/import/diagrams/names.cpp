#include "core/import/diagrams/names.h"

#include "core/import/diagrams/person_words.h"
#include "core/phrases/tokens.h"

#include <QSet>

namespace seawall::drawn {
namespace {

/// One spelling for "Usuário" and "usuarios", and for "Покупатель" and "покупатели".
QString stemOf(const QString& word) {
    static const QRegularExpression rest(R"(\p{M}|((?<=...)s|[аиыья]|(?<=[иы])[еи])\p{M}?$)");
    return word.normalized(QString::NormalizationForm_D).toCaseFolded().remove(rest);
}

QSet<QString> stemsOf(const char* nouns) {
    QSet<QString> stems;
    for (const QString& noun : QString(nouns).simplified().split(' '))
        stems.insert(stemOf(noun));
    return stems;
}

/// The noun that says what a thing is stands last in English, and first in "Сотрудник банка" or "Gerente de loja".
QString headOf(const QString& name) {
    static const QRegularExpression leading =
        wordPattern(R"(^(?:[а-яё]+(?:[иыо]й|ая|ые|[^нт]ие|[^аеи]ние)\h)*+([а-яё]+)\h|^(\w+)\h(?:of|from|d[aeou]s?)\h)");
    const QRegularExpressionMatch match = leading.match(name);
    return match.hasMatch() ? match.captured(match.lastCapturedIndex()) : name.section(' ', -1);
}

Person personByWords(const QString& name) {
    static const QSet<QString> posts = stemsOf(nouns::posts);
    static const QSet<QString> parties = stemsOf(nouns::parties);
    static const QSet<QString> loneParties = stemsOf(nouns::loneParties);
    static const QRegularExpression postInWords = wordPattern(
        R"(^(?:vp|head of|chief)\h|^оператор\h(?:колл|call|поддержки|склада)|\b(?:team|tech)\hlead$|)"
        R"(\b(?:product|project|line|store|shop|hotel|restaurant|office|sales|hiring|branch|hr|warehouse|fleet|)"
        R"(business|support|travel|insurance|delivery|human|field|system|site)\h(?:manager|owner|rep|admin(?:istrator)?)s?$|)"
        R"(\b(?:support|sales|travel|insurance|delivery|human|field)\h(?:agent|driver|operator|partner)s?$)");
    static const QRegularExpression managerOfThings = wordPattern(R"(^(менеджер|диспетчер)\h\w+(ов|ей|ий|ч|ок)$)");
    static const QRegularExpression partyInOtherScripts = wordPattern(
        R"(^người\h|^nh[aâ]n vi[eê]n|^kh[aá]ch h[aà]ng|(?:[用客商][户戶]|[員员師师客家]|(?<!消[费費]|生[产產])者|)"
        R"(ユーザー?|メンバー|スタッフ|사용자|관리자|운영자|판매자|구매자|고객|회원|직원)$)");
    if (name.contains(managerOfThings))
        return Person::None;
    const QString head = stemOf(headOf(name));
    // "Customer" may be the service of that name, but a Russian service is not called "Водитель".
    static const QRegularExpression russianSingular = wordPattern("^[а-яё]+[^аеиы]$");
    if (posts.contains(head) || name.contains(postInWords) ||
        (parties.contains(head) && name.contains(russianSingular)))
        return Person::Post;
    return parties.contains(head) || loneParties.contains(stemOf(name)) || name.contains(partyInOtherScripts)
               ? Person::Party
               : Person::None;
}

/// Without a picture before it, or the letter or number that tells "User A" from "User B".
QString bare(QString words) {
    static const QRegularExpression trimmings = wordPattern(R"(^[\W\d]+|(?:\h+\p{L}|\W*\d{1,2})?\W*$)");
    return words.remove(trimmings);
}

} // namespace

QString wordsOf(QString name) {
    static const QRegularExpression hump(R"((?<=\p{Ll})(?=\p{Lu})|_)");
    static const QRegularExpression aside(R"((?<=\S)\h*(\(.*\)|<<.*>>|\[.*\]))");
    return name.replace(hump, " ").remove(aside).simplified();
}

Person personNamed(const QString& words) {
    Person person = Person::None;
    for (const QString& either : words.split('/'))
        person = std::max(person, personByWords(bare(either)));
    return person;
}

bool namesASystem(const QString& words) {
    static const QRegularExpression system = wordPattern(
        R"(\b(service|system|server|back\h?end|api|gateway|provider|bank|psp|script|скрипт|сервис|система|сервер|шлюз|провайдер|банк)\b|)"
        R"(服[务務]|系[统統]|サービス|システム|서비스)");
    return words.contains(system);
}

bool namesAProgram(const QString& words) {
    static const QRegularExpression program = wordPattern(
        R"(\b(service|svc|api|consumer|producer|publisher|subscriber|listener|reader|writer|sender|handler|worker|)"
        R"(processor|manager|controller|client|adapter|connect|connector|relay|dao|repository|сервис|обработчик|воркер|)"
        R"(адаптер)\b)");
    return words.contains(program);
}

Screen screenNamed(const QString& words) {
    static const QRegularExpression browser =
        wordPattern("(?:browser|navegador|navigateur|браузер|浏览器|ブラウザー?|브라우저)$");
    // After most words, "Client" is as often a library that calls a partner.
    static const QRegularExpression screen = wordPattern(
        R"((?:^(?:(?:web|mobile|user|desktop|android|ios)\W?)?(?:cliente?|клиент|客户端|クライアント|클라이언트)|)"
        R"(\b(?:front\h?-?end|g?ui|spa|page|screen|dashboard|inbox|phone|фронт(?:енд)?|интерфейс|画面|화면)|)"
        R"(^(?:mobile|client|user|customer|driver|android|ios|maui|flutter|react native|xamarin|desktop)\W?(?:app(?:lication)?|device)|)"
        R"(^(?:мобильное приложение|web|mobile|react|vue|angular|flutter))s?$|^(?:страница|экран|личный кабинет|клиентское приложение)\b)");
    if (bare(words).contains(browser))
        return Screen::Browser;
    return bare(words).contains(screen) ? Screen::Page : Screen::None;
}

bool soundsTechnical(const QString& name) {
    static const QRegularExpression identifier(R"(\p{Ll}\p{Lu}|\p{Lu}[\p{Lu}\d]|[-_.:]|^\p{Ll}|^.$)");
    static const QRegularExpression term = wordPattern(
        R"(\b(app\w*|web\w*|site|portal|platform|module|engine|bot|agent|job|task|cron\w*|scheduler|timer|device|sensor|)"
        R"(node|lambda|function|\w+ator|auth\w*|trigger|cluster|core|orders?|checkout|billing|payments?|приложение|сайт|портал|платформа|модуль|бот|)"
        R"(планировщик|таймер|устройство|датчик|заказы?|биллинг)\b)");
    return namesASystem(name) || namesAProgram(name) || screenNamed(name) != Screen::None || name.contains(term) ||
           name.contains(identifier);
}

} // namespace seawall::drawn
