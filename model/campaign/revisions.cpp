#include "model/campaign/revisions.h"

#include "model/campaign/record.h"
#include "model/store/backup_folder.h"

#include <QJsonDocument>

namespace flagplot {
namespace {

constexpr std::array steadyParts{"map", "catalogue"};

} // namespace

QString describe(const Revision& revision, const Game& game) {
    const QString player = revision.details["player"].toString();
    if (revision.action == action::create)
        return Text::tr("Start the campaign");
    if (revision.action == action::fleet && game.listWords != nullptr)
        return fill(game.listWords().entry, player);
    if (revision.action == action::sheet)
        return fill(Text::tr("Orders of %1"), player);
    if (revision.action == action::amendment)
        return fill(Text::tr("Amendment from %1"), player);
    if (revision.action == action::withdrawal)
        return fill(Text::tr("Withdraw the orders of %1"), player);
    if (revision.action == action::hints)
        return fill(Text::tr("Settle a doubt of %1"), player);
    if (revision.action == action::answer)
        return !revision.details.contains("answer")
                   ? Text::tr("Withdraw an answer")
                   : fill(Text::tr("Answer to %1: %2"), excerpt(revision.details["question"].toString()),
                          excerpt(revision.details["answer"].toString()));
    if (revision.action == action::edit)
        return fill(Text::tr("Edit: %1"), excerpt(revision.details["reason"].toString()));
    if (revision.action == action::resolve)
        return fill(Text::tr("Resolve turn %1"), revision.turn);
    return Text::tr("Change the foreword, deadline or details");
}

QByteArray toBytes(const QJsonObject& json) {
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

QJsonObject fromBytes(const QByteArray& bytes) {
    return QJsonDocument::fromJson(bytes).object();
}

Documents documentsOf(const GameState& state) {
    QJsonObject json = state.toJson();
    Documents documents;
    for (const char* part : steadyParts)
        documents[part] = toBytes(json.take(QLatin1String(part)).toObject());
    documents["position"] = toBytes(json);
    return documents;
}

Documents documentsOf(const CampaignDetails& details) {
    return {{"desk", toBytes(toJson(details))}, {"picture", details.backdrop.image}};
}

QByteArrayList positionDocuments(const Store& store, RevisionId revision) {
    QByteArrayList documents{store.document(revision, "position")};
    for (const char* part : steadyParts)
        documents << store.document(revision, part);
    return documents;
}

QJsonObject storedPosition(const Store& store, RevisionId revision) {
    QJsonObject json = fromBytes(store.document(revision, "position"));
    for (const char* part : steadyParts)
        if (const QJsonObject object = fromBytes(store.document(revision, part)); !object.isEmpty())
            json[QLatin1String(part)] = object;
    return json;
}

CampaignDetails detailsIn(const Store& store, RevisionId revision) {
    return readDetails(fromBytes(store.document(revision, "desk")), store.document(revision, "picture"));
}

Documents documentsOf(const QList<ReadingHints>& hints, int turn) {
    QJsonArray seats;
    for (const ReadingHints& it : hints)
        seats << QJsonObject{{"settled", toJson(it.settled)}, {"nicknames", toJson(it.nicknames)}};
    return {{"hints", toBytes({{"turn", turn}, {"seats", seats}})}};
}

QList<ReadingHints> hintsIn(const Store& store, RevisionId revision, int turn, qsizetype seats) {
    const QJsonObject json = fromBytes(store.document(revision, "hints"));
    QList<ReadingHints> hints;
    while (hints.size() < seats) {
        const QJsonValue own = json["seats"][hints.size()];
        hints << ReadingHints{json["turn"] == turn ? readAnswers(own["settled"].toObject()) : Answers(),
                              readAnswers(own["nicknames"].toObject())};
    }
    return hints;
}

QList<Summary> summariesOf(const Standing& standing) {
    QList<Summary> rows;
    for (const Seat& seat : standing.seats)
        rows << Summary{"standing",
                        static_cast<int>(rows.size()),
                        {{"player", seat.name}, {"medals", seat.score}, {"points", seat.strength}}};
    return rows;
}

Revision resolutionOf(const Store& store, int turn) {
    for (const Revision& revision : store.resolutions(turn))
        if (revision.live)
            return revision;
    throw damaged();
}

QList<FiledMessage> sheetsAt(const Store& store, RevisionId revision, int turn) {
    QList<Revision> line = store.lineOf(revision, turn);
    line.prepend(store.revision(line.isEmpty() ? revision : line.first().parent));
    QList<FiledMessage> sheets;
    for (const Revision& change : std::as_const(line))
        for (const FiledMessage& filed : store.messages(change.id)) {
            if (filed.turn != turn || change.action == action::fleet)
                continue;
            if (!filed.amends)
                sheets.removeIf([&](const FiledMessage& earlier) { return earlier.seat == filed.seat; });
            if (change.action != action::withdrawal)
                sheets << filed;
        }
    return sheets;
}

Problems problemsOf(const QString& path, const StoreError& failure) {
    const bool canRestore = failure.isLoss && !backupFiles(path).isEmpty();
    return from(
        path, {error(canRestore ? failure.text + ' ' + Text::tr("It can be restored from a backup.") : failure.text)});
}

} // namespace flagplot
