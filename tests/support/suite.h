#pragma once

#include <QFileInfo>
#include <QObject>

#include <functional>
#include <map>
#include <memory>

namespace flagplot::test {

using SuiteMaker = std::function<std::unique_ptr<QObject>()>;

inline std::map<QString, SuiteMaker>& suites() {
    static std::map<QString, SuiteMaker> all;
    return all;
}

/// `const Suite<SightTest> sightSuite(__FILE__);` lists a test class under its file's name.
template <class Test>
struct Suite {
    explicit Suite(const char* file) noexcept {
        suites()[QFileInfo(file).baseName()] = [] { return std::make_unique<Test>(); };
    }
};

QString sourcePath(const QString& relative);

} // namespace flagplot::test
