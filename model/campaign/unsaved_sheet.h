#pragma once

#include "model/campaign/doubts.h"
#include "model/campaign/sheets.h"

namespace flagplot {

/// A player's sheet while the GM works on it: the messages as they came, and a text that amends them.
class UnsavedSheet {
public:
    UnsavedSheet(CampaignStatePtr now, int seat);

    [[nodiscard]] int seat() const { return seat_; }
    /// Those that the text amends.
    [[nodiscard]] const QList<Message>& earlier() const { return earlier_; }
    [[nodiscard]] const QString& text() const { return last_.text; }
    /// The earlier ones, and then the text if there is any.
    [[nodiscard]] QList<Message> messages() const;
    [[nodiscard]] const ReadingHints& hints() const { return hints_; }
    /// Only its problems with the text have a line.
    [[nodiscard]] SheetCheck check() const;
    [[nodiscard]] bool isChanged() const;
    [[nodiscard]] Delivery delivery() const;

    void setText(const QString& text) { last_.text = text; }
    void receive(const Delivery& delivery);
    /// Orders as the game writes them become the text, in place of the whole sheet.
    void replaceWithOrders(const QString& orders);
    /// The same with the sheet's one message; or else with its orders, and the words that are still in doubt.
    void rewrite();
    /// Makes the text whatever brings the sheet to these orders. Any other text first joins the earlier messages.
    void setOrders(const QStringList& orders);
    Status settle(const OpenDoubt& doubt, const Doubt::Answer& answer);
    void forget(const QString& nickname) { hints_.nicknames.erase(nickname); }

    /// All its unsaved words as one text, for `recover`. Empty if there are none.
    [[nodiscard]] QString draft() const;
    void recover(const QString& draft);
    static constexpr QChar draftSeparator{0x1e};

private:
    [[nodiscard]] Message lastMessage() const;
    [[nodiscard]] bool hasNewHints() const;
    [[nodiscard]] QStringList ordersWith(const QString& amendment) const;
    [[nodiscard]] QString amendmentFor(const QStringList& wanted) const;
    void replaceWith(const Message& message);
    void writeAnew(QStringList orders, const QList<OpenDoubt>& open);
    void keepText();

    CampaignStatePtr now_;
    int seat_;
    QList<Message> earlier_;
    /// How many of the earlier messages are filed, and stay so.
    qsizetype filed_;
    bool replacesFiled_ = false;
    Message last_;
    /// The text as it was received, and as `setOrders` last wrote it.
    QString received_;
    QString written_;
    ReadingHints hints_;
};

QStringList textsOf(const QList<CheckedOrder>& orders);

} // namespace flagplot
