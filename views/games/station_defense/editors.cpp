#include "views/games/station_defense/editors.h"

#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/games/station_defense/edits.h"
#include "model/games/station_defense/game.h"
#include "model/games/station_defense/position_json.h"
#include "model/games/station_defense/presentation/overlays.h"
#include "model/games/station_defense/presentation/picture.h"
#include "model/games/station_defense/presentation/wording.h"
#include "views/board/board_view.h"
#include "views/games/station_defense/token_icon.h"
#include "views/widgets/settings_form.h"
#include "views/widgets/widgets.h"

#include <QApplication>
#include <QFormLayout>
#include <QGridLayout>
#include <QJsonArray>
#include <QLineEdit>
#include <QRegularExpression>

namespace flagplot::sd {
namespace {

/// The extras are: no piece, a ship, then the six modules.
BrushSet brushesFor(const Rules* pieces) {
    BrushSet set{.terrains = {Terrain::Open, Terrain::Portal, Terrain::Void},
                 .impassable = {Terrain::Portal, Terrain::Void},
                 .territories = false,
                 .extrasNeedSeat = false};
    if (pieces == nullptr)
        return set;
    set.extras = {{Text::tr("Take a piece off"), {}}, {Text::tr("Anarchy ship"), shipToken({}).art}};
    for (int type = 0; type < typeCount; ++type)
        set.extras.append({typeName(*pieces, type), moduleToken({{}, type}).art});
    return set;
}

/// Numbers, and runs such as "1 to 4".
std::optional<QJsonArray> distancesIn(const QString& text) {
    QJsonArray distances;
    static const QRegularExpression run(R"(\G[\s,;]*(?:and\s+)?(\d{1,3})(?:\s*(?:to|-)\s*(\d{1,3}))?\b[\s,;]*)",
                                        QRegularExpression::CaseInsensitiveOption);
    for (qsizetype at = 0; at < text.trimmed().size();) {
        const QRegularExpressionMatch match = run.match(text.trimmed(), at);
        const int first = match.captured(1).toInt();
        const int last = match.capturedLength(2) > 0 ? match.captured(2).toInt() : first;
        at = match.capturedEnd();
        if (first < 1 || last < first || last >= largestSide)
            return {};
        for (int distance = first; distance <= last; ++distance)
            distances << distance;
    }
    return distances;
}

} // namespace

MapLayout layoutOf(const Position& position) {
    MapLayout layout{position.rules.board.map()};
    for (const Player& player : position.players)
        layout.players << Homeland{player.name, player.colour};
    return layout;
}

void copyLayout(const MapLayout& layout, Position& position) {
    const Board before = position.rules.board;
    HexMap map = layout.map.resized(std::clamp(layout.map.rows(), smallestSide, largestSide),
                                    std::clamp(layout.map.columns(), smallestSide, largestSide));
    // Only the corners of the new size are inactive.
    for (const Hex corner : before.corners())
        if (map.inBounds(corner))
            map.set(corner, Terrain::Open);
    Field& field = position.field;
    if (const Board board(map); board.open().holds(field.taken()))
        position.rules.board = board;
    for (size_t corner = 0; corner < before.corners().size(); ++corner) {
        if (field.corner == before.corners()[corner]) {
            field.corner = position.rules.board.corners()[corner];
            break;
        }
    }
    for (const int seat : {anarchy, coalition})
        position.players[seat] = {layout.players[seat].name, layout.players[seat].colour};
}

BoardEditor::BoardEditor(const Rules* pieces) : TerrainEditor(brushesFor(pieces)) {}

void BoardEditor::start(const Position& position, const Backdrop& backdrop) {
    position_ = position;
    begin(backdrop);
}

Picture BoardEditor::picture() const {
    return pictureOf(position_);
}

StatePtr BoardEditor::bareMap() const {
    Position bare{.players = position_.players, .rules = position_.rules};
    bare.field.reserve = wholeFleet(position_.field);
    bare.field.stage = Stage::SetUp;
    return stateOf(bare);
}

void BoardEditor::paintExtra(int extra, Hex cell, int /*seat*/) {
    Field& field = position_.field;
    if (!position_.rules.board.open().has(cell) || (extra == 1 && field.ships().has(cell)))
        return;
    field.removeShips(Cells(cell));
    field.removeModule(cell);
    if (extra == 1)
        field.addShip(cell);
    if (extra > 1)
        field.addModule({cell, extra - 2});
}

std::function<void()> BoardEditor::remember() {
    remembered_ = position_;
    return [this, kept = position_] { position_ = remembered_ = kept; };
}

RulesForm::RulesForm()
    : settings_(new SettingsForm(settingsOf(settingsTable()), houseRules())),
      reserve_(spinBox("reserve", 0, mostShips, 0)) {
    qobject_cast<QFormLayout*>(settings_->layout())->insertRow(0, Text::tr("Ships in &reserve:"), reserve_);
    reserve_->setMaximumWidth(fontMetrics().averageCharWidth() * 18);
    setLayout(column({settings_, nullptr}));
    layout()->setContentsMargins({});
}

void RulesForm::load(const Position& position) {
    settings_->load(toJson(position));
    reserve_->setValue(position.field.reserve);
}

void RulesForm::applyTo(Position& position) const {
    const QJsonObject json = settings_->appliedTo({});
    for (const auto& [setting, member] : settingsTable())
        position.rules.settings.*member = json["settings"][setting.key].toInt();
    for (int rule = 0; rule < HouseRuleCount; ++rule)
        position.rules.houseRules[rule] = json["house_rules"].toArray().contains(houseRuleIds()[rule]);
    position.field.reserve = reserve_->value();
}

WeaponsForm::WeaponsForm() : pattern_(new BoardView), summary_(plainLabel({}, "pattern")) {
    const QStringList headings{Text::tr("Name"),      Text::tr("Modules"), Text::tr("Directions"),
                               Text::tr("Distances"), Text::tr("Blast"),   Text::tr("Detonation")};
    auto* grid = new QGridLayout;
    for (int column = 0; column < headings.size(); ++column)
        grid->addWidget(headingLabel(headings[column]), 0, column + 1);
    grid->setColumnStretch(1, 3);
    grid->setColumnStretch(4, 2);
    for (int type = 0; type < typeCount; ++type) {
        const auto id = [&](const char* key) { return key + QString::number(type + 1); };
        const Row& row = rows_[type] = {
            lineEdit(id("type")),
            spinBox(id("count"), 0, mostOfAType, 0),
            comboBox(id("aim"), {Text::tr("All around"), Text::tr("Straight"), Text::tr("Diagonal"), Text::tr("Any")}),
            lineEdit(id("distances")),
            spinBox(id("blast"), 0, widestBlast, 0),
            spinBox(id("detonation"), 0, widestBlast, 0)};
        row.name->setMaxLength(limits::nameLength);
        auto* icon = new QLabel;
        icon->setPixmap(tokenIcon(moduleToken({{}, type}), {}).pixmap(2 * fontMetrics().height()));
        grid->addWidget(icon, type + 1, 0);
        const QList<QWidget*> fields{row.name, row.count, row.aim, row.distances, row.blast, row.detonation};
        for (int column = 0; column < fields.size(); ++column)
            grid->addWidget(named(fields[column], fill("%1 %2", headings[column], type + 1)), type + 1, column + 1);
        const auto show = [this, type] { showPattern(type); };
        connect(row.aim, &QComboBox::currentIndexChanged, this, show);
        connect(row.distances, &QLineEdit::textChanged, this, show);
        connect(row.blast, &QSpinBox::valueChanged, this, show);
        connect(qApp, &QApplication::focusChanged, this, [=](QWidget*, QWidget* now) {
            if (fields.contains(now))
                show();
        });
    }
    QLabel* help = plainLabel(Text::tr("A weapon hits the cells at its distances along one direction, and every cell "
                                       "within its blast of those. One that fires all around has only a blast. A "
                                       "type with a detonation can destroy itself and every ship that near (T6)."));
    pattern_->setObjectName("patternBoard");
    setLayout(row({{column({grid, help, nullptr}), 3}, {column({{pattern_, 1}, summary_}), 2}}));
    layout()->setContentsMargins({});
}

void WeaponsForm::load(const Rules& rules) {
    for (int index = 0; index < typeCount; ++index) {
        const ModuleType& type = rules.types[index];
        const QStringList distances = textsOf(type.distances);
        const Row& row = rows_[index];
        row.name->setText(type.name);
        row.count->setValue(type.count);
        row.aim->setCurrentIndex(static_cast<int>(type.aim));
        row.distances->setText(distances.join(' '));
        row.blast->setValue(type.blast);
        row.detonation->setValue(type.detonation);
    }
    showPattern(0);
}

Result<ModuleType> WeaponsForm::typeIn(int type) const {
    const Row& row = rows_[type];
    const std::optional<QJsonArray> distances =
        row.aim->currentIndex() == 0 ? QJsonArray() : distancesIn(row.distances->text());
    if (!distances)
        return error(fill(Text::tr("Type %1: write distances from 1 to %2, such as “2 4 6” or “1 to 4”."), type + 1,
                          largestSide - 1));
    Problems problems;
    const QJsonObject json{
        {"name", row.name->text()}, {"count", row.count->value()}, {"directions", aimIds()[row.aim->currentIndex()]},
        {"distances", *distances},  {"blast", row.blast->value()}, {"detonation", row.detonation->value()}};
    const ModuleType read = readType({json, problems});
    if (hasErrors(problems))
        return error(fill(Text::tr("Type %1: %2"), type + 1, problems.first().text));
    return read;
}

Result<std::array<ModuleType, typeCount>> WeaponsForm::types() const {
    std::array<ModuleType, typeCount> types;
    for (int index = 0; index < typeCount; ++index) {
        if (const Status read = typeIn(index).putIn(types[index]); !read)
            return read.problems();
    }
    return types;
}

void WeaponsForm::showPattern(int type) {
    rows_[type].distances->setEnabled(rows_[type].aim->currentIndex() != 0);
    const Result<ModuleType> read = typeIn(type);
    if (!read) {
        summary_->setText(read.problems().first().text);
        return;
    }
    const int reach =
        std::clamp(read->distances.value(read->distances.size() - 1) + read->blast + 1, 5, (largestSide - 1) / 2);
    Position range;
    range.rules.board = Board(HexMap(2 * reach + 1, 2 * reach + 1, Grid::Squares));
    range.rules.types[type] = *read;
    range.field.addModule({{reach, reach}, type});
    pattern_->setPicture(pictureOf(range));
    pattern_->setOverlay({.highlights = lit(cellsWithinReach(range, Cells({reach, reach})), Highlight::Tone::Danger)});
    pattern_->fit();
    summary_->setText(fill(Text::tr("%1 hits %2."), read->name, weaponText(*read)));
}

} // namespace flagplot::sd
