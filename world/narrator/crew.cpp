#include "world/narrator/crew.hpp"

#include <fmt/core.h>

#include "schema/language/message.hpp"
#include "schema/language/pack.hpp"
#include "schema/minds/vocabulary.hpp"
#include "schema/text/text.hpp"
#include "world/minds/occupation.hpp"
#include "world/model/inflection.hpp"
#include "world/model/lists.hpp"
#include "world/rules/activities.hpp"
#include "world/verbs/orders.hpp"
#include "world/words/mind_lines.hpp"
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
    return activity.empty()
               ? ""
               : in_words(state.language(), "crew.on_the_way"_msg, {{"activity", activity}});
}

std::string mood_of(const State& state, Ref character) {
    const std::string& mood =
        state.world().symbols.name(static_cast<Symbol>(state.get({Aspect::mood, character})));
    return mood == moods.front().name || !state.is_played(character)
               ? ""
               : state.language().pack().table("moods").first(mood);
}

// "Mara (night shift; engines, guns)"
std::string title_of(const State& state, Ref npc) {
    const auto jobs = transformed(jobs_of(state, npc),
                                  [&](const Job* job) { return filled_in(state, npc, job->name); });
    const Shift* shift = shift_of(state, npc);
    const Language language = state.language();
    return fmt::format(
        "{} ({}; {})", listed_name(state[npc]),
        shift != nullptr ? filled_in(state, npc, shift->name)
                         : in_words(language, "crew.no_shift"_msg),
        jobs.empty() ? in_words(language, "crew.no_job"_msg) : text::join(jobs, ", "));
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
    return intent == nullptr
               ? ""
               : filled_in(state, character, in_readers_language(state, intent->known.name));
}

Event crew(const State& state, Ref viewer) {
    const std::vector<Ref> members = crew_of(state, viewer);
    Event event{.kind = EventKind::options,
                .text = members.empty() ? worded(state, "crew_empty"_msg, {viewer})
                                        : worded(state, "crew"_msg, {viewer}),
                .cue = in_words(state.language(), "crew.title"_msg)};
    for (const Ref npc : members) {
        std::string line = title_of(state, npc);
        if (!why_no_order(state, viewer, npc)) {
            const std::string what = doing(state, npc);
            const std::string mood = mood_of(state, npc);
            line += fmt::format(": {}{}{}",
                                what.empty() ? in_words(state.language(), "crew.idle"_msg) : what,
                                mood.empty() ? "" : ", ", mood);
        }
        event.text += '\n' + line;
        event.options.push_back({line, {order_verb, state[npc].id}});
    }
    return event;
}

Event orders(const State& state, Ref npc, Menu menu) {
    const Entity& member = state[npc];
    const std::string title = title_of(state, npc);
    Event event{.kind = EventKind::options,
                .text = worded(state, "orders"_msg, {.person = npc}, {{"member", title}}),
                .cue = title};
    std::set<Menu> others;
    for (const Directive& directive : orders_for(state, npc)) {
        if (menu == Menu::orders || menu_of(directive) == menu) {
            event.text += fmt::format("\n{}, {}", listed_name(member), directive.words);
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
        const bool is_shift = other == Menu::shifts;
        event.options.push_back(
            {in_words(state.language(),
                      is_shift ? "crew.change_shift"_msg : "crew.change_priorities"_msg),
             {.verb = order_verb, .thing = member.id, .text = is_shift ? "shift" : "priorities"}});
    }
    return event;
}

}  // namespace stanze::world::describe
