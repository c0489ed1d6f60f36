#include "core/import/diagrams/sources.h"

#include "core/phrases/tokens.h"

namespace seawall {
namespace {

using drawn::Line;

enum class Notation { PlantUml, Mermaid };

struct DiagramText {
    Notation notation = Notation::PlantUml;
    QString heading;
    std::vector<Line> lines = {};
};

/// The first line that is neither a comment nor Mermaid's settings.
QString firstStatement(const QString& text) {
    static const QRegularExpression statement(
        R"(\A\s*+(?:---\n[\s\S]*?\n---\h*\n)?(?:\s++|%%\{[\s\S]*?\}%%|/'[\s\S]*?'/|(?:%%|').*+)*+(.*))");
    constexpr qsizetype headSize = 20'000;
    return statement.match(text.left(headSize)).captured(1);
}

/// A few lines that were copied without the one that names their notation.
std::optional<Notation> notationOfFragment(const QString& text) {
    static const QRegularExpression start(
        R"(^(?i:(participant|actor|database|title|skinparam|box|!theme)\h[^,;\t]*$|autonumber\b)|^[^\s,;:|#]+\h*-+>+[^,;:|]+:)");
    static const QRegularExpression arrow(R"((?m)^[^\n:]{1,200}->[^\n:]{1,200}:)");
    static const QRegularExpression plainArrow(R"((?m)^[^\n:]{1,200}->(?!>)|^(?i:@enduml))");
    if (!firstStatement(text).contains(start) || !text.contains(arrow))
        return std::nullopt;
    return text.contains(plainArrow) ? Notation::PlantUml : Notation::Mermaid;
}

std::optional<Notation> notationOpenedBy(const QString& line) {
    static const QRegularExpression opener(
        R"(^(?:(?:<(?:div|pre)\b[^>]*>\h*)?(sequenceDiagram)\h*(?:;|%%|$)|(?i:@startuml)|)"
        R"((?:`{3,}|~{3,})\h*\{?(?i:plant-?uml|puml|uml)\b|\[plantuml\b|\{plantuml\b.*\}$))");
    const QRegularExpressionMatch match = opener.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    return match.hasCaptured(1) ? Notation::Mermaid : Notation::PlantUml;
}

std::vector<DiagramText> textsIn(const QString& text) {
    static const QRegularExpression closer(
        R"(^(?:(?i:@enduml)|```|~~~|:::$|</(?:div|pre)>|\{\{[<%]\h*/|\{(?:plantuml|code)\}))");
    static const QRegularExpression heading(R"(^(?:#{1,6}|title:)\h+(.+))");
    static const QRegularExpression saysNothing =
        wordPattern(R"(^((sequence|diagram|mermaid|plantuml|uml|диаграмма|последовательност\w|схема)|[\W\d])++$)");
    static const QRegularExpression listingEdge(R"(^(-{4,}|\.{4,})$)");
    std::vector<DiagramText> found;
    if (const std::optional<Notation> notation = notationOfFragment(text))
        found.push_back({*notation, {}});
    bool isInside = !found.empty();
    QString edge; // of the AsciiDoc listing that holds the diagram
    QString previous;
    QString title;
    int number = 0;
    for (const QStringView raw : QStringView(text).split(u'\n')) {
        const QString line = raw.trimmed().toString();
        ++number;
        const std::optional<Notation> opened = notationOpenedBy(line);
        if (isInside && (line.contains(closer) || (!edge.isEmpty() && line == edge))) {
            isInside = false;
        } else if (opened) {
            if (!isInside || !found.back().lines.empty())
                found.emplace_back();
            found.back() = {*opened, title};
            if (opened == Notation::Mermaid && line.contains(';'))
                found.back().lines.push_back({number, line.section(';', 1)});
            isInside = true;
            edge = previous.contains(listingEdge) ? previous : QString();
        } else if (isInside && found.back().lines.empty() && line.contains(listingEdge)) {
            edge = line;
        } else if (isInside && !line.isEmpty()) {
            found.back().lines.push_back({number, line});
        } else if (const QRegularExpressionMatch named = heading.match(line); named.hasMatch()) {
            if (!named.captured(1).contains(saysNothing))
                title = drawn::brief({named.captured(1).remove('*').remove('"')});
        }
        previous = line;
    }
    return found;
}

} // namespace

bool isADiagram(const QString& text) {
    static const QRegularExpression opener(
        R"(^((?i:@start[a-z]+)|sequenceDiagram\b|(graph|flowchart)\h+(T[BD]|BT|LR|RL)\b|(class|state|er)Diagram\b))");
    return firstStatement(text).contains(opener) || notationOfFragment(text);
}

bool hasADiagram(const QString& text) {
    static const QRegularExpression mention("sequenceDiagram|(?i:uml)");
    return isADiagram(text) || (text.contains(mention) && !textsIn(text).empty());
}

QString drawn::withoutDiagrams(const QString& text) {
    QStringList lines = text.split('\n');
    for (const DiagramText& found : textsIn(text))
        for (const Line& line : found.lines)
            lines[line.number - 1].clear();
    return lines.join('\n');
}

std::vector<drawn::Diagram> drawn::diagramsIn(const QString& text) {
    std::vector<Diagram> diagrams;
    for (const DiagramText& found : textsIn(text)) {
        std::optional<Diagram> diagram =
            found.notation == Notation::Mermaid ? readMermaid(found.lines) : readPlantUml(found.lines);
        if (!diagram)
            continue;
        if (diagram->title.isEmpty())
            diagram->title = found.heading;
        diagrams.push_back(std::move(*diagram));
    }
    return diagrams;
}

} // namespace seawall
