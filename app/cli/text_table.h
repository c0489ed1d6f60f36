#pragma once

#include <QStringList>

#include <vector>

namespace seawall {

/// Aligned columns for a terminal. Long cells wrap, and no control character gets through.
class TextTable {
public:
    /// `alignment` has a letter per column: l for left, r for right.
    TextTable(const QStringList& header, QString alignment, int widestCell = 60);

    void add(const QStringList& row);
    QString text() const;

private:
    QString alignment_;
    int widestCell_;
    std::vector<QStringList> lines_;
    std::size_t headerLines_ = 0;
};

/// Breaks at spaces where it can.
QStringList wrapped(const QString& text, int width);

/// A wrapped paragraph with a final newline.
QString paragraph(const QString& text, const QString& indent = {});

} // namespace seawall
