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
    QString name;
    Message title;
    Message summary;
    bool hasMendedTwin = true;

    QString path(bool mended = false) const {
        return ":/examples/" + name + (mended ? "-mended" : "") + ".seawall.json";
    }
};
const std::vector<Example>& examples();

} // namespace seawall
