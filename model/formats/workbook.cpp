#include "model/formats/workbook.h"

#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/formats/delimited.h"
#include "model/formats/files.h"
#include "model/formats/zip.h"

#include <QXmlStreamReader>

#include <functional>
#include <map>

namespace flagplot {
namespace {

constexpr qint64 mostRepeats = 2 * limits::textBytes;
/// All tabs together: a few bytes of XML can repeat a cell a million times.
constexpr qint64 mostWorkbookText = 20 * limits::textBytes;

/// Gathers cells into a tab's text. Empty rows and cells cost nothing until something follows them.
class TabWriter {
public:
    explicit TabWriter(const QString& name) : tab_{.name = name} {}

    void put(qint64 row, qint64 column, const QString& value) {
        if (value.isEmpty() || tab_.tooLarge)
            return;
        if (row > row_)
            column_ = 0;
        const qint64 down = std::max<qint64>(0, row - row_);
        const qint64 across = std::max<qint64>(down > 0 || tab_.text.isEmpty() ? 0 : 1, column - column_);
        if (tab_.text.size() + down + across + value.size() > limits::textBytes) {
            tab_ = {.name = tab_.name, .tooLarge = true};
            return;
        }
        tab_.text += QString(down, '\n') + QString(across, '\t') + joinRow({value}, '\t');
        row_ += down;
        column_ += across;
    }

    [[nodiscard]] bool isFull() const { return tab_.tooLarge; }
    [[nodiscard]] const Tab& tab() const { return tab_; }

private:
    Tab tab_;
    qint64 row_ = 0;
    qint64 column_ = 0;
};

QString attribute(const QXmlStreamReader& xml, QStringView localName) {
    for (const QXmlStreamAttribute& candidate : xml.attributes())
        if (candidate.name() == localName)
            return candidate.value().toString();
    return {};
}

qint64 repeats(const QXmlStreamReader& xml, QStringView localName) {
    return std::clamp<qint64>(attribute(xml, localName).toLongLong(), 1, mostRepeats);
}

/// Calls `visit` at each start tag inside the current element, until it returns false.
void eachInside(QXmlStreamReader& xml, const std::function<bool()>& visit) {
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isDTD())
            xml.raiseError(Text::tr("it declares a document type"));
        if (xml.isStartElement()) {
            ++depth;
            if (!visit())
                return;
        }
        // The visitor may have read on to its element's end.
        depth -= xml.isEndElement() ? 1 : 0;
    }
}

/// The text of a cell in either format, without comments, formulas or phonetic guides.
QString cellText(QXmlStreamReader& xml) {
    QString text;
    int inText = 0;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        const QStringView name = xml.name();
        const bool holdsText = name == u"t" || name == u"v" || name == u"p";
        if (xml.isStartElement() && (name == u"annotation" || name == u"rPh" || name == u"f")) {
            xml.skipCurrentElement();
        } else if (xml.isStartElement()) {
            ++depth;
            inText += holdsText ? 1 : 0;
            if ((name == u"p" && !text.isEmpty()) || name == u"line-break")
                text += '\n';
            if (name == u"s" || name == u"tab")
                text += ' ';
        } else if (xml.isEndElement()) {
            --depth;
            inText -= holdsText ? 1 : 0;
        } else if (xml.isCharacters() && inText > 0 && text.size() <= limits::textBytes) {
            text += xml.text().left(limits::textBytes + 1);
        }
    }
    return text.replace("_x000D_", "");
}

class WorkbookReader {
public:
    explicit WorkbookReader(ZipReader& zip) : zip_(zip) {}

    Result<QList<Tab>> read() {
        if (zip_.contains("xl/workbook.xml"))
            readXlsx();
        else if (zip_.contains("content.xml"))
            parse("content.xml", [&](QXmlStreamReader& xml) { return xml.name() != u"table" || readOdsTable(xml); });
        else
            return error(
                Text::tr("This zip file is not an xlsx or ods spreadsheet. For a text document, copy its text."));
        if (!problems_.isEmpty())
            return problems_;
        if (tabs_.isEmpty())
            return error(Text::tr("This file has no spreadsheet cells with anything in them."));
        return tabs_;
    }

private:
    void parse(const QString& part, const std::function<bool(QXmlStreamReader&)>& visit) {
        if (!problems_.isEmpty())
            return;
        const Status status = zip_.stream(part, [&](QIODevice& device) {
            QXmlStreamReader xml(&device);
            eachInside(xml, [&] { return visit(xml); });
            if (xml.hasError())
                problems_ << error(fill(Text::tr("This spreadsheet is damaged in %1: %2"), part, xml.errorString()));
        });
        if (!status)
            problems_ = status.problems();
    }

    bool keep(const TabWriter& writer) {
        if (writer.isFull() || !writer.tab().text.trimmed().isEmpty())
            tabs_ << writer.tab();
        return spend(writer.isFull() ? limits::textBytes : writer.tab().text.size());
    }

    bool spend(qint64 characters) {
        spent_ += characters;
        if (spent_ > mostWorkbookText && problems_.isEmpty())
            problems_ << error(fill(Text::tr("This spreadsheet is past the limit of %1 MB of text."),
                                    mostWorkbookText / limits::megabyte));
        return problems_.isEmpty();
    }

    void readXlsx() {
        std::map<QString, QString> parts;
        parse("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader& xml) {
            const QString target = attribute(xml, u"Target");
            parts[attribute(xml, u"Id")] = target.startsWith('/') ? target.mid(1) : "xl/" + target;
            return spend(target.size() + 100);
        });
        QList<std::pair<QString, QString>> sheets;
        parse("xl/workbook.xml", [&](QXmlStreamReader& xml) {
            if (xml.name() == u"sheet")
                sheets.append({attribute(xml, u"name"), attribute(xml, u"id")});
            return spend(100);
        });
        if (zip_.contains("xl/sharedStrings.xml"))
            parse("xl/sharedStrings.xml", [&](QXmlStreamReader& xml) {
                return xml.name() != u"si" || spend(strings_.emplace_back(cellText(xml)).size() + 50);
            });
        for (const auto& [name, id] : std::as_const(sheets))
            if (const auto part = parts.extract(id))
                readXlsxSheet(name, part.mapped());
    }

    void readXlsxSheet(const QString& name, const QString& part) {
        TabWriter writer(name);
        qint64 row = -1;
        qint64 column = -1;
        parse(part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"row") {
                row = std::max(row + 1, repeats(xml, u"r") - 1);
                column = -1;
            } else if (xml.name() == u"c") {
                column = std::max(column + 1, columnOf(attribute(xml, u"r")));
                const bool shared = attribute(xml, u"t") == "s";
                const QString value = cellText(xml);
                writer.put(row, column, shared && !value.isEmpty() ? strings_.value(value.toInt()) : value);
            }
            return !writer.isFull();
        });
        keep(writer);
    }

    static qint64 columnOf(const QString& reference) {
        qint64 column = 0;
        for (const QChar c : reference.left(3))
            if (c >= 'A' && c <= 'Z')
                column = column * 26 + (c.unicode() - 'A' + 1);
        return column - 1;
    }

    bool readOdsTable(QXmlStreamReader& xml) {
        TabWriter writer(attribute(xml, u"name"));
        qint64 row = 0;
        eachInside(xml, [&] {
            if (xml.name() != u"table-row")
                return true;
            const qint64 end = row + repeats(xml, u"number-rows-repeated");
            const std::map<qint64, QString> cells = readOdsRow(xml);
            for (; row < end && !cells.empty() && !writer.isFull(); ++row)
                for (const auto& [column, value] : cells)
                    writer.put(row, column, value);
            row = end;
            return !writer.isFull();
        });
        // All tabs are in one part, so the next could be reached only by parsing the rest of this one.
        if (writer.isFull())
            problems_ << tooLarge(limits::textBytes,
                                  fill(Text::tr("a table (the tab “%1”)"), excerpt(writer.tab().name)));
        return keep(writer);
    }

    static std::map<qint64, QString> readOdsRow(QXmlStreamReader& xml) {
        std::map<qint64, QString> cells;
        qint64 column = 0;
        qint64 size = 0;
        eachInside(xml, [&] {
            const qint64 end = column + repeats(xml, u"number-columns-repeated");
            const QString value = cellText(xml);
            for (; column < end && !value.isEmpty() && size <= limits::textBytes; ++column, size += value.size() + 1)
                cells[column] = value;
            column = end;
            return true;
        });
        return cells;
    }

    ZipReader& zip_;
    QStringList strings_;
    QList<Tab> tabs_;
    Problems problems_;
    qint64 spent_ = 0;
};

} // namespace

bool isZip(const QByteArray& bytes) {
    return bytes.startsWith("PK\x03\x04");
}

Result<QList<Tab>> readWorkbook(const QByteArray& bytes) {
    ZipReader zip(bytes);
    if (const Status status = zip.open(); !status)
        return status.problems();
    return WorkbookReader(zip).read();
}

} // namespace flagplot
