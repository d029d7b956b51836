#include "model/formats/tags.h"
#include "model/formats/workbook_parser.h"

#include <QDir>
#include <QXmlStreamReader>

namespace flagplot {
namespace {

using namespace workbook;

bool isOn(const QString& flag) {
    return flag == "1" || flag == "true";
}

std::optional<bool> xlsxStrikes(const QXmlStreamReader& xml) {
    if (xml.name() == u"strike")
        return attribute(xml, u"val").isEmpty() || isOn(attribute(xml, u"val"));
    if (xml.name() == u"rPr")
        return attribute(xml, u"strike") == "sngStrike" || attribute(xml, u"strike") == "dblStrike";
    return {};
}

/// The row and column of "D2", from zero.
std::pair<qint64, qint64> placeOf(QStringView reference) {
    qint64 column = 0;
    qsizetype at = 0;
    for (; at < std::min<qsizetype>(3, reference.size()) && reference[at] >= 'A' && reference[at] <= 'Z'; ++at)
        column = column * 26 + (reference[at].unicode() - 'A' + 1);
    return {qint64{reference.sliced(at).toInt()} - 1, column - 1};
}

class XlsxReader {
public:
    explicit XlsxReader(WorkbookParser& parser) : parser_(parser) {}

    void read() {
        struct Sheet {
            QString name;
            QString id;
            bool isHidden = false;
        };
        std::map<QString, QString> parts = linksOf("xl/workbook.xml");
        QList<Sheet> sheets;
        parser_.parse("xl/workbook.xml", [&](QXmlStreamReader& xml) {
            if (xml.name() == u"sheet")
                sheets.append({attribute(xml, u"name"), attribute(xml, u"id"),
                               attribute(xml, u"state").endsWith("hidden", Qt::CaseInsensitive)});
            return parser_.spend(100 + attribute(xml, u"name").size());
        });
        if (parser_.has("xl/styles.xml"))
            readStyles();
        if (parser_.has("xl/sharedStrings.xml"))
            parser_.parse("xl/sharedStrings.xml", [&](QXmlStreamReader& xml) {
                return xml.name() != u"si" ||
                       parser_.spend(strings_.emplace_back(readCellText(xml, xlsxStrikes)).text.size() + 50);
            });
        for (const Sheet& sheet : std::as_const(sheets))
            if (const auto part = parts.extract(sheet.id))
                readSheet({sheet.name, sheet.isHidden}, part.mapped());
    }

private:
    /// The parts that a part refers to, by their ids.
    std::map<QString, QString> linksOf(const QString& part) {
        const QString folder = part.section('/', 0, -2);
        std::map<QString, QString> links;
        parser_.parse(folder + "/_rels/" + part.section('/', -1) + ".rels", [&](QXmlStreamReader& xml) {
            const QString target = attribute(xml, u"Target");
            links[attribute(xml, u"Id")] =
                target.startsWith('/') ? target.mid(1) : QDir::cleanPath(folder + '/' + target);
            return parser_.spend(target.size() + 100);
        });
        return links;
    }

    void readStyles() {
        QList<bool> fonts;
        parser_.parse("xl/styles.xml", [&](QXmlStreamReader& xml) {
            if (xml.name() == u"fonts" || xml.name() == u"cellXfs")
                eachInside(xml, [&] {
                    if (xml.name() == u"font")
                        fonts << false;
                    else if (xml.name() == u"strike" && !fonts.isEmpty())
                        fonts.last() = xlsxStrikes(xml).value_or(false);
                    else if (xml.name() == u"xf")
                        struckStyles_ << fonts.value(attribute(xml, u"fontId").toInt());
                    return true;
                });
            return true;
        });
    }

    QString readCell(QXmlStreamReader& xml) const {
        const QString type = attribute(xml, u"t");
        const bool isStruck = struckStyles_.value(attribute(xml, u"s").toInt());
        CellText cell = readCellText(xml, xlsxStrikes);
        if (cell.hasFormula && (type == "e" || (cell.text.isEmpty() && type != "str")))
            return tags::around(tags::formula, "?");
        if (type == "s" && !cell.text.isEmpty())
            cell = strings_.value(cell.text.toInt());
        const qsizetype plain = cell.styledFrom < 0 ? cell.text.size() : cell.styledFrom;
        return isStruck ? tags::around(tags::struck, cell.text.left(plain)) + cell.text.mid(plain) : cell.text;
    }

    void readSheet(TabWriter writer, const QString& part) {
        struct Cell {
            qint64 row = -1;
            qint64 column = -1;
            QString value;
            bool isInHiddenRow = false;
        };
        // Which cells are merged is said only after them.
        QList<Cell> cells;
        Cell cell;
        qint64 size = 0;
        QString drawing;
        parser_.parse(part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"row") {
                cell = {.row = std::max(cell.row + 1, number(xml, u"r") - 1),
                        .isInHiddenRow = isOn(attribute(xml, u"hidden"))};
            } else if (xml.name() == u"c") {
                cell.column = std::max(cell.column + 1, placeOf(attribute(xml, u"r")).second);
                cell.value = readCell(xml);
                if (!cell.value.isEmpty())
                    size += cells.emplace_back(cell).value.size() + 1;
            } else if (xml.name() == u"col" && isOn(attribute(xml, u"hidden"))) {
                writer.hideColumns(number(xml, u"min") - 1, number(xml, u"max") - 1);
            } else if (xml.name() == u"mergeCell") {
                const QString range = attribute(xml, u"ref");
                const auto [row, column] = placeOf(range.section(':', 0, 0));
                writer.merge(row, column, placeOf(range.section(':', 1)).first);
                return parser_.spend(50);
            } else if (xml.name() == u"drawing") {
                drawing = attribute(xml, u"id");
            }
            return size <= limits::textBytes + 1;
        });
        for (const Cell& it : std::as_const(cells))
            writer.put(it.row, it.column, it.value, it.isInHiddenRow);
        if (!drawing.isEmpty())
            parser_.parse(linksOf(part)[drawing], [&](QXmlStreamReader& xml) {
                if (xml.name() == u"txBody")
                    writer.addTextBox(readCellText(xml, xlsxStrikes).text);
                return !writer.isFull();
            });
        parser_.keep(writer.finish());
    }

    WorkbookParser& parser_;
    QList<CellText> strings_;
    QList<bool> struckStyles_;
};

} // namespace

void readXlsx(WorkbookParser& parser) {
    XlsxReader(parser).read();
}

} // namespace flagplot
