#pragma once

#include "model/game/event.h"
#include "model/game/report.h"

namespace flagplot::cq {

ReportLine describe(const Event& event);
/// Each ruling in a sentence or two, for a player who has not read the rules.
QList<Ruling> rulings();

} // namespace flagplot::cq
