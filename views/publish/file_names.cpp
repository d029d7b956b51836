#include "views/publish/file_names.h"

#include <QRegularExpression>

namespace flagplot {

QString safeFileName(const QString& text) {
    static const QRegularExpression forbidden(R"([\p{C}<>:"/\\|?*]|\.(?=\.)|(?<=\.)\.|^[.\s-]|[.\s]$)");
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    const QString name = text.normalized(QString::NormalizationForm_C).left(60).replace(forbidden, "_");
    return name.isEmpty() || device.match(name).hasMatch() ? '_' + name : name;
}

QStringList safeFileNames(const QStringList& texts) {
    // Names that need no change keep them, whoever comes first.
    QStringList names(texts.size());
    for (const bool unchanged : {true, false}) {
        for (qsizetype index = 0; index < texts.size(); ++index) {
            const QString safe = safeFileName(texts[index]);
            if ((safe == texts[index]) != unchanged)
                continue;
            QString name = safe;
            for (int copy = 2; names.contains(name, Qt::CaseInsensitive); ++copy)
                name = safe + ' ' + QString::number(copy);
            names[index] = name;
        }
    }
    return names;
}

} // namespace flagplot
