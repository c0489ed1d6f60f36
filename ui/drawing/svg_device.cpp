#include "ui/drawing/svg_device.h"

#include "core/base/lists.h"

#include <QMap>
#include <QPainterPath>
#include <QXmlStreamWriter>

namespace seawall {
namespace {

QString spaced(const QList<double>& numbers) {
    return mapped(numbers, [](double number) { return QString::number(number, 'g', 7); }).join(' ');
}

QString stepsOf(const QPainterPath& path) {
    QString steps;
    for (int i = 0; i < path.elementCount(); ++i) {
        const QPainterPath::Element step = path.elementAt(i);
        steps += QChar("MLC "[step.type]) + spaced({step.x, step.y}); // a curve's further points follow its first
    }
    return steps;
}

class SvgEngine : public QPaintEngine {
public:
    explicit SvgEngine(QByteArray& svg) : QPaintEngine(AllFeatures), xml_(&svg) { xml_.setAutoFormatting(true); }

    Type type() const override { return SVG; }
    void updateState(const QPaintEngineState& /*state*/) override {} // each shape asks the painter
    void drawPixmap(const QRectF& /*area*/, const QPixmap& /*pixmap*/, const QRectF& /*part*/) override {
        qFatal("A picture that is saved as SVG must not hold pixmaps.");
    }

    bool begin(QPaintDevice* device) override {
        xml_.writeStartDocument();
        xml_.writeStartElement("svg");
        xml_.writeDefaultNamespace("http://www.w3.org/2000/svg");
        xml_.writeAttribute("width", QString::number(device->width()));
        xml_.writeAttribute("height", QString::number(device->height()));
        xml_.writeAttribute("viewBox", QString("0 0 %1 %2").arg(device->width()).arg(device->height()));
        xml_.writeTextElement("title", "Seawall");
        return true;
    }

    bool end() override {
        xml_.writeEndDocument();
        return true;
    }

    void drawPath(const QPainterPath& path) override { addShape(stepsOf(path), painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList(points, points + count));
        if (mode == PolylineMode)
            addShape(stepsOf(path), Qt::NoBrush);
        else
            addShape(stepsOf(path) + 'Z', painter()->brush());
    }

    void drawTextItem(const QPointF& at, const QTextItem& item) override {
        const QFont font = painter()->font();
        open("text");
        xml_.writeAttribute("x", spaced({at.x()}));
        xml_.writeAttribute("y", spaced({at.y()}));
        xml_.writeAttribute("font-family", '\'' + font.families().join("', '") + "', sans-serif");
        xml_.writeAttribute("font-size", QString::number(QFontInfo(font).pixelSize()));
        xml_.writeAttribute("font-weight", QString::number(font.weight()));
        if (font.italic())
            xml_.writeAttribute("font-style", "italic");
        xml_.writeAttribute("xml:space", "preserve");
        addPaint("fill", painter()->pen().brush());
        xml_.writeCharacters(item.text());
        xml_.writeEndElement();
    }

private:
    void open(const QString& element) {
        xml_.writeStartElement(element);
        if (const QTransform by = painter()->combinedTransform(); !by.isIdentity())
            xml_.writeAttribute("transform",
                                "matrix(" + spaced({by.m11(), by.m12(), by.m21(), by.m22(), by.dx(), by.dy()}) + ')');
    }

    void addPaint(const QString& part, const QBrush& brush) {
        xml_.writeAttribute(part, brush.style() == Qt::NoBrush ? "none" : brush.color().name());
        if (const double opacity = brush.color().alphaF() * painter()->opacity(); opacity < 1)
            xml_.writeAttribute(part + "-opacity", spaced({opacity}));
    }

    void addStroke(const QPen& pen) {
        static const QMap<Qt::PenCapStyle, QString> caps{{Qt::SquareCap, "square"}, {Qt::RoundCap, "round"}};
        static const QMap<Qt::PenJoinStyle, QString> joins{{Qt::BevelJoin, "bevel"}, {Qt::RoundJoin, "round"}};
        const double width = pen.widthF() > 0 ? pen.widthF() : 1;
        addPaint("stroke", pen.brush());
        xml_.writeAttribute("stroke-width", spaced({width}));
        xml_.writeAttribute("stroke-linecap", caps.value(pen.capStyle(), "butt"));
        xml_.writeAttribute("stroke-linejoin", joins.value(pen.joinStyle(), "miter"));
        QList<double> dashes = pen.dashPattern();
        for (double& dash : dashes)
            dash *= width; // Qt counts them in widths of the pen
        if (!dashes.isEmpty())
            xml_.writeAttribute("stroke-dasharray", spaced(dashes));
    }

    void addShape(const QString& steps, const QBrush& fill) {
        open("path");
        xml_.writeAttribute("d", steps);
        addPaint("fill", fill);
        if (painter()->pen().style() != Qt::NoPen)
            addStroke(painter()->pen());
        xml_.writeEndElement();
    }

    QXmlStreamWriter xml_;
};

} // namespace

SvgDevice::SvgDevice(QByteArray& svg, QSize size) : size_(size), engine_(std::make_unique<SvgEngine>(svg)) {}

int SvgDevice::metric(PaintDeviceMetric metric) const {
    constexpr int dotsPerInch = 96;
    switch (metric) {
    case PdmWidth:
        return size_.width();
    case PdmHeight:
        return size_.height();
    case PdmDpiX:
    case PdmDpiY:
    case PdmPhysicalDpiX:
    case PdmPhysicalDpiY:
        return dotsPerInch;
    case PdmDevicePixelRatioScaled:
        return static_cast<int>(devicePixelRatioFScale());
    default:
        return 1;
    }
}

} // namespace seawall
