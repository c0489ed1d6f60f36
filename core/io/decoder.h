#pragma once

#include <QStringDecoder>

namespace seawall {

/// For Unicode, or a code page that the system knows, such as Windows-1251. Not valid for any other name.
QStringDecoder decoderFor(const QString& encoding, QStringConverter::Flags flags = {});

} // namespace seawall
