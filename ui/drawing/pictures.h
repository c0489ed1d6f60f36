#pragma once

#include "ui/drawing/pen.h"

#include <functional>

namespace seawall {

/// A drawing as a file. Files are always light, since they go into documents.
using Picture = std::function<void(const Pen&, const QRectF&)>;

QByteArray svgOf(const Picture& picture, QSize size, const Language& say);
/// At twice the size, to stay sharp in print.
QByteArray pngOf(const Picture& picture, QSize size, const Language& say);
QByteArray pngOf(const QImage& image);

} // namespace seawall
