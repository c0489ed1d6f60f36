#include "ui/theme/theme.h"

#include "core/checks/rule.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPixmapCache>

namespace seawall {
namespace {

QPixmap tinted(const QString& name, const QColor& colour, int size) {
    const QString key = name + colour.name() + QString::number(size);
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;
    // The build draws each icon large, and its currentColor black. Screening colours the black and leaves the white.
    const QImage shape =
        QImage(":/icons/" + name + ".png", "PNG").scaled(size, size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QImage image = shape.convertToFormat(QImage::Format_ARGB32).convertToFormat(QImage::Format_RGB32);
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_Screen);
    painter.fillRect(image.rect(), colour);
    painter.end();
    image.setAlphaChannel(shape.convertToFormat(QImage::Format_Alpha8));
    pixmap = QPixmap::fromImage(image);
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

/// The package for Windows brings its fonts, in a folder beside the programs.
bool addPackagedFonts() {
    for (QDirIterator fonts(QCoreApplication::applicationDirPath() + "/fonts", QDir::Files); fonts.hasNext();)
        QFontDatabase::addApplicationFont(fonts.next());
    return true;
}

/// Draws an icon at the sizes that are asked for, and no others.
class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, const QColor& colour, const QColor& disabled)
        : name_(std::move(name)), colour_(colour), disabled_(disabled) {}

    QIconEngine* clone() const override { return new TintedIcon(name_, colour_, disabled_); }
    /// Only a window's icon is asked this, and the desktop scales it down as it needs.
    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override { return {{48, 48}}; }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        return tinted(name_, mode == QIcon::Disabled ? disabled_ : colour_, std::min(size.width(), size.height()));
    }
    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

private:
    QString name_;
    QColor colour_;
    QColor disabled_;
};

} // namespace

Theme Theme::of(Variant variant) {
    if (variant == Variant::Dark)
        return {0x0f1522, 0x182032, 0x273149, 0x38455f, 0xe6ebf4, 0x9aa8bf, 0x74829b, 0x3b78f0,
                0x2a62d0, 0x8ab2ff, 0x34549a, 0x1e2f52, 0x36b37e, 0x16362e, 0xe0a030, 0x3a2f19,
                0xf0655f, 0x3f2129, 0x5d6b84, 0x0a0f1a, 0x223558, 0x9aa8bf, 0xe08af0};
    return {0xf5f7fb, 0xffffff, 0xe2e8f0, 0xcfd8e5, 0x172033, 0x5b6b84, 0x8694aa, 0x2563eb,
            0x1d4fc4, 0x1d58d8, 0x7ba3f5, 0xebf1fe, 0x15845a, 0xe3f5ec, 0xb46a00, 0xfdf3df,
            0xd23a3a, 0xfdecec, 0x8d9bb1, 0x16213a, 0x284069, 0xa4b1c8, 0xc43fd6};
}

QColor Theme::colourOf(Tone tone) const {
    return pick<QColor>(tone, {{Tone::Plain, text}, {Tone::Good, good}, {Tone::Warn, warn}, {Tone::Bad, bad}});
}

Tone toneOf(Severity severity) {
    return pick<Tone>(severity,
                      {{Severity::Error, Tone::Bad}, {Severity::Warning, Tone::Warn}, {Severity::Advice, Tone::Plain}});
}

Tone toneOf(const FlowBudget& budget) {
    if (budget.isBlown() || !isBounded(budget.worst))
        return Tone::Bad;
    return budget.slack ? Tone::Good : Tone::Warn;
}

QIcon Theme::icon(const QString& name, const QColor& colour) const {
    return QIcon(new TintedIcon(name, colour, strongLine));
}

QIcon Theme::iconOf(Severity severity) const {
    return icon(keyOf(severity), severity == Severity::Advice ? accentText : colourOf(toneOf(severity)));
}

QFont codeFont() {
    QFont font = uiFont(12);
    font.setFamilies({"DejaVu Sans Mono", "Consolas", QFontDatabase::systemFont(QFontDatabase::FixedFont).family()});
    return font;
}

QFont uiFont(int pixels, QFont::Weight weight) {
    [[maybe_unused]] static const bool once = addPackagedFonts();
    QFont font;
    font.setFamilies({"Inter", "Segoe UI", "Noto Sans", "DejaVu Sans"});
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting); // letters then have the same widths on every system
    return font;
}

} // namespace seawall
