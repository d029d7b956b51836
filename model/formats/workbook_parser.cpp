#include "model/formats/workbook_parser.h"

#include "model/core/text.h"
#include "model/formats/delimited.h"
#include "model/formats/tags.h"
#include "model/formats/zip.h"

#include <QXmlStreamReader>

namespace flagplot::workbook {

QString attribute(const QXmlStreamReader& xml, QStringView localName) {
    for (const QXmlStreamAttribute& candidate : xml.attributes())
        if (candidate.name() == localName)
            return candidate.value().toString();
    return {};
}

qint64 number(const QXmlStreamReader& xml, QStringView localName) {
    return std::clamp<qint64>(attribute(xml, localName).toLongLong(), 1, 2 * limits::textBytes);
}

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

CellText readCellText(QXmlStreamReader& xml, const StrikeTest& strikes, bool isStruck) {
    struct Level {
        bool isStruck = false;
        bool holdsText = false;
        bool isInBox = false;
    };
    CellText cell;
    QList<Level> open{{.isStruck = isStruck}};
    while (!open.isEmpty() && xml.readNext() != QXmlStreamReader::Invalid) {
        const QStringView name = xml.name();
        QString& text = open.last().isInBox ? cell.textBoxes.last() : cell.text;
        if (xml.isStartElement() && (name == u"annotation" || name == u"rPh" || name == u"f")) {
            cell.hasFormula |= name == u"f";
            xml.skipCurrentElement();
        } else if (xml.isStartElement()) {
            if ((name == u"p" && !text.isEmpty()) || name == u"line-break" || name == u"br")
                text += '\n';
            if (name == u"s" || name == u"tab")
                text += ' ';
            open << open.last();
            open.last().holdsText |= name == u"t" || name == u"v" || name == u"p";
            if (name == u"rPr" && cell.styledFrom < 0)
                cell.styledFrom = text.size();
            // In xlsx the style of a run stands inside it, before its text.
            const qsizetype styled = name == u"strike" ? 3 : name == u"rPr" ? 2 : 1;
            if (const std::optional<bool> struck = strikes(xml); struck && styled <= open.size())
                open[open.size() - styled].isStruck = *struck;
            if (name == u"frame" || name == u"custom-shape") {
                open.last() = {.isInBox = true};
                cell.textBoxes << QString();
            }
        } else if (xml.isEndElement()) {
            open.removeLast();
        } else if (xml.isCharacters() && open.last().holdsText && text.size() <= limits::textBytes) {
            const QString words = xml.text().left(limits::textBytes + 1).toString().remove("_x000D_");
            text += open.last().isStruck ? tags::around(tags::struck, words) : words;
        }
    }
    return cell;
}

void TabWriter::put(qint64 row, qint64 column, const QString& value, bool isInHiddenRow) {
    if (value.isEmpty())
        return;
    const Place place{row, column};
    appendMergedBefore(place);
    // A merged cell may lie over words that nobody sees.
    const auto hidden = hiddenColumns_.upper_bound(column);
    const bool isHidden = isInHiddenRow || covered_.contains(place) ||
                          (hidden != hiddenColumns_.begin() && std::prev(hidden)->second >= column);
    append(place, isHidden ? tags::around(tags::hidden, value) : value);
    if (const auto merge = merges_.find(place); merge != merges_.end() && merge->second > row)
        covered_[{row + 1, column}] = {tags::around(tags::merged, value.simplified()), merge->second};
}

void TabWriter::appendMergedBefore(Place place) {
    while (!covered_.empty() && covered_.begin()->first < place && !tab_.tooLarge) {
        auto cell = covered_.extract(covered_.begin());
        // A row with nothing of its own stays empty.
        qint64& row = cell.key().first;
        if (cell.key() > at_ && (row == at_.first || row == place.first))
            append(cell.key(), cell.mapped().first);
        row = std::max(row + 1, place.first);
        if (row <= cell.mapped().second)
            covered_.insert(std::move(cell));
    }
}

void TabWriter::append(Place place, const QString& value) {
    auto& [row, column] = at_;
    if (place.first > row)
        column = 0;
    const qint64 down = std::max<qint64>(0, place.first - row);
    const qint64 across = std::max<qint64>(down > 0 || tab_.text.isEmpty() ? 0 : 1, place.second - column);
    tab_.tooLarge |= tab_.text.size() + down + across + value.size() > limits::textBytes;
    if (tab_.tooLarge)
        return;
    tab_.text += QString(down, '\n') + QString(across, '\t') + joinRow({value}, '\t');
    row += down;
    column += across;
}

Tab TabWriter::finish() {
    appendMergedBefore({at_.first, std::numeric_limits<qint64>::max()});
    tab_.text += textBoxes_;
    tab_.tooLarge |= tab_.text.size() > limits::textBytes;
    if (tab_.tooLarge)
        tab_.text.clear();
    return tab_;
}

} // namespace flagplot::workbook

namespace flagplot {

bool WorkbookParser::has(const QString& part) const {
    return zip_.contains(part);
}

void WorkbookParser::parse(const QString& part, const std::function<bool(QXmlStreamReader&)>& visit) {
    if (!problems_.isEmpty())
        return;
    const Status status = zip_.stream(part, [&](QIODevice& device) {
        QXmlStreamReader xml(&device);
        workbook::eachInside(xml, [&] { return visit(xml); });
        if (xml.hasError())
            refuse(error(fill(Text::tr("This spreadsheet is damaged in %1: %2"), part, xml.errorString())));
    });
    if (!status)
        problems_ = status.problems();
}

bool WorkbookParser::keep(const Tab& tab) {
    if (tab.tooLarge || !tab.text.trimmed().isEmpty())
        tabs_ << tab;
    return spend(tab.tooLarge ? limits::textBytes : tab.text.size());
}

bool WorkbookParser::spend(qint64 characters) {
    // All tabs together: a few bytes of XML can repeat a cell a million times.
    constexpr qint64 most = 20 * limits::textBytes;
    spent_ += characters;
    if (spent_ > most)
        refuse(error(fill(Text::tr("This spreadsheet is past the limit of %1 MB of text."), most / limits::megabyte)));
    return problems_.isEmpty();
}

void WorkbookParser::refuse(const Problem& problem) {
    if (problems_.isEmpty())
        problems_ << problem;
}

Result<QList<Tab>> WorkbookParser::tabs() const {
    if (!problems_.isEmpty())
        return problems_;
    if (tabs_.isEmpty())
        return error(Text::tr("This file has no spreadsheet cells with anything in them."));
    return tabs_;
}

} // namespace flagplot
