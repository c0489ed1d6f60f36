#pragma once

#include "core/import/diagrams/requests.h"
#include "core/import/import.h"

// The arrows that the user may tick as calls. `place` tells a diagram from all the others.
namespace seawall::drawn {

void applyTicks(Diagram& diagram, const QString& place, const QHash<QString, bool>& ticks);

/// In the order drawn. Our own export has none, as nothing in it is guessed.
std::vector<DrawnArrow> arrowsOf(const Diagram& diagram, const QString& place, const std::vector<Request>& requests);

} // namespace seawall::drawn
