#include "world/language/options.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "schema/limits.hpp"
#include "world/language/conversation.hpp"
#include "world/language/phrasing.hpp"
#include "world/language/reports.hpp"
#include "world/rules/dialogue.hpp"
#include "world/verbs/possible_actions.hpp"
#include "world/view/menus.hpp"

namespace stanze::world::describe {
namespace {

EntityId id_of(const State& state, Ref ref) {
    return ref == none ? EntityId{} : state[ref].id;
}

void add_lines(const State& state, Ref viewer, const std::vector<Action>& actions, Event& event) {
    const Phrasebook phrasebook(state, viewer);
    for (const Action& action : actions) {
        if (action.choice != Symbol::empty) {
            const auto& all = current_node(state, viewer)->choices;
            event.text += '\n' + spelt_out(state, viewer,
                                           *std::ranges::find(all, action.choice, &Choice::id));
            continue;
        }
        const std::optional<std::string> line = phrasebook.line_for(action);
        event.text += line ? '\n' + *line : "";
        if (line && action.verb != verb::choose) {
            // What a reader touches, a window clicks, without being asked which verb.
            const bool is_click = action.verb == verb::touch &&
                                  !state.world().rules.matching(verb::click, action.thing).empty();
            event.options.push_back(
                {*line,
                 {is_click ? verb::click : action.verb, id_of(state, action.thing),
                  id_of(state, action.target), action.direction, action.text}});
        }
    }
}

}  // namespace

Event actions(State& state, Ref viewer, Ref thing, std::size_t page) {
    Event event{.kind = EventKind::options, .text = "You could:", .thing = id_of(state, thing)};
    if (thing != none) {
        add_lines(state, viewer, possible_actions(state, viewer, thing), event);
        event.menu = menu_for(state, viewer, thing, event.options);
        return event;
    }
    const ActionPage action_page = action_page_of(state, viewer, page);
    if (page > action_page.pages) {
        return refusal(fmt::format("The last page is {}.", action_page.pages));
    }
    if (action_page.pages > 1) {
        event.text = fmt::format("You could (page {} of {}):", page, action_page.pages);
    }
    add_lines(state, viewer, possible_among(state, viewer, moves_on(state, action_page)), event);
    if (page < action_page.pages) {
        const std::string next = fmt::format("page {}", page + 1);
        event.text += "\nactions " + next;
        event.options.push_back({"actions " + next, {.verb = "actions", .text = next}});
    }
    event.text += "\nlook, or examine anything here";
    if (action_page.has_more_receivers) {
        event.text += ", or put and give things as above with any other container or player";
    }
    return event;
}

Event choices(const State& state, Ref viewer) {
    Event event{.kind = EventKind::choices};
    for (const Choice* choice : choices_on_offer(state, viewer)) {
        const std::string number = std::to_string(event.options.size() + 1);
        const std::string& id = state.world().symbols.name(choice->id);
        event.text += fmt::format("{}{}. {}", event.text.empty() ? "" : "\n", number, choice->say);
        event.options.push_back({choice->say,
                                 {.verb = verb::choose,
                                  .text = number,
                                  .cue = id.size() <= limits::line_characters ? id : ""}});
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
            event.options.push_back({role(world, any), {.verb = verb::become, .text = any.name}});
        }
    }
    return event;
}

}  // namespace stanze::world::describe
