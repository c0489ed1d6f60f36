#include "core/io/text_file.h"

#include "core/io/decoder.h"

#include <QFileInfo>
#include <QSaveFile>

#include <uchardet.h>

#include <filesystem>

namespace seawall {

Result<QByteArray> readFile(const QString& path, qint64 largest) {
    const QFileInfo info(path);
    if (!info.exists())
        return fail(Tr::tr("there is no such file"));
    if (info.isDir())
        return fail(Tr::tr("this is a folder, not a file"));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(Tr::tr("the file cannot be read: %1").with(file.errorString()));
    return readAll(file, largest);
}

Result<QByteArray> readAll(QFile& file, qint64 largest) {
    // In pieces, since a pipe does not know its size.
    constexpr qint64 piece = qint64{256} * 1024;
    QByteArray bytes;
    for (QByteArray more = file.read(piece); !more.isEmpty(); more = file.read(piece)) {
        bytes += more;
        if (bytes.size() > largest)
            return fail(Tr::tr("the file is over the limit of %1 MB").with(largest >> 20));
    }
    if (file.error() != QFile::NoError)
        return fail(Tr::tr("the file cannot be read: %1").with(file.errorString()));
    return bytes;
}

bool isSameFile(const QString& one, const QString& other) {
    std::error_code ignored;
    const auto place = [&](const QString& path) {
        return std::filesystem::weakly_canonical(QFileInfo(path).filesystemAbsoluteFilePath(), ignored);
    };
    return (!QFileInfo::exists(one) || QFileInfo(one).isFile()) && place(one) == place(other);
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

namespace {

QString decoded(const QByteArray& bytes, const QString& encoding) {
    return decoderFor(encoding, QStringConverter::Flag::Stateless)(bytes);
}

QString unicodeEncodingOf(const QByteArray& bytes) {
    // The hint finds UTF-16 that has no mark, if it starts with an ASCII character.
    const auto first = static_cast<char16_t>(bytes.size() > 1 ? bytes[0] | bytes[1] : 0);
    return QStringConverter::nameForEncoding(
        QStringConverter::encodingForData(bytes, first).value_or(QStringConverter::Utf8));
}

int firstDamagedLine(const QString& text) {
    return static_cast<int>(text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n') + 1);
}

QString codePageOf(const QByteArray& bytes) {
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.constData(), bytes.size());
    uchardet_data_end(detector.get());
    const QString name = uchardet_get_charset(detector.get());
    // With only a word or two to go by, it takes Russian for Greek or Hebrew, and French for Czech.
    if (name.contains(QRegularExpression("^(ISO-8859-([1-49]|1[0356])|WINDOWS-125[0247])$")))
        return "Windows-1252";
    return usualEncodings().contains(name) ? name : "Windows-1251";
}

} // namespace

Result<QString> decodeText(const QByteArray& bytes) {
    QStringDecoder decoder(qPrintable(unicodeEncodingOf(bytes)), QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError())
        return fail(Error{Tr::tr("the text is not UTF-8; save the file again as UTF-8"), {}, firstDamagedLine(text)});
    return text;
}

DecodedText decodeAnyText(const QByteArray& bytes, const QString& encoding) {
    QString name = encoding.isEmpty() ? unicodeEncodingOf(bytes) : encoding;
    QString text = decoded(bytes, name);
    const qsizetype damaged = text.count(QChar::ReplacementCharacter);
    // A few stray bytes among sound letters do not make another encoding.
    if (encoding.isEmpty() && name == "UTF-8" && damaged > 0 &&
        2 * damaged > std::ranges::count_if(text, [](QChar letter) { return letter.unicode() > 127; }))
        text = decoded(bytes, name = codePageOf(bytes));
    text.replace("\r\n", "\n").replace('\r', '\n');
    if (text.contains(QChar::ReplacementCharacter))
        return {text, Tr::tr("It is read as %1, and some bytes are not letters in it: see “�” on line %2.")
                          .with(name, QString::number(firstDamagedLine(text)))};
    return {text, name == "UTF-8" || name == encoding
                      ? Message()
                      : Tr::tr("It is read as %1. If letters look wrong, choose another encoding.").with(name)};
}

QStringList usualEncodings() {
    return {"UTF-8", "Windows-1251", "Windows-1252", "UTF-16LE", "UTF-16BE", "KOI8-R", "IBM866"};
}

Error inFile(const QString& path, const Error& error) {
    return path.isEmpty() ? error : Error{Tr::tr("%1: %2").with(path, error.describe())};
}

} // namespace seawall
