#include "world/language/crew.hpp"

#include <fmt/core.h>

#include "schema/minds/vocabulary.hpp"
#include "schema/text/text.hpp"
#include "world/minds/occupation.hpp"
#include "world/model/lists.hpp"
#include "world/rules/activities.hpp"
#include "world/verbs/orders.hpp"
#include "world/words/placeholders.hpp"
#include "world/words/wording.hpp"

namespace stanze::world::describe {
namespace {

using Menu = happening::AskedAboutCrew::Menu;

// "repairing the engine", "on the way to eat", or nothing.
std::string doing(const State& state, Ref character) {
    if (const auto busy = occupation_of(state, character)) {
        return busy->text;
    }
    const std::string activity = purpose(state, character);
    return activity.empty() ? "" : "on the way to " + activity;
}

std::string mood_of(const State& state, Ref character) {
    const std::string& mood =
        state.world().symbols.name(static_cast<Symbol>(state.get({Aspect::mood, character})));
    return mood == moods.front().name || !state.is_played(character) ? "" : mood;
}

// "night shift; engines, guns"
std::string posting_of(const State& state, Ref npc) {
    const auto jobs = transformed(jobs_of(state, npc), &Job::name);
    const Shift* shift = shift_of(state, npc);
    return filled_in(state, npc,
                     fmt::format("{}; {}", shift != nullptr ? shift->name : "no shift",
                                 jobs.empty() ? "no job" : text::join(jobs, ", ")));
}

Menu menu_of(const Directive& directive) {
    if (directive.change == Directive::Change::nothing) {
        return Menu::orders;
    }
    return directive.change == Directive::Change::shift ? Menu::shifts : Menu::priorities;
}

}  // namespace

std::string doings(const State& state, const std::vector<Ref>& people) {
    std::string text;
    for (const Ref person : people) {
        if (const auto busy = occupation_of(state, person)) {
            const std::string& what = busy->text;
            add_sentence(text, what.empty() ? ""
                                            : worded(state, "is_doing"_msg, {.person = person},
                                                     {{"doing", what}}));
        } else if (const std::string activity = purpose(state, person); !activity.empty()) {
            add_sentence(text, worded(state, "is_on_the_way"_msg, {.person = person},
                                      {{"activity", activity}}));
        }
    }
    return text;
}

std::string looks(const State& state, Ref character) {
    const std::string mood = mood_of(state, character);
    return mood.empty() ? "" : worded(state, "mood"_msg, {.person = character}, {{"mood", mood}});
}

std::string purpose(const State& state, Ref character) {
    const ActivityRule* intent = activity_in(state, Aspect::intent, character);
    return intent == nullptr ? "" : filled_in(state, character, intent->known.name);
}

Event crew(const State& state, Ref viewer) {
    const std::vector<Ref> members = crew_of(state, viewer);
    Event event{.kind = EventKind::options,
                .text = members.empty() ? worded(state, "crew_empty"_msg, {viewer})
                                        : worded(state, "crew"_msg, {viewer}),
                .cue = "Your crew"};
    for (const Ref npc : members) {
        std::string line = fmt::format("{} ({})", state[npc].name, posting_of(state, npc));
        if (!why_no_order(state, viewer, npc)) {
            const std::string what = doing(state, npc);
            const std::string mood = mood_of(state, npc);
            line += fmt::format(": {}{}{}", what.empty() ? "idle" : what, mood.empty() ? "" : ", ",
                                mood);
        }
        event.text += '\n' + line;
        event.options.push_back({line, {order_verb, state[npc].id}});
    }
    return event;
}

Event orders(const State& state, Ref npc, Menu menu) {
    const Entity& member = state[npc];
    const std::string title = fmt::format("{} ({})", member.name, posting_of(state, npc));
    Event event{.kind = EventKind::options,
                .text = worded(state, "orders"_msg, {.person = npc}, {{"member", title}}),
                .cue = title};
    std::set<Menu> others;
    for (const Directive& directive : orders_for(state, npc)) {
        if (menu == Menu::orders || menu_of(directive) == menu) {
            event.text += fmt::format("\n{}, {}", member.name, directive.words);
        }
        if (menu_of(directive) == menu) {
            event.options.push_back(
                {directive.words,
                 {.verb = order_verb, .thing = member.id, .text = directive.words}});
        } else if (menu == Menu::orders) {
            others.insert(menu_of(directive));
        }
    }
    for (const Menu other : others) {
        const std::string name = other == Menu::shifts ? "shift" : "priorities";
        event.options.push_back({fmt::format("change {}…", name),
                                 {.verb = order_verb, .thing = member.id, .text = name}});
    }
    return event;
}

}  // namespace stanze::world::describe
