#pragma once

#include <QByteArray>

#include <cstdio>

namespace seawall {

/// Makes the standard streams carry bytes as they are. Windows would change line ends, and end the input at Ctrl+Z.
void useBinaryStreams();

/// Returns false if not all was written.
bool print(std::FILE* stream, const QByteArray& bytes);

} // namespace seawall
