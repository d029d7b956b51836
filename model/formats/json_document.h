#pragma once

#include "model/core/result.h"

#include <QJsonObject>

namespace flagplot {

/// A JSON object from a file that a person may have edited.
class JsonDocument {
public:
    /// Takes any encoding that `decodeText` does. A key given twice is refused, since one value would be lost.
    static Result<JsonDocument> parse(const QByteArray& bytes, const QString& source);
    static Result<JsonDocument> open(const QString& path);

    [[nodiscard]] const QJsonObject& object() const { return object_; }
    /// Gives problems that name a path in the document their file and line.
    [[nodiscard]] Problems locate(Problems problems) const;

private:
    QByteArray utf8_;
    QString source_;
    QJsonObject object_;
};

/// A JSON object built into the program.
QJsonObject jsonResource(const QString& path);

} // namespace flagplot
