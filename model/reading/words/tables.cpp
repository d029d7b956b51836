#include "model/reading/words/tables.h"

#include "model/core/name_index.h"
#include "model/reading/text_cache.h"

#include <QRegularExpression>

namespace flagplot::reading {
namespace {

constexpr QChar unseen(0x200b);
constexpr qsizetype mostColumns = 40;

Column columnHeaded(const QString& heading) {
    using Pattern = QRegularExpression;
    static const std::array<Pattern, 10> names{
        Pattern("^(ships?(and|or)?(squadrons?)?|squadrons?|units?|vessels?|forces?|who)?(names?)?$"),
        Pattern("^(current)?(hp|hull|hullpoints|hitpoints|health)(left)?$"),
        Pattern("^(start|starting|starts|begin|beginning|current|old|initial|from|origin|at|now)?"
                "(at|on)?(locations?|loc|positions?|pos|hex|hexes)?$"),
        Pattern("^(end|ending|ends|final|finish|new|to|destination|dest)(at|on)?(locations?|loc|positions?|pos|hex|"
                "hexes)?$"),
        Pattern("^(my|turn\\d*|buildshootandmove)?(orders?|actions?|commands?|instructions?|plans?)(thisturn)?$"),
        Pattern("^(shoots?|shooting|shots?|fires?|attacks?|targets?|combat)(at|on|hex|target)?$"),
        Pattern("^(then)?(jumps?|moves?|movement|go)(to)?$"),
        Pattern("^(retreats?|fallback)(to|hex|preference)?$"),
        Pattern("^builds?$"),
        Pattern("^(notes?|comments?|remarks?|why|reason|class|type|status|upgrades?)$")};
    const QString folded = heading.size() > 40 ? QString() : foldName(heading);
    for (size_t column = 0; column < names.size() && !folded.isEmpty(); ++column)
        if (names.at(column).match(folded).hasMatch())
            return static_cast<Column>(column);
    return Column::Unknown;
}

QString textOf(const QString& text, const Cell& cell) {
    return text.sliced(cell.start, cell.end - cell.start);
}

void blankOut(QString& text, int start, int end) {
    for (int at = start; at < end; ++at)
        text[at] = text[at] == '\n' ? '\n' : ' ';
}

/// Past the quote that closes a cell, or zero if this one does not open a cell.
int endOfQuotedCell(const QString& text, int open, QChar separator) {
    constexpr int longestCell = 2'000;
    for (int at = open + 1; at < std::min<qsizetype>(text.size(), open + longestCell); ++at) {
        if (text[at] != '"')
            continue;
        const QChar next = at + 1 < text.size() ? text[at + 1] : QChar('\n');
        if (next != '"')
            return next == separator || next == '\n' || next == '\r' ? at + 1 : 0;
        ++at;
    }
    return 0;
}

/// With a space for a separator, it takes two to part cells.
TableRow splitRow(const QString& text, int start, QChar separator) {
    TableRow row{.start = start};
    const auto parts = [&](int at) {
        return text[at] == separator && (separator != ' ' || (at + 1 < text.size() && text[at + 1] == ' '));
    };
    for (int at = start; row.cells.size() < mostColumns; ++at) {
        while (at < text.size() && text[at] == ' ')
            ++at;
        Cell cell{.start = at};
        if (at < text.size() && text[at] == '"')
            at = std::max(at, endOfQuotedCell(text, at, separator));
        while (at < text.size() && text[at] != '\n' && (!parts(at) || row.cells.size() + 1 == mostColumns))
            ++at;
        for (cell.end = at; cell.end > cell.start && text[cell.end - 1].isSpace();)
            --cell.end;
        row.cells << cell;
        row.end = at;
        if (at == text.size() || text[at] == '\n')
            break;
    }
    return row;
}

bool holdsVerb(const Lexemes& lexemes) {
    return std::ranges::any_of(lexemes, [](const Lexeme& it) { return it.word == Word::Verb && !it.isWeak; });
}

class TableFinder {
public:
    TableFinder(QString& text, const Lexer& lexer) : text_(text), lexer_(lexer) {}

    Rows find() {
        constexpr int linesTried = 400;
        for (int start = 0, line = 0; start < text_.size(); ++line) {
            const auto end = static_cast<int>(text_.indexOf('\n', start));
            int next = end < 0 ? static_cast<int>(text_.size()) : end;
            if (const int past = line < linesTried ? takeHeading(start, next) : 0; past > 0)
                next = past;
            else if (!headings_.cells.isEmpty())
                next = std::max(next, takeRow(start));
            start = next + 1;
        }
        return rows_;
    }

private:
    /// Gives where it ends, if this line is one.
    int takeHeading(int start, int end) {
        const QString line = text_.sliced(start, std::min(end - start, 1'000));
        for (const QChar separator : QStringView(u"\t;,| ")) {
            const bool mayRunOn = line.count('"') % 2 == 1;
            if (line.contains(':') || (!mayRunOn && !line.contains(separator == ' ' ? "  " : QString(separator))))
                continue;
            if (TableRow row = splitRow(text_, start, separator); label(row)) {
                blankOut(text_, start, row.end);
                headings_ = row;
                separator_ = separator;
                return row.end;
            }
        }
        return 0;
    }

    bool label(TableRow& row) const {
        QList<Column> seen;
        for (Cell& cell : row.cells) {
            // A stray quote shows that the separators were inside a quoted name.
            if (textOf(text_, cell).count('"') % 2 == 1 || lexer_.names().literal(textOf(text_, cell)) != nullptr)
                return false;
            cell.column = columns_(textOf(text_, cell));
            // Of two columns that say where a unit is, the second cannot be guessed at.
            if (cell.column <= Column::End && seen.contains(cell.column))
                cell.column = Column::Unknown;
            seen << cell.column;
        }
        const auto isFree = [](const Cell& it) { return it.column == Column::Unknown && it.end - it.start > 1; };
        const auto free = std::ranges::find_if(row.cells, isFree);
        if (seen.size() - seen.count(Column::Unknown) < 2 || (!seen.contains(Column::Unit) && free == row.cells.end()))
            return false;
        if (seen.contains(Column::Unit))
            return true;
        free->column = Column::Unit;
        return std::ranges::all_of(lexer_.read(textOf(text_, *free)),
                                   [](const Lexeme& it) { return it.word >= Word::Filler; });
    }

    /// Cells that are lined up with spaces leave no sign of an empty one but their place.
    [[nodiscard]] Column columnOf(const TableRow& row, qsizetype index) const {
        if (separator_ != ' ' || row.cells.size() == headings_.cells.size())
            return headings_.cells.value(index).column;
        const auto gap = [&](const Cell& it) {
            return std::abs(it.start - headings_.start - row.cells[index].start + row.start);
        };
        return std::ranges::min_element(headings_.cells, {}, gap)->column;
    }

    int takeRow(int start) {
        TableRow row = splitRow(text_, start, separator_);
        for (qsizetype at = 0; at < row.cells.size(); ++at)
            row.cells[at].column = columnOf(row, at);
        row.cells.removeIf([](const Cell& it) { return it.start == it.end; });
        const auto unit = std::ranges::find(row.cells, Column::Unit, &Cell::column);
        if (unit == row.cells.end() || row.cells.size() < 2 || !canBeAUnit_(textOf(text_, *unit)))
            return 0;
        for (Cell& cell : row.cells)
            unquote(cell);
        rows_ << row;
        return row.end;
    }

    void unquote(Cell& cell) {
        if (text_[cell.start] != '"' || endOfQuotedCell(text_, cell.start, separator_) != cell.end ||
            lexer_.names().literal(nameIn(textOf(text_, cell))) != nullptr)
            return;
        text_[cell.start++] = text_[--cell.end] = ' ';
        for (int at = cell.start; at + 1 < cell.end; ++at)
            if (text_[at] == '"' && text_[at + 1] == '"')
                text_[at++] = unseen;
    }

    [[nodiscard]] bool canBeAUnit(const QString& cell) const {
        const QString bare = cell.endsWith(")\"") ? nameIn(cell) : cell;
        const QString name = bare.endsWith(')') ? bare.left(bare.lastIndexOf('(')) : bare;
        if (lexer_.names().literal(nameIn(cell)) != nullptr)
            return true;
        const Lexemes lexemes = cell.size() < 120 ? lexer_.read(name) : Lexemes();
        return !foldName(name).isEmpty() && !lexemes.empty() && lexemes.size() < 7 && foldName(name) != "total" &&
               std::ranges::none_of(
                   lexemes,
                   [](const Lexeme& it) {
                       return isOneOf(it.word, {Word::Verb, Word::Colon, Word::To, Word::Arrow, Word::Turn});
                   });
    }

    QString& text_;
    const Lexer& lexer_;
    TableRow headings_;
    QChar separator_;
    Rows rows_;
    TextCache<Column> columns_{columnHeaded};
    TextCache<bool> canBeAUnit_{[this](const QString& cell) { return canBeAUnit(cell); }};
};

class RowReader {
public:
    RowReader(const QString& text, const Lexer& lexer, const Grammar& grammar, Lexemes& lexemes)
        : text_(text), lexer_(lexer), grammar_(grammar), lexemes_(lexemes) {}

    void read(const TableRow& row) {
        const size_t first = lexemes_.size();
        QList<Cell> orders = row.cells;
        const auto take = [&](Column column) {
            const qsizetype at = std::ranges::find(orders, column, &Cell::column) - orders.begin();
            return at < orders.size() && (column == Column::Unit || isPlain(orders[at])) ? orders.takeAt(at) : Cell{};
        };
        const auto add = [&](Word link, const Cell& cell) {
            if (cell.end > 0) {
                put(link, cell);
                lexer_.read(text_, cell.start, cell.end, lexemes_);
            }
        };
        const Cell unit = take(Column::Unit);
        const bool hasCondition = std::ranges::any_of(orders, [&](const Cell& it) { return isConditional(it); });
        const Lexemes card = readUnit(unit);
        add(Word::At, take(Column::Start));
        put(Word::Verb, unit, verb::Listed);
        if (const Cell hp = take(Column::Hp); hp.end > 0)
            put(Word::Number, hp, QStringView(text_).sliced(hp.start, figures(hp)).toInt());
        lexemes_.insert(lexemes_.end(), card.begin(), card.end());
        // A condition anywhere in a row hangs over all of it, its ending location included.
        add(Word::To, hasCondition ? Cell{} : take(Column::End));
        lexemes_[first].breaks = 2;
        put(Word::Stop, unit);
        const size_t firstOrder = lexemes_.size();
        for (const Cell& cell : std::as_const(orders))
            readOrder(cell, firstOrder);
        for (size_t at = firstOrder; at < lexemes_.size() && hasCondition; ++at)
            lexemes_[at].word = lexemes_[at].word == Word::Stop ? Word::And
                                : lexemes_[at].word == Word::If ? Word::OnlyIf
                                                                : lexemes_[at].word;
        put(Word::Stop, unit);
    }

private:
    void put(Word word, const Cell& cell, int value = 0) {
        lexemes_.push_back({.word = word, .start = cell.start, .end = cell.end, .value = value});
    }

    [[nodiscard]] int figures(const Cell& cell) const {
        int count = 0;
        while (cell.start + count < cell.end && count < 4 && text_[cell.start + count].isDigit())
            ++count;
        return count;
    }

    [[nodiscard]] bool isPlain(const Cell& cell) const {
        if (cell.column == Column::Hp)
            return figures(cell) > 0 && cell.end - cell.start < 10;
        const Lexemes lexemes = cells_(textOf(text_, cell));
        return lexemes.size() == 1 && (lexemes[0].word == Word::Hex || lexemes[0].word == Word::Name);
    }

    [[nodiscard]] bool isConditional(const Cell& cell) const {
        const Lexemes lexemes = cells_(textOf(text_, cell));
        const auto has = [&](std::initializer_list<Word> words) {
            return std::ranges::any_of(lexemes, [&](const Lexeme& it) { return isOneOf(it.word, words); });
        };
        return has({Word::If, Word::OnlyIf, Word::Undecided}) && !has({Word::Loses, Word::Expected});
    }

    /// "1 Vic-I (Proximity Mines discarded)". Gives the card: with it, or from it if it is gone.
    Lexemes readUnit(Cell cell) {
        if (const Named* named = lexer_.names().literal(nameIn(textOf(text_, cell)))) {
            lexemes_.push_back({.word = Word::Name, .start = cell.start, .end = cell.end, .named = named});
            return {};
        }
        static const QRegularExpression parts(
            R"(\A(\d{1,3}x?\s+)?(.+?)\s*(?:\(([^()]*?)\s*(equipped|discarded)?\))?\z)",
            QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
        const QRegularExpressionMatch match = parts.match(textOf(text_, cell));
        const Cell name{cell.column, cell.start + static_cast<int>(std::max<qsizetype>(0, match.capturedStart(2))),
                        parseHex(match.captured(3)) || !match.hasMatch()
                            ? cell.end
                            : cell.start + static_cast<int>(match.capturedEnd(2))};
        const size_t first = lexemes_.size();
        if (const Named* named = lexer_.names().literal(textOf(text_, name)))
            lexemes_.push_back({.word = Word::Name, .start = name.start, .end = name.end, .named = named});
        else
            lexer_.read(text_, name.start, name.end, lexemes_);
        for (size_t at = first; at < lexemes_.size(); ++at)
            lexemes_[at].breaks = 0;
        const Named* card = lexer_.names().find(foldName(match.captured(3)));
        if (card == nullptr || card->things[Named::Card].size() != 1)
            return {};
        const bool isGone = match.captured(4).startsWith('d', Qt::CaseInsensitive);
        return {{.word = isGone ? Word::Except : Word::For, .start = cell.start, .end = cell.end},
                {.word = Word::Name, .start = cell.start, .end = cell.end, .named = card}};
    }

    void readOrder(const Cell& cell, size_t firstOrder) {
        static const QRegularExpression nothing(
            R"(\A(?:[-–—:.x/\s]*|none|n/?a|no|same|no (?:move|orders?|change|shot))\z)",
            QRegularExpression::CaseInsensitiveOption);
        const QString typed = textOf(text_, cell);
        if (!typed.isEmpty() && !typed.back().isDigit() && typed.contains(nothing))
            return;
        const Lexemes own = cells_(typed);
        // Under "Orders", words that say nothing known are an order that was not understood.
        if (cell.column == Column::Orders && !own.empty() && std::ranges::all_of(own, [](const Lexeme& it) {
                return it.word == Word::Other || it.word == Word::Comma || it.word == Word::Number;
            })) {
            put(Word::Stop, cell);
            put(Word::Vague, cell);
            return;
        }
        const bool isBareHex = own.size() == 1 && own[0].word == Word::Hex;
        const bool hasVerb =
            holdsVerb(own) || (!own.empty() && own[0].word == Word::Verb && own[0].value == verb::Hold);
        // "Jump" under "Action", then "D10" under "Target".
        const bool completes =
            lexemes_.size() > firstOrder && awaitsObject_ && !hasVerb && cell.column != Column::Notes;
        awaitsObject_ = cell.column == Column::Orders && !own.empty() && own.back().word == Word::Verb &&
                        own.back().value != verb::Hold;
        if (!completes) {
            put(Word::Stop, cell);
            leadIn(cell, hasVerb, isBareHex);
        }
        const size_t first = lexemes_.size();
        lexer_.read(text_, cell.start, cell.end, lexemes_);
        for (size_t at = first; at < lexemes_.size(); ++at)
            lexemes_[at].breaks = std::min(lexemes_[at].breaks, 1);
    }

    void leadIn(const Cell& cell, bool hasVerb, bool isBareHex) {
        static constexpr std::array verbs{verb::Attack, verb::Move, verb::Retreat, verb::Build};
        const int index = static_cast<int>(cell.column) - static_cast<int>(Column::Attack);
        if (cell.column == Column::Retreat && grammar_.gathering.contains(grammar_.onLosing))
            put(Word::Verb, cell, grammar_.onLosing);
        else if (index >= 0 && index < std::ssize(verbs) && !hasVerb)
            put(Word::Verb, cell, verbs.at(index));
        else if (cell.column == Column::End && !hasVerb)
            put(Word::Verb, cell, verb::Move);
        else if (cell.column <= Column::Start || (cell.column >= Column::Notes && isBareHex))
            put(Word::Maybe, cell);
        else if (cell.column >= Column::Notes && !isConditional(cell))
            put(hasVerb ? Word::Maybe : Word::Reason, cell);
    }

    const QString& text_;
    const Lexer& lexer_;
    const Grammar& grammar_;
    Lexemes& lexemes_;
    bool awaitsObject_ = false;
    TextCache<Lexemes> cells_{[this](const QString& cell) { return lexer_.read(cell); }};
};

} // namespace

Rows takeTables(QString& text, const Lexer& lexer) {
    return TableFinder(text, lexer).find();
}

Lexemes lexemesWithRows(const QString& text, Rows rows, const Lexer& lexer, const Grammar& grammar) {
    std::ranges::stable_sort(rows, {}, &TableRow::start);
    Lexemes lexemes;
    RowReader reader(text, lexer, grammar, lexemes);
    int done = 0;
    const auto readProse = [&](int end) {
        const size_t first = lexemes.size();
        lexer.read(text, done, end, lexemes);
        if (first < lexemes.size())
            lexemes[first].breaks = 2;
    };
    for (const TableRow& row : std::as_const(rows)) {
        if (row.start < done)
            continue;
        readProse(row.start);
        reader.read(row);
        done = row.end;
    }
    readProse(static_cast<int>(text.size()));
    return lexemes;
}

} // namespace flagplot::reading
