#include "core/phrases/grammar.h"

#include "core/model/retry_on.h"

#include <QThreadStorage>

#include <ranges>
#include <span>
#include <unordered_map>

namespace seawall {
namespace {

using Kind = Token::Kind;
using Tokens = std::span<const Token>;
using Captures = std::vector<std::pair<QStringView, const Token*>>; ///< with its part of the pattern, last first

bool isOneOf(const QString& word, QStringView alternatives) {
    return std::ranges::any_of(alternatives.tokenize(u'|'), [&](QStringView option) {
        return option.size() > 1 && option.endsWith('*') ? word.startsWith(option.chopped(1)) : word == option;
    });
}

std::optional<QString> retryReason(const Token& token) {
    if (token.kind != Kind::Word && token.kind != Kind::Number)
        return std::nullopt;
    if (isOneOf(token.text, u"timeouts|таймаут*|тайм-аут*"))
        return "timeout";
    if (isOneOf(token.text, u"connection|соединени*|подключени*"))
        return "connect";
    if (isOneOf(token.text, u"resets|сброс*|обрыв*|разрыв*"))
        return "reset";
    if (token.text == u"5хх")
        return "5xx";
    static const QStringList plain{"timeout", "connect", "reset", "5xx"};
    if (plain.contains(token.text))
        return token.text;
    constexpr int firstStatus = 400;
    constexpr int lastStatus = 599;
    if (const int status = token.text.toInt(); status >= firstStatus && status <= lastStatus)
        return token.text;
    // In lower case, "internal" and "unknown" are only words.
    static const QStringList everyday{"internal", "unknown", "aborted", "cancelled"};
    QString name = token.text.toUpper().replace('-', '_');
    const bool isStatus =
        grpcStatusNames().indexOf(name) > 0 && (token.source == name || !everyday.contains(token.text));
    return isStatus ? std::optional(std::move(name)) : std::nullopt;
}

std::optional<Kind> capturedKind(QStringView part) {
    for (const auto& [sign, kind] :
         {std::pair(u'#', Kind::Number), {u'@', Kind::Time}, {u'%', Kind::Percent}, {u'$', Kind::Quoted}})
        if (part.front() == sign)
            return kind;
    return std::nullopt;
}

/// One part of a wording's pattern.
struct Part {
    explicit Part(QString written) : text(std::move(written)), isOptional(text.size() > 1 && text.endsWith('?')) {
        text.chop(isOptional ? 1 : 0);
        captured = capturedKind(text);
        isReason = text == u"&";
        for (const QString& option : text.split('|')) {
            if (option.size() > 1 && option.endsWith('*'))
                stems << option.chopped(1);
            else
                words.insert(option);
        }
    }

    bool fits(const Token& token) const {
        if (isReason)
            return retryReason(token).has_value();
        if (captured)
            return token.kind == *captured;
        return token.kind != Kind::Quoted && token.kind != Kind::Time &&
               (words.contains(token.text) ||
                std::ranges::any_of(stems, [&](const QString& stem) { return token.text.startsWith(stem); }));
    }

    QString text;
    bool isOptional = false;
    bool isReason = false;
    std::optional<Kind> captured;
    QSet<QString> words;
    QStringList stems;
};

/// A grammar's texts, taken apart.
struct Parsed {
    std::vector<std::vector<Part>> patterns;
    QStringList fillers;
};

/// Grammars last as long as the program, so each is parsed once.
const Parsed& parsed(const Grammar& grammar) {
    static QThreadStorage<std::unordered_map<const Grammar*, Parsed>> all;
    const auto [entry, isNew] = all.localData().try_emplace(&grammar);
    if (isNew) {
        entry->second.fillers = QString::fromUtf8(grammar.fillers).split(' ');
        entry->second.patterns = mapped(grammar.wordings, [](const Wording& wording) {
            const QStringList parts = QString::fromUtf8(wording.pattern).split(' ', Qt::SkipEmptyParts);
            return std::vector<Part>(parts.begin(), parts.end());
        });
    }
    return entry->second;
}

/// How many tokens the parts take, preferring to take optional ones.
std::optional<std::size_t> match(std::span<const Part> parts, Tokens tokens, Captures& captures) {
    if (parts.empty())
        return 0;
    const Part& part = parts[0];
    if (!tokens.empty() && part.fits(tokens[0])) {
        if (const auto rest = match(parts.subspan(1), tokens.subspan(1), captures)) {
            if (part.isReason || part.captured)
                captures.emplace_back(part.text, tokens.data());
            return *rest + 1;
        }
    }
    return part.isOptional ? match(parts.subspan(1), tokens, captures) : std::nullopt;
}

class PhraseReader {
public:
    explicit PhraseReader(const Grammar& grammar) : grammar_(grammar), parsed_(parsed(grammar)) {}

    Phrase run(Tokens tokens) {
        bool inUnread = false;
        while (!tokens.empty()) {
            const std::size_t taken = takeLongest(tokens);
            const bool isUnread = taken == 0 && tokens[0].kind != Kind::Break &&
                                  !(tokens[0].kind == Kind::Word && parsed_.fillers.contains(tokens[0].text));
            if (isUnread && inUnread)
                phrase_.unread.back() += ' ' + tokens[0].source;
            else if (isUnread)
                phrase_.unread << tokens[0].source;
            inUnread = isUnread;
            tokens = tokens.subspan(std::max<std::size_t>(taken, 1));
        }
        // A "pause of 1 s" is a fixed one, unless the phrase also says that it grows, or up to what.
        const Setting fixedPause{CallKey::retryMultiplier, 1.0};
        if (std::erase(yielding_, fixedPause) > 0 && !phrase_.find(CallKey::retryCap))
            yielding_.push_back(fixedPause);
        for (const Setting& usual : yielding_)
            if (!phrase_.find(usual.key))
                phrase_.patch.push_back(usual);
        if (latency_ != Latency())
            phrase_.patch.emplace_back(CallKey::latency, latency_);
        if (!reasons_.isEmpty())
            set({CallKey::retryOn, reasons_});
        return phrase_;
    }

private:
    std::size_t takeLongest(Tokens tokens) {
        const Wording* best = nullptr;
        std::size_t longest = 0;
        Captures bestCaptures;
        for (const Wording& wording : grammar_.wordings) {
            Captures captures;
            const std::size_t length =
                match(parsed_.patterns[&wording - grammar_.wordings.data()], tokens, captures).value_or(0);
            // In "500 ms connect 100 ms" the label belongs to the time after it; but not in "1 s connect 2 s read".
            const std::size_t next = length + (length < tokens.size() && tokens[length].text == u"≤" ? 1 : 0);
            const bool stealsLabel = length > 1 && next < tokens.size() && tokens[0].kind == Kind::Time &&
                                     tokens[length - 1].kind == Kind::Word && tokens[next].kind == Kind::Time &&
                                     !(next + 2 == tokens.size() && tokens[next + 1].kind == Kind::Word);
            if (length <= longest || stealsLabel)
                continue;
            best = &wording;
            longest = length;
            bestCaptures = captures;
        }
        if (best)
            apply(*best, bestCaptures, mapped(tokens.first(longest), &Token::source).join(' '));
        return longest;
    }

    void apply(const Wording& wording, const Captures& captures, const QString& source) {
        source_ = source;
        if (const auto* question = std::get_if<Message>(&wording.first)) {
            phrase_.ambiguities.push_back(question->with(source));
            return;
        }
        const Effect* next = &wording.first;
        for (const auto& [part, token] : captures | std::views::reverse) {
            if (part == u"&")
                reasons_ << *retryReason(*token);
            else if (part.size() == 1 || part == u"#+1")
                store(std::get<Key>(*std::exchange(next, &wording.second)).field(), *token, part.size() == 1 ? 0 : 1);
            else
                storeLatency(part.mid(1).toString(), *token);
        }
        for (const Effect* effect : {&wording.first, &wording.second}) {
            if (const auto* setting = std::get_if<Setting>(effect))
                set(*setting);
            if (const auto* usual = std::get_if<Usually>(effect))
                yielding_.push_back(*usual);
        }
    }

    void store(const FieldInfo& field, const Token& token, int added) {
        if (token.kind == Kind::Time)
            set({field, field.type == FieldType::Time ? Value(token.time) : inSeconds(token.time)});
        else
            set({field, token.kind == Kind::Quoted ? Value(token.text) : token.number + added});
    }

    void storeLatency(const QString& part, const Token& token) {
        if (part == "count") {
            latency_.histogram.push_back({{}, token.number});
            return;
        }
        if (part == "upTo") {
            latency_.histogram.back().upTo = token.time;
            return;
        }
        std::optional<Duration>* figure = part == "mean" ? &latency_.mean : &latency_.constant;
        for (std::size_t i = 0; i < knownPercentiles.size(); ++i)
            if (part == knownPercentiles[i].key)
                figure = &latency_.percentiles[i];
        if (*figure && *figure != token.time)
            contradict(CallKey::latency);
        *figure = token.time;
    }

    void set(const Setting& setting) {
        const auto& [key, value] = setting;
        const Value* earlier = phrase_.find(key);
        if ((earlier && *earlier != value) || phrase_.find(key.field().excludes))
            contradict(key);
        else if (!earlier)
            phrase_.patch.push_back(setting);
    }

    void contradict(Key key) {
        phrase_.ambiguities.push_back(Tr::tr("“%1” gives a second value for “%2”").with(source_, key.field().label));
    }

    const Grammar& grammar_;
    const Parsed& parsed_;
    Phrase phrase_;
    Patch yielding_;
    Latency latency_;
    QStringList reasons_;
    QString source_;
};

} // namespace

Phrase readPhrase(const Grammar& grammar, const QString& text) {
    const auto tokens = tokenize(text);
    if (!tokens)
        return {{}, {tokens.error().cause}, {}};
    return readPhrase(grammar, *tokens);
}

Phrase readPhrase(const Grammar& grammar, const std::vector<Token>& tokens) {
    return PhraseReader(grammar).run(tokens);
}

} // namespace seawall
