#include "views/publish/fleet_sheet.h"

#include "model/core/text.h"
#include "views/publish/letters.h"
#include "views/render/art.h"
#include "views/render/captions.h"
#include "views/render/pieces.h"
#include "views/render/stack.h"

namespace flagplot {
namespace {

constexpr double unitHeight = 74;
constexpr double formRow = 35;
constexpr double nameLeft = 80;
constexpr double figuresLeft = 460;
constexpr double hpWidth = 250;
constexpr double diceColumn = 40;

using Figures = QList<std::pair<QString, QString>>;

double widthOf(const std::pair<QString, QString>& figure) {
    return std::max({56.0, labelWidth(figure.first, boardFont(13)), labelWidth(figure.second, boardFont(23, true))}) +
           24;
}

class SheetPrinter {
public:
    SheetPrinter(Pages& pages, const PlayerView& own)
        : pages_(pages), painter_(pages.painter), own_(own), guide_(own.guide) {
        for (const UnitCard& card : guide_.units)
            if (card.token.seat == guide_.seat)
                (isCounter(card.token) ? counters_ : units_) << card;
    }

    void print() {
        pages_.paragraph(guide_.allowance, 19, true);
        if (guide_.takesOrders && !own_.deadline.isEmpty())
            pages_.paragraph(fill(Text::tr("Orders are due by %1."), own_.deadline), 19);
        forces();
        pages_.y += 12;
        for (const auto& [title, lines] : guide_.lists)
            list(title, lines);
        if (guide_.takesOrders)
            orderForm();
        if (!guide_.reference.isEmpty())
            reference();
    }

private:
    [[nodiscard]] bool onSquares() const { return own_.picture.map.grid() == Grid::Squares; }

    void forces() {
        // A game may describe a side's pieces in its lists instead.
        const bool unlisted = units_.isEmpty() && counters_.isEmpty();
        if (unlisted && std::ranges::count(own_.picture.tokens, guide_.seat, &Token::seat) > 0)
            return;
        pages_.heading(Text::tr("Forces"), unitHeight + 22);
        for (const UnitCard& card : std::as_const(units_))
            unit(card);
        counters();
        if (unlisted)
            pages_.paragraph(Text::tr("None on the map."), 18);
    }

    void list(const QString& title, const QStringList& lines) {
        double indent = 190;
        for (const auto& other : guide_.lists)
            indent = std::clamp(labelWidth(other.first, boardFont(18, true)) + 20, indent, 320.0);
        pages_.makeRoom(pages_.wrappedHeight(lines.value(0), boardFont(18), Pages::width - indent) + 6);
        pages_.text({0, pages_.y + 11}, title, 18, true, indent - 10);
        for (const QString& line : lines.isEmpty() ? QStringList{Text::tr("None.")} : lines)
            pages_.paragraph(line, 18, false, indent);
    }

    void caption(QPointF at, const QString& words) {
        drawLabel(painter_, at, Qt::AlignHCenter, words, boardFont(13), theme_.faintText);
    }

    void value(QPointF at, const QString& words) {
        drawLabel(painter_, at, Qt::AlignHCenter, words, boardFont(23, true), theme_.text);
    }

    /// Starts a row with a piece's picture and names. `note` goes under all that the row holds.
    double startRow(const Token& token, const QString& name, const QString& kind, const QString& note) {
        const double room = Pages::width - nameLeft;
        const double extra = note.isEmpty() ? 0 : pages_.wrappedHeight(note, boardFont(16), room) + 2;
        pages_.makeRoom(unitHeight + extra);
        const double top = pages_.y;
        pages_.rule(top, theme_.grid);
        if (isCounter(token) || token.look == Token::Look::Card)
            drawToken(painter_, theme_, token, own_.picture.seats[token.seat].colour, {34, top + 37}, 33);
        else if (!token.art.isEmpty())
            drawArt(painter_, token.art, {34, top + 37}, 56, theme_.text);
        const bool hasKind = !kind.isEmpty() && !name.startsWith(kind);
        pages_.text({nameLeft, top + (hasKind ? 24 : 37)}, name, 23, true, figuresLeft - nameLeft - 10);
        if (hasKind)
            pages_.text({nameLeft, top + 52}, kind, 16, false, figuresLeft - nameLeft - 10, theme_.faintText);
        pages_.wrapped({nameLeft, top + 68, room, extra}, note, boardFont(16));
        pages_.y += unitHeight + extra;
        return top;
    }

    static QString remarkOn(const UnitCard& card) {
        return card.effect.isEmpty() || card.upgrade.isEmpty() ? card.upgrade + card.effect
                                                               : fill("%1: %2", card.upgrade, card.effect);
    }

    void unit(const UnitCard& card) {
        const Token& token = card.token;
        const double diceLeft = Pages::width - diceColumn * static_cast<double>(card.dice.size()) - 10;
        const double right = diceLeft - (hasHp(token) ? hpWidth : 0);
        // Figures that have no room in the row go in its note.
        Figures figures{
            {onSquares() ? Text::tr("Cell") : Text::tr("Hex"), token.hex.isSet() ? toText(token.hex) : "–"}};
        QStringList notes;
        double used = figuresLeft + widthOf(figures.first());
        for (const auto& figure : figuresOf(card)) {
            used += widthOf(figure);
            if (used <= right)
                figures << figure;
            else
                notes << fill("%1: %2", figure.first, figure.second);
        }
        if (!remarkOn(card).isEmpty())
            notes << remarkOn(card);
        const double top = startRow(token, token.label, card.className, notes.join(" · "));
        double x = figuresLeft;
        for (const auto& figure : std::as_const(figures)) {
            caption({x + widthOf(figure) / 2, top + 18}, figure.first);
            value({x + widthOf(figure) / 2, top + 46}, figure.second);
            x += widthOf(figure);
        }
        if (hasHp(token))
            hpBoxes(token, {right, top});
        if (!card.dice.isEmpty())
            dice(card.dice, {diceLeft, top});
    }

    void dice(const QList<int>& byDistance, QPointF corner) {
        caption(corner + QPointF(diceColumn * static_cast<double>(byDistance.size()) / 2, 12),
                Text::tr("Dice at distance"));
        for (int range = 0; range < byDistance.size(); ++range) {
            const double x = diceColumn * (range + 0.5);
            caption(corner + QPointF(x, 30), QString::number(range));
            value(corner + QPointF(x, 53), byDistance[range] > 0 ? QString::number(byDistance[range]) : "–");
        }
    }

    /// HP that is lost is crossed out, and the rest is left to cross out by hand.
    void hpBoxes(const Token& token, QPointF corner) {
        const double pitch = std::min(29.0, (hpWidth - 18) / token.maxHp);
        pages_.text(corner + QPointF(0, 18), fill(Text::tr("HP %1 of %2"), token.hp, token.maxHp), 13, false, 200,
                    theme_.faintText);
        painter_.setPen(QPen(theme_.text, 1.6));
        painter_.setBrush(Qt::NoBrush);
        for (int box = 0; box < token.maxHp; ++box) {
            const QRectF square(corner + QPointF(box * pitch, 34), QSizeF(pitch * 0.82, 24));
            painter_.drawRect(square);
            if (box >= token.hp)
                painter_.drawLines(QList{QLineF(square.topLeft(), square.bottomRight()),
                                         QLineF(square.topRight(), square.bottomLeft())});
        }
    }

    /// Counters of one kind are all alike, so they share a row that says where they are.
    void counters() {
        std::map<QString, QList<UnitCard>> kinds;
        for (const UnitCard& card : std::as_const(counters_))
            kinds[card.token.art] << card;
        for (const auto& [art, cards] : kinds) {
            const UnitCard& first = cards.first();
            QList<Hex> hexes;
            for (const UnitCard& card : cards)
                hexes << card.token.hex;
            std::ranges::sort(hexes);
            const QString places = textsOf(hexes).join(", ");
            const bool fits = labelWidth(places, boardFont(20, true)) < Pages::width - figuresLeft;
            const QString name = fill("%1 × %2", cards.size(), kindOf(own_.picture, first.token));
            QStringList notes{remarkOn(first), fits ? QString() : places};
            notes.removeAll(QString());
            const double top = startRow(first.token, name, first.className, notes.join(" · "));
            if (fits)
                pages_.text({figuresLeft, top + 37}, places, 20, true, Pages::width - figuresLeft);
        }
    }

    void formRowOf(const QStringList& words, bool bold) {
        const auto count = static_cast<double>(guide_.formColumns.size());
        const double each = std::min(300.0, (count > 4 ? 740 : 600) / count);
        QList<double> widths(guide_.formColumns.size() + 2, each);
        widths[1] = 100;
        widths[0] = Pages::width - widths[1] - each * count;
        double x = 0;
        for (int column = 0; column < widths.size(); x += widths[column++]) {
            painter_.setPen(QPen(theme_.faintText, 1));
            painter_.setBrush(Qt::NoBrush);
            painter_.drawRect(QRectF(x, pages_.y, widths[column], formRow));
            pages_.text({x + 10, pages_.y + formRow / 2}, words.value(column), 17, bold, widths[column] - 20);
        }
        pages_.y += formRow;
    }

    void orderForm() {
        const QList<UnitCard> ordered = guide_.formColumns.isEmpty() ? QList<UnitCard>() : units_;
        const QStringList headings = QStringList{Text::tr("Unit"), Text::tr("From")} + guide_.formColumns;
        pages_.heading(fill(Text::tr("Orders for turn %1"), guide_.turn),
                       formRow * static_cast<double>(std::clamp<qsizetype>(ordered.size(), 4, 6) + 1));
        for (const UnitCard& card : ordered) {
            if (pages_.makeRoom(formRow) || &card == &ordered.first())
                formRowOf(headings, true);
            formRowOf({card.token.label, toText(card.token.hex)}, false);
        }
        pages_.makeRoom(formRow * 3 + 50);
        if (!guide_.formNote.isEmpty()) {
            pages_.y += ordered.isEmpty() ? 0 : 14;
            pages_.paragraph(guide_.formNote, 17, true);
        }
        for (int line = 0; line < 2; ++line)
            pages_.rule(pages_.y += formRow, theme_.faintText);
        pages_.y += 10;
        examples();
    }

    /// In as many columns as the longest allows.
    void examples() {
        constexpr double lineHeight = 21;
        double widest = 1;
        for (const QString& example : guide_.examples)
            widest = std::max(widest, labelWidth(example, boardFont(15)) + 20);
        const int across = std::clamp(static_cast<int>(Pages::width / widest), 1, 5);
        for (int index = 0; index < guide_.examples.size(); ++index) {
            if (index % across == 0) {
                pages_.makeRoom(lineHeight);
                pages_.y += lineHeight;
            }
            pages_.text({Pages::width / across * (index % across), pages_.y - lineHeight / 2}, guide_.examples[index],
                        15, false, Pages::width / across);
        }
    }

    /// In two columns, kept together if one page holds them.
    void reference() {
        constexpr double columnWidth = Pages::width / 2 - 20;
        constexpr double longestKept = 900;
        const QFont font = boardFont(14);
        QList<std::pair<QString, double>> lines;
        double total = 0;
        for (const Ruling& ruling : guide_.reference) {
            const QString line = fill("%1  %2", ruling.id, ruling.text);
            lines.append({line, pages_.wrappedHeight(line, font, columnWidth) + 6});
            total += lines.last().second;
        }
        pages_.heading(Text::tr("The rules in short"), std::min(total / 2 + 50, longestKept));
        double top = pages_.y;
        bool second = false;
        double placed = 0;
        for (const auto& [line, height] : std::as_const(lines)) {
            if (height > pages_.roomLeft() && second) {
                pages_.newPage();
                top = pages_.y;
                total -= std::exchange(placed, 0);
                second = false;
            } else if (!second && (height > pages_.roomLeft() || placed + height / 2 > total / 2)) {
                pages_.y = top;
                second = true;
            }
            pages_.wrapped({second ? Pages::width - columnWidth : 0, pages_.y, columnWidth, height}, line, font);
            pages_.y += height;
            placed += height;
        }
    }

    Pages& pages_;
    QPainter& painter_;
    const PlayerView& own_;
    const PlayerGuide& guide_;
    const Theme& theme_ = Theme::paper();
    QList<UnitCard> units_;
    QList<UnitCard> counters_;
};

} // namespace

void printFleetSheet(Pages& pages, const PlayerView& own) {
    SheetPrinter(pages, own).print();
}

} // namespace flagplot
