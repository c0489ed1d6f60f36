#include "core/import/configs/directives.h"

#include "core/base/limits.h"

#include <QRegularExpression>

namespace seawall {
namespace {

/// Stands for a space within an argument.
constexpr QChar innerSpace = QChar::Nbsp;

ConfigNode directiveOf(QStringList words, int line) {
    ConfigNode node{words.takeFirst(), {}, {}, line};
    node.scalar = words.replaceInStrings(" ", innerSpace).join(' ');
    return node;
}

/// Without what a config picks up on its way through a chat or a wiki.
QString withoutPasteMarks(QString text) {
    static const QRegularExpression fence(R"(^\h*```.*$)", QRegularExpression::MultilineOption);
    return text.replace(innerSpace, ' ').remove(QChar(0x1A)).remove(fence);
}

Message tooManyWords() {
    return Tr::tr("the config is over the limit of %1 words").with(limits::configValues);
}

Message openQuote() {
    return Tr::tr("a quote is opened here and never closed");
}

class NginxParser {
public:
    explicit NginxParser(const QString& text) : text_(withoutPasteMarks(text)) {}

    Result<std::vector<ConfigNode>> run() {
        for (int count = 0; skipBlanks(); ++count) {
            const Message fault = count > limits::configValues ? tooManyWords() : step();
            if (!fault.isEmpty())
                return fail(Error{fault, {}, words_.isEmpty() ? line_ : firstLine_});
        }
        if (!words_.isEmpty())
            return fail(Error{unended(), {}, firstLine_});
        if (open_.size() > 1)
            return fail(Error{
                Tr::tr("the block “%1” is never closed").with(open_.back().key.left(100)), {}, open_.back().line});
        return std::move(open_);
    }

private:
    Message unended() const { return Tr::tr("“%1” does not end with a semicolon").with(words_[0].left(100)); }
    bool isAt(QStringView start) const { return QStringView(text_).sliced(at_).startsWith(start); }
    QChar take() {
        line_ += text_[at_] == '\n' ? 1 : 0;
        return text_[at_++];
    }
    void skipPast(QStringView end) {
        while (at_ < text_.size() && !isAt(end))
            take();
        for (qsizetype i = 0; i < end.size() && at_ < text_.size(); ++i)
            take();
    }

    bool skipBlanks() {
        while (at_ < text_.size() && (text_[at_].isSpace() || text_[at_] == '#'))
            if (take() == '#')
                skipPast(u"\n");
        return at_ < text_.size();
    }

    Message step() {
        if (isAt(u"{%") || (words_.isEmpty() && isAt(u"{{")))
            return Tr::tr("this is a template; import the config that is made from it");
        if (isAt(u"{{") || !QStringView(u";{}").contains(text_[at_]))
            return word();
        const QChar sign = take();
        if (sign == '}')
            return close();
        if (words_.isEmpty())
            return sign == ';' ? Message() : strayBrace();
        // A lost semicolon would hide the next directive among this one's arguments.
        static const QRegularExpression directive("^(proxy|grpc|fastcgi|uwsgi)_(pass|\\w+_timeout|next_upstream\\w*)$");
        if (words_.indexOf(directive, 1) > 0)
            return unended();
        ConfigNode node = directiveOf(words_, firstLine_);
        for (const QString& option : node.key == "server" ? words_.mid(2) : QStringList())
            node.children.push_back({option.section('=', 0, 0), option.section('=', 1), {}, firstLine_});
        words_.clear();
        if (sign == ';')
            open_.back().children.push_back(std::move(node));
        else if (node.key.endsWith("_by_lua_block"))
            skipLua();
        else
            open_.emplace_back(std::move(node)).isMap = true;
        return std::ssize(open_) > limits::yamlDepth ? limits::tooDeep(limits::yamlDepth) : Message();
    }

    static Message strayBrace() { return Tr::tr("this brace belongs to no block"); }

    Message close() {
        if (!words_.isEmpty())
            return unended();
        if (open_.size() == 1)
            return strayBrace();
        ConfigNode block = std::move(open_.back());
        open_.pop_back();
        open_.back().children.push_back(std::move(block));
        return {};
    }

    void skipLua() {
        for (int depth = 1; depth > 0 && at_ < text_.size();) {
            if (isAt(u"--")) {
                skipPast(isAt(u"--[[") ? QStringView(u"]]") : QStringView(u"\n"));
            } else if (const QChar letter = take(); letter == '"' || letter == '\'') {
                quoted(letter);
            } else {
                depth += (letter == '{' ? 1 : 0) - (letter == '}' ? 1 : 0);
            }
        }
    }

    std::optional<QString> quoted(QChar quote) {
        QString text;
        while (at_ < text_.size()) {
            const QChar letter = take();
            if (letter == quote)
                return text;
            text += letter == '\\' && (isAt(u"\\") || isAt(u"\"") || isAt(u"'")) ? take() : letter;
        }
        return std::nullopt;
    }

    Message word() {
        firstLine_ = words_.isEmpty() ? line_ : firstLine_;
        if (isAt(u"\"") || isAt(u"'")) {
            const std::optional<QString> text = quoted(take());
            words_ << text.value_or("");
            return text ? Message() : openQuote();
        }
        const qsizetype start = at_;
        while (at_ < text_.size() && !text_[at_].isSpace() && !isAt(u";") && (!isAt(u"{") || isAt(u"{{"))) {
            if (isAt(u"{{") || isAt(u"${"))
                skipPast(isAt(u"{{") ? QStringView(u"}}") : QStringView(u"}"));
            else if (take() == '\\' && at_ < text_.size())
                take();
        }
        words_ << text_.mid(start, at_ - start);
        return {};
    }

    QString text_;
    qsizetype at_ = 0;
    int line_ = 1;
    int firstLine_ = 1; ///< of `words_`
    QStringList words_;
    std::vector<ConfigNode> open_{{{}, {}, {}, 1, true}};
};

/// Unset if a quote is left open.
std::optional<QStringList> haproxyWords(const QString& line) {
    QStringList words;
    QString word;
    QChar quote;
    for (qsizetype i = 0; i < line.size() && (!quote.isNull() || line[i] != '#'); ++i) {
        const QChar letter = line[i];
        if (letter == '\\' && quote != '\'' && i + 1 < line.size() && QStringView(u" #\\\"'").contains(line[i + 1]))
            word += line[++i];
        else if (quote.isNull() ? letter == '"' || letter == '\'' : letter == quote)
            quote = quote.isNull() ? letter : QChar();
        else if (!quote.isNull() || !letter.isSpace())
            word += letter;
        else if (!word.isEmpty())
            words << std::exchange(word, {});
    }
    if (!word.isEmpty())
        words << word;
    return quote.isNull() ? std::optional(words) : std::nullopt;
}

std::vector<ConfigNode> serverOptions(const QStringList& words, int line) {
    static const QStringList withValue =
        QString("maxconn minconn maxqueue inter fastinter downinter rise fall observe error-limit on-error "
                "on-marked-down slowstart pool-purge-delay proto alpn weight cookie track resolvers")
            .split(' ');
    std::vector<ConfigNode> options;
    for (qsizetype i = 0; i < words.size(); ++i) {
        ConfigNode& option = options.emplace_back(ConfigNode{words[i], {}, {}, line});
        if (withValue.contains(option.key))
            option.scalar = words.value(++i);
    }
    return options;
}

} // namespace

QStringList argumentsOf(const ConfigNode& directive) {
    return directive.scalar.isEmpty() ? QStringList() : directive.scalar.split(' ').replaceInStrings(innerSpace, u" ");
}

Result<std::vector<ConfigNode>> readNginxSyntax(const QString& text) {
    return NginxParser(text).run();
}

Result<std::vector<ConfigNode>> readHaproxySyntax(const QString& text) {
    static const QStringList sections =
        QString("global defaults frontend backend listen resolvers peers userlist cache program ring mailers "
                "http-errors log-forward fcgi-app crt-store traces acme")
            .split(' ');
    static const QHash<QString, QString> formerNames{{"contimeout", "timeout connect"},
                                                     {"srvtimeout", "timeout server"}};
    static const QHash<QString, int> firstOption{{"default-server", 1}, {"server", 3}, {"server-template", 4}};
    ConfigNode root{{}, {}, {}, 1, true};
    int number = 0;
    qsizetype count = 0;
    for (const QString& line : withoutPasteMarks(text).split('\n')) {
        ++number;
        std::optional<QStringList> words = haproxyWords(line);
        count += words ? words->size() : 0;
        if (!words || count > limits::configValues)
            return fail(Error{words ? tooManyWords() : openQuote(), {}, number});
        if (words->isEmpty())
            continue;
        if (words->front().startsWith("{%") || words->front().startsWith("{{") || words->front().startsWith("<%"))
            return fail(Error{Tr::tr("this is a template; import the config that is made from it"), {}, number});
        if (words->size() > 1 && QStringList{"timeout", "option", "http-request"}.contains(words->front())) {
            const QString second = words->takeAt(1);
            words->front() += ' ' + second;
        }
        ConfigNode node = directiveOf(*words, number);
        node.key = formerNames.value(node.key, node.key);
        if (firstOption.contains(node.key))
            node.children = serverOptions(words->mid(firstOption[node.key]), number);
        const bool isSection = sections.contains(node.key);
        (isSection || root.children.empty() ? root : root.children.back()).children.push_back(std::move(node));
    }
    return std::vector{std::move(root)};
}

} // namespace seawall
