#include "views/games/close_quarters/map_editor.h"

#include "model/campaign/games.h"
#include "model/core/limits.h"
#include "model/formats/files.h"
#include "model/games/close_quarters/edits.h"
#include "model/games/close_quarters/maps.h"
#include "model/games/close_quarters/showing/depiction.h"
#include "model/games/close_quarters/state.h"
#include "views/board/board_view.h"
#include "views/panels/widgets.h"
#include "views/render/art.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QListWidget>
#include <QToolButton>
#include <QUndoStack>

namespace flagplot::cq {
namespace {

/// After the five terrains.
enum Brush : quint8 { Territory = 5, NoTerritory, LayMine, NoMine };

QIcon artIcon(const QString& element) {
    QPixmap pixmap(48, 48);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    if (!element.isEmpty())
        drawArt(painter, element, {24, 24}, 48, Qt::gray);
    return pixmap;
}

bool isOccupied(const Position& position, Hex hex) {
    return std::ranges::count(position.units, hex, &Unit::hex) + std::ranges::count(position.builds, hex, &Build::hex) >
           0;
}

} // namespace

class MapEditor::Stroke : public QUndoCommand {
public:
    explicit Stroke(MapEditor& editor) : editor_(editor), before_(editor.beforeStroke_), after_(editor.now_) {}
    void undo() override { show(before_); }
    void redo() override { show(after_); }

private:
    void show(const Canvas& canvas) {
        editor_.now_ = editor_.beforeStroke_ = canvas;
        editor_.showCanvas();
    }

    MapEditor& editor_;
    Canvas before_;
    Canvas after_;
};

MapEditor::MapEditor(QWidget* parent)
    : QWidget(parent), board_(new BoardView), undo_(new QUndoStack(this)), brushes_(makeBrushes()),
      player_(seatBox("owner", {})), rows_(named(spinBox("rows", 1, limits::mapSide, 1), tr("Rows"))),
      columns_(named(spinBox("columns", 1, limits::mapSide, 1), tr("Columns"))), hexWidth_(new QDoubleSpinBox),
      left_(named(spinBox("left", -limits::pictureSide, limits::pictureSide, 0), tr("Left"))),
      top_(named(spinBox("top", -limits::pictureSide, limits::pictureSide, 0), tr("Top"))) {
    board_->setObjectName("editorBoard");
    board_->setPainting(true);
    connect(board_, &BoardView::clicked, this, &MapEditor::paintHex);
    connect(board_, &BoardView::released, this, &MapEditor::endStroke);
    connect(rows_, &QSpinBox::valueChanged, this, &MapEditor::resizeMap);
    connect(columns_, &QSpinBox::valueChanged, this, &MapEditor::resizeMap);
    const auto tool = [](QAction* action, QKeySequence::StandardKey key) {
        action->setShortcut(key);
        auto* shown = new QToolButton;
        shown->setDefaultAction(action);
        return shown;
    };
    auto* form = new QFormLayout;
    form->addRow(tr("&For:"), player_);
    form->addRow(tr("Rows, columns:"), row({rows_, columns_}));
    QBoxLayout* actions = row({tool(undo_->createUndoAction(this), QKeySequence::Undo),
                               tool(undo_->createRedoAction(this), QKeySequence::Redo), nullptr,
                               button(tr("&Save Map…"), "saveMap", this, [this] { saveMap(); })});
    setLayout(row({sideBar(column({{brushes_, 1}, form, makePictureForm(), actions}), 270),
                   {column({{board_, 1},
                            plainLabel(tr("Drag to paint, drag with the right button to pan, and scroll to zoom. A hex "
                                          "under a unit cannot be removed."))}),
                    1}}));
    layout()->setContentsMargins({});
}

QListWidget* MapEditor::makeBrushes() {
    auto* list = named(new QListWidget, tr("Brush"));
    list->setObjectName("brushes");
    for (const Terrain terrain : {Terrain::Open, Terrain::Debris, Terrain::Asteroid, Terrain::Station, Terrain::Void})
        list->addItem(new QListWidgetItem(artIcon(artOf(terrain)), terrainName(terrain)));
    for (const QString& name : {tr("Territory"), tr("Clear territory"), tr("Mine"), tr("Clear mines")})
        list->addItem(new QListWidgetItem(artIcon(list->count() == LayMine ? "mine" : ""), name));
    list->setIconSize({20, 20});
    list->setCurrentRow(1);
    return list;
}

QLayout* MapEditor::makePictureForm() {
    hexWidth_->setRange(1, limits::pictureSide);
    hexWidth_->setKeyboardTracking(false);
    hexWidth_->setSuffix(tr(" pixels"));
    const auto align = [this] {
        now_.backdrop = {now_.backdrop.image, hexWidth_->value(), static_cast<double>(left_->value()),
                         static_cast<double>(top_->value())};
        endStroke();
    };
    connect(hexWidth_, &QDoubleSpinBox::valueChanged, this, align);
    connect(left_, &QSpinBox::valueChanged, this, align);
    connect(top_, &QSpinBox::valueChanged, this, align);
    auto* form = new QFormLayout;
    form->addRow(headingLabel(tr("Your own picture, under the grid")));
    form->addRow(row({button(tr("&Choose…"), "choosePicture", this, [this] { choosePicture(); }),
                      button(tr("Remove"), "removePicture", this, [this] {
                          now_.backdrop = {};
                          endStroke();
                      })}));
    form->addRow(tr("A &hex is:"), hexWidth_);
    form->addRow(tr("Grid starts at:"), row({left_, top_}));
    return form;
}

void MapEditor::start(const Position& position, const Backdrop& backdrop) {
    now_ = beforeStroke_ = {position, backdrop};
    undo_->clear();
    player_->clear();
    for (const Player& player : position.players)
        player_->addItem(seatIcon(player_->count(), player.colour), player.name);
    showCanvas();
}

void MapEditor::paintHex(Hex hex) {
    Position& position = now_.position;
    const int brush = brushes_->currentRow();
    if (brush < Territory && !(static_cast<Terrain>(brush) == Terrain::Void && isOccupied(position, hex)))
        position.map.set(hex, static_cast<Terrain>(brush));
    if (brush == Territory || brush == NoTerritory)
        for (Player& player : position.players)
            player.territory.removeOne(hex);
    if (QList<Hex>& territory = position.players[player_->currentIndex()].territory; brush == Territory)
        territory.insert(std::ranges::lower_bound(territory, hex), hex);
    if (brush == LayMine)
        layMine(position, player_->currentIndex(), hex);
    if (brush == NoMine)
        position.mines.removeIf([&](const Mine& mine) { return mine.hex == hex; });
    fitToMap(position);
    showCanvas();
}

void MapEditor::resizeMap() {
    now_.position.map = now_.position.map.resized(rows_->value(), columns_->value());
    fitToMap(now_.position);
    endStroke();
}

void MapEditor::choosePicture() {
    const QString path = QFileDialog::getOpenFileName(this, tr("Choose a Picture"), {},
                                                      tr("Pictures (*.png *.jpg *.jpeg *.bmp *.gif *.webp)"));
    if (path.isEmpty())
        return;
    const Result<QByteArray> bytes = readFile(path, limits::pictureBytes, tr("a picture"));
    const Result<QImage> image = bytes ? decodeBackdrop(*bytes) : bytes.problems();
    if (!image) {
        showProblems(this, from(path, image.problems()));
        return;
    }
    now_.backdrop = {.image = *bytes, .hexWidth = std::max(1.0, image->width() / (now_.position.map.columns() + 0.5))};
    endStroke();
}

void MapEditor::saveMap() {
    QFileDialog dialog(this, tr("Save Map"), tr("map.json"), tr("Maps (*.json)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("json");
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().first();
    if (const Status status = savePosition(path, *stateOf(mapOnly(now_.position)), now_.backdrop); !status)
        showProblems(this, status.problems());
}

void MapEditor::endStroke() {
    if (now_ != beforeStroke_)
        undo_->push(new Stroke(*this));
}

void MapEditor::showCanvas() {
    const Position& position = now_.position;
    Picture picture = pictureOf(position);
    picture.map = position.map;
    picture.backdrop = now_.backdrop;
    board_->setPicture(picture);

    const std::array quiet{QSignalBlocker(rows_), QSignalBlocker(columns_), QSignalBlocker(hexWidth_),
                           QSignalBlocker(left_), QSignalBlocker(top_)};
    // The map never shrinks from under a unit or a build.
    Hex farthest{0, 0};
    for (const Token& token : std::as_const(picture.tokens))
        farthest = {std::max(farthest.row, token.hex.row), std::max(farthest.column, token.hex.column)};
    rows_->setMinimum(farthest.row + 1);
    columns_->setMinimum(farthest.column + 1);
    rows_->setValue(position.map.rows());
    columns_->setValue(position.map.columns());
    hexWidth_->setValue(now_.backdrop.hexWidth);
    left_->setValue(qRound(now_.backdrop.left));
    top_->setValue(qRound(now_.backdrop.top));
    for (QWidget* field : std::initializer_list<QWidget*>{hexWidth_, left_, top_})
        field->setEnabled(!now_.backdrop.image.isEmpty());
    Q_EMIT changed();
}

} // namespace flagplot::cq
