#include "world/language/prompter.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/core.h>

#include "world/language/phrasing.hpp"
#include "world/minds/orders.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/repertoire.hpp"

namespace stanze::world {
namespace {

constexpr std::size_t most_repertoires = 128;

std::vector<std::string> lines_to_type(State& state, Ref viewer, const Outlook& outlook,
                                       std::vector<Action> actions) {
    std::set<Ref> examined{viewer};
    for (const Action& action : actions) {
        if (action.verb == "examine") {
            examined.insert(action.thing);
        }
    }
    for (const Ref seen : outlook.pages > 1 ? outlook.subjects : all_in_sight(state, viewer)) {
        if (!examined.contains(seen) && !state.world().is_room(seen) &&
            std::ranges::binary_search(outlook.subjects, seen)) {
            actions.push_back({"examine", seen});
        }
    }
    const Phrasebook phrasebook(state, viewer);
    std::vector<std::string> lines{"look", "inventory", "wait"};
    lines.reserve(lines.size() + actions.size());
    for (const Action& action : actions) {
        if (auto line = phrasebook.line_for(action)) {
            lines.push_back(std::move(*line));
        }
    }
    if (outlook.pages > 1) {
        lines.emplace_back("actions page 2");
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
        const Outlook outlook = outlook_of(state, viewer);
        const auto [known, is_new_cast] = repertoires_.try_emplace(outlook.cast);
        if (is_new_cast) {
            known->second = repertoire(state, outlook);
        }
        lines->second =
            lines_to_type(state, viewer, outlook, possible_among(state, viewer, known->second));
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
