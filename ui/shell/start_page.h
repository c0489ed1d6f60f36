#pragma once

#include "ui/widgets/studio.h"

namespace seawall {

struct StartActions {
    std::function<void()> create;
    std::function<void()> browse;
    std::function<void()> paste;
    std::function<void(const QString& path)> open;
};

/// What is shown while no design is open.
QWidget* makeStartPage(const Studio& studio, const QStringList& recentFiles, const StartActions& actions);

struct Example {
    QString path;
    Message title;
    Message summary;
};
const std::vector<Example>& examples();

} // namespace seawall
