#include "core/formats/text_file.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QRegularExpression>
#include <QStyle>
#include <QWidget>

namespace seawall {

void Theme::install(QWidget& window) const {
    QApplication::setStyle("Fusion");
    QApplication::setFont(uiFont());
    QPalette palette(surface, canvas);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText})
        palette.setColor(role, text);
    for (const auto role : {QPalette::Base, QPalette::ToolTipBase})
        palette.setColor(role, surface);
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    QApplication::setPalette(palette);

    const std::vector<std::pair<QString, QColor>> colours{{"canvas", canvas},
                                                          {"surface", surface},
                                                          {"line", line},
                                                          {"strongLine", strongLine},
                                                          {"text", text},
                                                          {"muted", muted},
                                                          {"faint", faint},
                                                          {"accent", accent},
                                                          {"accentDeep", accentDeep},
                                                          {"accentText", accentText},
                                                          {"accentSoft", accentSoft},
                                                          {"good", good},
                                                          {"warn", warn},
                                                          {"bad", bad},
                                                          {"badSoft", badSoft},
                                                          {"rail", rail},
                                                          {"railActive", railActive},
                                                          {"railText", railText}};
    QString sheet = QString::fromUtf8(readFile(":/studio.qss").value());
    for (const auto& [name, colour] : colours)
        sheet.replace(QRegularExpression('@' + name + "\\b"), colour.name());
    // On the application, it would restyle a widget each time that it is put into another while a page is built.
    window.setStyleSheet(sheet);
}

} // namespace seawall
