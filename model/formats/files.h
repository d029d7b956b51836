#pragma once

#include "model/core/result.h"

class QIODevice;

namespace flagplot {

/// "past the limit of 1 MB for a text"
Problem tooLarge(qint64 limit, const QString& ofWhat);
/// Reads no further than the limit.
Result<QByteArray> readBytes(QIODevice& device, qint64 limit, const QString& ofWhat);
Result<QByteArray> readFile(const QString& path, qint64 limit, const QString& ofWhat);
/// A file built into the program.
QByteArray resource(const QString& path);
/// Refuses a campaign, its journal or a backup, under any name and through any link.
Status requireReplaceable(const QString& path);
/// Every output goes through this. It replaces a replaceable file whole, or leaves it as it was.
Status writeFile(const QString& path, const QByteArray& bytes);

} // namespace flagplot
