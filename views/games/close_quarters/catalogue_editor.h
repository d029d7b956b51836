#pragma once

#include "model/games/close_quarters/catalogue.h"

#include <QTabWidget>

class QTableWidget;

namespace flagplot::cq {

/// The catalogue as four tables. It only gathers what is typed: the catalogue's reader judges it.
class CatalogueEditor : public QTabWidget {
    Q_OBJECT

public:
    explicit CatalogueEditor(const Catalogue& catalogue, QWidget* parent = nullptr);
    [[nodiscard]] QJsonObject json() const;

private:
    void addList(const QString& key, const QString& title, const QList<std::pair<QString, QString>>& columns,
                 const QString& advice);

    QJsonObject original_;
    QList<QTableWidget*> tables_;
};

} // namespace flagplot::cq
