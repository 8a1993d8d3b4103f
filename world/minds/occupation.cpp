#include "world/minds/occupation.hpp"

#include "world/rules/activities.hpp"
#include "world/words/mind_lines.hpp"
#include "world/words/wording.hpp"

namespace stanze::world {

std::vector<Offer> offers_in(const State& state, Ref room) {
    std::vector<Offer> offers;
    if (state.world().society.amenities.empty()) {
        return offers;
    }
    std::vector<Ref> places = state.maybe_within(room);
    places.push_back(room);
    for (const Ref place : places) {
        for (const Symbol activity : state[place].offers) {
            if (is_on_offer(state, room, place, activity)) {
                offers.push_back({state.world().symbols.name(activity), state[place].id});
            }
        }
    }
    return offers;
}

std::optional<Occupation> occupation_of(const State& state, Ref character) {
    const ActivityRule* activity = activity_in(state, Aspect::activity, character);
    if (activity == nullptr) {
        return std::nullopt;
    }
    const Ref place = state.peek_ref(Aspect::busy_at, character);
    const Ref partner = state.peek_ref(Aspect::partner, character);
    const std::string doing =
        with_names_of_wording(in_readers_language(state, activity->doing), /*are_bare=*/false);
    return Occupation{
        .activity = activity->known.id,
        .at = state.id_of(place),
        .with = state.id_of(partner),
        .text = worded_as(state, doing, {.actor = character, .thing = place, .target = partner}),
        .animation = activity->animation,
        .asleep = activity->known.asleep};
}

bool is_asleep(const State& state, Ref character) {
    const ActivityRule* activity = activity_in(state, Aspect::activity, character);
    return activity != nullptr && activity->known.asleep;
}

}  // namespace stanze::world
