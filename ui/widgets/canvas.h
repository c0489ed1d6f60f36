#pragma once

#include <QPainter>
#include <QWidget>

#include <functional>

namespace seawall {

/// A widget that only shows a drawing.
class Canvas : public QWidget {
public:
    using Draw = std::function<void(QPainter&, const QRectF&)>;

    Canvas(const QString& accessibleName, int leastHeight, Draw draw) : draw_(std::move(draw)) {
        setAccessibleName(accessibleName);
        setMinimumHeight(leastHeight);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        draw_(painter, rect());
    }

private:
    Draw draw_;
};

} // namespace seawall
