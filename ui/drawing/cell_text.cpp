#include "ui/drawing/cell_text.h"

#include "ui/drawing/units.h"

#include <QFontMetrics>
#include <QTextLayout>

namespace seawall {

QStringList CellText::wrapped() const {
    QTextLayout layout(withUnitsAttached(text).replace('\n', QChar::LineSeparator), *font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    QStringList lines;
    for (QTextLine line = layout.createLine(); line.isValid() && lines.size() < mostLines; line = layout.createLine()) {
        const int room = width - (lines.isEmpty() ? firstLineInset : 0);
        line.setLineWidth(room);
        const bool isCut = lines.size() + 1 == mostLines && line.textStart() + line.textLength() < text.size();
        const QString words = text.mid(line.textStart(), isCut ? -1 : line.textLength()).simplified();
        lines << (isCut ? QFontMetrics(*font).elidedText(words + "…", Qt::ElideRight, room) : words);
    }
    layout.endLayout();
    return lines;
}

} // namespace seawall
