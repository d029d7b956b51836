#pragma once

#include "model/campaign/desk.h"
#include "model/campaign/games.h"
#include "model/campaign/played_turn.h"

#include <QObject>

namespace flagplot {

class Store;
struct Commit;

/// How a message joins what its player has already sent this turn.
enum class Filing : quint8 { Replace, Amend };

/// A player's sheet for the turn: one message, and those that amend it.
struct PendingSheet {
    QList<Message> messages;
    QDateTime receivedAt;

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

/// Medals and fleet points by seat, after a turn.
struct Score {
    int turn = 0;
    QList<int> medals;
    QList<int> points;
};

/// The one door through which anything changes. Each change is stored before `changed` tells of it, and a refusal
/// changes nothing.
class Campaign : public QObject {
    Q_OBJECT

public:
    static Result<std::unique_ptr<Campaign>> open(const QString& path);
    /// `sheets` are by seat; an empty one is no sheet.
    static Result<std::unique_ptr<Campaign>> create(const QString& path, const LoadedPosition& position,
                                                    const Desk& desk, const QStringList& sheets = {});
    static Result<std::unique_ptr<Campaign>> createSample(const QString& path, const Game& game);
    ~Campaign() override;

    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] const Game& game() const { return *game_; }
    [[nodiscard]] const StatePtr& state() const { return now_.state; }
    [[nodiscard]] const Standing& standing() const { return now_.standing; }
    [[nodiscard]] int turn() const { return now_.standing.turn; }
    [[nodiscard]] int firstTurn() const { return firstTurn_; }
    [[nodiscard]] bool isOver() const { return !now_.standing.winners.isEmpty(); }
    [[nodiscard]] const Desk& desk() const { return now_.desk; }
    [[nodiscard]] Result<int> seatOf(const QString& name) const;
    [[nodiscard]] QByteArray commitment(int turn) const;

    [[nodiscard]] const PendingSheet& sheet(int seat) const { return now_.sheets[seat]; }
    [[nodiscard]] const SheetCheck& check(int seat) const;
    /// What the player's sheet would be with this message.
    [[nodiscard]] SheetCheck checkWith(int seat, const Message& message, Filing filing) const;
    /// The players still in the game who have sent no sheet.
    [[nodiscard]] QList<int> awaited() const;
    [[nodiscard]] int missedTurns(int seat) const { return now_.missed.value(seat); }
    /// Invalid until the GM sets one, or publishes the turn before.
    [[nodiscard]] QDateTime deadline() const;
    /// Whether players have seen the turn before; and whether they saw this one, before it was undone.
    [[nodiscard]] bool isPublished() const { return now_.publishedAt.isValid(); }
    [[nodiscard]] bool wasPublished() const { return now_.wasPublished; }
    /// The GM's edits since the last turn was resolved.
    [[nodiscard]] const Events& edits() const { return now_.edits; }

    Status addFleet(int seat, const Message& message);
    /// Refuses a sheet that says it is for another turn or player, unless told to take it `anyway`.
    Result<SheetCheck> addSheet(int seat, const Message& message, Filing filing = Filing::Replace, bool anyway = false);
    Status withdrawSheet(int seat);
    /// The GM's last word. It needs a reason, which the report gives.
    Status edit(const Step& step, const QString& reason, const std::optional<Desk>& desk = {});
    Status setDesk(const Desk& desk);

    [[nodiscard]] Result<Resolution> preview(const DiceChoice& choice) const;
    Status finish(const Resolution& resolution);
    /// Notes that players have seen a turn; the one before the first stands for the opening position.
    Status publish(int turn, const QDateTime& at);

    /// What undo and redo would do; empty if they cannot.
    [[nodiscard]] const QString& undoText() const { return now_.undoText; }
    [[nodiscard]] const QString& redoText() const { return now_.redoText; }
    Status undo();
    Status redo();
    /// Takes up what another program has changed.
    Status refresh();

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
    struct Snapshot {
        qint64 head = 0;
        StatePtr state;
        Standing standing;
        Desk desk;
        QList<PendingSheet> sheets;
        QList<int> missed;
        Events edits;
        QDateTime publishedAt;
        bool wasPublished = false;
        QString undoText;
        QString redoText;
        /// Filled in as they are asked for.
        mutable std::map<int, SheetCheck> checks;
    };

    explicit Campaign(const QString& path);
    void load();
    [[nodiscard]] StatePtr stateOf(qint64 revision) const;
    [[nodiscard]] Events editsOf(int turn) const;
    [[nodiscard]] QDateTime publishedAt(int turn) const;
    [[nodiscard]] Status requireReadable(const GameState& state) const;
    [[nodiscard]] Status requireActive(int seat) const;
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
