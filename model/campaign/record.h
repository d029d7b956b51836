#pragma once

#include "model/campaign/played_turn.h"

/// The public record of a turn, which anyone can replay. docs/dice.md describes it.
namespace flagplot {

class Campaign;

/// For the turn before the first it holds only the opening position and the first commitment.
Result<QJsonObject> recordOf(const Campaign& campaign, int turn);

/// What the record of the turn before, or its post, committed the GM to.
struct Promise {
    std::optional<QJsonObject> previousRecord;
    QByteArray commitment;
};

/// Says what was checked. Warnings say what could not be; each error names its place in the record.
Result<QStringList> verifyRecord(const QJsonObject& record, const Promise& promise);
/// The events of a record that passes, with their dice.
Result<Events> replayRecord(const QJsonObject& record);

QJsonObject toJson(const Answers& answers);
Answers readAnswers(const QJsonObject& json);

} // namespace flagplot
