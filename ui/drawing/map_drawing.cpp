#include "ui/drawing/map_drawing.h"

#include "ui/drawing/finding_marks.h"

namespace seawall {
namespace {

constexpr double portHeight = 46;
constexpr double mapMargin = 10;

/// Wide enough for the longest title, if `spare` allows.
double widthFor(const auto& items, double least, double spare) {
    constexpr std::size_t mostMeasured = 200;
    double width = least;
    for (std::size_t i = 0; i < std::min(items.size(), mostMeasured); ++i)
        width = std::max(width, Pen::widthOf(items[i].title.left(80), 12, QFont::DemiBold) + 16);
    return std::min(width, least + std::clamp(spare, 0.0, 220.0));
}

} // namespace

MapDrawing::MapDrawing(const Review& review, ServiceMap map, double leastWidth, bool mayGrow)
    : review_(review), nodes_(review.services.size()) {

    // Each incoming call has a slot of its own in front of its callee, so that labels never overlap.
    std::vector<std::vector<ServiceMap::Edge>> incoming(nodes_.size());
    for (const ServiceMap::Edge& edge : map.edges)
        incoming[edge.to].push_back(edge);
    std::ranges::sort(map.nodes, {}, [](const ServiceMap::Node& node) { return std::pair(node.column, node.row); });
    const int columns = map.nodes.empty() ? 1 : map.nodes.back().column + 1;
    const double spare =
        mayGrow ? 600.0 / columns : (leastWidth - 2 * mapMargin - 116 - 308 * (columns - 1)) / (2 * columns - 1);
    const double nodeWidth = widthFor(review.services, 116, spare);
    const double labelWidth = widthFor(review.calls, 136, spare);
    const double pitch = std::clamp((leastWidth - nodeWidth - 2 * mapMargin) / std::max(1, columns - 1),
                                    nodeWidth + labelWidth + 56, nodeWidth + labelWidth + 208);
    const bool firstIsCalled = std::ranges::any_of(
        map.nodes, [&](const ServiceMap::Node& node) { return node.column == 0 && !incoming[node.service].empty(); });
    const double natural = nodeWidth + pitch * (columns - 1) + (firstIsCalled ? labelWidth + 50 : 0);
    const double left = std::max(mapMargin, (leastWidth - natural) / 2) + (firstIsCalled ? labelWidth + 50 : 0);

    std::vector<double> heights(columns, 0.0);
    for (const ServiceMap::Node& node : map.nodes) {
        const double height = portHeight * static_cast<double>(std::max<std::size_t>(1, incoming[node.service].size()));
        nodes_[node.service] = {left + node.column * pitch, heights[node.column], nodeWidth, height};
        heights[node.column] += height + 12;
    }
    const double tallest = std::ranges::max(heights);
    size_ = {std::max(leastWidth, natural + 2 * mapMargin), tallest + 2 * mapMargin};
    for (const ServiceMap::Node& node : map.nodes)
        nodes_[node.service].translate(0, mapMargin + (tallest - heights[node.column]) / 2);

    for (const ServiceMap::Node& node : map.nodes) {
        const QRectF callee = nodes_[node.service];
        double y = callee.top() + portHeight / 2;
        for (const ServiceMap::Edge& edge : incoming[node.service]) {
            const QRectF label(callee.left() - labelWidth - 16, y - 18, labelWidth, 36);
            const QRectF caller = nodes_[edge.from];
            const bool forwards = caller.right() < label.left();
            const QPointF start =
                forwards ? QPointF(caller.right(), caller.center().y()) : QPointF(caller.center().x(), caller.bottom());
            const QPointF turn(label.left(), y);
            QPainterPath path(start);
            if (turn.x() - start.x() > pitch) {
                // An edge that skips a column goes under it, not behind its services.
                const double lane = size_.height() - mapMargin / 2;
                size_.rheight() += 8;
                path.cubicTo(start + QPointF(20, 0), {start.x(), lane}, {start.x() + 40, lane});
                path.lineTo(turn.x() - 44, lane);
                path.cubicTo({turn.x() - 10, lane}, turn - QPointF(34, 0), turn);
            } else if (forwards)
                path.cubicTo({(start.x() + turn.x()) / 2, start.y()}, {(start.x() + turn.x()) / 2, y}, turn);
            else
                path.cubicTo(start + QPointF(-20, 30), turn + QPointF(-110, 50), turn);
            path.lineTo(callee.left() - 4, y);
            links_.push_back({edge, path, label});
            y += portHeight;
        }
    }
}

std::optional<Severity> MapDrawing::gravestOn(const ItemRef& item) const {
    const std::vector<const Finding*> found = findingsOn(review_, item);
    return found.empty() ? std::nullopt : std::optional(found.front()->severity);
}

void MapDrawing::paint(const Pen& pen, const ItemRef& selected) const {
    const Theme& theme = pen.theme;
    const auto drawTile = [&](const QRectF& tile, const ItemRef& item, const QString& title, const Message& detail,
                              const QColor& fill) {
        const auto mark = gravestOn(item);
        pen.box(tile, item == selected ? theme.accentSoft : fill, 7,
                item == selected ? QPen(theme.accent, 2) : QPen(theme.strongLine, 1));
        const QRectF text(tile.left() + 8, tile.center().y() - 15, tile.width() - 14, 16);
        pen.text(text.translated(0, detail.isEmpty() ? 7 : 0), title, theme.text, 12, Qt::AlignLeft,
                 item.kind == ItemKind::Service ? QFont::DemiBold : QFont::Normal);
        pen.text(text.translated(0, 15), pen.say(detail), theme.muted, 11);
        if (mark)
            drawMark(pen, tile.topRight() + QPointF(-3, 3), *mark);
    };
    for (const Link& link : links_)
        pen.arrow(link.path,
                  gravestOn(review_.calls[link.edge.call].ref()) == Severity::Error ? theme.bad : theme.faint);
    for (const Link& link : links_) {
        const ResolvedCall& call = review_.calls[link.edge.call];
        drawTile(link.label, call.ref(), call.title, loadLabel(review_, link.edge), theme.surface);
    }
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        if (nodes_[i].isNull())
            continue;
        const ResolvedService& service = review_.services[i];
        const auto availability = service.written->availabilityPercent;
        drawTile(nodes_[i], service.ref(), service.title,
                 availability ? Message("SLA %1", nullptr, -1).with(Percent{*availability, 4}) : Message(),
                 theme.canvas);
    }
}

std::optional<ItemRef> MapDrawing::itemAt(QPointF point) const {
    for (std::size_t i = 0; i < nodes_.size(); ++i)
        if (nodes_[i].contains(point))
            return review_.services[i].ref();
    for (const Link& link : links_)
        if (link.label.contains(point))
            return review_.calls[link.edge.call].ref();
    return std::nullopt;
}

} // namespace seawall
