#pragma once

#include "model/core/picture.h"
#include "model/games/close_quarters/position.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QListWidget;
class QSpinBox;
class QUndoStack;

namespace flagplot {
class BoardView;
}

namespace flagplot::cq {

/// Paints terrain, territories and mines onto a copy of a position.
class MapEditor : public QWidget {
    Q_OBJECT

public:
    explicit MapEditor(QWidget* parent = nullptr);

    void start(const Position& position, const Backdrop& backdrop);
    [[nodiscard]] const Position& position() const { return now_.position; }
    [[nodiscard]] const Backdrop& backdrop() const { return now_.backdrop; }

Q_SIGNALS:
    void changed();

private:
    struct Canvas {
        Position position;
        Backdrop backdrop;

        friend bool operator==(const Canvas&, const Canvas&) = default;
    };
    class Stroke;

    QListWidget* makeBrushes();
    QLayout* makePictureForm();
    void paintHex(Hex hex);
    void resizeMap();
    void choosePicture();
    void saveMap();
    /// Makes all that has changed since the last one a step that can be undone.
    void endStroke();
    void showCanvas();

    Canvas now_;
    Canvas beforeStroke_;
    BoardView* board_;
    QUndoStack* undo_;
    QListWidget* brushes_;
    QComboBox* player_;
    QSpinBox* rows_;
    QSpinBox* columns_;
    QDoubleSpinBox* hexWidth_;
    QSpinBox* left_;
    QSpinBox* top_;
};

} // namespace flagplot::cq
