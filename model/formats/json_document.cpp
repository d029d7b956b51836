#include "model/formats/json_document.h"

#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/formats/decoding.h"
#include "model/formats/files.h"

#include <QJsonDocument>

#include <map>
#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
// RapidJSON adds to a null pointer to learn that its stack is empty, which would stop Clang's fuzzer.
#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function)
#endif
#include <rapidjson/reader.h>
#ifdef __clang__
#pragma clang attribute pop
#endif
#include <set>

namespace flagplot {
namespace {

/// Qt's parser keeps no lines, drops a repeated key and has no limits, so RapidJSON goes through the text first.
class JsonScanner : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonScanner> {
public:
    /// Of a repeated key, or a list past a limit.
    Problems problems;
    rapidjson::ParseResult syntax;

    /// Fills in the line of each path that `lines` has.
    explicit JsonScanner(const QByteArray& json, std::map<QByteArray, int>* lines = nullptr)
        : json_(json), stream_(json.constData(), json.size()), lines_(lines) {
        syntax = rapidjson::Reader().Parse(stream_, *this);
    }

    // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): that is how RapidJSON finds a handler
    bool Default() { return !scopes_.back().isList || enter('[' + QByteArray::number(scopes_.back().items++) + ']'); }
    bool StartObject() { return Default() && open(false); }
    bool StartArray() { return Default() && open(true); }
    bool EndObject(unsigned /*count*/) {
        scopes_.pop_back();
        return true;
    }
    bool EndArray(unsigned count) { return EndObject(count); }
    bool Key(const char* text, unsigned length, bool /*copy*/) {
        const QByteArray key(text, length);
        return enter(scopes_.back().path.isEmpty() ? key : '.' + key) &&
               (scopes_.back().keys.insert(key).second ||
                refuse(fill(Text::tr("%1: this key is given twice"), QString::fromUtf8(path_))));
    }
    // NOLINTEND(bugprone-derived-method-shadowing-base-method)

private:
    struct Scope {
        QByteArray path;
        bool isList = false;
        int items = 0;
        std::set<QByteArray> keys;
    };

    bool open(bool isList) {
        scopes_.push_back({.path = path_, .isList = isList});
        return scopes_.size() < 64 || refuse(Text::tr("These brackets are nested too deeply."));
    }

    bool enter(const QByteArray& step) {
        constexpr int mostItems = limits::mapSide * limits::mapSide;
        const Scope& scope = scopes_.back();
        path_ = (scope.path + step).left(200);
        if (lines_ != nullptr && lines_->contains(path_))
            (*lines_)[path_] = line();
        if (scope.items > limits::units && scope.path == "units")
            return refuse(fill(Text::tr("This list is past the limit of %1 units."), limits::units));
        return scope.items + scope.keys.size() <= mostItems ||
               refuse(fill(Text::tr("This list is past the limit of %1 entries."), mostItems));
    }

    int line() {
        for (; counted_ < static_cast<qsizetype>(stream_.Tell()); ++counted_)
            line_ += json_[counted_] == '\n' ? 1 : 0;
        return line_;
    }

    bool refuse(const QString& cause) {
        problems << error(cause, line());
        return false;
    }

    const QByteArray& json_;
    rapidjson::MemoryStream stream_;
    std::map<QByteArray, int>* lines_;
    std::vector<Scope> scopes_{1};
    QByteArray path_;
    qsizetype counted_ = 0;
    int line_ = 1;
};

/// A chat program's code block may come with the text. Lines keep their numbers.
void removeFence(QString& text) {
    if (!text.startsWith("```") || !QStringView(text).trimmed().endsWith(u"```") || !text.contains('\n'))
        return;
    text.truncate(text.lastIndexOf("```"));
    text.remove(0, text.indexOf('\n'));
}

Problem syntaxError(const QByteArray& utf8, const rapidjson::ParseResult& fault) {
    const QByteArray before = utf8.left(static_cast<qsizetype>(fault.Offset()));
    const qsizetype lineStart = before.lastIndexOf('\n') + 1;
    const QString near = QString::fromUtf8(utf8.mid(std::max(lineStart, before.size() - 30), 60)).section('\n', 0, 0);
    return error(fill(Text::tr("This is not valid JSON (%1) near “%2”. Look for a missing or extra comma or bracket, "
                               "a comment, or curly quotes."),
                      QString(rapidjson::GetParseError_En(fault.Code())).chopped(1), excerpt(near)),
                 1 + static_cast<int>(before.count('\n')));
}

} // namespace

Result<JsonDocument> JsonDocument::parse(const QByteArray& bytes, const QString& source) {
    if (const JsonScanner early(bytes); !early.problems.isEmpty())
        return from(source, early.problems);
    Result<QString> text = decodeText(bytes);
    if (!text)
        return from(source, text.problems());
    if (QStringView(*text).trimmed().isEmpty())
        return from(source, {error(Text::tr("This file is empty."), 1)});
    removeFence(*text);
    // Indentation copied from a web page is made of no-break spaces.
    bool quoted = false;
    for (qsizetype at = 0; at < text->size(); ++at) {
        const QChar c = text->at(at);
        quoted = quoted != (c == '"');
        if (c == '\\')
            ++at;
        else if (!quoted && c.unicode() > 127 && c.isSpace())
            (*text)[at] = ' ';
    }
    JsonDocument document;
    document.source_ = source;
    document.utf8_ = text->toUtf8();
    const JsonScanner scan(document.utf8_);
    if (!scan.syntax)
        return from(source,
                    scan.problems.isEmpty() ? Problems{syntaxError(document.utf8_, scan.syntax)} : scan.problems);
    const QJsonDocument json = QJsonDocument::fromJson(document.utf8_);
    if (!json.isObject())
        return from(source, {error(Text::tr("Expected one JSON object, in { }."), 1)});
    document.object_ = json.object();
    return document;
}

Result<JsonDocument> JsonDocument::open(const QString& path) {
    const Result<QByteArray> bytes = readFile(path, limits::positionBytes, Text::tr("a position"));
    if (!bytes)
        return bytes.problems();
    return parse(*bytes, path);
}

Problems JsonDocument::locate(Problems problems) const {
    if (problems.isEmpty())
        return problems;
    // A missing key has no line of its own, so its object's line stands in.
    const auto parent = [](const Problem& problem) { return problem.subject.section('.', 0, -2).toUtf8(); };
    std::map<QByteArray, int> lines;
    for (const Problem& problem : std::as_const(problems))
        lines[problem.subject.toUtf8()] = lines[parent(problem)] = 0;
    const JsonScanner scan(utf8_, &lines);
    for (Problem& problem : problems)
        problem.line = std::max({1, lines[problem.subject.toUtf8()], lines[parent(problem)]});
    sortByLine(problems);
    return from(source_, problems);
}

QJsonObject jsonResource(const QString& path) {
    return QJsonDocument::fromJson(resource(path)).object();
}

} // namespace flagplot
