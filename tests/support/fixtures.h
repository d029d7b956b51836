#pragma once

#include "model/campaign/history.h"
#include "model/campaign/resolution.h"
#include "model/campaign/seen_turns.h"
#include "model/campaign/sheets.h"
#include "model/core/text.h"
#include "model/games/close_quarters/game.h"
#include "model/games/close_quarters/position_json.h"

#include <QFile>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <stdexcept>

namespace flagplot::test {

[[noreturn]] inline void fail(const QString& why) {
    throw std::runtime_error(why.toStdString());
}

/// The value of a result that a test relies on. A refusal ends the test, with its problems.
template <class T>
T must(Result<T> result) {
    if (!result)
        fail(toText(result.problems()));
    return std::move(*result);
}

inline Hex hexAt(const QString& text) {
    const std::optional<Hex> hex = parseHex(text);
    if (!hex)
        fail("not a hex: " + text);
    return *hex;
}

inline QByteArray bytesOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        fail("cannot read " + path);
    return file.readAll();
}

inline void writeBytes(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        fail("cannot write " + path);
}

/// Two fights waiting to happen, out of each other's way. No roll of one turn can destroy a ship.
constexpr auto skirmishJson = R"({
"rules": "close-quarters", "turn": 3,
"map": {"rows": 7, "columns": 9, "debris": ["D5"]},
"players": [{"name": "Red", "faction": "empire", "edge": "south", "territory": ["F1:G9"]},
            {"name": "Blue", "faction": "rebel", "edge": "north", "territory": ["A1:B9"]}],
"units": [{"player": "Red", "name": "Anvil", "class": "isd-1", "hex": "D1"},
          {"player": "Red", "name": "Hammer", "class": "isd-2", "hex": "D8"},
          {"player": "Blue", "name": "Liberty", "class": "mc80", "hex": "D2"},
          {"player": "Blue", "name": "Profundity", "class": "mc75", "hex": "D9"}]
})";

inline cq::Position skirmish() {
    return must(cq::readPosition(QJsonDocument::fromJson(skirmishJson).object()));
}

/// With the computer's answer to every question.
inline void resolveNow(Campaign& campaign, const DiceChoice& dice = {}) {
    Resolution resolution;
    while (!(resolution = must(previewTurn(*campaign.now(), dice))).openQuestions().isEmpty())
        must(
            answerQuestion(campaign, resolution.openQuestions()[0].id, resolution.openQuestions()[0].suggestion, dice));
    must(finishTurn(campaign, resolution));
}

inline void publishLastTurn(Campaign& campaign) {
    must(markPublished(campaign, campaign.turn() - 1, QDateTime::currentDateTimeUtc()));
}

/// A campaign in a folder of its own.
class TestCampaign {
public:
    explicit TestCampaign(const cq::Position& position = skirmish())
        : campaign_(must(Campaign::create(path(), {&cq::game(), cq::stateOf(position)}, {.title = "Skirmish"}))) {}

    Campaign* operator->() const { return campaign_.get(); }
    Campaign& operator*() const { return *campaign_; }
    [[nodiscard]] QString path() const { return folder_.filePath("test.flagplot"); }
    [[nodiscard]] cq::Position position() const { return *positionIn<cq::Position>(campaign_->state()); }

    void reopen() {
        campaign_.reset();
        campaign_ = must(Campaign::open(path()));
    }

    void send(int seat, const QString& sheet) const { must(addSheet(*campaign_, seat, {.text = sheet})); }

    PlayedTurn play(const DiceChoice& dice = {}) const { // NOLINT(modernize-use-nodiscard)
        resolveNow(*campaign_, dice);
        return must(playedTurn(*campaign_, campaign_->turn() - 1));
    }

private:
    QTemporaryDir folder_;
    std::unique_ptr<Campaign> campaign_;
};

inline KeptRolls rollsOf(const Events& events) {
    KeptRolls rolls;
    for (const Event& event : events)
        if (!event.faces.isEmpty())
            rolls[event.label] = event.faces;
    return rolls;
}

} // namespace flagplot::test
