#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/games/close_quarters/maps.h"
#include "model/games/close_quarters/position_json.h"
#include "model/games/close_quarters/state.h"
#include "views/board/board_view.h"
#include "views/games/close_quarters/setup_pages.h"
#include "views/panels/widgets.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QListWidget>
#include <QStackedWidget>
#include <QWizardPage>

namespace flagplot::cq {
namespace {

class MapPage : public QWizardPage {
public:
    explicit MapPage(SetUpDraft& draft) : draft_(draft) {
        setTitle(Text::tr("Choose a map"));
        sources_->setObjectName("sources");
        for (const ShippedMap& map : shippedMaps())
            addSource(map.title, {}, [id = map.id] { return *readPosition(shippedMapJson(id)); });
        addGenerated();
        addBlank();
        auto* saved = new QFormLayout;
        saved->addRow(button(Text::tr("&Open a Map or Position…"), "openMap", this, [this] { openSaved(); }));
        addSource(Text::tr("A map that you saved"), saved,
                  [this] { return saved_ ? *positionOf(saved_->state) : draft_.board; });
        setLayout(row({sideBar(column({sources_, options_, nullptr}), 290), {preview_, 1}}));
        connect(sources_, &QListWidget::currentRowChanged, this, [this] { make(); });
        sources_->setCurrentRow(0);
    }

private:
    void addSource(const QString& title, QFormLayout* options, std::function<Position()> maker) {
        auto* panel = new QWidget;
        if (options != nullptr) {
            options->setContentsMargins({});
            panel->setLayout(options);
        }
        for (const QSpinBox* box : panel->findChildren<QSpinBox*>())
            connect(box, &QSpinBox::valueChanged, this, [this] { make(); });
        sources_->addItem(title);
        options_->addWidget(panel);
        makers_ << std::move(maker);
    }

    void addGenerated() {
        QComboBox* seats = comboBox("generatedSeats", {});
        for (const int count : symmetricSeatCounts())
            seats->addItem(QString::number(count));
        QSpinBox* size = spinBox("size", smallestMapSize, largestMapSize, usualMapSize(2));
        QSpinBox* seed = spinBox("seed", 0, 999'999'999, 1);
        auto* form = new QFormLayout;
        form->addRow(Text::tr("&Players:"), seats);
        form->addRow(Text::tr("Si&ze:"), size);
        form->addRow(Text::tr("&Seed:"), seed);
        form->addRow(plainLabel(
            Text::tr("Every seat sees the same map, turned or mirrored. The same seed gives the same map.")));
        addSource(Text::tr("Generated from a seed"), form,
                  [=] { return generatedMap(seats->currentText().toInt(), size->value(), seed->value()); });
        connect(seats, &QComboBox::currentTextChanged, this, [=, this](const QString& count) {
            size->setValue(usualMapSize(count.toInt()));
            make();
        });
    }

    void addBlank() {
        QSpinBox* seats = spinBox("blankSeats", 2, limits::players, 2);
        QSpinBox* rows = spinBox("blankRows", 2, limits::mapSide, 11);
        QSpinBox* columns = spinBox("blankColumns", 2, limits::mapSide, 17);
        auto* form = new QFormLayout;
        form->addRow(Text::tr("&Players:"), seats);
        form->addRow(Text::tr("&Rows:"), rows);
        form->addRow(Text::tr("&Columns:"), columns);
        addSource(Text::tr("Blank, to paint yourself"), form,
                  [=] { return blankMap(seats->value(), rows->value(), columns->value()); });
    }

    void openSaved() {
        const QString path =
            QFileDialog::getOpenFileName(this, Text::tr("Open a Map"), {}, Text::tr("Maps and positions (*.json)"));
        if (path.isEmpty())
            return;
        const Result<LoadedPosition> loaded = openPosition(path);
        if (!loaded.problems().isEmpty())
            showProblems(this, loaded.problems());
        if (loaded && positionOf(loaded->state) != nullptr)
            saved_ = *loaded;
        make();
    }

    void make() {
        const bool isPainted = made_ && (draft_.board.map != made_->map || draft_.board.mines != made_->mines ||
                                         draft_.desk.backdrop != madeBackdrop_ ||
                                         !std::ranges::equal(draft_.board.players, made_->players, {},
                                                             &Player::territory, &Player::territory));
        if (isPainted && !confirm(this, Text::tr("Another map would replace the one that you have changed."),
                                  Text::tr("Replace It"))) {
            const QSignalBlocker quiet(sources_);
            sources_->setCurrentRow(options_->currentIndex());
            return;
        }
        const int source = sources_->currentRow();
        const bool isSaved = source == sources_->count() - 1 && saved_;
        const QList<Player> entered = draft_.board.players;
        options_->setCurrentIndex(source);
        draft_.board = makers_[source]();
        draft_.desk.backdrop = isSaved ? saved_->backdrop : Backdrop();
        // Names typed in earlier outlast a change of map.
        for (qsizetype seat = 0;
             seat < std::min(entered.size(), draft_.board.players.size()) && draft_.board.units.isEmpty(); ++seat)
            draft_.board.players[seat].name = entered[seat].name;
        made_ = draft_.board;
        madeBackdrop_ = draft_.desk.backdrop;
        preview_->setPicture(draft_.picture());
    }

    SetUpDraft& draft_;
    QListWidget* sources_ = named(new QListWidget, Text::tr("Map"));
    QStackedWidget* options_ = new QStackedWidget;
    BoardView* preview_ = new BoardView;
    QList<std::function<Position()>> makers_;
    std::optional<LoadedPosition> saved_;
    /// The map as this page last made it, to tell whether a later page has changed it.
    std::optional<Position> made_;
    Backdrop madeBackdrop_;
};

} // namespace

QWizardPage* mapPage(SetUpDraft& draft) {
    return new MapPage(draft);
}

} // namespace flagplot::cq
