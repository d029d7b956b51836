#include "model/formats/json_document.h"

#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/formats/decoding.h"
#include "model/formats/files.h"

#include <QJsonDocument>

#include <functional>
#include <map>
#include <set>

namespace flagplot {
namespace {

/// An open object or list.
struct Scope {
    QByteArray path;
    bool isList = false;
    int items = 0;
    bool atStart = true;
    std::set<QByteArray> keys;
};

/// Qt's parser keeps no lines, so this walks text that it has accepted and calls `visit` for each key and list item.
void walk(const QByteArray& json, const std::function<void(const QByteArray& path, int line, bool repeated)>& visit) {
    std::vector<Scope> scopes;
    QByteArray path;
    int line = 1;
    for (qsizetype at = 0; at < json.size(); ++at) {
        const char c = json[at];
        line += c == '\n' ? 1 : 0;
        if (static_cast<unsigned char>(c) <= ' ' || c == ':')
            continue;
        if (c == '}' || c == ']') {
            scopes.pop_back();
            continue;
        }
        if (c == ',') {
            scopes.back().atStart = true;
            continue;
        }
        const qsizetype start = at;
        if (c == '"')
            for (++at; json[at] != '"'; ++at)
                at += json[at] == '\\' ? 1 : 0;
        if (!scopes.empty() && std::exchange(scopes.back().atStart, false)) {
            Scope& scope = scopes.back();
            const QByteArray key = scope.isList ? QByteArray() : json.mid(start + 1, at - start - 1);
            if (scope.isList)
                path = scope.path + '[' + QByteArray::number(scope.items++) + ']';
            else
                path = scope.path.isEmpty() ? key : scope.path + '.' + key;
            path.truncate(200);
            visit(path, line, !scope.isList && !scope.keys.insert(key).second);
        }
        if (c == '{' || c == '[')
            scopes.push_back({.path = path, .isList = c == '['});
    }
}

/// Refuses a list that is past a limit before the parser has spent time and memory on it. The text may be anything.
Problems overlongList(const QByteArray& json) {
    constexpr int mostItems = limits::mapSide * limits::mapSide;
    constexpr size_t deepest = 64;
    std::array<int, deepest + 1> commas{};
    size_t depth = 0;
    int line = 1;
    bool inUnits = false;
    for (qsizetype at = 0; at < json.size() && depth < deepest; ++at) {
        const char c = json[at];
        line += c == '\n' ? 1 : 0;
        if (c == '"') {
            inUnits = depth == 1 ? QByteArrayView(json).sliced(at).startsWith(R"("units")") : inUnits;
            for (++at; at < json.size() && json[at] != '"'; ++at)
                at += json[at] == '\\' ? 1 : 0;
        } else if (c == '[' || c == '{') {
            commas.at(++depth) = 0;
        } else if ((c == ']' || c == '}') && depth > 0) {
            --depth;
        } else if (c == ',' && ++commas.at(depth) >= mostItems) {
            return {error(fill(Text::tr("This list is past the limit of %1 entries."), mostItems), line)};
        } else if (inUnits && depth == 2 && commas.at(depth) >= limits::units) {
            return {error(fill(Text::tr("This list is past the limit of %1 units."), limits::units), line)};
        }
    }
    return {};
}

/// A chat program's code block may come with the text. Lines keep their numbers.
void removeFence(QString& text) {
    if (!text.startsWith("```") || !QStringView(text).trimmed().endsWith(u"```") || !text.contains('\n'))
        return;
    text.truncate(text.lastIndexOf("```"));
    text.remove(0, text.indexOf('\n'));
}

Problem syntaxError(const QByteArray& utf8, const QJsonParseError& fault) {
    const QByteArray before = utf8.left(std::max(0, fault.offset - 1));
    const qsizetype lineStart = before.lastIndexOf('\n') + 1;
    const QString near = QString::fromUtf8(utf8.mid(std::max(lineStart, before.size() - 30), 60)).section('\n', 0, 0);
    return error(fill(Text::tr("This is not valid JSON (%1) near “%2”. Look for a missing or extra comma or bracket, "
                               "a comment, or curly quotes."),
                      fault.errorString(), excerpt(near)),
                 1 + static_cast<int>(before.count('\n')));
}

} // namespace

Result<JsonDocument> JsonDocument::parse(const QByteArray& bytes, const QString& source) {
    if (const Problems problems = overlongList(bytes); !problems.isEmpty())
        return from(source, problems);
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
    // In UTF-16 the key of a list shows only now.
    if (const Problems problems = overlongList(document.utf8_); !problems.isEmpty())
        return from(source, problems);
    QJsonParseError fault;
    const QJsonDocument json = QJsonDocument::fromJson(document.utf8_, &fault);
    if (fault.error != QJsonParseError::NoError)
        return from(source, {syntaxError(document.utf8_, fault)});
    if (!json.isObject())
        return from(source, {error(Text::tr("Expected one JSON object, in { }."), 1)});
    Problems repeats;
    walk(document.utf8_, [&](const QByteArray& path, int line, bool repeated) {
        if (repeated && repeats.isEmpty())
            repeats << error(fill(Text::tr("%1: this key is given twice"), QString::fromUtf8(path)), line);
    });
    if (!repeats.isEmpty())
        return from(source, repeats);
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
    walk(utf8_, [&](const QByteArray& path, int line, bool) {
        if (const auto wanted = lines.find(path); wanted != lines.end())
            wanted->second = line;
    });
    for (Problem& problem : problems)
        problem.line = std::max({1, lines[problem.subject.toUtf8()], lines[parent(problem)]});
    sortByLine(problems);
    return from(source_, problems);
}

QJsonObject jsonResource(const QString& path) {
    return QJsonDocument::fromJson(resource(path)).object();
}

} // namespace flagplot
