#include "ui/widgets/plot_style.h"

#include "ui/widgets/studio.h"

#include <qcustomplot.h>

namespace seawall {

void styleAxis(QCPAxis& axis, const Studio& studio) {
    const Theme& theme = studio.theme;
    axis.setBasePen(axis.orientation() == Qt::Horizontal ? QPen(theme.strongLine) : QPen(Qt::NoPen));
    axis.setTickPen(Qt::NoPen);
    axis.setSubTicks(false);
    axis.setTickLabelFont(uiFont(11));
    axis.setTickLabelColor(theme.muted);
    axis.setLabelFont(uiFont(11));
    axis.setLabelColor(theme.muted);
    axis.setNumberFormat("g");
    axis.setNumberPrecision(9);
    axis.grid()->setPen(axis.orientation() == Qt::Vertical ? QPen(theme.line) : QPen(Qt::NoPen));
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

void stylePlot(QCustomPlot& plot, const Studio& studio) {
    plot.setBackground(studio.theme.surface);
    plot.setLocale(QLocale(studio.say.tag()));
    plot.setFont(uiFont(11));
    plot.setFocusPolicy(Qt::NoFocus);
    plot.setPlottingHint(QCP::phCacheLabels, false); // cached labels blur at fractional scales
    for (QCPAxisRect* rect : plot.axisRects())
        for (QCPAxis* axis : rect->axes())
            styleAxis(*axis, studio);
}

} // namespace seawall
