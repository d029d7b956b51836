#pragma once

#include "model/game/event.h"
#include "model/game/report.h"

namespace flagplot::cf {

ReportLine describe(const Event& event);
/// The house rule is among them.
QList<Ruling> rulings();
QList<Ruling> houseRules();

} // namespace flagplot::cf
