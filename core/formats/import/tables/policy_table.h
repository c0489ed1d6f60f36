#pragma once

#include "core/formats/import/import.h"
#include "core/formats/import/tables/table_readers.h"

namespace seawall {

/// Finds the policy tables among a file's tables, and makes a call of each of their rows.
Result<Imported> readPolicyTables(const Tables& tables);

} // namespace seawall
