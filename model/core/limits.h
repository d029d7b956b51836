#pragma once

#include <QtGlobal>

/// Input past one of these is refused at once, by name.
namespace flagplot::limits {

constexpr qint64 megabyte = qint64{1024} * 1024;
constexpr qint64 textBytes = megabyte;
constexpr qint64 htmlBytes = 5 * megabyte;
constexpr qint64 positionBytes = 20 * megabyte;
constexpr qint64 packedWorkbookBytes = 20 * megabyte;
constexpr qint64 unpackedWorkbookBytes = 100 * megabyte;
constexpr qint64 recordBytes = 100 * megabyte;
constexpr qint64 pictureBytes = 100 * megabyte;
constexpr int mapSide = 500;
constexpr int players = 32;
constexpr int units = 10'000;
constexpr int pictureSide = 16'384;
constexpr int nameLength = 60;

} // namespace flagplot::limits
