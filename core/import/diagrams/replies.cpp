#include "core/import/diagrams/replies.h"

#include "core/import/diagrams/label.h"
#include "core/phrases/tokens.h"

// What may stand before a label's first word: a step's number, a bracket, a picture.
#define START R"(^\W*(?:\d+(?:\.\d+)*[.):]\W*)?)"

namespace seawall::drawn {
namespace {

struct Wording {
    bool isStatus = false;
    bool isAnswer = false;
    bool isRequest = false;
    bool isOrder = false; ///< it starts with a verb that asks for something
    bool isReceipt = false;
    bool isSending = false; ///< that verb only hands something over, as a reply does too
    bool isData = false;    ///< a type or a value, with no verb
};

Wording wordingOf(const QString& text, const Situation& at) {
    static const QRegularExpression status = wordPattern(
        START
        R"((?:https?\S*\h+|(?:(?:status|response|code|ok|error|код|ответ)\W*)+)?[2-5](?:[0-2]\d|xx)\b(?![.)]|\h*(ms|мс)\b))");
    static const QRegularExpression answer = wordPattern(
        START
        R"((?:ok|ок|returns?|repl(?:y|ies)|responds?|results?|success\w*|error|fail\w*|redirect\w*|throws?|)"
        R"(\w*exception|shows|displays|sends?\h(?:the\h|back\h)?results?|)"
        R"(верн\w+|возвра\w+|результат\w*|успе[хш]\w*|ошибк\w+|отказ\w*|редирект)\b|\b(?:response|ответ)\b|(?-i:\p{Ll}Response)\b(?!\()|\breturned\W*$|(?-i:\bOK)$)"
        R"(|^[\W\d]*(?:retorn[ao]|retourne|devuelve|respuesta|resposta|réponse|antwort|antwoord|返回))"
        R"(|(?:成功|失[败敗]|响应|レスポンス|返す|返却|성공|실패|응답|반환)\W*(?:\(.*)?$)");
    static const QRegularExpression callback = wordPattern(R"(\b(web-?hook|call-?back|веб-?хук|кол+б[эе]к))");
    static const QRegularExpression order = wordPattern(
        START
        R"((?:(?:get|fetch|query|request|check|verify|validate|create|update|delete|save|store|insert|select|)"
        R"(notify|publish|emit|push|send|call|invoke|trigger|start|cancel|reserve|release|register|log)(?-i:(?![a-z]))|)"
        R"((?:запрос|запрос?ить|запрашива|получить|провер|созда[тёен][ьти]|обнов(ит|лени|ля)|удал[ия]|сохран[ия]|)"
        R"(запис[аы]|уведом|опубликовать|публик|отправ[икл]|вызов|вызвать|отменить)))");
    static const QRegularExpression receipt = wordPattern(
        START
        R"((?:(?:no|not|не)\h)?(?:n?ack\w*|ok|ок|commit\w*|offset|accepted|confirm\w*|подтвержд\w+|принято|коммит\w*)\b)");
    static const QRegularExpression outcome = wordPattern(
        R"(\b(ok|results?|success\w*|complete|\w+ed|done|sent|результат\w*|успе[хш]\w*|\w+[аеё]н[аоы]?|принят\w?)\W*$)");
    static const QRegularExpression sending = wordPattern(START "(send|notify|отправ|уведом)");
    static const QRegularExpression data(
        R"(^(?:[\[{]|(?:List|Optional|Page|Set)\W|\w+(?:Dto|DTO|\[\])$|(?i:true|false|null)\b))");
    const bool isStatus = text.contains(status);
    const bool isAnswer = text.contains(answer);
    // To a caller that still waits, a callback is the answer, unless it gets one of its own.
    const bool isCallback = !isAnswer && text.contains(callback) && (at.tie != Tie::Waits || at.getsAReply);
    return {isStatus,
            isAnswer,
            !isStatus && (namesARequest(text) || isCallback),
            !isAnswer && text.contains(order) && !text.contains(outcome),
            text.contains(receipt),
            text.contains(sending),
            text.contains(data)};
}

bool asksForAMessage(const Event& arrow) {
    static const QRegularExpression taking =
        wordPattern(START "(get|poll|pull|read|fetch|consume|dequeue|receive|чтени|чита|прочит|вычит|получ|забр|опрос|"
                          "есть|провер|check)");
    return brief(arrow.text).contains(taking);
}

bool isAwaited(const Situation& at) {
    return at.tie == Tie::Waits || at.tie == Tie::WaitsAbove;
}

Verdict requestIf(bool isRequest) {
    return isRequest ? Verdict::Request : Verdict::Reply;
}

Verdict judgeDashed(const Event& arrow, const Situation& at, const Wording& says) {
    if (isAwaited(at) || says.isAnswer)
        return Verdict::Reply;
    if (says.isRequest || at.receiver == Role::Database || at.tie == Tie::Silent)
        return Verdict::Request;
    if (at.tie != Tie::Active)
        return Verdict::Reply;
    return says.isOrder || arrow.isOpen ? Verdict::Request : Verdict::LikelyReply;
}

Verdict judgeSolid(const Event& arrow, const Situation& at, const Wording& says) {
    if (says.isRequest)
        return Verdict::Request;
    // An arrow in doubt may have been a question, and this one its answer.
    if (at.goesBack && (at.repliesAreDashed || says.isData) && !at.getsAReply && !says.isOrder)
        return Verdict::LikelyReply;
    if (at.tie == Tie::Active || at.tie == Tie::Silent) // an answer's request may be undrawn, or taken for a reply
        return says.isAnswer && !at.getsAReply && (at.tie == Tie::Active || at.goesBack) ? Verdict::LikelyReply
                                                                                         : Verdict::Request;
    if (says.isAnswer || says.isReceipt)
        return Verdict::Reply;
    if (at.getsAReply || (at.tie == Tie::Upstream && !says.isSending) || (at.tie == Tie::WaitsAbove && at.isBounced) ||
        (arrow.isOpen && at.served && at.served->isOpen))
        return Verdict::Request;
    const bool namesWhatWasAsked = at.tie == Tie::Waits && brief(at.served->text).contains(brief(arrow.text));
    const bool mayAsk = !says.isSending && !namesWhatWasAsked && (at.tie != Tie::Waits || at.repliesAreDashed);
    return says.isOrder && mayAsk ? Verdict::Request : Verdict::LikelyReply;
}

/// A consumer may publish to the queue that woke it, or only report back. A report is not delivered.
Verdict judgeToQueue(const Event& arrow, const Situation& at, const Wording& says) {
    static const QRegularExpression publishing = wordPattern(START "(publish|emit|produce|enqueue|опублик|публик)");
    if (brief(arrow.text).contains(publishing))
        return Verdict::Request;
    if ((says.isReceipt && (at.tie == Tie::Waits || (at.tie != Tie::Silent && arrow.isDashed))) ||
        (at.tie == Tie::Waits && arrow.isDashed && says.isAnswer))
        return Verdict::Reply;
    const bool looksBack = isAwaited(at) && arrow.isDashed && !arrow.isOpen && !at.served->isDashed;
    return looksBack && !at.isPassedOn && !at.getsAReply && !says.isOrder ? Verdict::LikelyReply : Verdict::Request;
}

} // namespace

Verdict judge(const Event& arrow, const Situation& at) {
    const Wording says = wordingOf(brief(arrow.text), at);
    if (says.isStatus || (arrow.isDashed && arrow.text.isEmpty() && at.tie == Tie::Waits))
        return Verdict::Reply;
    if (at.receiver == Role::Actor)
        return requestIf(!arrow.isDashed && at.getsAReply && namesARequest(brief(arrow.text)));
    static const QRegularExpression redirect = wordPattern("redirect|редирект|перенаправ");
    if (at.reachesAScreen && (!at.isActedOn || brief(arrow.text).contains(redirect)) && !says.isRequest) // a push
        return says.isAnswer || isAwaited(at) ? Verdict::Reply : Verdict::LikelyReply;
    if (at.sender == Role::Database && at.tie == Tie::Waits)
        return Verdict::Reply;
    if (at.receiver == Role::Queue)
        return judgeToQueue(arrow, at, says);
    if (at.sender == Role::Queue && at.tie != Tie::Silent && arrow.isDashed &&
        (says.isReceipt || (says.isAnswer && at.tie == Tie::Waits)))
        return at.tie == Tie::Waits ? Verdict::Reply : Verdict::LikelyReply; // a message may be named "Confirmed"
    if (at.sender == Role::Queue)
        return requestIf(!at.followsItsOwn ||
                         !(arrow.isDashed || says.isReceipt || says.isAnswer || asksForAMessage(*at.served)));
    // A database mostly answers, and its rows are often drawn with no request for them.
    if (at.sender == Role::Database && ((arrow.isDashed && !(at.getsAReply && at.tie == Tie::Silent)) || says.isAnswer))
        return Verdict::Reply;
    if (at.sender == Role::Database && !says.isRequest &&
        !(at.tie == Tie::Silent && (at.getsAReply || says.isOrder || at.served)))
        return Verdict::LikelyReply;
    return arrow.isDashed ? judgeDashed(arrow, at, says) : judgeSolid(arrow, at, says);
}

} // namespace seawall::drawn
