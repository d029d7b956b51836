#include "model/reading/statements.h"

#include "model/core/name_index.h"
#include "model/core/text.h"
#include "model/formats/delimited.h"
#include "model/reading/own_words.h"
#include "model/reading/phrase.h"
#include "model/reading/typography.h"

#include <QRegularExpression>

namespace flagplot {
namespace {

using Pattern = QRegularExpression;
constexpr qsizetype mostStatements = 20'000;
constexpr qsizetype longestStatement = 2'000;

/// Cuts at semicolons and full stops, but not within quotes or a name.
QStringList partsOf(const QString& line, const QStringList& dottedNames) {
    QStringList parts{QString()};
    bool quoted = false;
    for (qsizetype at = 0; at < line.size(); ++at) {
        const auto startsHere = [&](const QString& name) {
            return QStringView(line).sliced(at).startsWith(name, Qt::CaseInsensitive);
        };
        if (const auto name = std::ranges::find_if(dottedNames, startsHere); !quoted && name != dottedNames.end()) {
            parts.last() += line.sliced(at, name->size());
            at += name->size() - 1;
            continue;
        }
        const QChar c = line[at];
        quoted = quoted != (c == '"');
        const bool stops = (c == '.' || c == '!') && (at + 1 == line.size() || !line[at + 1].isLetterOrNumber());
        if (!quoted && (c == ';' || stops))
            parts << QString();
        else
            parts.last() += c;
    }
    return parts;
}

/// A spreadsheet puts a CSV cell in quotes, which would otherwise be taken for a name. No order has a quote hard after
/// a comma.
QString withPlainCells(QString line) {
    for (const QChar separator : {u',', u';'})
        if (line.contains(separator + QString('"')))
            line = splitRows(line, separator).value(0).cells.join('\t');
    return line;
}

/// A row of a spreadsheet or a Markdown table, as its cells that hold something.
QString joinedCells(const QString& line) {
    static const Pattern border(R"(\t|\|(?=(?:[^"]*"[^"]*")*[^"]*$))");
    QStringList cells = line.split(border);
    for (QString& cell : cells)
        cell = cell.trimmed();
    cells.removeAll(QString());
    return cells.join(", ");
}

/// A heading, a greeting or a signature.
bool saysNothing(const QString& part, const Names& players) {
    static const Pattern furniture(
        R"(\b(?:(?:turn|round)\W{0,3}\d+|orders?|sheet|moves|player|author|for|from|of|the|here|are|is|my|our|hi|hello|hey|dear|)"
        R"(gm|all|thanks|thank you|cheers|regards|best|kind|good luck|have fun)\b|'s\b|<.*@.*>)",
        anyCase);
    static const Pattern label(R"(^\W*(?:player|author|from)\s*[:,])", anyCase);
    const QString rest = QString(part).remove(furniture);
    Phrase named(QString(part).remove(label));
    return foldName(rest).isEmpty() || !players.find(rest).isEmpty() || (named.name(players) && named.atEnd());
}

} // namespace

Problem Statement::problem(Severity severity, const QString& cause) const {
    return {.severity = severity, .text = cause, .line = line, .source = source};
}

Problem Statement::notUnderstood(const QStringList& words, const QString& example) const {
    const auto mentions = [&](const QString& word) {
        const qsizetype at = text.indexOf(word, 0, Qt::CaseInsensitive);
        return at >= 0 && (at == 0 || !text[at - 1].isLetter());
    };
    if (std::ranges::none_of(text, [](QChar c) { return c.isDigit(); }) && std::ranges::none_of(words, mentions))
        return problem(Severity::Warning,
                       fill(Text::tr("“%1” does not look like an order, and was not read."), excerpt(text)));
    return problem(Severity::Error,
                   fill(Text::tr("“%1” was not understood. An order reads like this: %2"), excerpt(text), example));
}

Statements readStatements(const QList<Message>& messages, const Addressee& addressee, int seat) {
    static const Pattern leadingHeading(R"(^\W*(?:orders?\s+(?:for\s+)?)?turn\W{0,3}\d+(?:\s+orders)?\s*[:-]\s*)",
                                        anyCase);
    const QStringList names = addressee.players + addressee.names;
    QStringList dottedNames = names.filter(Pattern(R"(^[^"]*[.;!][^"]*$)"));
    dottedNames = dottedNames.mid(0, 100);
    const Names players(addressee.players);

    Statements read;
    for (int index = 0; index < messages.size(); ++index) {
        const Message& message = messages[index];
        Problems problems;
        const Headings headings = readHeadings(plainOwnWords(message.text, problems, names), addressee);
        const Problems misdirection = headings.misdirection(addressee, seat);
        read.misdirected = !misdirection.isEmpty();
        read.headedFor = headings.player;
        problems += headings.notes + misdirection;
        int number = 0;
        for (QString line : headings.text.split('\n')) {
            ++number;
            if (line.size() > longestStatement * 10 || read.list.size() >= mostStatements) {
                problems << error(Text::tr("This is too long to be orders. From here on, nothing was read."), number);
                break;
            }
            line = joinedCells(withPlainCells(line.sliced(bulletLength(line)))).remove(leadingHeading);
            for (const QString& part : partsOf(line, dottedNames))
                if (!saysNothing(part, players))
                    read.list << Statement{part.trimmed(), number, message.source, index};
        }
        read.problems += from(message.source, problems);
    }
    return read;
}

bool saysPass(const QString& text) {
    static const Pattern pass(R"((?:^|[.,;:!])[ \t]*(?:(?:i|we)(?:'ll| will)? )?(?:pass|no orders)(?: from (?:me|us))?)"
                              R"((?: (?:for )?this (?:turn|round|time))?[ \t]*(?:$|[.,;!]))",
                              anyCase | Pattern::MultilineOption);
    Problems notes;
    return plainOwnWords(text, notes).contains(pass);
}

QString sheetHeading(int turn, const QString& player) {
    return fill("TURN %1\nPlayer: %2", turn, quotedIfNeeded(player, {}));
}

Guess guessOrders(const GameState& state, const Addressee& addressee, const QString& text) {
    const QList<Message> messages{{.text = text.left(20'000)}};
    const Standing standing = state.standing();
    const Statements read = readStatements(messages, addressee, 0);
    if (read.headedFor >= 0)
        return {Guess::Kind::Orders, {read.headedFor}};
    Guess guess;
    qsizetype best = 1;
    for (int seat = 0; seat < standing.seats.size(); ++seat) {
        if (standing.seats[seat].out || (standing.mover != everyone && seat != standing.mover))
            continue;
        const SheetCheck check = state.check(seat, messages);
        qsizetype score = check.orders.size() + std::ranges::count(check.orders, QString(), &CheckedOrder::fault);
        score += seat == standing.mover && check.refused ? 1 : 0;
        if (score > best)
            guess.seats.clear();
        if (score >= best) {
            guess.seats << seat;
            guess.kind = Guess::Kind::Orders;
            best = score;
        }
    }
    return guess;
}

} // namespace flagplot
