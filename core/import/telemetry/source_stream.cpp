#include "core/import/telemetry/source_stream.h"

#include "core/io/decoder.h"

namespace seawall {

SourceStream::SourceStream(const SourceFile& source, const ImportOptions& options)
    : file_(source.path), progress_(options.progress) {
    if (source.path.isEmpty()) {
        hold(source.text.toUtf8());
        return;
    }
    decoder_ = options.encoding.isEmpty()
                   ? QStringDecoder(QStringConverter::encodingForData(source.bytes).value_or(QStringConverter::Utf8))
                   : decoderFor(options.encoding);
    if (!file_.open(QIODevice::ReadOnly))
        failure_ = Tr::tr("the file cannot be read: %1").with(file_.errorString());
}

void SourceStream::hold(QByteArray piece) {
    linesBefore_ += piece_.count('\n');
    piece_ = std::move(piece);
    at_ = piece_.constBegin();
    end_ = piece_.constEnd();
}

bool SourceStream::refill() {
    constexpr int whole = 1000;
    while (at_ == end_ && file_.isOpen() && failure_.isEmpty() && !file_.atEnd()) {
        const QString text = decoder_(file_.read(telemetryHead));
        hold(encoder_(text));
        if (file_.error() != QFile::NoError)
            failure_ = Tr::tr("the file cannot be read: %1").with(file_.errorString());
        else if (progress_ && !progress_(static_cast<int>(whole * file_.pos() / (file_.size() + 1)), whole))
            failure_ = Tr::tr("the import was cancelled");
    }
    return at_ != end_;
}

bool SourceStream::readLine(std::string& line) {
    constexpr std::size_t longest = 1'000'000;
    line.clear();
    while (!atEnd()) {
        const std::string_view rest(at_, end_);
        const std::size_t length = std::min(rest.find('\n'), rest.size());
        line += rest.substr(0, std::min(length, longest - line.size()));
        at_ += length;
        if (at_ != end_) {
            ++at_;
            return true;
        }
    }
    return !line.empty();
}

int SourceStream::line() const {
    const qint64 before = linesBefore_ + std::count(piece_.constBegin(), at_ ? at_ : piece_.constBegin(), '\n');
    return static_cast<int>(std::min<qint64>(before + 1, std::numeric_limits<int>::max()));
}

QStringList beginningsOf(const std::vector<SourceFile>& files) {
    constexpr qsizetype shown = 6000;
    constexpr std::size_t mostFiles = 5;
    QStringList texts;
    for (std::size_t i = 0; i < std::min(files.size(), mostFiles); ++i)
        texts << files[i].text.left(shown) + (files[i].text.size() > shown ? "…" : "");
    return texts;
}

} // namespace seawall
