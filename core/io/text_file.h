#pragma once

#include "core/base/result.h"

#include <QFile>

namespace seawall {

inline constexpr qint64 largestFile = qint64{32} * 1024 * 1024;

Result<QByteArray> readFile(const QString& path, qint64 largest = largestFile);
Result<QByteArray> readAll(QFile& file, qint64 largest = largestFile);

/// Whether two paths name one file, which need not exist yet. A device or a pipe is no such file.
bool isSameFile(const QString& one, const QString& other);

/// Writes the whole file or leaves the old one as it was.
Result<> writeFile(const QString& path, const QByteArray& bytes);

/// UTF-8, with or without a byte-order mark, or UTF-16. Anything else is refused with its line.
Result<QString> decodeText(const QByteArray& bytes);
struct DecodedText {
    QString text;   ///< every line ends in a line feed
    Message remark; ///< on an encoding that was guessed, or bytes that it has no letter for
};

/// In the encoding that is named, which decoderFor must know; or else in Unicode, or as uchardet takes it.
DecodedText decodeAnyText(const QByteArray& bytes, const QString& encoding = {});

/// Those that tables in English and Russian are saved in.
QStringList usualEncodings();

/// The error, with the file's name before it if there is one.
Error inFile(const QString& path, const Error& error);

} // namespace seawall
