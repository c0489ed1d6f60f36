#include "tests/support/designs.h"
#include "tests/support/suites.h"
#include "ui/drawing/pictures.h"

#include <QPainterPath>
#include <QXmlStreamReader>

namespace seawall {

class PicturesTest : public QObject {
    Q_OBJECT

    const Language say_{Language::Code::English};

private slots:
    void librsvgDrawsWhatQtDraws() {
#ifdef Q_OS_WIN
        QSKIP("It needs rsvg-convert.");
#endif
        const Picture shapes = [](const Pen& pen, const QRectF& area) {
            pen.box(area, faded(Qt::blue, 0.3), 12, QPen(Qt::black, 3));
            pen.line({20, 30}, {180, 30}, QPen(Qt::red, 4, Qt::DashLine, Qt::FlatCap));
            pen.painter.translate(30, 40);
            pen.painter.scale(1.5, 1.5);
            pen.disc({20, 20}, 15, Qt::green, QPen(Qt::darkGreen, 2));
            pen.painter.setOpacity(0.5);
            QPainterPath curve({40, 10});
            curve.cubicTo({60, 90}, {70, -10}, {90, 60});
            pen.arrow(curve, Qt::black, 3);
            pen.painter.setPen(QPen(Qt::magenta, 4));
            pen.painter.drawPolyline(QPolygonF{{{0, 60}, {20, 90}, {60, 70}}});
        };
        const Scratch scratch;
        const QString svg = scratch.write("p.svg", svgOf(shapes, {200, 200}, say_));
        const QImage theirs = QImage::fromData(runProgram("rsvg-convert", {"--zoom", "2", svg}).out);
        const QImage qts = QImage::fromData(pngOf(shapes, {200, 200}, say_));
        QCOMPARE(theirs.size(), qts.size());
        int unlike = 0;
        for (int y = 0; y < qts.height(); ++y)
            for (int x = 0; x < qts.width(); ++x)
                unlike += std::abs(qGray(theirs.pixel(x, y)) - qGray(qts.pixel(x, y))) > 40 ? 1 : 0;
        QCOMPARE_LT(unlike, 125); // edges differ; the smallest shape, the arrow's tip, has 500
    }

    void textStaysText() {
        const QString words = "<b>\"a\" & b</b>";
        const Picture label = [&](const Pen& pen, const QRectF& area) { pen.text(area, words, Qt::black, 12); };
        QXmlStreamReader svg(svgOf(label, {300, 60}, say_));
        QString shown;
        while (!svg.atEnd())
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                shown += svg.readElementText();
        QVERIFY(!svg.hasError());
        QCOMPARE(shown, words);
    }

    void anIconTakesItsColourAndKeepsItsWhite() {
        const QImage icon = Theme::of(Theme::Variant::Dark).icon("error", QColor(200, 10, 90)).pixmap(48).toImage();
        QCOMPARE(icon.pixelColor(0, 0).alpha(), 0);
        QCOMPARE(icon.pixelColor(12, 24), QColor(200, 10, 90));
        QCOMPARE(icon.pixelColor(24, 20), QColor(Qt::white));
    }
};

SEAWALL_SUITE(PicturesTest)

} // namespace seawall

#include "pictures_test.moc"
