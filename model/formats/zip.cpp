#include "model/formats/zip.h"

#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/formats/files.h"

#include <quazip.h>
#include <quazipfile.h>

namespace flagplot {
namespace {

Problem damaged() {
    return error(Text::tr("This spreadsheet is damaged or locked with a password: it cannot be unpacked."));
}

Problem unpacksTooLarge() {
    return tooLarge(limits::unpackedWorkbookBytes, Text::tr("an unpacked workbook"));
}

/// Unpacking is far quicker than parsing, so a trial run finds out cheaply whether an entry lied about its size (its
/// checksum fails), or holds one run of text that a parser would have to keep whole in memory.
Status inspect(QuaZipFile& file) {
    constexpr qint64 longestRun = 4 * limits::textBytes;
    qint64 run = 0;
    qint64 missing = file.usize();
    for (QByteArray chunk; !(chunk = file.read(limits::megabyte / 4)).isEmpty();) {
        missing -= chunk.size();
        run = chunk.contains('<') ? 0 : run + chunk.size();
        if (run > longestRun)
            return tooLarge(limits::textBytes, Text::tr("a table"));
    }
    // Closing forgets a failed read, on which the XML parser would try again for ever.
    const bool whole = missing == 0 && file.getZipError() == UNZ_OK;
    file.close();
    if (!whole || file.getZipError() != UNZ_OK)
        return damaged();
    return done;
}

} // namespace

ZipReader::ZipReader(const QByteArray& bytes) : zip_(std::make_unique<QuaZip>(&buffer_)) {
    buffer_.setData(bytes);
}

ZipReader::~ZipReader() = default;

Status ZipReader::open() {
    constexpr int mostParts = 5000;
    if (!zip_->open(QuaZip::mdUnzip) || zip_->getEntriesCount() > mostParts)
        return damaged();
    // Unpacking stops at the size that an entry declares, so the declared sizes bound the work.
    quint64 total = 0;
    for (const QuaZipFileInfo64& entry : zip_->getFileInfoList64()) {
        total += std::min<quint64>(entry.uncompressedSize, limits::unpackedWorkbookBytes + 1);
        if (total > limits::unpackedWorkbookBytes)
            return unpacksTooLarge();
        names_ << entry.name;
    }
    return done;
}

Status ZipReader::stream(const QString& name, const std::function<void(QIODevice&)>& read) {
    QuaZipFile file(zip_.get());
    if (!contains(name) || !zip_->setCurrentFile(name, QuaZip::csSensitive) || !file.open(QIODevice::ReadOnly))
        return damaged();
    // One entry may be asked for many times.
    unpacked_ += file.usize();
    if (unpacked_ > limits::unpackedWorkbookBytes)
        return unpacksTooLarge();
    if (Status status = inspect(file); !status)
        return status;
    if (!file.open(QIODevice::ReadOnly))
        return damaged();
    read(file);
    return done;
}

Result<QByteArray> zipped(const FileSet& files) {
    QBuffer buffer;
    QuaZip zip(&buffer);
    zip.setUtf8Enabled(true);
    bool written = zip.open(QuaZip::mdCreate);
    for (const auto& [path, bytes] : files) {
        QuaZipNewInfo entry(path);
        entry.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther);
        QuaZipFile file(&zip);
        written = written && file.open(QIODevice::WriteOnly, entry) && file.write(bytes) == bytes.size();
    }
    zip.close();
    if (!written || zip.getZipError() != ZIP_OK)
        return error(Text::tr("A zip file could not be made."));
    return buffer.data();
}

} // namespace flagplot
