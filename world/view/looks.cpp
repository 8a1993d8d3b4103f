#include "world/view/looks.hpp"

#include <ranges>

#include "world/rules/conditions.hpp"
#include "world/state/sight.hpp"
#include "world/words/placeholders.hpp"

namespace stanze::world {

Look look_of(const State& state, Ref what) {
    const Entity& entity = state[what];
    const Symbols& symbols = state.world().symbols;
    Look whole{.image = symbols.name(entity.image), .icon = symbols.name(entity.icon)};
    if (!entity.looks) {
        return whole;
    }
    for (const Look& look : *entity.looks) {
        if (!may_hold(state, none, look.conditions)) {
            continue;
        }
        // The icon of another picture would not show the change.
        whole.icon = look.image.empty() && look.icon.empty() ? whole.icon : look.icon;
        // Frames belong to the picture that has them.
        if (!look.image.empty() && whole.motion) {
            whole.motion->frames = whole.motion->fps = 0;
        }
        whole.image = look.image.empty() ? whole.image : look.image;
        whole.sound = look.sound.empty() ? whole.sound : look.sound;
        whole.motion = look.motion ? look.motion : whole.motion;
        whole.label = look.label ? look.label : whole.label;
    }
    return whole;
}

const std::string& description_of(const State& state, Ref what) {
    const Entity& entity = state[what];
    if (entity.looks) {
        for (const Look& look : *entity.looks | std::views::reverse) {
            if (!look.description.empty() && may_hold(state, none, look.conditions)) {
                return look.description;
            }
        }
    }
    return !entity.night.empty() && is_night(state) ? entity.night : entity.description;
}

Label label_as_shown(const State& state, Ref viewer, Label label) {
    label.text = filled_in(state, viewer, label.text);
    return label;
}

std::vector<Label> labels_that_hold(const State& state, Ref viewer,
                                    const std::vector<Conditional<Label>>& labels) {
    std::vector<Label> shown;
    for (const auto& [label, conditions] : labels) {
        if (may_hold(state, viewer, conditions)) {
            shown.push_back(label_as_shown(state, viewer, label));
        }
    }
    return shown;
}

}  // namespace stanze::world
