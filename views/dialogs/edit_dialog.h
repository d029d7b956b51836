#pragma once

#include "model/core/text.h"
#include "model/tables/campaign_view_model.h"
#include "views/widgets/form_dialog.h"
#include "views/widgets/widgets.h"

class QAction;

namespace flagplot {

/// One of the GM's edits: a form over the position as it was when the form opened. It finds a game's
/// `Result<Edit> editBetween(const Position& before, const Position& after)` by its arguments.
template <class Position, const Position* (*PositionOf)(const StatePtr&)>
class PositionDialog : public FormDialog {
public:
    using Change = std::function<Status(Position&)>;

    PositionDialog(const QString& title, Campaign& campaign, QWidget* parent)
        : FormDialog(title, parent), before(*PositionOf(campaign.state())), details(campaign.details()),
          campaign_(campaign) {}

    /// Call it last: it adds the reason under the other fields.
    PositionDialog* makes(const Change& change) {
        askForReason();
        onAccept([this, change] { return store(change); });
        return this;
    }

    /// In place of `makes`, with a `PositionEditor` as the whole form.
    template <class Editor>
    PositionDialog* editsMapWith(Editor* editor) {
        editor->start(before, details.backdrop);
        askBeforeLosing([=, this] { return editor->position() != before || editor->backdrop() != details.backdrop; });
        setBody(editor);
        sizeForMap(this);
        return makes([=, this](Position& position) -> Status {
            position = editor->position();
            details.backdrop = editor->backdrop();
            return flagplot::done;
        });
    }

    void setHandle(int seat, const QString& handle) {
        if (handle == details.handles.value(seat))
            return;
        details.handles.resize(std::max<qsizetype>(details.handles.size(), seat + 1));
        details.handles[seat] = handle;
    }

    void offerRemoval(const QString& text, const std::function<void(Position&)>& remove) {
        addAlternative(text, "remove", [this, remove] {
            return store([&](Position& position) -> Status {
                remove(position);
                return flagplot::done;
            });
        });
    }

    const Position before;
    CampaignDetails details;

private:
    Status store(const Change& change) {
        if (*PositionOf(campaign_.state()) != before)
            return error(Text::tr("The position has changed since this was opened. Cancel, and open it again."));
        Position after = before;
        if (Status status = change(after); !status)
            return status;
        if (after == before && details != campaign_.details())
            return campaign_.setDetails(details);
        const Result<Edit> step = editBetween(before, after);
        return step ? campaign_.edit(*step, reason(), details) : step.problems();
    }

    Campaign& campaign_;
};

/// Collects the actions of the GM menu. They are enabled only while the present turn is shown.
class EditMenu {
public:
    explicit EditMenu(CampaignViewModel& viewModel) : viewModel_(viewModel) {}

    QAction* add(const QString& text, const QString& id, const std::function<QDialog*()>& make,
                 const std::function<bool()>& applies = {});
    void separate();
    [[nodiscard]] const QList<QAction*>& actions() const { return actions_; }

private:
    CampaignViewModel& viewModel_;
    QList<QAction*> actions_;
};

} // namespace flagplot
