#pragma once

#include "model/core/result.h"

#include <QBuffer>

#include <functional>
#include <map>
#include <memory>

class QuaZip;

namespace flagplot {

/// Reads a zip in memory a piece at a time, and never past the limit for an unpacked workbook.
class ZipReader {
public:
    explicit ZipReader(const QByteArray& bytes);
    ~ZipReader();
    Q_DISABLE_COPY_MOVE(ZipReader)

    Status open();
    [[nodiscard]] bool contains(const QString& name) const { return names_.contains(name); }
    Status stream(const QString& name, const std::function<void(QIODevice&)>& read);

private:
    QBuffer buffer_;
    std::unique_ptr<QuaZip> zip_;
    QStringList names_;
    qint64 unpacked_ = 0;
};

/// File contents by their path.
using FileSet = std::map<QString, QByteArray>;

Result<QByteArray> zipped(const FileSet& files);

} // namespace flagplot
