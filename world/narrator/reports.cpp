#include "world/narrator/reports.hpp"

#include <fmt/core.h>

#include "schema/language/pack.hpp"
#include "schema/text/text.hpp"
#include "world/model/lists.hpp"
#include "world/narrator/descriptions.hpp"
#include "world/narrator/options.hpp"
#include "world/rules/bodies.hpp"
#include "world/rules/conditions.hpp"
#include "world/rules/progress.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/counting.hpp"
#include "world/verbs/verbs.hpp"
#include "world/view/gauges.hpp"
#include "world/view/questions.hpp"
#include "world/words/placeholders.hpp"
#include "world/words/wording.hpp"

namespace stanze::world::describe {
namespace {

std::string commands(const State& state, Ref viewer) {
    const Pack& pack = state.language().pack();
    std::string text;
    std::string_view group;
    for (const Verb& verb : verbs()) {
        const std::string& usage = pack.table("verb_usages").first(verb.name);
        if (usage.empty() || !is_known_in(state, verb)) {
            continue;
        }
        if (verb.group == group) {
            text += ", " + usage;
        } else {
            add_line(text,
                     fmt::format("{}: {}", pack.table("verb_groups").first(verb.group), usage));
        }
        group = verb.group;
    }
    if (state.world().society.has_crew) {
        add_line(text, stock_worded(state, "help.crew"_msg));
    }
    return worded(state, "help"_msg, {viewer}, {{"commands", text}});
}

void add_goals(std::string& text, const State& state, Ref viewer, const std::vector<Symbol>& goals,
               std::size_t depth) {
    for (const Symbol id : goals) {
        if (is_in_journal(state, viewer, id)) {
            const Goal& goal = state.world().goals.at(id);
            const bool is_done = is_complete(state, viewer, id);
            add_line(text, fmt::format("{:{}}[{}] {}", "", 2 * depth, is_done ? 'x' : ' ',
                                       filled_in(state, viewer, goal.name)));
            if (!is_done) {
                add_goals(text, state, viewer, goal.parts, depth + 1);
            }
        }
    }
}

std::string journal(const State& state, Ref viewer) {
    std::string goals;
    add_goals(goals, state, viewer, state.world().quests, 0);
    std::string text = goals.empty() ? worded(state, "journal_empty"_msg, {viewer})
                                     : worded(state, "journal"_msg, {viewer});
    add_line(text, goals);
    return text;
}

std::string score(const State& state, Ref viewer) {
    std::string text = worded(state, "score"_msg, {viewer},
                              {{"points", std::to_string(state.get({Aspect::points, viewer}))},
                               {"health", std::to_string(state.get({Aspect::health, viewer}))}});
    if (state.world().total_weight > 0) {
        add_sentence(text, worded(state, "score_load"_msg, {viewer},
                                  {{"load", std::to_string(weight_within(state, viewer))},
                                   {"limit", std::to_string(carrying_limit(state, viewer))}}));
    }
    if (const Role* own = role_of(state, viewer)) {
        add_sentence(text, worded(state, "score_role"_msg, {viewer},
                                  {{"role", filled_in(state, viewer, own->name)}}));
    }
    return text;
}

// The score says how healthy the player is, so the stock gauge for that is left out.
std::string status(const State& state, Ref viewer) {
    std::string text;
    for (const GaugeView& gauge : gauges_of(state, viewer)) {
        const auto with = [&](Key key) {
            return worded(state, key, {viewer}, {{"label", gauge.label}, {"value", gauge.text}});
        };
        if (gauge.label.empty()) {
            add_line(text, gauge.text);
        } else if (!gauge.id.starts_with('@')) {
            add_line(text, gauge.kind == "countdown" && !gauge.running ? with("gauge_stopped"_msg)
                                                                       : with("gauge"_msg));
        }
    }
    add_line(text, score(state, viewer));
    return text;
}

std::string time(const State& state, Ref viewer) {
    constexpr Value minutes_in_an_hour = 60;
    const Value hour = state.world().clock.seconds_in_an_hour;
    const std::string time =
        fmt::format("{}:{:02}", state.get({Aspect::hour}),
                    state.get({Aspect::now}) % hour * minutes_in_an_hour / hour);
    return worded(state, is_night(state) ? "time_by_night"_msg : "time_by_day"_msg, {viewer},
                  {{"time", time}, {"hour", std::to_string(state.get({Aspect::hour}))}});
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
            return {.text = commands(state, viewer)};
        case Report::choices:
            return choices(state, viewer);
        case Report::journal:
            return {.text = journal(state, viewer), .cue = "journal"};
        case Report::score:
            return {.text = score(state, viewer)};
        case Report::roles:
            return roles(state, viewer);
        case Report::status:
            return {.text = status(state, viewer)};
        case Report::roles_to_choose:
            return roles_to_choose(state, viewer);
        case Report::question:
            return {.text = question(state, viewer), .cue = overlay_cue};
        case Report::close_up:
            return close_up(state, viewer, state.peek_ref(Aspect::close_up, viewer));
        case Report::time:
            break;
    }
    return {.text = time(state, viewer)};
}

std::string question(const State& state, Ref viewer) {
    const std::optional<QuestionView> asked = question_for(state, viewer);
    if (!asked) {
        return "";
    }
    std::string text = asked->text;
    std::size_t number = 0;
    for (const Option& option : asked->options) {
        add_line(text, fmt::format("{}. {}", ++number, option.text));
    }
    if (!asked->entry.empty()) {
        add_sentence(text, worded(state, "how_to_answer"_msg, {viewer}));
    }
    return text;
}

std::vector<Event> opening(const State& state, Ref viewer, bool is_newcomer) {
    const World& world = state.world();
    const auto with = [&](Key key) {
        return worded(state, key, {viewer}, {{"title", state.translated(world.title)}});
    };
    std::vector<Event> events{notice(is_newcomer ? with("welcome"_msg) : with("welcome_back"_msg))};
    if (is_newcomer) {
        events.push_back({.text = filled_in(state, viewer, world.intro)});
    }
    if (state.place_of(viewer) != none) {
        events.push_back({EventKind::room, room(state, viewer)});
        events.push_back({.text = question(state, viewer), .cue = overlay_cue});
    }
    std::erase_if(events, [](const Event& event) { return event.text.empty(); });
    return events;
}

std::string topics(const State& state, Ref viewer, Ref speaker) {
    std::vector<std::string> names;
    for (const Topic& topic : state[speaker].topics) {
        if (may_hold(state, viewer, topic.conditions)) {
            names.push_back(filled_in(state, viewer, topic.name));
        }
    }
    return names.empty() ? ""
                         : worded(state, "topics"_msg, {.actor = viewer, .person = speaker},
                                  {{"list", text::join(names, ", ")}});
}

std::string role(const State& state, Ref viewer, const Role& role) {
    std::string text = filled_in(state, viewer, role.name);
    if (!role.description.empty()) {
        text += ": " + filled_in(state, viewer, role.description);
    }
    const auto skills = transformed(role.skills, [&](Symbol skill) {
        return state.translated(state.world().symbols.name(skill));
    });
    if (!skills.empty()) {
        add_sentence(text, stock_worded(state, "listing.skills"_msg, {},
                                        {{"list", text::join(skills, ", ")}}));
    }
    return text;
}

}  // namespace stanze::world::describe
