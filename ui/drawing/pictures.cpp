#include "ui/drawing/pictures.h"

#include "ui/drawing/svg_device.h"

#include <QBuffer>

namespace seawall {
namespace {

void paintOn(QPaintDevice& device, const Picture& picture, QSize size, const Language& say) {
    const Theme light = Theme::of(Theme::Variant::Light);
    QPainter painter(&device);
    painter.fillRect(QRect({}, size), light.surface);
    picture(Pen(painter, light, say), QRectF({}, size).adjusted(16, 16, -16, -16));
}

} // namespace

QByteArray svgOf(const Picture& picture, QSize size, const Language& say) {
    QByteArray svg;
    SvgDevice device(svg, size);
    paintOn(device, picture, size, say);
    return svg;
}

QByteArray pngOf(const Picture& picture, QSize size, const Language& say) {
    QImage image(size * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    paintOn(image, picture, size, say);
    return pngOf(image);
}

QByteArray pngOf(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace seawall
