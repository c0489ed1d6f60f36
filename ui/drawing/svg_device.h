#pragma once

#include <QPaintDevice>
#include <QPaintEngine>

#include <memory>

namespace seawall {

/// Records what is painted on it as SVG: shapes and text in plain colours. The text stays text.
class SvgDevice : public QPaintDevice {
public:
    /// `svg` is whole when the painter has ended.
    SvgDevice(QByteArray& svg, QSize size);

    QPaintEngine* paintEngine() const override { return engine_.get(); }

protected:
    int metric(PaintDeviceMetric metric) const override;

private:
    QSize size_;
    std::unique_ptr<QPaintEngine> engine_;
};

} // namespace seawall
