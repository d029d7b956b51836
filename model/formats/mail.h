#pragma once

#include "model/core/result.h"

#include <QDateTime>

namespace flagplot {

struct Mail {
    struct Attachment {
        QString name;
        QByteArray bytes;
    };

    /// "Red <red@example.invalid>"
    QString from;
    QDateTime date;
    QString subject;
    /// As `readHtml` gives it, if the mail has HTML.
    QString text;
    /// Without pictures that only adorn the text.
    QList<Attachment> attachments;
    /// Mail that was forwarded as an attachment.
    std::vector<Mail> enclosed;
};

/// Whether these are the bytes of a mail as it was sent, or of an mbox. Headers that were copied as text are not.
bool isMail(const QByteArray& bytes);
/// One for a mail, and all those of an mbox.
Result<QList<Mail>> readMail(const QByteArray& bytes);

} // namespace flagplot
