#pragma once

#include "core/import/import.h"
#include "tests/support/designs.h"

namespace seawall {

/// Stops the program if the text does not import.
inline Imported importedFrom(const QByteArray& bytes) {
    const Result<Imported> result = importFiles({{{}, bytes}});
    if (!result)
        qFatal("%s", qPrintable(english(result.error().describe())));
    return *result;
}

/// In English, one to a line.
inline QString remarksOf(const Imported& imported) {
    QString text;
    for (const ImportRemark& remark : imported.remarks)
        text += english(describe(remark, imported.design)) + '\n';
    return text;
}

} // namespace seawall
