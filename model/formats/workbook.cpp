#include "model/formats/workbook.h"

#include "model/core/text.h"
#include "model/formats/workbook_parser.h"
#include "model/formats/zip.h"

namespace flagplot {

bool isZip(const QByteArray& bytes) {
    return bytes.startsWith("PK\x03\x04");
}

Result<QList<Tab>> readWorkbook(const QByteArray& bytes) {
    ZipReader zip(bytes);
    if (const Status status = zip.open(); !status)
        return status.problems();
    WorkbookParser parser(zip);
    if (zip.contains("xl/workbook.xml"))
        readXlsx(parser);
    else if (zip.contains("content.xml"))
        readOds(parser);
    else
        return error(Text::tr("This zip file is not an xlsx or ods spreadsheet. For a text document, copy its text."));
    return parser.tabs();
}

} // namespace flagplot
