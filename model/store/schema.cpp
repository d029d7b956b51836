#include "model/store/schema.h"

#include "model/core/text.h"

#include <QFileInfo>
#include <QtEndian>

namespace flagplot {
namespace {

/// "FlPl"
constexpr qint32 applicationId = 0x466c506c;

// A revision is `live` while it is the head or one of its ancestors.
constexpr auto schema = R"(
CREATE TABLE documents (hash TEXT PRIMARY KEY, body BLOB NOT NULL);
CREATE TABLE revisions (
    id INTEGER PRIMARY KEY, parent INTEGER REFERENCES revisions, live INTEGER NOT NULL, turn INTEGER NOT NULL,
    action TEXT NOT NULL, details TEXT NOT NULL, record TEXT REFERENCES documents, made_at TEXT NOT NULL);
CREATE INDEX revisions_by_turn ON revisions (turn, live);
CREATE INDEX revisions_by_parent ON revisions (parent);
CREATE TABLE campaign (
    id INTEGER PRIMARY KEY CHECK (id = 1), game TEXT NOT NULL, secret BLOB NOT NULL, head INTEGER REFERENCES revisions);
CREATE TABLE revision_documents (
    revision INTEGER NOT NULL REFERENCES revisions, name TEXT NOT NULL, hash TEXT NOT NULL REFERENCES documents,
    PRIMARY KEY (revision, name)) WITHOUT ROWID;
CREATE TABLE messages (
    revision INTEGER PRIMARY KEY REFERENCES revisions, seat INTEGER NOT NULL, source TEXT NOT NULL, text TEXT NOT NULL,
    original BLOB);
CREATE TABLE events (
    revision INTEGER NOT NULL REFERENCES revisions, number INTEGER NOT NULL, code TEXT NOT NULL, ruling TEXT NOT NULL,
    audience INTEGER NOT NULL, arguments TEXT NOT NULL, PRIMARY KEY (revision, number)) WITHOUT ROWID;
CREATE TABLE rolls (
    revision INTEGER NOT NULL, number INTEGER NOT NULL, purpose TEXT NOT NULL, roller TEXT NOT NULL,
    target TEXT NOT NULL, faces TEXT NOT NULL, PRIMARY KEY (revision, number),
    FOREIGN KEY (revision, number) REFERENCES events) WITHOUT ROWID;
CREATE TABLE summaries (
    revision INTEGER NOT NULL REFERENCES revisions, kind TEXT NOT NULL, seat INTEGER NOT NULL, facts TEXT NOT NULL);
CREATE INDEX summaries_by_kind ON summaries (kind, revision);
CREATE TABLE salts (turn INTEGER PRIMARY KEY, salt TEXT NOT NULL);
CREATE TABLE publications (
    revision INTEGER PRIMARY KEY REFERENCES revisions, turn INTEGER NOT NULL, published_at TEXT NOT NULL);
CREATE INDEX publications_by_turn ON publications (turn);
CREATE VIEW medals_by_turn AS
    SELECT turn, seat, json_extract(facts, '$.player') AS player, json_extract(facts, '$.medals') AS medals,
           json_extract(facts, '$.points') AS points
    FROM summaries JOIN revisions ON id = revision WHERE live AND kind = 'standing' AND action = 'resolve';
CREATE VIEW units_by_turn AS
    SELECT turn, seat, json_extract(facts, '$.player') AS player, json_extract(facts, '$.id') AS unit,
           json_extract(facts, '$.name') AS name, json_extract(facts, '$.class') AS class,
           json_extract(facts, '$.hex') AS hex, json_extract(facts, '$.hp') AS hp
    FROM summaries JOIN revisions ON id = revision WHERE live AND kind = 'unit'
)";

} // namespace

void createSchema(const Database& database) {
    database.run(fill("PRAGMA application_id = %1", applicationId));
    database.run(fill("PRAGMA user_version = %1", formatVersion));
    for (const QString& statement : QString(schema).split(';'))
        database.run(statement);
}

void requireCampaignFile(const QString& path) {
    constexpr int headerSize = 100;
    constexpr int versionOffset = 60;
    constexpr int applicationOffset = 68;
    if (!QFileInfo::exists(path))
        throw StoreError{Text::tr("There is no such file.")};
    QFile file(path);
    if (QFileInfo(path).isFile() && !file.open(QIODevice::ReadOnly))
        throw StoreError{fill(Text::tr("It cannot be read: %1."), file.errorString())};
    const QByteArray header = file.isOpen() ? file.read(headerSize) : QByteArray();
    const auto number = [&](int offset) { return qFromBigEndian<qint32>(header.sliced(offset).constData()); };
    if (header.size() < headerSize || !header.startsWith("SQLite format 3") ||
        number(applicationOffset) != applicationId)
        throw StoreError{Text::tr("This is not a Flagplot campaign.")};
    if (number(versionOffset) > formatVersion)
        throw StoreError{
            fill(Text::tr("This campaign is in format %1, from a newer Flagplot. This one reads format %2."),
                 number(versionOffset), formatVersion)};
}

} // namespace flagplot
