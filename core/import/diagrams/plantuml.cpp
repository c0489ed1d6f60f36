#include "core/import/diagrams/diagram.h"
#include "core/import/diagrams/macros.h"
#include "core/phrases/tokens.h"

#include <deque>
#include <ranges>

// A macro, so that it joins with the literals around it.
#define NAME R"re((?:"[^"]{1,2000}"|[\w.@$]{1,200}+(?:-(?![xo]\h)\w{1,50}+){0,9}))re"

namespace seawall::drawn {
namespace {

QStringList plantUmlLines(const QString& text) {
    static const QRegularExpression escape(R"(<U\+([0-9a-fA-F]{4,5})>)");
    return plainLines(text, escape, 16);
}

class PlantUmlReader {
public:
    explicit PlantUmlReader(const std::vector<Line>& lines)
        : lines_(lines.begin(), lines.end()), macros_(std::ssize(lines) * 2000) {}

    std::optional<Diagram> run() {
        static const QRegularExpression otherKind = wordPattern(
            R"(^(?:(?:abstract|class|interface|enum|object|usecase|rectangle|component|package|namespace|node|cloud|)"
            R"(folder|frame|artifact|storage|state|partition|robust|concise|agent|card|file)\h|(?:start|stop|fork)$|)"
            R"(left to right direction|(?:entity|database|queue)\h.*\{$|\[[^\]]+\]|\([^()]+\)|:.*[;:]|if\h*\(|)"
            R"((?:Rel|BiRel)\w*\(|\S+\h+\S*(?:--|\.\.|-(?:up|down|left|right|[udlr])-)\S*\h+[\[(]\w))");
        while (!lines_.empty() && !diagram_.isTooLarge()) {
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
    QString takeText() {
        QString text = std::move(lines_.front().text);
        lines_.pop_front();
        return text;
    }

    /// Joins continued lines, drops comments, and expands macros.
    void takeLine() {
        static const QRegularExpression commentEnd("'/");
        static const QRegularExpression closedComment(R"(^/'.*?'/|/'(?:(?!'/).){0,500}'/$)");
        static const QRegularExpression longMacro =
            wordPattern(R"(^!(?:unquoted\h+|final\h+)*(procedure|function|definelong)\b(?!.*!return))");
        static const QRegularExpression longMacroEnd = wordPattern(R"(^!end\h*(procedure|function|definelong))");
        const bool isExpanded = std::exchange(number_, lines_.front().number) == lines_.front().number;
        text_ = takeText();
        while (text_.endsWith('\\') && !text_.endsWith("\\\\") && !text_.startsWith('\'') && !lines_.empty()) {
            text_.chop(1);
            text_ += takeText();
        }
        text_ = text_.remove(closedComment).trimmed();
        if (text_.startsWith("/'")) {
            takeBlock(commentEnd);
        } else if (text_.startsWith('\'')) {
            diagram_.comment(text_.mid(1));
        } else if (text_.contains(longMacro)) {
            macros_.defineLong(text_, takeBlock(longMacroEnd));
        } else if (isExpanded) { // a line of a macro's body
            return;
        } else if (!macros_.define(text_)) {
            text_ = macros_.expand(text_);
            if (!text_.contains('\n'))
                return;
            const QStringList body = text_.split('\n');
            for (const QString& line : body | std::views::reverse)
                lines_.push_front({number_, line.trimmed()});
        }
        text_.clear();
    }

    QString takeBlock(const QRegularExpression& end) {
        QStringList block;
        while (!lines_.empty() && !lines_.front().text.contains(end))
            block << takeText();
        if (lines_.empty())
            diagram_.cutShort =
                Tr::tr("Line %1: “%2” is never closed, so nothing below it is read.").with(number_, brief({text_}));
        else
            lines_.pop_front();
        return block.join('\n');
    }

    QString takeExpanded(const QRegularExpression& end) { return macros_.expand(takeBlock(end)); }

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
            R"(\h*(?<life>(?:\+|--|\*\*|!!|\h)*)(?:#\w+)?\h*(?:\[\[[^\]]*\]\]\h*)?(?::(?<label>.*))?$)");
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
        if (match_.captured("life").contains('+') || (activatesAlone_ && !event.isDashed))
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
            declare('"' + takeExpanded(bodyEnd).remove(rule) + '"', match_.captured(2), kind);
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
                    plantUmlLines(isOneLine ? match_.captured(4) : takeExpanded(isReference ? refEnd : noteEnd))};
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
            R"(<(style)>(?!.*</style>)))");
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
            const QString body = takeExpanded(QRegularExpression(R"((?i)(^end\h*|</))" + word));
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

    std::deque<Line> lines_; ///< those that are still to be read
    Macros macros_;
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
