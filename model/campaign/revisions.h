#pragma once

#include "model/campaign/campaign_details.h"
#include "model/core/text.h"
#include "model/game/game.h"
#include "model/store/store.h"

/// How a campaign is laid out in the store. Only the campaign's own files include this.
namespace flagplot {

/// Stored with each revision, so none ever changes.
namespace action {
constexpr auto create = "new";
constexpr auto fleet = "fleet";
constexpr auto sheet = "sheet";
constexpr auto amendment = "amendment";
constexpr auto withdrawal = "withdrawal";
constexpr auto answer = "answer";
constexpr auto edit = "edit";
constexpr auto details = "desk";
constexpr auto resolve = "resolve";
} // namespace action

QString describe(const Revision& revision, const Game& game);

QByteArray toBytes(const QJsonObject& json);
QJsonObject fromBytes(const QByteArray& bytes);
/// The map and the catalogue seldom change, so they are documents of their own.
Documents documentsOf(const GameState& state);
Documents documentsOf(const CampaignDetails& details);
QByteArrayList positionDocuments(const Store& store, RevisionId revision);
QJsonObject storedPosition(const Store& store, RevisionId revision);
CampaignDetails detailsIn(const Store& store, RevisionId revision);
QList<Summary> summariesOf(const Standing& standing);
/// The live resolution of a turn, or none.
Revision resolutionOf(const Store& store, int turn);

/// Turns the store's failure into a problem with the file's name.
template <class Work>
auto guarded(const QString& path, Work work) -> decltype(work()) {
    try {
        return work();
    } catch (const StoreError& failure) {
        return from(path, {error(failure.text)});
    }
}

} // namespace flagplot
