#pragma once

#include <QSharedPointer>

class QCPAxis;
class QCPAxisTicker;
class QCustomPlot;

namespace seawall {

struct Studio;

/// The theme's colours and fonts, and the language's way with numbers.
void stylePlot(QCustomPlot& plot, const Studio& studio);
void styleAxis(QCPAxis& axis, const Studio& studio);

/// Labels an axis in seconds, with the unit.
QSharedPointer<QCPAxisTicker> secondsTicker(const Studio& studio);

} // namespace seawall
