#include "core/formats/text_file.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

namespace seawall {

Result<QByteArray> readFile(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists())
        return fail(Tr::tr("there is no such file"));
    if (info.isDir())
        return fail(Tr::tr("this is a folder, not a file"));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(Tr::tr("the file cannot be read: %1").with(file.errorString()));
    // In pieces, since a pipe does not know its size.
    constexpr qint64 piece = qint64{256} * 1024;
    QByteArray bytes;
    for (QByteArray more = file.read(piece); !more.isEmpty(); more = file.read(piece)) {
        bytes += more;
        if (bytes.size() > largestFile)
            return fail(Tr::tr("the file is over the limit of %1 MB").with(largestFile >> 20));
    }
    if (file.error() != QFile::NoError)
        return fail(Tr::tr("the file cannot be read: %1").with(file.errorString()));
    return bytes;
}

Result<> writeFile(const QString& path, const QByteArray& bytes) {
    const auto failure = [](const QFileDevice& file) {
        return fail(Tr::tr("the file cannot be written: %1").with(file.errorString()));
    };
    if (const QFileInfo info(path); info.exists() && !info.isFile()) {
        // A device or a pipe must be written to, not replaced.
        QFile device(path);
        if (!device.open(QIODevice::WriteOnly) || device.write(bytes) != bytes.size() || !device.flush())
            return failure(device);
        return {};
    }
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
        return failure(file);
    return {};
}

Result<QString> decodeText(const QByteArray& bytes) {
    // Without a mark, UTF-16 still shows by the zero half of its first ASCII character.
    auto encoding = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    if (encoding == QStringConverter::Utf8 && bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0))
        encoding = bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (!decoder.hasError())
        return text;
    const auto line = text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n') + 1;
    return fail(Error{Tr::tr("the text is not UTF-8; save the file again as UTF-8"), {}, static_cast<int>(line)});
}

} // namespace seawall
