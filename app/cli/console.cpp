#include "app/cli/console.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>
#endif

namespace seawall {

void useBinaryStreams() {
#ifdef Q_OS_WIN
    for (std::FILE* stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
#endif
}

bool print(std::FILE* stream, const QByteArray& bytes) {
#ifdef Q_OS_WIN
    // A console takes UTF-16 whatever its code page is, and that must stay as the next program expects it.
    const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
    if (DWORD unused = 0; GetConsoleMode(handle, &unused)) {
        const QString text = QString::fromUtf8(bytes);
        return text.isEmpty() || WriteConsoleW(handle, text.utf16(), static_cast<DWORD>(text.size()), &unused, nullptr);
    }
#endif
    return std::fwrite(bytes.constData(), 1, bytes.size(), stream) == static_cast<std::size_t>(bytes.size()) &&
           std::fflush(stream) == 0;
}

} // namespace seawall
