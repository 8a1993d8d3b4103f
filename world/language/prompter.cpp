#include "world/language/prompter.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "world/language/parser.hpp"
#include "world/minds/orders.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/repertoire.hpp"

namespace stanze::world {
namespace {

constexpr std::size_t most_repertoires = 128;

std::vector<std::string> lines_to_type(State& state, Ref viewer, std::vector<Action> actions) {
    for (const Ref seen : all_in_sight(state, viewer)) {
        const auto is_listed = [&](const Action& action) {
            return action.thing == seen && action.verb == "examine";
        };
        if (seen != viewer && std::ranges::none_of(actions, is_listed)) {
            actions.push_back({"examine", seen});
        }
    }
    const Discourse forgotten;
    const Nouns nouns(state, viewer, forgotten);
    std::vector<std::string> lines{"look", "inventory", "wait"};
    lines.reserve(lines.size() + actions.size());
    for (const Action& action : actions) {
        lines.push_back(command_text(state, viewer, action, nouns));
    }
    for (const Ref member : crew_of(state, viewer)) {
        if (!why_no_order(state, viewer, member)) {
            for (const Directive& order : orders_for(state, member)) {
                lines.push_back(fmt::format("{}, {}", state[member].name, order.words));
            }
        }
    }
    return lines;
}

}  // namespace

const std::vector<std::string>& Prompter::lines_for(State& state, Ref viewer) {
    const auto [lines, is_new] = lines_.try_emplace(viewer);
    if (is_new && state.place_of(viewer) != none) {
        if (repertoires_.size() >= most_repertoires) {
            repertoires_.clear();
        }
        const auto [known, is_new_cast] = repertoires_.try_emplace(cast_around(state, viewer));
        if (is_new_cast) {
            known->second = repertoire(state, known->first);
        }
        lines->second = lines_to_type(state, viewer, possible_among(state, viewer, known->second));
    }
    return lines->second;
}

void Prompter::note_change(Aspect aspect) {
    using enum Aspect;
    if (std::ranges::count(std::array{now, spot, set_out, facing, remarked, mood, intent},
                           aspect) == 0) {
        forget();
    }
}

}  // namespace stanze::world
