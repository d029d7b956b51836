#pragma once

#include <QByteArray>
#include <QCoreApplication>

#include <array>
#include <cstdint>

namespace flagplot::fuzz {

/// The fuzzer's bytes. The first call also starts the application that translations need.
inline QByteArray input(const std::uint8_t* data, std::size_t size) {
    static int count = 1;
    static std::array<char, 7> name{"fuzzer"};
    static std::array<char*, 2> arguments{name.data(), nullptr};
    static const auto* const application = new QCoreApplication(count, arguments.data());
    Q_UNUSED(application)
    return {reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)};
}

inline void require(bool holds, const char* what) {
    if (!holds)
        qFatal("Broken: %s", what);
}

} // namespace flagplot::fuzz
