#include "world/language/options.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "world/language/parser.hpp"
#include "world/language/reports.hpp"
#include "world/rules/dialogue.hpp"
#include "world/verbs/repertoire.hpp"

namespace stanze::world::describe {

Event actions(State& state, Ref viewer, Ref thing) {
    const auto id_of = [&](Ref ref) { return ref == none ? EntityId{} : state[ref].id; };
    Event event{.kind = EventKind::options, .text = "You could:", .thing = id_of(thing)};
    for (const Action& action :
         thing == none ? possible_actions(state, viewer) : possible_actions(state, viewer, thing)) {
        const std::string line = command_text(state, viewer, action);
        event.text += '\n' + line;
        if (action.choice != Symbol::empty) {
            const auto& all = current_node(state, viewer)->choices;
            event.text +=
                fmt::format(" ({})", std::ranges::find(all, action.choice, &Choice::id)->say);
        } else {
            // What a reader touches, a window clicks, without being asked which verb.
            const bool is_click = action.verb == "touch" &&
                                  !state.world().rules.matching("click", action.thing).empty();
            event.options.push_back({line,
                                     {is_click ? "click" : action.verb, id_of(action.thing),
                                      id_of(action.target), action.direction, action.text}});
        }
    }
    event.text += thing == none ? "\nlook, or examine anything here" : "";
    return event;
}

Event choices(const State& state, Ref viewer) {
    Event event{.kind = EventKind::choices};
    for (const Choice* choice : choices_on_offer(state, viewer)) {
        const std::string number = std::to_string(event.options.size() + 1);
        event.text += fmt::format("{}{}. {}", event.text.empty() ? "" : "\n", number, choice->say);
        event.options.push_back({choice->say, {.verb = "choose", .text = number}});
        event.actor = state[current_node(state, viewer)->speaker].id;
    }
    return event;
}

Event roles(const State& state, Ref viewer) {
    const World& world = state.world();
    Event event{EventKind::options, world.roles.empty() ? "This world has no roles."
                                                        : R"(Choose a role with "become":)"};
    for (const Role& any : world.roles) {
        event.text += '\n' + role(world, any);
        if (!state.is(Aspect::role, viewer)) {
            event.options.push_back({role(world, any), {.verb = "become", .text = any.name}});
        }
    }
    return event;
}

}  // namespace stanze::world::describe
