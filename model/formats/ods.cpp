#include "model/core/text.h"
#include "model/formats/files.h"
#include "model/formats/tags.h"
#include "model/formats/workbook_parser.h"

#include <QSet>
#include <QXmlStreamReader>

namespace flagplot {
namespace {

using namespace workbook;

class OdsReader {
public:
    explicit OdsReader(WorkbookParser& parser) : parser_(parser) {}

    void read() {
        if (parser_.has("styles.xml"))
            parser_.parse("styles.xml", [&](QXmlStreamReader& xml) { return readStyle(xml); });
        parser_.parse("content.xml", [&](QXmlStreamReader& xml) {
            if (xml.name() != u"body")
                return xml.name() == u"table" ? readTable(xml) : readStyle(xml);
            if (xml.readNextStartElement() && xml.name() == u"spreadsheet")
                return true;
            parser_.refuse(error(Text::tr("This is a text document or a drawing, not a spreadsheet. Copy its text.")));
            return false;
        });
    }

private:
    struct Cell {
        QString value;
        qint64 rowsSpanned = 1;
    };

    bool readStyle(QXmlStreamReader& xml) {
        if (xml.name() != u"style")
            return true;
        const QString name = attribute(xml, u"name");
        if (const auto parent = struck_.constFind(attribute(xml, u"parent-style-name")); parent != struck_.cend())
            struck_.insert(name, bool{*parent});
        eachInside(xml, [&] {
            for (const QStringView property : {u"text-line-through-type", u"text-line-through-style"})
                if (const QString line = attribute(xml, property); !line.isEmpty())
                    struck_[name] = line != "none";
            if (attribute(xml, u"display") == "false")
                hiddenTabStyles_ << name;
            return true;
        });
        return parser_.spend(name.size() + 50);
    }

    static bool isCollapsed(const QXmlStreamReader& xml) {
        return attribute(xml, u"visibility") == "collapse" || attribute(xml, u"visibility") == "filter";
    }

    CellText textOf(QXmlStreamReader& xml, bool isStruck) const {
        const auto strikes = [this](const QXmlStreamReader& element) -> std::optional<bool> {
            const auto style = struck_.constFind(attribute(element, u"style-name"));
            return style == struck_.cend() ? std::nullopt : std::optional(*style);
        };
        return readCellText(xml, strikes, isStruck);
    }

    bool readTable(QXmlStreamReader& xml) {
        TabWriter writer(attribute(xml, u"name"), hiddenTabStyles_.contains(attribute(xml, u"style-name")));
        qint64 row = 0;
        qint64 column = 0;
        struckColumns_.clear();
        eachInside(xml, [&] {
            if (xml.name() == u"shapes") {
                for (const QString& box : textOf(xml, false).textBoxes)
                    writer.addTextBox(box);
            } else if (xml.name() == u"table-column") {
                const qint64 first = std::exchange(column, column + number(xml, u"number-columns-repeated"));
                struckColumns_[column] = struck_.value(attribute(xml, u"default-cell-style-name"));
                if (isCollapsed(xml))
                    writer.hideColumns(first, column - 1);
                return parser_.spend(10);
            } else if (xml.name() == u"table-row") {
                const qint64 end = row + number(xml, u"number-rows-repeated");
                const bool isHidden = isCollapsed(xml);
                const std::map<qint64, Cell> cells = readRow(xml, writer);
                for (; row < end && !cells.empty() && !writer.isFull(); ++row)
                    for (const auto& [at, cell] : cells) {
                        if (cell.rowsSpanned > 1)
                            writer.merge(row, at, row + cell.rowsSpanned - 1);
                        writer.put(row, at, cell.value, isHidden);
                    }
                row = end;
            }
            return !writer.isFull();
        });
        const Tab tab = writer.finish();
        // All tabs are in one part, so the next could be reached only by parsing the rest of this one.
        if (tab.tooLarge)
            parser_.refuse(tooLarge(limits::textBytes, fill(Text::tr("a table (the tab “%1”)"), excerpt(tab.name))));
        return parser_.keep(tab);
    }

    std::map<qint64, Cell> readRow(QXmlStreamReader& xml, TabWriter& writer) const {
        std::map<qint64, Cell> cells;
        qint64 column = 0;
        qint64 size = 0;
        eachInside(xml, [&] {
            const qint64 end = column + number(xml, u"number-columns-repeated");
            const QString style = attribute(xml, u"style-name");
            const QString formula = attribute(xml, u"formula");
            const bool hasValue = std::ranges::any_of(xml.attributes(), [](const QXmlStreamAttribute& it) {
                return it.name() == u"value-type" || it.name() == u"string-value";
            });
            const bool isCovered = xml.name() == u"covered-table-cell";
            Cell cell{.rowsSpanned = number(xml, u"number-rows-spanned")};
            const auto byColumn = struckColumns_.upper_bound(column);
            const CellText read = textOf(xml, style.isEmpty() ? byColumn != struckColumns_.end() && byColumn->second
                                                              : struck_.value(style));
            cell.value = isCovered ? tags::around(tags::hidden, read.text) : read.text;
            if (!formula.isEmpty() && (read.text.isEmpty() ? !hasValue : read.text.startsWith('#')))
                cell.value = tags::around(tags::formula, "?");
            for (const QString& box : read.textBoxes)
                writer.addTextBox(box);
            for (; column < end && !cell.value.isEmpty() && size <= limits::textBytes; size += cell.value.size() + 1)
                cells[column++] = cell;
            column = end;
            return !writer.isFull();
        });
        return cells;
    }

    WorkbookParser& parser_;
    /// By the names of the styles that say.
    QHash<QString, bool> struck_;
    QSet<QString> hiddenTabStyles_;
    /// By the column after the last that has the style.
    std::map<qint64, bool> struckColumns_;
};

} // namespace

void readOds(WorkbookParser& parser) {
    OdsReader(parser).read();
}

} // namespace flagplot
