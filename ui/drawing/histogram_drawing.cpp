#include "ui/drawing/histogram_drawing.h"

#include "core/model/latency.h"

namespace seawall {

void drawHistogram(const Pen& pen, const QRectF& area, const Latency& measured, std::optional<Duration> timeout) {
    const auto model = LatencyModel::from(measured);
    if (!model)
        return;
    constexpr int bars = 40;
    const Theme& theme = pen.theme;
    const QRectF plot = area.adjusted(0, 20, 0, -18);
    const Span range = std::max<Span>(model->quantile(0.995), timeout.value_or(Duration())) * 1.08;
    const auto xOf = [&](Span time) { return plot.left() + plot.width() * (time / range); };
    std::array<double, bars> shares{};
    for (int i = 0; i < bars; ++i)
        shares[i] = model->chanceWithin(range * (i + 1) / bars) - model->chanceWithin(range * i / bars);
    for (int i = 0; i < bars; ++i) {
        const double height = shares[i] > 0 ? std::max(1.5, plot.height() * shares[i] / std::ranges::max(shares)) : 0;
        pen.box({xOf(range * i / bars), plot.bottom() - height, plot.width() / bars - 1, height},
                timeout && range * (i + 0.5) / bars > *timeout ? theme.bad : theme.accentLight, 1);
    }
    pen.line(plot.bottomLeft(), plot.bottomRight(), theme.strongLine);
    const double step = roundStep(inMilliseconds(range), 3);
    for (int tick = 0; tick * step < inMilliseconds(range) * 0.88; ++tick) {
        const Span time(tick * step * 1000);
        pen.text({xOf(time) - (tick == 0 ? 0 : 40), plot.bottom() + 2, 80, 16},
                 tick == 0 ? "0" : pen.say(Message::of(time)), theme.muted, 11,
                 tick == 0 ? Qt::AlignLeft : Qt::AlignHCenter);
    }
    if (!timeout)
        return;
    pen.line({xOf(*timeout), plot.top() - 2}, {xOf(*timeout), plot.bottom()}, QPen(theme.bad, 1.5, Qt::DashLine));
    pen.text(
        {area.left(), area.top(), area.width(), 16},
        pen.say(Tr::tr("timeout %1 cuts off %2").with(*timeout, Percent{100 * (1 - model->chanceWithin(*timeout)), 2})),
        theme.bad, 11, Qt::AlignRight);
}

} // namespace seawall
