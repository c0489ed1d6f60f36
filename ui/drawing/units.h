#pragma once

#include <QRegularExpression>

namespace seawall {

/// So that no line ends between a number and its unit of time. The text keeps its length.
inline QString withUnitsAttached(QString text) {
    static const QRegularExpression beforeUnit(R"((?<=\d) (?=(ms|s|min|h|мс|с|мин|ч)(?!\w)))",
                                               QRegularExpression::UseUnicodePropertiesOption);
    return text.replace(beforeUnit, QChar(QChar::Nbsp));
}

} // namespace seawall
