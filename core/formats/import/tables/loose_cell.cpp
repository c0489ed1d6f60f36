#include "core/formats/import/tables/loose_cell.h"

#include "core/formats/phrases/tokens.h"
#include "core/model/limits.h"

#include <QRegularExpression>

namespace seawall {
namespace {

/// Words that could turn the meaning of those beside them.
bool changesMeaning(const QString& unread) {
    static const QRegularExpression hedge = wordPattern(
        R"([?+/–—~<>-]\s*$|^\s*[?+/–—-]|\b(no|not|never|without|don't|doesn't|can't|cannot|except|unless|or|else|otherwise|if|then|was|maybe|need\w*|todo|planned|same|above|per|each|every)\b|)"
        R"(\b(не|нет|ни|без|нельзя|кроме|или|либо|иначе|если|затем|потом|было|возможно|нуж\w+|надо|планир\w+|выше|кажд\w+|запрещ\w+)\b)");
    return unread.contains(hedge);
}

bool canBeTaken(Column column, const Phrase& phrase) {
    static const QRegularExpression digit("[0-9]");
    // A fallback is free words around its kind, so a number among them changes nothing.
    const bool mindsNumbers = column != Column::Fallback && column != Column::Idempotency;
    return phrase.ambiguities.empty() && std::ranges::none_of(phrase.unread, [&](const QString& words) {
               return changesMeaning(words) || (mindsNumbers && words.contains(digit));
           });
}

} // namespace

LooseCell readLooseCell(Column column, const QString& text) {
    if (text.size() > limits::phraseLength && column != Column::UserSees)
        return {{}, Tr::tr("the cell is too long")};
    const Phrase whole = readCell(column, text);
    if (whole.isUnderstood())
        return {whole.patch};
    if (const Phrase unwrapped = readCell(column, text.simplified()); unwrapped.isUnderstood())
        return {unwrapped.patch};
    const Message doubt = whole.ambiguities.empty() ? Tr::tr("“%1” was not understood").with(whole.unread.join(" … "))
                                                    : whole.ambiguities.front();
    static const QRegularExpression divider(R"([;\n()]|,(?!\d)|\.\s|\s[–—-]\s(?!\d))");
    static const QRegularExpression alternative = wordPattern(R"(\b(or|else|otherwise|или|либо|иначе)\b|\?)");
    QStringList taken;
    for (const QString& clause : text.split(divider, Qt::SkipEmptyParts))
        if (canBeTaken(column, readCell(column, clause)))
            taken << clause;
    const Phrase rest = readCell(column, taken.join("; "));
    const bool offersAChoice =
        whole.unread.join(' ').contains(alternative) && column != Column::Retries && column != Column::Breaker;
    return {rest.ambiguities.empty() && !offersAChoice ? rest.patch : Patch(), doubt};
}

} // namespace seawall
