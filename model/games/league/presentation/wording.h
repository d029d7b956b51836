#pragma once

#include "model/game/event.h"
#include "model/game/report.h"

namespace flagplot::league {

ReportLine describe(const Event& event);
QList<Ruling> rulings();

} // namespace flagplot::league
