#include "core/base/limits.h"
#include "core/import/tables/table_readers.h"

#include <QRegularExpression>

#include <libxml/HTMLparser.h>
#include <libxml/SAX2.h>

namespace seawall {
namespace {

using Nodes = std::vector<const xmlNode*>;

QString fromXml(const xmlChar* text) {
    return QString::fromUtf8(reinterpret_cast<const char*>(text));
}

bool isOneOf(const xmlNode& node, std::initializer_list<std::string_view> tags) {
    return node.type == XML_ELEMENT_NODE && std::ranges::count(tags, reinterpret_cast<const char*>(node.name)) > 0;
}

QString attribute(const xmlNode& node, std::string_view name) {
    for (const xmlAttr* any = node.properties; any; any = any->next)
        if (name == reinterpret_cast<const char*>(any->name) && any->children)
            return fromXml(any->children->content);
    return {};
}

bool isUnread(const xmlNode& node) {
    // What is struck out is an old value. Of a Confluence macro's parameters, only the title is shown.
    const QString parameter = attribute(node, "ac:name");
    return isOneOf(node, {"script", "style", "s", "del", "strike"}) ||
           attribute(node, "style").contains("line-through") || parameter == "colour" || parameter == "subtle";
}

/// After a tag that was left open, the parser puts the next cell or row inside this one. It is not this one's text.
void addText(const xmlNode& node, Spaces spaces, bool inInnerTable, QString& text) {
    static const QRegularExpression blanks("[ \t\r\n]+");
    if (node.type == XML_TEXT_NODE) {
        QString words = fromXml(node.content);
        if (spaces == Spaces::Collapse && words.replace(blanks, " ").startsWith(' ') &&
            (text.endsWith(' ') || text.endsWith('\n')))
            words.remove(0, 1);
        text += words;
    }
    if (node.type != XML_ELEMENT_NODE || isUnread(node))
        return;
    const bool isBlock = isOneOf(node, {"p", "div", "li", "tr", "pre", "h1", "h2", "h3", "h4", "h5", "h6"});
    const auto endLine = [&](bool evenIfEmpty) {
        while (spaces == Spaces::Collapse && text.endsWith(' '))
            text.chop(1);
        if (evenIfEmpty || !text.endsWith('\n'))
            text += '\n';
    };
    if (isBlock || isOneOf(node, {"br"}))
        endLine(!isBlock);
    const bool keepsSpaces = isOneOf(node, {"pre"}) || attribute(node, "style").contains("pre-wrap");
    inInnerTable = inInnerTable || isOneOf(node, {"table"});
    for (const xmlNode* child = node.children; child; child = child->next)
        if (inInnerTable || !isOneOf(*child, {"tr", "td", "th"}))
            addText(*child, keepsSpaces ? Spaces::Keep : spaces, inInnerTable, text);
    if (isBlock)
        endLine(false);
    else if (isOneOf(node, {"td", "th"}))
        text += ' ';
}

/// The table's own cells in their order, however deep the parser has put them.
void addRows(const xmlNode& parent, std::vector<Nodes>& rows) {
    for (const xmlNode* node = parent.children; node; node = node->next) {
        const bool isCell = isOneOf(*node, {"td", "th"});
        if (isOneOf(*node, {"tr"}) || (isCell && rows.empty()))
            rows.emplace_back();
        if (isCell)
            rows.back().push_back(node);
        if (!isOneOf(*node, {"table"}))
            addRows(*node, rows);
    }
}

void readTable(const xmlNode& table, Spaces spaces, GridBuilder& grid) {
    std::vector<Nodes> rows;
    addRows(table, rows);
    std::vector<qsizetype> takenUntil(limits::tableColumns, 0);
    for (qsizetype row = 0; row < std::ssize(rows); ++row) {
        qsizetype column = 0;
        for (const xmlNode* cell : rows[row]) {
            while (column < limits::tableColumns && takenUntil[column] > row)
                ++column;
            const qsizetype height =
                std::clamp<qsizetype>(attribute(*cell, "rowspan").toInt(), 1, std::ssize(rows) - row);
            const qsizetype width = std::clamp<qsizetype>(attribute(*cell, "colspan").toInt(), 1,
                                                          std::max<qsizetype>(1, limits::tableColumns - column));
            QString text;
            addText(*cell, spaces, false, text);
            if (!grid.put(row, column, text.trimmed(), height, width))
                return;
            if (column < limits::tableColumns)
                std::fill_n(takenUntil.begin() + column, width, row + height);
        }
    }
    grid.endTable();
}

void findTables(const xmlNode* first, Spaces spaces, int tablesAround, GridBuilder& grid) {
    constexpr int deepestLayout = 3;
    for (const xmlNode* node = first; node; node = node->next) {
        const bool isTable = isOneOf(*node, {"table"});
        if (isTable)
            readTable(*node, spaces, grid);
        if (!isTable || tablesAround < deepestLayout)
            findTables(node->children, spaces, tablesAround + (isTable ? 1 : 0), grid);
    }
}

struct Tally {
    int tags = 0;
    Message excess;
};

/// The parser's time grows with the square of the nesting, and its memory with the tags; so it is stopped at a limit.
void startCounted(void* context, const xmlChar* name, const xmlChar** attributes) {
    auto* parser = static_cast<htmlParserCtxt*>(context);
    Tally& tally = *static_cast<Tally*>(parser->_private);
    if (++tally.tags > limits::tableCells)
        tally.excess = limits::tooManyCells();
    else if (parser->nameNr > limits::markupDepth)
        tally.excess = limits::tooDeep(limits::markupDepth);
    if (tally.excess.isEmpty())
        xmlSAX2StartElement(context, name, attributes);
    else
        xmlStopParser(parser);
}

} // namespace

Result<Tables> readHtmlTables(const QString& html, Spaces spaces) {
    // A browser skips these, such as Word's <![if !supportLists]>; the parser would take them for text.
    static const QRegularExpression unseen(R"((?s)<!--.*?(?:-->|\z)|<[!?][^>]*+>?|\x00)");
    // A spreadsheet puts bare rows on the clipboard.
    const QByteArray bytes =
        QString(html.contains("<table", Qt::CaseInsensitive) ? html : "<table>" + html).remove(unseen).toUtf8();
    const std::unique_ptr<htmlParserCtxt, void (*)(htmlParserCtxt*)> parser(htmlNewParserCtxt(), htmlFreeParserCtxt);
    Tally tally;
    parser->_private = &tally;
    parser->sax->startElement = startCounted;
    constexpr int options = HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET |
                            HTML_PARSE_IGNORE_ENC | static_cast<int>(XML_PARSE_HUGE);
    const std::unique_ptr<xmlDoc, void (*)(xmlDoc*)> page(
        htmlCtxtReadMemory(parser.get(), bytes.constData(), static_cast<int>(bytes.size()), nullptr, "UTF-8", options),
        xmlFreeDoc);
    if (!tally.excess.isEmpty())
        return fail(tally.excess);
    GridBuilder grid;
    findTables(page ? page->children : nullptr, spaces, 0, grid);
    return grid.finish();
}

} // namespace seawall
