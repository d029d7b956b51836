#pragma once

#include "model/campaign/campaign_details.h"
#include "model/campaign/fixed_dice.h"
#include "model/campaign/games.h"
#include "model/campaign/played_turn.h"
#include "model/game/doubt.h"

#include <QObject>

namespace flagplot {

class Store;
struct Commit;
struct FiledMessage;

/// How a message joins what its player has already sent this turn.
enum class Filing : quint8 { Replace, Amend };

/// One player's messages, to be filed together. Each after the first amends those before it.
struct Delivery {
    int seat = 0;
    QList<Message> messages;
    Filing filing = Filing::Replace;
    /// In place of the seat's own, and stored with the messages. With these, an amendment needs no message.
    std::optional<ReadingHints> hints;
};

/// A player's sheet for the turn: one message, and those that amend it.
struct PendingSheet {
    QList<Message> messages;
    QDateTime receivedAt;
    ReadingHints hints;

    [[nodiscard]] bool isIn() const { return !messages.isEmpty(); }
};

struct HistoryEntry {
    qint64 id = 0;
    int turn = 0;
    QDateTime at;
    QString text;
    bool undone = false;
    bool isHead = false;
};

/// Each seat's score and strength, after a turn.
struct Score {
    int turn = 0;
    QList<int> scores;
    QList<int> strengths;
};

/// The one door through which anything changes. Each change is stored before `changed` tells of it, and a refusal
/// changes nothing.
class Campaign : public QObject {
    Q_OBJECT

public:
    /// All that is kept in memory. A campaign belongs to one thread, but this may be handed to another.
    struct Snapshot {
        qint64 head = 0;
        QVariantList version;
        /// As they are stored. While they stay the same, so do the state and the checks on unchanged sheets.
        QByteArrayList documents;
        StatePtr state;
        Standing standing;
        CampaignDetails details;
        QList<PendingSheet> sheets;
        QList<int> missed;
        Events edits;
        Answers answers;
        Answers premises;
        /// Names this attempt at the turn: mending it, or the turn before, starts another.
        QString attempt;
        /// By seat, as they were when the first question of this attempt went out.
        std::optional<QJsonArray> boundOrders;
        QByteArray link;
        FixedDice dice;
        QDateTime openedAt;
        /// The turn before has been published, though it may have been mended since.
        bool wasAnnounced = false;
        QDateTime publishedAt;
        QString undoText;
        QString redoText;
        /// Filled in as they are asked for.
        mutable std::map<int, SheetCheck> checks;
        mutable std::optional<QList<Question>> questions;
        /// The turn that was last read, by the id and time of the revision that resolved it: a restore reuses ids.
        mutable std::pair<std::pair<qint64, QDateTime>, PlayedTurn> lastRead;
    };

    /// With a snapshot it does not read the present position again.
    static Result<std::unique_ptr<Campaign>> open(const QString& path, const std::optional<Snapshot>& snapshot = {});
    /// `sheets` are by seat; an empty one is no sheet.
    static Result<std::unique_ptr<Campaign>> create(const QString& path, const LoadedPosition& position,
                                                    const CampaignDetails& details, const QStringList& sheets = {});
    static Result<std::unique_ptr<Campaign>> createSample(const QString& path, const Game& game);
    ~Campaign() override;

    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] const Game& game() const { return *game_; }
    [[nodiscard]] const StatePtr& state() const { return now_.state; }
    [[nodiscard]] const Standing& standing() const { return now_.standing; }
    [[nodiscard]] int turn() const { return now_.standing.turn; }
    [[nodiscard]] int firstTurn() const { return firstTurn_; }
    [[nodiscard]] bool isOver() const { return !now_.standing.winners.isEmpty(); }
    [[nodiscard]] const CampaignDetails& details() const { return now_.details; }
    [[nodiscard]] Result<int> seatOf(const QString& name) const;
    /// Of this turn or an earlier one.
    [[nodiscard]] QByteArray commitment(int turn) const;
    [[nodiscard]] const FixedDice& fixedDice() const { return now_.dice; }
    [[nodiscard]] bool isSaltFixed() const {
        return !now_.dice.salt.isEmpty() || now_.dice.wasResolved || !answers().empty();
    }
    /// The same after an undo, so that the computer's move cannot be drawn again. It tells nothing of the dice.
    [[nodiscard]] quint64 computerSeed(int seat) const;

    [[nodiscard]] const PendingSheet& sheet(int seat) const { return now_.sheets[seat]; }
    [[nodiscard]] const SheetCheck& check(int seat) const;
    /// What the player's sheet would be with this message.
    [[nodiscard]] SheetCheck checkWith(int seat, const Message& message, Filing filing) const {
        return checkWith({seat, {message}, filing});
    }
    [[nodiscard]] SheetCheck checkWith(const Delivery& delivery) const;
    /// The players who are to send a sheet this turn, and those of them who have not.
    [[nodiscard]] QList<int> due() const;
    [[nodiscard]] QList<int> seatsWithoutSheet() const;
    [[nodiscard]] int missedTurns(int seat) const { return now_.missed.value(seat); }
    /// When the turn before was first published or, failing that, first resolved.
    [[nodiscard]] QDateTime openedAt() const { return now_.openedAt; }
    /// Invalid until the GM sets one, or publishes the turn before. Mending that turn does not move it.
    [[nodiscard]] QDateTime deadline() const;
    /// Whether the turn before has been published; and whether players saw this one, before it was undone.
    [[nodiscard]] bool isPublished() const { return now_.publishedAt.isValid(); }
    [[nodiscard]] bool wasPublished() const { return now_.dice.seen.has_value(); }
    [[nodiscard]] bool isPublished(int turn) const;
    /// The GM's edits since the last turn was resolved.
    [[nodiscard]] const Events& edits() const { return now_.edits; }

    /// Whether a sheet can be taken from that seat now.
    [[nodiscard]] Status requireActive(int seat) const;
    /// Gives the receipt.
    Result<QStringList> addFleet(int seat, const Message& message);
    /// Refuses a sheet that says it is for another turn or player, unless told to take it `anyway`.
    Result<SheetCheck> addSheet(int seat, const Message& message, Filing filing = Filing::Replace, bool anyway = false);
    /// As one change, or not at all. Whom and what turn they say they are for is the caller's to judge.
    Result<QList<SheetCheck>> addSheets(const QList<Delivery>& deliveries);
    Status withdrawSheet(int seat);
    /// The GM's last word. It needs a reason, which the report gives.
    Status edit(const Edit& step, const QString& reason, const std::optional<CampaignDetails>& details = {});
    Status setDetails(const CampaignDetails& details);

    [[nodiscard]] Result<Resolution> preview(const DiceChoice& choice) const;
    /// Where it mends a turn, the sheets and the deadline of the next are kept. Warnings tell of those sheets.
    Status finish(const Resolution& resolution);
    /// Stores the answer to an open question, or a new one to a question that was answered, unless the referee refuses
    /// it. An empty text withdraws an answer.
    Status answer(const QString& question, const QString& text, const DiceChoice& dice = {});
    /// Notes that a question has gone out, so that the orders which bind their players now stand.
    Status markAsked();
    [[nodiscard]] const Answers& answers() const { return now_.answers; }
    /// What the turn stops at with the campaign's dice, once every sheet is in or anything has been answered; and the
    /// players among those who are asked.
    [[nodiscard]] const QList<Question>& openQuestions() const;
    [[nodiscard]] QList<int> owingAnswers() const;
    [[nodiscard]] bool awaitsPlayers() const { return !seatsWithoutSheet().isEmpty() || !owingAnswers().isEmpty(); }
    /// Takes a sheet and resolves the turn, as one change. Where the turn stops at a question, it takes the sheet
    /// alone.
    Status play(int seat, const Message& message, const DiceChoice& dice = {});
    /// Notes that something of a played turn has left Flagplot, so that it and all before it count as seen.
    Status markSeen(int turn);
    /// The same, and it starts the next turn's deadline. The turn before the first stands for the opening position.
    Status publish(int turn, const QDateTime& at);
    /// Takes the link, the salt and the rolls of a turn that this file has lost from its published record.
    Status recover(const QJsonObject& record);

    /// What undo and redo would do; empty if they cannot.
    [[nodiscard]] const QString& undoText() const { return now_.undoText; }
    [[nodiscard]] const QString& redoText() const { return now_.redoText; }
    Status undo();
    Status redo();
    /// Takes up what another program has changed.
    Status refresh();
    /// The same, for whoever is working on the position. False, with nothing taken up, if that has changed too.
    Result<bool> refreshUnlessMoved();
    [[nodiscard]] const Snapshot& snapshot() const { return now_; }
    /// Takes up what another thread has changed and read.
    void adopt(const Snapshot& snapshot);

    [[nodiscard]] Result<QList<HistoryEntry>> history() const;
    /// What a player sent, as it was received.
    [[nodiscard]] Result<Message> messageOf(const HistoryEntry& entry) const;
    /// The position as that turn was, or is, about to be played.
    [[nodiscard]] Result<StatePtr> stateAt(int turn) const;
    [[nodiscard]] Result<PlayedTurn> played(int turn) const;
    [[nodiscard]] Result<QList<Score>> scores() const;

Q_SIGNALS:
    void changed();

private:
    Campaign(const QString& path, const std::optional<Snapshot>& snapshot);
    void load();
    [[nodiscard]] QByteArray secretOf(int turn) const;
    [[nodiscard]] StatePtr stateOf(qint64 revision) const;
    [[nodiscard]] Events editsOf(qint64 last, int turn) const;
    [[nodiscard]] QDateTime publishedAt(int turn) const;
    [[nodiscard]] Status requireReadable(const GameState& state) const;
    [[nodiscard]] bool mayBecome(int seat, const SheetCheck& check) const;
    [[nodiscard]] Result<SheetCheck> admit(const Delivery& delivery, bool anyway) const;
    Result<QList<SheetCheck>> file(const QList<Delivery>& deliveries, bool anyway);
    [[nodiscard]] Result<Resolution> resolveWith(const DiceChoice& choice, const std::map<int, SheetCheck>& sheets,
                                                 Answers answers, const Answers& premises) const;
    Status store(const Resolution& resolution, const QList<FiledMessage>& messages);
    void keepNextTurn(Commit& resolution) const;
    [[nodiscard]] Problems keptSheetsNotice() const;
    [[nodiscard]] Problems noSuchTurn(int turn, int last) const;
    Status write(const std::function<void()>& change);
    Status commit(Commit commit);

    QString path_;
    std::unique_ptr<Store> store_;
    const Game* game_ = nullptr;
    QByteArray masterSecret_;
    int firstTurn_ = 1;
    Snapshot now_;
};

} // namespace flagplot
