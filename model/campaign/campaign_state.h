#pragma once

#include "model/campaign/campaign_details.h"
#include "model/campaign/fixed_dice.h"
#include "model/campaign/played_turn.h"
#include "model/game/doubt.h"

#include <mutex>

namespace flagplot {

class Campaign;

/// A player's sheet for the turn: one message, and those that amend it.
struct PendingSheet {
    QList<Message> messages;
    QDateTime receivedAt;
    ReadingHints hints;

    [[nodiscard]] bool isIn() const { return !messages.isEmpty(); }
};

/// A campaign at one moment, as read from its file. A change makes a new one, so any thread may keep and use this.
class CampaignState {
public:
    /// Whatever the earlier state has worked out, and still holds, is not worked out again.
    CampaignState(const Store& store, const CampaignState& earlier);
    explicit CampaignState(QString file) : path(std::move(file)) {}

    QString path;
    const Game* game = nullptr;
    int firstTurn = 1;
    qint64 head = 0;
    QVariantList version;
    /// The position as it is stored, and as the game has read it.
    QByteArrayList documents;
    StatePtr position;
    Standing standing;
    CampaignDetails details;
    /// By seat.
    QList<PendingSheet> sheets;
    QList<int> missedTurns;
    /// The GM's edits since the last turn was resolved.
    Events edits;
    Answers answers;
    Answers premises;
    /// Names this attempt at the turn: mending it, or the turn before, starts another.
    QString attempt;
    /// By seat, as they were when the first question of this attempt went out.
    std::optional<QJsonArray> boundOrders;
    QByteArray masterSecret;
    QByteArray link;
    QByteArray secret;
    FixedDice dice;
    /// Of the turn before: whether it is published, and when it first was or, failing that, was first resolved.
    bool isPublished = false;
    QDateTime openedAt;
    /// Invalid until the GM sets one, or publishes the turn before. Mending that turn does not move it.
    QDateTime deadline;
    /// What undo and redo would do; empty if they cannot.
    QString undoText;
    QString redoText;

    [[nodiscard]] int turn() const { return standing.turn; }
    [[nodiscard]] bool isOver() const { return !standing.winners.isEmpty(); }
    [[nodiscard]] Result<int> seatOf(const QString& name) const;
    [[nodiscard]] PendingSheet sheet(int seat) const { return sheets[seat]; }
    [[nodiscard]] SheetCheck check(int seat) const;
    /// As it would be with that sheet, which has been checked.
    [[nodiscard]] CampaignState withSheet(int seat, const PendingSheet& sheet, const SheetCheck& check) const;
    /// The players who are to send a sheet this turn, and those of them who have not.
    [[nodiscard]] QList<int> due() const;
    [[nodiscard]] QList<int> seatsWithoutSheet() const;
    /// What the turn stops at with the campaign's dice, once every sheet is in or anything has been answered; and the
    /// players among those who are asked.
    [[nodiscard]] QList<Question> openQuestions() const;
    [[nodiscard]] QList<int> owingAnswers() const;
    [[nodiscard]] bool awaitsPlayers() const { return !seatsWithoutSheet().isEmpty() || !owingAnswers().isEmpty(); }
    /// Whether players saw this turn, before it was undone.
    [[nodiscard]] bool wasSeen() const { return dice.seen.has_value(); }
    [[nodiscard]] bool isSaltFixed() const { return !dice.salt.isEmpty() || dice.wasResolved || !answers.empty(); }
    [[nodiscard]] Problems refusal(const QString& cause) const { return from(path, {error(cause)}); }

private:
    /// Worked out by the first thread that asks, and the same ever after. Copies share it.
    template <class T>
    struct Lazy {
        using Cell = std::pair<std::mutex, std::optional<T>>;
        std::shared_ptr<Cell> cell = std::make_shared<Cell>();

        [[nodiscard]] T get(const auto& workOut) const {
            const std::scoped_lock lock(cell->first);
            return cell->second ? *cell->second : cell->second.emplace(workOut());
        }
    };

    friend Result<PlayedTurn> playedTurn(const Campaign& campaign, int turn);
    void readSheets(const Store& store, const CampaignState& earlier);
    void readTurnBefore(const Store& store, const CampaignState& earlier);

    QList<Lazy<SheetCheck>> checks_;
    Lazy<QList<Question>> questions_;
    /// The revision at which this turn began, with its time since a restore reuses ids; and the turn that it resolved.
    std::pair<qint64, QDateTime> start_;
    Lazy<PlayedTurn> lastTurn_;
};

using CampaignStatePtr = std::shared_ptr<const CampaignState>;

} // namespace flagplot
