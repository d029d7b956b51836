#pragma once

#include "model/games/league/orders.h"

namespace flagplot::league {

/// An answer to a question: the bare decision, or the whole order. `battle` has the forces that a result may name.
Result<Order> readAnswer(const Position& position, int seat, const Order& subject, const QList<int>& battle,
                         const QString& text);

} // namespace flagplot::league
