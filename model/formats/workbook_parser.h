#pragma once

#include "model/core/limits.h"
#include "model/formats/workbook.h"

#include <functional>
#include <map>

class QXmlStreamReader;

/// What the readers of xlsx and ods files share.
namespace flagplot::workbook {

QString attribute(const QXmlStreamReader& xml, QStringView localName);
/// A count or an index from 1, within bounds that keep sums of them small.
qint64 number(const QXmlStreamReader& xml, QStringView localName);
/// Calls `visit` at each start tag inside the current element, until it returns false.
void eachInside(QXmlStreamReader& xml, const std::function<bool()>& visit);

/// Whether an element strikes out the text in it, or lifts that; nothing if it does not say.
using StrikeTest = std::function<std::optional<bool>(const QXmlStreamReader&)>;

/// The text of a cell or a text box in either format, without comments, formulas or phonetic guides.
struct CellText {
    /// With tags round what is struck out.
    QString text;
    bool hasFormula = false;
    /// In an xlsx file, where the runs begin whose own style goes before the cell's.
    qsizetype styledFrom = -1;
    /// What is drawn over it, in an ods file.
    QStringList textBoxes;
};
CellText readCellText(QXmlStreamReader& xml, const StrikeTest& strikes, bool isStruck = false);

/// Gathers cells, in order, into a tab's text. Empty rows and cells cost nothing until something follows them.
class TabWriter {
public:
    TabWriter(const QString& name, bool isHidden) : tab_{.name = name, .isHidden = isHidden} {}

    void hideColumns(qint64 first, qint64 last) { hiddenColumns_[first] = last; }
    /// Before the cell is put. Its words are then repeated, as merged, in each row down to the last.
    void merge(qint64 row, qint64 column, qint64 lastRow) { merges_[{row, column}] = lastRow; }
    void put(qint64 row, qint64 column, const QString& value, bool isInHiddenRow);
    void addTextBox(const QString& text) { textBoxes_ += "\n\n" + text; }

    [[nodiscard]] bool isFull() const { return tab_.tooLarge || textBoxes_.size() > limits::textBytes; }
    [[nodiscard]] Tab finish();

private:
    using Place = std::pair<qint64, qint64>;

    void append(Place place, const QString& value);
    void appendMergedBefore(Place place);

    Tab tab_;
    Place at_;
    QString textBoxes_;
    std::map<qint64, qint64> hiddenColumns_;
    std::map<Place, qint64> merges_;
    /// By the next place that a merged cell covers: its words and last row.
    std::map<Place, std::pair<QString, qint64>> covered_;
};

} // namespace flagplot::workbook

namespace flagplot {

class ZipReader;

/// Parses the parts of a workbook and keeps its tabs, within one allowance of text. After a problem it does nothing.
class WorkbookParser {
public:
    explicit WorkbookParser(ZipReader& zip) : zip_(zip) {}

    [[nodiscard]] bool has(const QString& part) const;
    /// Calls `visit` at each start tag, until it returns false.
    void parse(const QString& part, const std::function<bool(QXmlStreamReader&)>& visit);
    bool keep(const Tab& tab);
    bool spend(qint64 characters);
    void refuse(const Problem& problem);
    [[nodiscard]] Result<QList<Tab>> tabs() const;

private:
    ZipReader& zip_;
    QList<Tab> tabs_;
    Problems problems_;
    qint64 spent_ = 0;
};

void readXlsx(WorkbookParser& parser);
void readOds(WorkbookParser& parser);

} // namespace flagplot
