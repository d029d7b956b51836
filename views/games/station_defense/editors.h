#pragma once

#include "model/games/station_defense/position.h"
#include "views/setup/terrain_editor.h"

class QLabel;
class QLineEdit;

namespace flagplot {
class SettingsForm;
}

namespace flagplot::sd {

MapLayout layoutOf(const Position& position);
/// Its board, as far as the game allows one of that size, and the names and colours of its seats.
void copyLayout(const MapLayout& layout, Position& position);

/// Paints portals and void cells; in a game under way, ships and modules too.
class BoardEditor : public TerrainEditor {
public:
    /// With `pieces`, the rules name its brushes for modules.
    explicit BoardEditor(const Rules* pieces = nullptr);

    void start(const Position& position, const Backdrop& backdrop);
    [[nodiscard]] const Position& position() const { return position_; }

private:
    [[nodiscard]] Picture picture() const override;
    [[nodiscard]] StatePtr bareMap() const override;
    void paintExtra(int extra, Hex cell, int seat) override;
    [[nodiscard]] MapLayout mapLayout() const override { return layoutOf(position_); }
    void setMapLayout(const MapLayout& layout) override { copyLayout(layout, position_); }
    std::function<void()> remember() override;
    [[nodiscard]] bool isAsRemembered() const override { return position_ == remembered_; }

    Position position_;
    Position remembered_;
};

/// The version, the numbers, the house rules and the reserve.
class RulesForm : public QWidget {
public:
    RulesForm();

    void load(const Position& position);
    void applyTo(Position& position) const;

private:
    SettingsForm* settings_;
    QSpinBox* reserve_;
};

/// The six types of module, beside a picture of what the one being edited hits.
class WeaponsForm : public QWidget {
public:
    WeaponsForm();

    void load(const Rules& rules);
    [[nodiscard]] Result<std::array<ModuleType, typeCount>> types() const;

private:
    struct Row {
        QLineEdit* name = nullptr;
        QSpinBox* count = nullptr;
        QComboBox* aim = nullptr;
        QLineEdit* distances = nullptr;
        QSpinBox* blast = nullptr;
        QSpinBox* detonation = nullptr;
    };

    [[nodiscard]] Result<ModuleType> typeIn(int type) const;
    void showPattern(int type);

    std::array<Row, typeCount> rows_;
    BoardView* pattern_;
    QLabel* summary_;
};

} // namespace flagplot::sd
