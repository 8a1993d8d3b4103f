#include "frontends/editor/window/sections/close_up_stage.hpp"

#include "frontends/editor/window/forms/form.hpp"
#include "frontends/editor/window/sections/help.hpp"
#include "frontends/editor/window/sections/selection_form.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {

bool CloseUpStage::draw(const JsonPath& thing) {
    follow_edits(context_, thing);
    SceneView& view = context_.view;
    bool stays = true;
    {
        const ui::Pane pane("stage", -side_pane_width(), 0, ui::Pane::Style::fixed);
        stays = !ui::flat_button("‹ " + ui::shortened(state_.name_of(thing.back()), ui::em(20)),
                                 "back");
        ImGui::SameLine();
        offer_new_part(thing);
        tool_->draw_options();
        is_playing_ = view.play_if_moving(context_.selection);
        view.draw_close_up(thing.back(), ui::space_left() - Vec{0, ui::em(5)});
        ImGui::PushClipRect(ui::im(view.box().corner()),
                            ui::im(view.box().corner() + view.box().size()), true);
        tool_->update();
        ImGui::PopClipRect();
        const ui::Pane contents("contents", 0, 0, ui::Pane::Style::bare);
        draw_contents(context_);
    }
    const ui::Pane pane("form");
    if (context_.selection.empty()) {
        ui::heading("The close-up");
        draw_form(state_, Field::at(state_.root(), thing / "close_up"), {"spots", "labels"});
    } else {
        draw_selection(context_, "The close-up");
    }
    if (!stays) {
        view.redraw();
    }
    return stays;
}

void CloseUpStage::offer_new_part(const JsonPath& thing) {
    const JsonPath spots = thing / "close_up" / "spots";
    ui::Choices choices = choices_for(state_, *shape_at(state_.root(), spots)->key, spots / "");
    choices.takes_any = true;
    choices.all = [&thing, things = choices.all] {
        std::vector<LabelledId> all = things();
        std::erase_if(all, [&](const LabelledId& any) { return any.id == thing.back(); });
        return all;
    };
    const auto chosen = ui::add_menu("new part", "+ Part", choices);
    ui::tooltip("Choose a thing to put in it, or name a new one, such as a button or a dial.");
    if (chosen && *chosen != thing.back()) {
        const Added part = with_part(state_.names(), thing.back(), *chosen);
        state_.edit("Add a part", part.root);
        context_.selection = spots / part.path.back();
    }
}

}  // namespace stanze::editor
