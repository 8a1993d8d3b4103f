#include "world/minds/situation.hpp"

#include "world/rules/conditions.hpp"
#include "world/rules/cutscenes.hpp"
#include "world/verbs/orders.hpp"

namespace stanze::world {

std::optional<Situation> situation_of(const State& state, Ref npc) {
    const Society& society = state.world().society;
    const auto mind = society.minds.find(npc);
    if (mind == society.minds.end()) {
        return std::nullopt;
    }
    Situation situation{
        .epoch = static_cast<std::uint64_t>(state.get({Aspect::started})),
        .hour = static_cast<int>(state.get({Aspect::hour})),
        .hour_seconds = static_cast<int>(state.world().clock.seconds_in_an_hour),
        .running = state.is(Aspect::started, none) && !state.present_players().empty() &&
                   state.place_of(npc) != none && may_hold(state, none, mind->second.awake) &&
                   !is_in_a_cast(state, npc)};
    if (const Shift* shift = shift_of(state, npc)) {
        situation.shift = shift->hours;
    }
    for (const Job* job : jobs_of(state, npc)) {
        situation.jobs.push_back(state.world().symbols.name(job->id));
    }
    for (const auto& [conditions, calls] : society.alarms) {
        if (may_hold(state, none, conditions)) {
            situation.calls.insert(situation.calls.end(), calls.begin(), calls.end());
        }
    }
    return situation;
}

std::vector<EntityId> SituationWatcher::npcs_concerned(const State& state) {
    const Society& society = state.world().society;
    now_ = {state.get({Aspect::started}), state.get({Aspect::hour}),
            state.present_players().empty() ? 0 : 1};
    for (const Alarm& alarm : society.alarms) {
        now_.push_back(may_hold(state, none, alarm.conditions) ? 1 : 0);
    }
    for (const Ref npc : society.dormant_at_times) {
        now_.push_back(may_hold(state, none, society.minds.at(npc).awake) ? 1 : 0);
    }
    if (!state.world().cutscenes.empty()) {
        for (const auto& [body, mind] : society.minds) {
            now_.push_back(is_in_a_cast(state, body) ? 1 : 0);
        }
    }
    std::vector<EntityId> concerned;
    if (now_ != last_) {
        std::swap(now_, last_);
        for (const auto& [body, mind] : society.minds) {
            concerned.push_back(mind.description.body);
        }
    }
    return concerned;
}

}  // namespace stanze::world
