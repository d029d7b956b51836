#pragma once

#include "model/campaign/publication.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QScrollArea;

namespace flagplot {

class ImagePreview;

/// Writes a turn's pack, and offers each part of it to copy. Doing either notes the turn as published.
class PublishDialog : public QDialog {
    Q_OBJECT

public:
    PublishDialog(Campaign& campaign, int turn, QWidget* parent);
    void done(int result) override;

private:
    QWidget* postsTab();
    QWidget* picturesTab();
    QWidget* playersTab();
    QLayout* packRow();
    void showPosts();
    void showPicture();
    void showPlayer();
    [[nodiscard]] QImage picture() const;
    void writePack();
    bool saveForeword();
    /// Gives the text back, once the turn is noted as published.
    QString released(const QString& text);

    Campaign& campaign_;
    QDateTime openedAt_ = QDateTime::currentDateTimeUtc();
    PublicTurn turn_;
    PlayerTurn own_;
    QPlainTextEdit* foreword_;
    QComboBox* format_;
    QScrollArea* posts_;
    QComboBox* pictures_;
    ImagePreview* preview_;
    QComboBox* player_;
    QPlainTextEdit* message_;
    QLineEdit* folder_;
    QLabel* status_;
};

/// The sheets for playing that turn: one player's, or everyone's.
void previewFleetSheets(const Campaign& campaign, int turn, QWidget* parent, int seat = everyone);

} // namespace flagplot
