#include "model/core/text.h"
#include "model/games/station_defense/opening.h"
#include "model/games/station_defense/position_json.h"
#include "views/command_line/call.h"
#include "views/games/station_defense/ui.h"

#include <QRandomGenerator>

namespace flagplot::sd {
namespace {

using cli::Call;

void printOpening(Call& call) {
    Position position = scenarioPosition(static_cast<Scenario>(call.choice("scenario", scenarioIds())),
                                         call.number("version", 1, 3, 1));
    for (int seat = 0; seat < call.parser.positionalArguments().size(); ++seat)
        position.players[seat].name = call.argument(seat);
    for (const QString& id : call.parser.values("house-rule")) {
        if (!houseRuleIds().contains(id))
            call.misuse(fill(Text::tr("“%1” is not a house rule of this game: choose %2."), excerpt(id),
                             anyOf(houseRuleIds())));
        position.rules.houseRules.set(houseRuleIds().indexOf(id));
    }
    const int seed = call.seed(QRandomGenerator::global()->bounded(INT_MAX));
    position.field = call.take(openingField(position.rules, position.field, seed));
    call.print(toJson(call.take(readPosition(toJson(position)))));
}

} // namespace

QList<cli::Command> commands() {
    return {{"station start", "[--version N] [--scenario ID] [--house-rule ID] [--seed N] [ANARCHY] [COALITION]",
             Text::tr("Print an opening position of Station Defense, for new."), printOpening}};
}

} // namespace flagplot::sd
