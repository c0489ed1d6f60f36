#pragma once

#include <QFont>
#include <QHashFunctions>
#include <QStringList>

namespace seawall {

/// Some text, and the room that it has in a cell.
struct CellText {
    QString text;
    const QFont* font = nullptr;
    int width = 0;
    int firstLineInset = 0;
    int mostLines = 0;

    bool operator==(const CellText&) const = default;
    friend std::size_t qHash(const CellText& key, std::size_t seed) { return qHashMulti(seed, key.text, key.width); }
    /// The last line ends in an ellipsis if more would follow.
    QStringList wrapped() const;
};

} // namespace seawall
