#include "world/verbs/orders.hpp"

#include <algorithm>

#include "schema/minds/vocabulary.hpp"
#include "world/model/roaming.hpp"
#include "world/rules/conditions.hpp"
#include "world/state/sight.hpp"

namespace stanze::world {
namespace {

using enum Refusal::Reason;
using Change = Directive::Change;

bool obeys(const State& state, Ref player, Ref npc) {
    const auto mind = state.world().society.minds.find(npc);
    if (mind == state.world().society.minds.end() || !state.is_player(player)) {
        return false;
    }
    const auto& conditions = mind->second.obeys;
    return conditions && state.place_of(npc) != none && may_hold(state, player, *conditions);
}

bool has_intercom(const State& state, Ref player) {
    return std::ranges::any_of(all_in_sight(state, player),
                               [&](Ref ref) { return state[ref].intercom; });
}

void add_activities(const State& state, Ref npc, bool all, std::vector<Directive>& orders) {
    const World& world = state.world();
    std::set<Symbol> offered;
    for (const auto& [ref, amenity] : world.society.amenities) {
        if (is_in_territory(world, npc, amenity)) {
            offered.insert(world[ref].offers.begin(), world[ref].offers.end());
        }
    }
    std::vector<Symbol> as_written(offered.begin(), offered.end());
    std::ranges::sort(as_written, {},
                      [&](Symbol id) { return world.society.activities.at(id).place; });
    for (const Symbol id : as_written) {
        const ActivityRule& activity = world.society.activities.at(id);
        if (!activity.known.together && (all || may_hold(state, none, activity.conditions))) {
            orders.push_back({order::activity, order::activity, id});
        }
    }
}

void change_roster(Turn& turn, Ref npc, const Directive& directive) {
    if (directive.change == Change::shift) {
        turn.set({Aspect::shift, npc}, index_of(directive.subject));
    } else if (directive.change != Change::nothing) {
        const Value sign = directive.change == Change::first ? 1 : -1;
        Value furthest = 0;
        for (const Job& job : turn.world().society.jobs) {
            furthest = std::max(furthest,
                                sign * turn.state().get({Aspect::priority, npc, index_of(job.id)}));
        }
        turn.set({Aspect::priority, npc, index_of(directive.subject)}, sign * (furthest + 1));
    }
}

// An order that has just been said aloud in the player's own words is not said again.
Tried give_order(Turn& turn, const std::vector<Ref>& crew, const Action& action) {
    const std::string& words = action.text;
    const State& state = turn.state();
    std::vector<Ref> told;
    std::vector<Directive> meant;
    for (const Ref npc : crew) {
        if (auto directive = understand_order(state, npc, words)) {
            told.push_back(npc);
            meant.push_back(std::move(*directive));
        }
    }
    if (told.empty()) {
        return fail(
            Refusal{unknown_order, {crew.front()}, words, order_command(state, crew.front())});
    }
    if (action.remark != Remark::followed) {
        const Directive& first = meant.front();
        turn.note(happening::Ordered{told, std::string(first.row), first.subject, first.room});
    }
    for (std::size_t index = 0; index < told.size(); ++index) {
        const Directive& directive = meant[index];
        const bool is_question = std::ranges::count(question::all, directive.row) > 0;
        change_roster(turn, told[index], directive);
        turn.note(happening::Signalled{
            told[index],
            {.kind = EventKind::ordered,
             .actor = state[turn.actor()].id,
             .thing = state[directive.room != none ? directive.room : turn.room()].id,
             .target = state[told[index]].id,
             .words = is_question ? std::string(directive.row)
                                  : turn.world().symbols.name(directive.subject),
             .cue = directive.kind,
             .name = state[turn.actor()].name}});
    }
    return {};
}

}  // namespace

const Shift* shift_of(const State& state, Ref npc) {
    const Society& society = state.world().society;
    for (const Symbol id :
         {static_cast<Symbol>(state.get({Aspect::shift, npc})), society.minds.at(npc).shift}) {
        if (const auto shift = std::ranges::find(society.shifts, id, &Shift::id);
            shift != society.shifts.end()) {
            return &*shift;
        }
    }
    return nullptr;
}

// A job that it was not made for is its job for as long as it has been put first and not last.
std::vector<const Job*> jobs_of(const State& state, Ref npc) {
    const World& world = state.world();
    const auto& skills = world.society.minds.at(npc).description.skills;
    const auto priority = [&](const Job* job) {
        return state.get({Aspect::priority, npc, index_of(job->id)});
    };
    const auto rank = [&](const Job* job) {
        return std::ranges::find(skills, world.symbols.name(job->id), &Measure::of) -
               skills.begin();
    };
    std::vector<const Job*> jobs;
    for (const Job& job : world.society.jobs) {
        if (priority(&job) > 0 || rank(&job) < std::ssize(skills)) {
            jobs.push_back(&job);
        }
    }
    std::ranges::sort(jobs, {},
                      [&](const Job* job) { return std::pair(-priority(job), rank(job)); });
    return jobs;
}

std::vector<Ref> crew_of(const State& state, Ref player) {
    std::vector<Ref> crew;
    if (state.world().society.has_crew) {
        for (const auto& [npc, mind] : state.world().society.minds) {
            if (obeys(state, player, npc)) {
                crew.push_back(npc);
            }
        }
    }
    return crew;
}

std::optional<Refusal> why_no_order(const State& state, Ref player, Ref npc) {
    if (!obeys(state, player, npc)) {
        return Refusal{takes_no_orders, {npc}};
    }
    if (!state.is_at(npc, state.place_of(player)) && !has_intercom(state, player)) {
        return Refusal{out_of_earshot, {npc}};
    }
    return std::nullopt;
}

std::vector<Directive> orders_for(const State& state, Ref npc, bool all) {
    const World& world = state.world();
    std::vector<Directive> orders;
    add_activities(state, npc, all, orders);
    for (const char* kind :
         {order::report, order::follow, order::stay, order::dismiss, order::praise}) {
        orders.push_back({kind, kind});
    }
    // Every report tells the other two.
    for (const std::string_view row : question::all) {
        if (all || row == question::why || row == question::skills) {
            orders.push_back({order::report, row});
        }
    }
    for (const Shift& shift : world.society.shifts) {
        if (all || &shift != shift_of(state, npc)) {
            orders.push_back({order::roster, "shift", shift.id, Change::shift});
        }
    }
    const auto own = jobs_of(state, npc);
    for (const Job& job : world.society.jobs) {
        if (all || own.empty() || own.front() != &job) {
            orders.push_back({order::roster, "first", job.id, Change::first});
        }
        if (all || std::ranges::count(own, &job) > 0) {
            orders.push_back({order::roster, "last", job.id, Change::last});
        }
    }
    for (Directive& directive : orders) {
        directive.words = words_of_order(state, directive.row, directive.subject, none);
    }
    return orders;
}

bool is_for_crew(const State& state, Ref actor, const Action& action) {
    return state.world().society.has_crew && state.is_player(actor) &&
           (action.verb == order_verb || action.verb == crew_verb) &&
           state.world().rules.matching(action.verb, action.thing, action.target).empty();
}

Tried command_crew(Turn& turn, const Action& action) {
    const State& state = turn.state();
    if (action.verb == crew_verb || (action.thing == none && action.text.empty())) {
        turn.note(happening::AskedAboutCrew{});
        return {};
    }
    if (action.thing == none) {
        std::vector<Ref> crew = crew_of(state, turn.actor());
        std::erase_if(crew,
                      [&](Ref npc) { return why_no_order(state, turn.actor(), npc).has_value(); });
        return crew.empty() ? refuse(no_crew) : give_order(turn, crew, action);
    }
    if (auto refusal = why_no_order(state, turn.actor(), action.thing)) {
        return fail(std::move(*refusal));
    }
    if (const auto menu = menu_named(state, action.text)) {
        turn.note(happening::AskedAboutCrew{action.thing, *menu});
        return {};
    }
    return state.is_played(action.thing) ? give_order(turn, {action.thing}, action)
                                         : refuse(silent, {action.thing});
}

}  // namespace stanze::world
