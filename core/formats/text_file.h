#pragma once

#include "core/text/result.h"

namespace seawall {

inline constexpr qint64 largestFile = qint64{32} * 1024 * 1024;

Result<QByteArray> readFile(const QString& path);

/// Writes the whole file or leaves the old one as it was.
Result<> writeFile(const QString& path, const QByteArray& bytes);

/// UTF-8, with or without a byte-order mark, or UTF-16. Anything else is refused with its line.
Result<QString> decodeText(const QByteArray& bytes);

} // namespace seawall
