#include "world/language/reports.hpp"

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "world/language/descriptions.hpp"
#include "world/language/options.hpp"
#include "world/model/lists.hpp"
#include "world/rules/bodies.hpp"
#include "world/rules/conditions.hpp"
#include "world/rules/progress.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/verbs.hpp"
#include "world/words/english.hpp"

namespace stanze::world::describe {
namespace {

std::string commands(const World& world) {
    std::string text;
    std::string_view group;
    for (const Verb& verb : verbs()) {
        text += verb.group == group ? ", "
                                    : fmt::format("{}{}: ", text.empty() ? "" : "\n", verb.group);
        text += verb.usage;
        group = verb.group;
    }
    if (world.society.has_crew) {
        text += "\nCrew: crew, order NAME, NAME, ORDER (as in \"everyone, report\")";
    }
    return text +
           "\nYou can use it, all, and, then and again. A world has words of its own too: try what "
           "seems natural.";
}

void add_goals(std::string& text, const State& state, Ref viewer, const std::vector<Symbol>& goals,
               std::size_t depth) {
    for (const Symbol id : goals) {
        if (is_in_journal(state, viewer, id)) {
            const Goal& goal = state.world().goals.at(id);
            const bool is_done = is_complete(state, viewer, id);
            text += fmt::format("\n{:{}}[{}] {}", "", 2 * depth, is_done ? 'x' : ' ', goal.name);
            if (!is_done) {
                add_goals(text, state, viewer, goal.parts, depth + 1);
            }
        }
    }
}

std::string journal(const State& state, Ref viewer) {
    std::string goals;
    add_goals(goals, state, viewer, state.world().quests, 0);
    return goals.empty() ? "Your journal is empty." : "Journal:" + goals;
}

std::string score(const State& state, Ref viewer) {
    std::string text = fmt::format("Points: {}. Health: {}.", state.get({Aspect::points, viewer}),
                                   state.get({Aspect::health, viewer}));
    if (state.world().total_weight > 0) {
        text += fmt::format(" Load: {} of {}.", weight_within(state, viewer),
                            carrying_limit(state, viewer));
    }
    const Role* own = role_of(state, viewer);
    return own != nullptr ? fmt::format("{} Role: {}.", text, own->name) : text;
}

std::string time(const State& state) {
    constexpr Value minutes_in_an_hour = 60;
    const Value hour = state.world().clock.seconds_in_an_hour;
    return fmt::format("It is {}:{:02}, and {}.", state.get({Aspect::hour}),
                       state.get({Aspect::now}) % hour * minutes_in_an_hour / hour,
                       is_night(state) ? "night" : "day");
}

}  // namespace

Event report(const State& state, Ref viewer, happening::Report report) {
    using happening::Report;
    switch (report) {
        case Report::room:
            return {EventKind::room, room(state, viewer)};
        case Report::inventory:
            return {.text = inventory(state, viewer)};
        case Report::players:
            return {.text = players(state, viewer)};
        case Report::commands:
            return {.text = commands(state.world())};
        case Report::choices:
            return choices(state, viewer);
        case Report::journal:
            return {.text = journal(state, viewer)};
        case Report::score:
            return {.text = score(state, viewer)};
        case Report::roles:
            return roles(state, viewer);
        case Report::time:
            break;
    }
    return {.text = time(state)};
}

std::string topics(const State& state, Ref viewer, Ref speaker) {
    std::vector<std::string> names;
    for (const Topic& topic : state[speaker].topics) {
        if (may_hold(state, viewer, topic.conditions)) {
            names.push_back(topic.name);
        }
    }
    return names.empty() ? ""
                         : fmt::format("You could ask {} about: {}.", english::the(state, speaker),
                                       text::join(names, ", "));
}

std::string role(const World& world, const Role& role) {
    const auto skills =
        transformed(role.skills, [&](Symbol skill) { return world.symbols.name(skill); });
    return fmt::format(
        "{}{}{}", role.name, role.description.empty() ? "" : ": " + role.description,
        skills.empty() ? "" : fmt::format(" (Skills: {}.)", text::join(skills, ", ")));
}

}  // namespace stanze::world::describe
