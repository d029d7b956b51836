#include "views/setup/seats_page.h"

#include "model/core/limits.h"
#include "model/core/text.h"
#include "views/board/board_view.h"
#include "views/widgets/fields.h"
#include "views/widgets/widgets.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QScrollArea>
#include <QWizardPage>

namespace flagplot {
namespace {

class SeatsPage : public QWizardPage {
public:
    SeatsPage(MapDraft& draft, SeatOptions options) : draft_(draft), options_(std::move(options)) {
        setTitle(Text::tr("Seat the players"));
        rows_->setWidgetResizable(true);
        add_ = button(Text::tr("&Add a Seat"), "addSeat", this, [this] {
            change([](QList<Homeland>& players) { players << newHomeland(static_cast<int>(players.size())); });
            initializePage();
        });
        remove_ = button(Text::tr("&Remove the Last Seat"), "removeSeat", this, [this] {
            change([](QList<Homeland>& players) { players.removeLast(); });
            initializePage();
        });
        QLabel* hint = plainLabel(Text::tr("A handle is how reminders call a player."));
        QBoxLayout* side = column({{rows_, 1}, row({add_, remove_, nullptr}), plainLabel(options_.note), hint});
        setLayout(row({sideBar(side, 460 + 110 * static_cast<int>(options_.columns.size())), {preview_, 1}}));
        add_->setVisible(!options_.fixed);
        remove_->setVisible(!options_.fixed);
    }

    void initializePage() override {
        const QList<Homeland> players = draft_.layout().players;
        QStringList headings{Text::tr("Name"), Text::tr("Forum handle")};
        for (const SeatColumn& extra : std::as_const(options_.columns))
            headings << extra.heading;
        headings << Text::tr("Computer");
        auto* grid = new QGridLayout;
        for (int column = 0; column < headings.size(); ++column)
            grid->addWidget(headingLabel(headings[column]), 0, column + 1);
        draft_.details.handles.resize(players.size());
        draft_.details.computers.removeIf([&](int seat) { return seat >= players.size(); });
        for (int seat = 0; seat < players.size(); ++seat)
            addRow(*grid, seat, players[seat]);
        grid->setRowStretch(grid->rowCount(), 1);
        auto* panel = new QWidget;
        panel->setLayout(grid);
        rows_->setWidget(panel);
        add_->setEnabled(players.size() < limits::players);
        remove_->setEnabled(players.size() > 2 && !draft_.isUnderWay());
        preview_->setPicture(draft_.picture());
    }

    bool validatePage() override {
        QStringList seen;
        Problems problems;
        const MapLayout layout = draft_.layout();
        for (const Homeland& player : layout.players) {
            const QString& name = player.name;
            if (const QString fault = nameFault(name); !fault.isEmpty())
                problems << error(fill(Text::tr("Seat %1: %2."), seen.size() + 1, fault));
            else if (seen.contains(name, Qt::CaseInsensitive))
                problems << error(fill(Text::tr("Two players are called “%1”."), name));
            seen << name;
        }
        if (!problems.isEmpty())
            showProblems(this, problems);
        return problems.isEmpty();
    }

private:
    void change(const std::function<void(QList<Homeland>&)>& edit) {
        MapLayout layout = draft_.layout();
        edit(layout.players);
        draft_.setLayout(layout);
    }

    QCheckBox* computerBox(int seat) {
        QList<int>& computers = draft_.details.computers;
        auto* box = named(new QCheckBox, Text::tr("The computer plays this seat"));
        box->setObjectName(fill("computer%1", seat));
        box->setToolTip(box->accessibleName());
        box->setChecked(computers.contains(seat));
        connect(box, &QCheckBox::toggled, this, [&computers, seat](bool on) {
            computers.removeAll(seat);
            if (on)
                computers.insert(std::ranges::lower_bound(computers, seat), seat);
        });
        return box;
    }

    void addRow(QGridLayout& grid, int seat, const Homeland& player) {
        QLineEdit* name = named(lineEdit(fill("name%1", seat), player.name), Text::tr("Name"));
        QLineEdit* handle = named(lineEdit(fill("handle%1", seat), draft_.details.handles[seat], Text::tr("optional")),
                                  Text::tr("Forum handle"));
        QPushButton* colour = colourButton(seat, player.colour, [this, seat](const QString& chosen) {
            change([&](QList<Homeland>& players) { players[seat].colour = chosen; });
            preview_->setPicture(draft_.picture());
        });
        name->setMaxLength(limits::nameLength);
        connect(name, &QLineEdit::textChanged, this, [this, seat](const QString& text) {
            change([&](QList<Homeland>& players) { players[seat].name = text.trimmed(); });
        });
        connect(handle, &QLineEdit::textChanged, this,
                [this, seat](const QString& text) { draft_.details.handles[seat] = text.trimmed(); });
        QList<QWidget*> fields{colour, name, handle};
        for (const SeatColumn& extra : std::as_const(options_.columns))
            fields << named(extra.field(seat), extra.heading);
        fields << computerBox(seat);
        for (int column = 0; column < fields.size(); ++column)
            grid.addWidget(fields[column], seat + 1, column);
    }

    MapDraft& draft_;
    SeatOptions options_;
    QScrollArea* rows_ = new QScrollArea;
    BoardView* preview_ = new BoardView;
    QPushButton* add_;
    QPushButton* remove_;
};

} // namespace

QWizardPage* seatsPage(MapDraft& draft, const SeatOptions& options) {
    return new SeatsPage(draft, options);
}

} // namespace flagplot
