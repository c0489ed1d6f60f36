#include "core/io/decoder.h"

#ifdef Q_OS_WIN
#include <QRegularExpression>
#include <qt_windows.h>
#endif

namespace seawall {

#ifdef Q_OS_WIN
namespace {

/// Zero if the name is unknown.
UINT codePageNamed(const QString& encoding) {
    static const QRegularExpression numbered(R"(^(?:windows|cp|ibm|(iso8859))(\d+)$)");
    static const QHash<QString, UINT> others{{"koi8r", 20866},        {"koi8u", 21866},     {"maccyrillic", 10007},
                                             {"xmaccyrillic", 10007}, {"macintosh", 10000}, {"usascii", 20127},
                                             {"ascii", 20127},        {"shiftjis", 932},    {"gbk", 936},
                                             {"gb2312", 936},         {"euckr", 949},       {"big5", 950}};
    constexpr UINT iso8859 = 28590;
    const QString name = encoding.toLower().remove('-').remove('_');
    const QRegularExpressionMatch match = numbered.match(name);
    return match.hasMatch() ? match.captured(2).toUInt() + (match.hasCaptured(1) ? iso8859 : 0) : others.value(name);
}

/// Qt is built for Windows without ICU, so the system decodes.
class CodePageDecoder : public QStringDecoder {
public:
    CodePageDecoder(UINT page, Flags flags) : QStringDecoder(&methods) {
        state.flags = flags;
        state.state_data[0] = page;
    }

private:
    static QChar* decodePiece(QChar* out, QByteArrayView in, State* state) {
        const UINT page = state->state_data[0];
        QByteArray bytes = QByteArray(state->remainingChars, static_cast<char>(state->state_data[1])).append(in);
        qsizetype end = 0;
        while (end < bytes.size())
            end += IsDBCSLeadByteEx(page, bytes[end]) ? 2 : 1;
        state->remainingChars = state->flags.testFlag(Flag::Stateless) ? 0 : end - bytes.size();
        state->state_data[1] = bytes.isEmpty() ? 0 : bytes.back(); // half a letter waits for the next piece
        const int size = static_cast<int>(bytes.size() - state->remainingChars);
        return out + MultiByteToWideChar(page, 0, bytes.data(), size, reinterpret_cast<wchar_t*>(out), size);
    }

    static constexpr Interface methods{"code page", decodePiece, [](qsizetype bytes) { return bytes + 1; }};
};

} // namespace
#endif

QStringDecoder decoderFor(const QString& encoding, QStringConverter::Flags flags) {
#ifdef Q_OS_WIN
    CPINFO facts;
    if (const UINT page = codePageNamed(encoding);
        page > CP_THREAD_ACP && GetCPInfo(page, &facts) && facts.MaxCharSize <= 2)
        return CodePageDecoder(page, flags);
#endif
    return QStringDecoder(qPrintable(encoding), flags);
}

} // namespace seawall
