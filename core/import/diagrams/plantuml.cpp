#include "core/import/diagrams/diagram.h"
#include "core/phrases/tokens.h"

// A macro, so that it joins with the literals around it.
#define NAME R"re((?:"[^"]{1,2000}"|[\w.@$]{1,200}+(?:-(?![xo]\h)\w{1,50}+){0,9}))re"

namespace seawall::drawn {
namespace {

QStringList plantUmlLines(const QString& text) {
    static const QRegularExpression escape(R"(<U\+([0-9a-fA-F]{4,5})>)");
    return plainLines(text, escape, 16);
}

QString unquoted(const QString& text) {
    return text.size() > 1 && text.startsWith('"') && text.endsWith('"') ? text.mid(1, text.size() - 2) : text;
}

/// The macros of one line: `!define NAME text`, `!define NAME(a, b) text` and `!$name = "text"`.
class PlantUmlMacros {
public:
    /// Macros that double one another stop within this many characters.
    explicit PlantUmlMacros(qsizetype room) : room_(room) {}

    /// Returns whether the line is a definition.
    bool define(const QString& line) {
        static const QRegularExpression definition(R"re(^!(?|define\h+(\w+)(?:\(([\w\h,]{0,200})\))?\h+(.+)|)re"
                                                   R"re((?:global\h+)?(\$\w+)()\h*\??=\h*(?|"([^"]*)"|(\d+)))$)re");
        const QRegularExpressionMatch match = definition.match(line);
        if (match.hasMatch())
            macros_[match.captured(1)] = {match.captured(2).split(',', Qt::SkipEmptyParts), expand(match.captured(3))};
        return match.hasMatch();
    }

    QString expand(const QString& line) { return macros_.isEmpty() ? line : expand(line, macros_); }

private:
    struct Macro {
        QStringList parameters;
        QString body;
    };

    /// What is put in is not looked at again, so a macro that names itself ends.
    QString expand(const QString& line, const QHash<QString, Macro>& macros) {
        static const QRegularExpression word = wordPattern(R"(\\[nlrt]|\$?\w++)");
        static const QRegularExpression argument(R"re(\G[(,]\h*+((?:"[^"]{0,500}"|[^",()]){0,500}+)(?=[,)]))re");
        QString expanded;
        qsizetype end = 0;
        for (const QRegularExpressionMatch& use : word.globalMatch(line)) {
            const auto macro = macros.constFind(use.captured());
            if (macro == macros.cend() || use.capturedStart() < end || room_ <= 0)
                continue;
            QHash<QString, Macro> arguments;
            qsizetype next = use.capturedEnd();
            const bool isCalled = std::ranges::all_of(macro->parameters, [&](const QString& parameter) {
                // `word` has checked the line's encoding; to do so for each argument would take quadratic time.
                const QRegularExpressionMatch given = argument.match(
                    line, next, QRegularExpression::NormalMatch, QRegularExpression::DontCheckSubjectStringMatchOption);
                arguments[parameter.trimmed()].body = given.captured(1).trimmed();
                next = given.capturedEnd();
                return given.hasMatch();
            });
            if (!isCalled || (!arguments.isEmpty() && line[next++] != ')'))
                continue;
            room_ -= macro->body.size();
            expanded += line.mid(end, use.capturedStart() - end) +
                        (arguments.isEmpty() ? macro->body : expand(macro->body, arguments));
            end = next;
        }
        return expanded + line.mid(end);
    }

    QHash<QString, Macro> macros_;
    qsizetype room_ = 0; ///< the characters that may still be put in
};

class PlantUmlReader {
public:
    explicit PlantUmlReader(const std::vector<Line>& lines) : lines_(lines), macros_(std::ssize(lines) * 500) {}

    std::optional<Diagram> run() {
        static const QRegularExpression otherKind = wordPattern(
            R"(^(?:(?:abstract|class|interface|enum|object|usecase|rectangle|component|package|namespace|node|cloud|)"
            R"(folder|frame|artifact|storage|state|partition|robust|concise|agent|card|file)\h|(?:start|stop|fork)$|)"
            R"(left to right direction|(?:entity|database|queue)\h.*\{$|\[[^\]]+\]|\([^()]+\)|:.*[;:]|if\h*\(|)"
            R"((?:Rel|BiRel)\w*\(|\S+\h+\S*(?:--|\.\.|-(?:up|down|left|right|[udlr])-)\S*\h+[\[(]\w))");
        while (at_ < lines_.size() && !diagram_.isTooLarge()) {
            takeLine();
            if (text_.isEmpty() || readArrow() || readParticipant() || readFragment() || readNote() ||
                readActivation() || readDecoration())
                continue;
            if (text_.contains(otherKind))
                return std::nullopt;
            diagram_.unread.push_back({number_, text_});
        }
        return std::move(diagram_);
    }

private:
    /// Joins continued lines, drops comments, and expands macros.
    void takeLine() {
        static const QRegularExpression commentEnd("'/");
        static const QRegularExpression closedComment(R"(^/'.*?'/|/'(?:(?!'/).){0,500}'/$)");
        number_ = lines_[at_].number;
        text_ = lines_[at_++].text;
        while (text_.endsWith('\\') && !text_.endsWith("\\\\") && !text_.startsWith('\'') && at_ < lines_.size()) {
            text_.chop(1);
            text_ += lines_[at_++].text;
        }
        text_ = text_.remove(closedComment).trimmed();
        if (text_.startsWith("/'")) {
            takeBlock(commentEnd);
        } else if (text_.startsWith('\'')) {
            diagram_.comment(text_.mid(1));
        } else if (!macros_.define(text_)) {
            text_ = macros_.expand(text_);
            return;
        }
        text_.clear();
    }

    QString takeBlock(const QRegularExpression& end) {
        QStringList block;
        while (at_ < lines_.size() && !lines_[at_].text.contains(end))
            block << macros_.expand(lines_[at_++].text);
        if (at_++ >= lines_.size())
            diagram_.remarks.push_back(
                Tr::tr("Line %1: “%2” is never closed, so nothing below it is read.").with(number_, brief({text_})));
        return block.join('\n');
    }

    bool matches(const QRegularExpression& pattern) {
        match_ = pattern.match(text_);
        return match_.hasMatch();
    }

    /// `Long as alias`, where either may be in quotes.
    int declare(const QString& first, const QString& second, const QString& kind) {
        const bool isSwapped = second.startsWith('"') && !first.startsWith('"');
        const QString alias = unquoted(second.isEmpty() || isSwapped ? first : second);
        diagram_.declare(alias, plantUmlLines(unquoted(isSwapped ? second : first)).join(' '), kind);
        return diagram_.participant(alias);
    }

    int endOf(const QString& name, const QString& alias, const char* edge) {
        if (!alias.isEmpty())
            return declare(name, alias, {});
        if (name.size() > 1 || (!name.isEmpty() && !QString("[]?").contains(name))) {
            const std::size_t known = diagram_.participants.size();
            const int index = diagram_.participant(unquoted(name));
            return diagram_.participants.size() > known ? declare(name, {}, {}) : index;
        }
        diagram_.declare(edge, {}, *edge == '[' ? "actor" : "");
        return diagram_.participant(edge);
    }

    bool readArrow() {
        static const QRegularExpression arrow = wordPattern(
            R"(^(?:&\h*)?(?:\{\w+\}\h*)?(?<left>)" NAME R"(|[\[?])?(?:\h+as\h+(?<leftAlias>)" NAME R"())?\h*)"
            R"((?:(?<=[\h\[])[ox])?(?<back><<?|//?|\\\\?)?(?<shaft>-*(?:\[[^\]]{0,80}\])?-*)(?<=[-\]]))"
            R"((?<head>>>?|//?|\\\\?)?(?:[ox](?=[\h\]]))?(?:\(\d+\))?\h*)"
            R"((?<right>)" NAME R"(|[\]?])?(?:\h+as\h+(?<rightAlias>)" NAME R"())?)"
            R"(\h*(?<life>(?:\+\+|--|\*\*|!!|\h)*)(?:#\w+)?\h*(?:\[\[[^\]]*\]\]\h*)?(?::(?<label>.*))?$)");
        if (!matches(arrow) || !match_.captured("shaft").contains('-'))
            return false;
        const QString head = match_.captured("head");
        const QString back = match_.captured("back");
        if (head.isEmpty() && back.isEmpty())
            return false;
        Event event{Mark::Arrow, number_, plantUmlLines(match_.captured("label"))};
        event.from = endOf(match_.captured("left"), match_.captured("leftAlias"), "[");
        event.to = endOf(match_.captured("right"), match_.captured("rightAlias"), "]");
        if (head.isEmpty())
            std::swap(event.from, event.to);
        const QString shaft = match_.captured("shaft");
        event.isDashed = shaft.count('-') > 1 || shaft.contains("dashed") || shaft.contains("dotted");
        event.isOpen = (head.isEmpty() ? back : head) != (head.isEmpty() ? "<" : ">");
        event.isTwoWay = !head.isEmpty() && !back.isEmpty();
        if (shaft.contains("hidden"))
            return true;
        last_ = {event.from, event.to};
        diagram_.add(event);
        if (match_.captured("life").contains("--") || (activatesAlone_ && event.isDashed))
            deactivate(event.from);
        if (match_.captured("life").contains("++") || (activatesAlone_ && !event.isDashed))
            active_.push_back(last_);
        return true;
    }

    bool readParticipant() {
        static const QRegularExpression declaration = wordPattern(
            R"(^(?:create\h+)?(participant|actor|boundary|control|entity|database|collections|queue|create))"
            R"(\h+()" NAME R"()((?:\h*<<.{0,200}?>>)?)(?:\h+as\h+()" NAME R"())?(.*)(?<!\{)$)");
        static const QRegularExpression bodyEnd(R"(^\]$)");
        static const QRegularExpression rule(R"((?m)^=+|\n-{2,}[\s\S]*)");
        if (!matches(declaration))
            return false;
        const QString kind = match_.captured(1) + ' ' + match_.captured(3) + match_.captured(5);
        if (match_.captured(1).toLower() == "create" && !match_.hasCaptured(4))
            endOf(match_.captured(2), {}, "]");
        else if (text_.endsWith('['))
            declare('"' + takeBlock(bodyEnd).remove(rule) + '"', match_.captured(2), kind);
        else
            declare(match_.captured(2), match_.captured(4), kind);
        return true;
    }

    bool readFragment() {
        static const QRegularExpression word = wordPattern(
            R"(^(?:&\h*)?(alt|opt|loop|par2?|break|critical|group|else|also|end(?!\h*box)|!if\w*|!else\w*|!endif))"
            R"((?:\h*#\w+){0,2}(?:[\h(\["](.*))?$)");
        static const QRegularExpression sideBySide = wordPattern(R"(^\W*(par\b|(in )?parallel|параллельн))");
        static const QHash<QString, Fragment> fragments{{"alt", Fragment::Alternatives}, {"opt", Fragment::Optional},
                                                        {"break", Fragment::Optional},   {"loop", Fragment::Loop},
                                                        {"par", Fragment::Parallel},     {"par2", Fragment::Parallel}};
        if (!matches(word))
            return false;
        const QString name = match_.captured(1).toLower().remove('!');
        Event event{Mark::Opening, number_, plantUmlLines(unquoted(text_.mid(match_.capturedEnd(1)).trimmed()))};
        event.fragment = fragments.value(name, Fragment::Frame);
        if (name.startsWith("end"))
            event.mark = Mark::Closing;
        else if (name.startsWith("else") || name == "also")
            event.mark = Mark::Branch;
        else if (name == "group" && match_.captured(2).contains(sideBySide))
            event.fragment = Fragment::Parallel;
        diagram_.add(event);
        return true;
    }

    bool readNote() {
        static const QRegularExpression note = wordPattern(
            R"(^[/&]?\h*([hr]?note|ref)\b\h*(?:<<\w+>>\h*)?(?:#\w+\h+)?(?:left|right|over|across|top|bottom))"
            R"(\b(?:\h+of\b)?\h*()" NAME R"()?(?:\h*,\h*()" NAME R"())*[^:]*(?::(.*))?$)");
        static const QRegularExpression noteEnd = wordPattern(R"(^end\h*([hr]?note|ref)\b)");
        static const QRegularExpression refEnd = wordPattern(R"(^end\h*(ref)?$)");
        if (!matches(note))
            return false;
        const bool isReference = match_.captured(1).toLower() == "ref";
        const bool isOneLine = match_.capturedStart(4) >= 0;
        Event event{Mark::Note, number_,
                    plantUmlLines(isOneLine ? match_.captured(4) : takeBlock(isReference ? refEnd : noteEnd))};
        if (isReference) {
            diagram_.remarks.push_back(Tr::tr("Line %1: “%2” stands for another diagram, whose calls are not here.")
                                           .with(number_, brief(event.text)));
            return true;
        }
        if (match_.hasCaptured(2)) {
            event.from = endOf(match_.captured(2), {}, "]");
            event.to = match_.hasCaptured(3) ? endOf(match_.captured(3), {}, "]") : event.from;
        }
        diagram_.add(event);
        return true;
    }

    void deactivate(int participant) {
        const auto latest = std::ranges::find(active_.rbegin(), active_.rend(), participant, &Ends::second);
        if (latest != active_.rend())
            active_.erase(std::next(latest).base());
        diagram_.add({.mark = Mark::Deactivation, .line = number_, .from = participant});
    }

    /// `return` answers the message that began the latest activation.
    bool readActivation() {
        static const QRegularExpression life = wordPattern(R"(^(activate|deactivate|destroy)\h+()" NAME ")");
        static const QRegularExpression reply = wordPattern(R"(^(?:&\h*)?return\b:?(.*)$)");
        if (matches(life)) {
            const int participant = endOf(match_.captured(2), {}, "]");
            if (match_.captured(1).toLower() == "activate")
                active_.emplace_back(last_.second == participant ? last_.first : participant, participant);
            else
                deactivate(participant);
        } else if (matches(reply)) {
            const auto [caller, callee] = active_.empty() ? last_ : active_.back();
            if (callee == nobody)
                return false;
            diagram_.add(
                {Mark::Arrow, number_, plantUmlLines(match_.captured(1)), callee, caller, Fragment::Frame, true});
            deactivate(callee);
        } else if (text_.startsWith("autoactivate", Qt::CaseInsensitive)) {
            activatesAlone_ = !text_.endsWith("off", Qt::CaseInsensitive);
        } else {
            return false;
        }
        return true;
    }

    bool readDecoration() {
        static const QRegularExpression title = wordPattern(R"(^title(?:\h*:\h*|\h+)(.+))");
        static const QRegularExpression include = wordPattern(R"(^!(?:include|import)\w*\h+(.+))");
        static const QRegularExpression block = wordPattern(
            R"(^(?:(?:(?:left|right|center)\h+)?(title|header|footer)$|(legend)(?:\h+(?:left|right|top|bottom|center))*$|)"
            R"(!(?:unquoted\h+|final\h+)*(procedure|function|definelong)\b(?!.*!return)|<(style)>(?!.*</style>)))");
        static const QRegularExpression braces = wordPattern(R"(^(skinparam|sprite)\b.*\{$)");
        static const QRegularExpression bracesEnd(R"(^\})");
        static const QRegularExpression ignored = wordPattern(
            R"(^(?:[!@]|==|\.\.\.|…|\|\||<style>|(?:skinparam|skin|autonumber|hide|show|scale|box|end\h*box|newpage|ignore|)"
            R"(header|footer|caption|legend|mainframe|sprite|footbox|url|set|(?:left|right|center)\h+(?:header|footer))\b))");
        if (matches(title)) {
            diagram_.title = plantUmlLines(unquoted(match_.captured(1))).join(' ');
        } else if (matches(include)) {
            diagram_.remarks.push_back(Tr::tr("Line %1: “%2” is not fetched, so whatever it draws is not here.")
                                           .with(number_, brief({match_.captured(1)})));
        } else if (matches(block)) {
            const QString word = match_.captured(match_.lastCapturedIndex()).toLower();
            const QString body = takeBlock(QRegularExpression(R"((?i)(^!?end\h*|</))" + word));
            if (word == "title")
                diagram_.title = brief(plantUmlLines(body));
        } else if (matches(braces)) {
            takeBlock(bracesEnd);
        } else {
            return matches(ignored);
        }
        return true;
    }

    using Ends = std::pair<int, int>;

    const std::vector<Line>& lines_;
    PlantUmlMacros macros_;
    std::size_t at_ = 0;
    int number_ = 0;
    QString text_;
    QRegularExpressionMatch match_;
    Diagram diagram_;
    Ends last_{nobody, nobody};
    std::vector<Ends> active_;
    bool activatesAlone_ = false;
};

} // namespace

std::optional<Diagram> readPlantUml(const std::vector<Line>& lines) {
    return PlantUmlReader(lines).run();
}

} // namespace seawall::drawn
