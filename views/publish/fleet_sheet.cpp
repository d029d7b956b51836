#include "views/publish/fleet_sheet.h"

#include "model/core/text.h"
#include "views/publish/letters.h"
#include "views/render/art.h"
#include "views/render/map_files.h"

#include <QPainter>
#include <QPdfWriter>

namespace flagplot {
namespace {

/// A page is this wide on any paper, and as tall as the paper's shape makes it.
constexpr double pageWidth = 1100;
constexpr double cardHeight = 96;
constexpr double formRow = 35;
constexpr double footerHeight = 36;

class SheetPrinter {
public:
    SheetPrinter(QPagedPaintDevice& device, QPainter& painter, const PublicTurn& turn, const PlayerTurn& own)
        : device_(device), painter_(painter), turn_(turn), own_(own), briefing_(own.briefing),
          colour_(turn.picture.seats[own.briefing.seat].colour),
          bottom_(pageWidth * device.height() / device.width() - footerHeight) {
        std::ranges::copy_if(briefing_.units, std::back_inserter(cards_),
                             [&](const UnitCard& it) { return it.token.seat == briefing_.seat; });
    }

    void print() {
        startPage();
        paragraph(allowanceText(turn_, briefing_), 19, true);
        if (briefing_.takesOrders && !turn_.deadline.isEmpty())
            paragraph(fill(Text::tr("Orders are due by %1."), turn_.deadline), 19);
        heading(Text::tr("Fleet"), cardHeight);
        for (const UnitCard& card : std::as_const(cards_))
            unit(card);
        if (cards_.isEmpty())
            paragraph(Text::tr("No units."), 18);
        y_ += 12;
        for (const auto& [title, lines] : briefing_.lists)
            list(title, lines);
        if (briefing_.takesOrders)
            orderForm();
        reference();
    }

private:
    void startPage() {
        drawBadge(painter_, theme_, {.seat = briefing_.seat}, colour_, {28, 32}, 24);
        text({68, 20}, own_.player, 32, true, pageWidth - 260);
        text({68, 54}, turn_.picture.title, 19, false, pageWidth - 260, theme_.faintText);
        drawLabel(painter_, {pageWidth, 22}, Qt::AlignRight, fill(Text::tr("Turn %1"), briefing_.turn),
                  boardFont(32, true), theme_.text);
        drawLabel(painter_, {pageWidth, 54}, Qt::AlignRight, Text::tr("Fleet sheet"), boardFont(19), theme_.faintText);
        drawLabel(painter_, {pageWidth, bottom_ + footerHeight - 12}, Qt::AlignRight,
                  fill(Text::tr("Page %1"), ++page_), boardFont(15), theme_.faintText);
        rule(76, theme_.text, 2);
        y_ = 90;
    }

    /// Starts a new page unless this much still fits, and says whether it did.
    bool makeRoom(double height) {
        if (y_ + height <= bottom_)
            return false;
        device_.newPage();
        startPage();
        return true;
    }

    void rule(double y, const QColor& colour, double width = 1) {
        painter_.setPen(QPen(colour, width));
        painter_.drawLine(QPointF(0, y), QPointF(pageWidth, y));
    }

    /// On one line, in smaller letters if need be: a sheet never cuts a name short.
    void text(QPointF at, const QString& words, int size, bool bold, double room,
              const QColor& colour = Theme::paper().text) {
        while (size > 4 && labelWidth(words, boardFont(size, bold)) > room)
            --size;
        drawLabel(painter_, at, Qt::AlignLeft, words, boardFont(size, bold), colour);
    }

    double wrappedHeight(const QString& words, const QFont& font, double width) {
        painter_.setFont(font);
        return painter_.boundingRect(QRectF(0, 0, width, 1e5), Qt::TextWordWrap, words).height();
    }

    void wrapped(const QRectF& area, const QString& words, const QFont& font, const QColor& colour) {
        painter_.setFont(font);
        painter_.setPen(colour);
        painter_.drawText(area, Qt::TextWordWrap | Qt::TextDontClip, words);
    }

    void paragraph(const QString& words, int size, bool bold = false, double indent = 0) {
        const double height = wrappedHeight(words, boardFont(size, bold), pageWidth - indent);
        makeRoom(height);
        wrapped({indent, y_, pageWidth - indent, height}, words, boardFont(size, bold), theme_.text);
        y_ += height + 4;
    }

    void heading(const QString& title, double firstItem) {
        makeRoom(50 + firstItem);
        text({0, y_ + 30}, title, 22, true, pageWidth);
        y_ += 48;
    }

    void list(const QString& title, const QStringList& lines) {
        constexpr double indent = 190;
        makeRoom(28);
        text({0, y_ + 11}, title, 18, true, indent - 10);
        for (const QString& line : lines.isEmpty() ? QStringList{Text::tr("None.")} : lines)
            paragraph(line, 18, false, indent);
    }

    void figure(QPointF at, const QString& caption, const QString& value) {
        drawLabel(painter_, at, Qt::AlignHCenter, caption, boardFont(13), theme_.faintText);
        drawLabel(painter_, at + QPointF(0, 28), Qt::AlignHCenter, value, boardFont(23, true), theme_.text);
    }

    void unit(const UnitCard& card) {
        const Token& token = card.token;
        const QString upgrade = card.effect.isEmpty() ? card.upgrade : fill("%1: %2", card.upgrade, card.effect);
        const double extra = upgrade.isEmpty() ? 0 : wrappedHeight(upgrade, boardFont(16), pageWidth - 80) + 2;
        const double height = cardHeight - 22 + extra;
        makeRoom(height);
        rule(y_, theme_.grid);
        drawArt(painter_, token.art, {34, y_ + 37}, 56, theme_.text);
        text({80, y_ + 24}, token.label, 23, true, 370);
        text({80, y_ + 52}, card.className, 16, false, 370, theme_.faintText);
        figure({500, y_ + 18}, Text::tr("Hex"), token.hex.isSet() ? toText(token.hex) : "–");
        figure({580, y_ + 18}, Text::tr("Speed"), QString::number(card.speed));
        hpBoxes(token, 640);
        drawLabel(painter_, {990, y_ + 12}, Qt::AlignHCenter, Text::tr("Dice at distance"), boardFont(13),
                  theme_.faintText);
        for (int range = 0; range < card.dice.size(); ++range) {
            const double x = 910 + 40 * range;
            drawLabel(painter_, {x, y_ + 30}, Qt::AlignHCenter, QString::number(range), boardFont(13),
                      theme_.faintText);
            drawLabel(painter_, {x, y_ + 53}, Qt::AlignHCenter,
                      card.dice[range] > 0 ? QString::number(card.dice[range]) : "–", boardFont(23, true), theme_.text);
        }
        wrapped({80, y_ + 68, pageWidth - 80, extra}, upgrade, boardFont(16), theme_.text);
        y_ += height;
    }

    /// HP that is lost is crossed out, and the rest is left to cross out by hand.
    void hpBoxes(const Token& token, double left) {
        const double pitch = std::min(29.0, 232.0 / token.maxHp);
        text({left, y_ + 18}, fill(Text::tr("HP %1 of %2"), token.hp, token.maxHp), 13, false, 200, theme_.faintText);
        painter_.setPen(QPen(theme_.text, 1.6));
        painter_.setBrush(Qt::NoBrush);
        for (int box = 0; box < token.maxHp; ++box) {
            const QRectF square(left + box * pitch, y_ + 34, pitch * 0.82, 24);
            painter_.drawRect(square);
            if (box >= token.hp)
                painter_.drawLines(QList{QLineF(square.topLeft(), square.bottomRight()),
                                         QLineF(square.topRight(), square.bottomLeft())});
        }
    }

    void orderForm() {
        const QList<double> columns{0, 400, 500, 700, 900, pageWidth};
        const auto cells = [&](const QStringList& words, bool bold) {
            for (int column = 0; column + 1 < columns.size(); ++column) {
                painter_.setPen(QPen(theme_.faintText, 1));
                painter_.setBrush(Qt::NoBrush);
                painter_.drawRect(QRectF(columns[column], y_, columns[column + 1] - columns[column], formRow));
                text({columns[column] + 10, y_ + formRow / 2}, words.value(column), 17, bold,
                     columns[column + 1] - columns[column] - 20);
            }
            y_ += formRow;
        };
        const QStringList headings{Text::tr("Unit"), Text::tr("From"), Text::tr("Shoot"), Text::tr("Jump to"),
                                   Text::tr("Retreat to")};
        heading(fill(Text::tr("Orders for turn %1"), briefing_.turn),
                formRow * static_cast<double>(std::min<qsizetype>(cards_.size(), 6) + 1));
        cells(headings, true);
        for (const UnitCard& card : std::as_const(cards_)) {
            if (makeRoom(formRow))
                cells(headings, true);
            cells({card.token.label, toText(card.token.hex)}, false);
        }
        makeRoom(formRow * 3 + 50);
        text({0, y_ + 26}, Text::tr("Builds, upgrades and standing orders:"), 17, true, pageWidth);
        y_ += 30;
        for (int line = 0; line < 2; ++line)
            rule(y_ += formRow, theme_.faintText);
        y_ += 10;
        paragraph(briefing_.examples.join("   "), 15);
    }

    /// In two columns, kept together.
    void reference() {
        constexpr double columnWidth = pageWidth / 2 - 20;
        const QFont font = boardFont(14);
        std::array<QStringList, 2> halves;
        for (qsizetype index = 0; index < briefing_.reference.size(); ++index)
            halves.at(2 * index / briefing_.reference.size())
                << fill("%1  %2", briefing_.reference[index].id, briefing_.reference[index].text);
        const auto heightOf = [&](const QStringList& lines) {
            return wrappedHeight(lines.join('\n'), font, columnWidth) + 6.0 * static_cast<double>(lines.size());
        };
        heading(Text::tr("The rules in short"), std::max(heightOf(halves[0]), heightOf(halves[1])));
        for (size_t half = 0; half < halves.size(); ++half) {
            double y = y_;
            for (const QString& line : std::as_const(halves.at(half))) {
                const double height = wrappedHeight(line, font, columnWidth);
                wrapped({half == 0 ? 0 : pageWidth - columnWidth, y, columnWidth, height}, line, font, theme_.text);
                y += height + 6;
            }
        }
    }

    QPagedPaintDevice& device_;
    QPainter& painter_;
    const PublicTurn& turn_;
    const PlayerTurn& own_;
    const Briefing& briefing_;
    const Theme& theme_ = Theme::paper();
    QColor colour_;
    QList<UnitCard> cards_;
    double bottom_;
    double y_ = 0;
    int page_ = 0;
};

} // namespace

bool printFleetSheets(QPagedPaintDevice& device, const PublicTurn& turn, const QList<PlayerTurn>& players) {
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(device.width() / pageWidth, device.width() / pageWidth);
    for (const PlayerTurn& own : players) {
        if (&own != &players.first())
            device.newPage();
        SheetPrinter(device, painter, turn, own).print();
    }
    return painter.end();
}

Result<QByteArray> fleetSheetPdf(const PublicTurn& turn, const PlayerTurn& own, QPageSize::PageSizeId paper) {
    return pdfOf(fill("%1: %2", turn.picture.title, own.player), [&](QPdfWriter& writer) {
        writer.setPageLayout({QPageSize(paper), QPageLayout::Portrait, sheetMargins, QPageLayout::Millimeter});
        return printFleetSheets(writer, turn, {own});
    });
}

} // namespace flagplot
