#pragma once

#include "schema/minds/mind_state.hpp"
#include "schema/protocol/fields.hpp"

// These functions name the JSON keys of a briefing and of a mind's state, for the codec.
namespace stanze::protocol {

void fields(Is<Measure> auto& measure, auto field) {
    field("of", measure.of);
    field("amount", measure.amount);
}

void fields(Is<Personality> auto& personality, auto field) {
    field("openness", personality.openness);
    field("conscientiousness", personality.conscientiousness);
    field("extraversion", personality.extraversion);
    field("agreeableness", personality.agreeableness);
    field("neuroticism", personality.neuroticism);
}

void fields(Is<Quality> auto& quality, auto field) {
    field("id", quality.id);
    field("suits", quality.suits);
}

void fields(Is<Need> auto& need, auto field) {
    field("id", need.id);
    field("hours", need.hours);
    field("thoughts", need.thoughts);
}

void fields(Is<Activity> auto& activity, auto field) {
    field("id", activity.id);
    field("name", activity.name);
    field("job", activity.job);
    field("satisfies", activity.satisfies);
    field("qualities", activity.qualities);
    field("hours", activity.hours);
    field("seats", activity.seats);
    field("urgency", activity.urgency);
    field("together", activity.together);
    field("asleep", activity.asleep);
    field("occasional", activity.occasional);
    field("emotes", activity.emotes);
    field("remarks", activity.remarks);
    field("thoughts", activity.thoughts);
}

void fields(Is<Amenity> auto& amenity, auto field) {
    field("id", amenity.id);
    field("name", amenity.name);
    field("room", amenity.room);
    field("activities", amenity.activities);
    field("qualities", amenity.qualities);
    field("delivers", amenity.delivers);
}

void fields(Is<Habit> auto& habit, auto field) {
    field("hours", habit.hours);
    field("activity", habit.activity);
    field("room", habit.room);
}

void fields(Is<Answer> auto& answer, auto field) {
    field("keywords", answer.keywords);
    field("say", answer.say);
}

void fields(Is<Phrases> auto& phrases, auto field) {
    field("occasion", phrases.occasion);
    field("lines", phrases.lines);
}

void fields(Is<MindDescription> auto& mind, auto field) {
    field("body", mind.body);
    field("territory", mind.territory);
    field("pause", mind.pause);
    field("greetings", mind.greetings);
    field("answers", mind.answers);
    field("personality", mind.personality);
    field("appetites", mind.appetites);
    field("tastes", mind.tastes);
    field("skills", mind.skills);
    field("opinions", mind.opinions);
    field("routine", mind.routine);
    field("patrol", mind.patrol);
    field("follows", mind.follows);
    field("fears", mind.fears);
    field("loyalty", mind.loyalty);
    field("phrases", mind.phrases);
}

void fields(Is<Briefing> auto& briefing, auto field) {
    field("mind", briefing.mind);
    field("needs", briefing.needs);
    field("qualities", briefing.qualities);
    field("activities", briefing.activities);
    field("amenities", briefing.amenities);
    field("map", briefing.map);
}

void fields(Is<Opinion> auto& opinion, auto field) {
    field("of", opinion.of);
    field("name", opinion.name);
    field("warmth", opinion.warmth);
}

void fields(Is<Memory> auto& memory, auto field) {
    field("about", memory.about);
    field("text", memory.text);
    field("weight", memory.weight);
    field("hearsay", memory.hearsay);
}

void fields(Is<Doubt> auto& doubt, auto field) {
    field("at", doubt.at);
    field("of", doubt.of);
    field("amount", doubt.amount);
}

void fields(Is<Sighting> auto& sighting, auto field) {
    field("of", sighting.of);
    field("room", sighting.room);
    field("hours_ago", sighting.hours_ago);
}

void fields(Is<Assignment> auto& assignment, auto field) {
    field("kind", assignment.kind);
    field("activity", assignment.activity);
    field("room", assignment.room);
    field("from", assignment.from);
    field("hours_left", assignment.hours_left);
    field("begun", assignment.begun);
}

void fields(Is<ScoredChoice> auto& choice, auto field) {
    field("of", choice.of);
    field("score", choice.score);
    field("reasons", choice.reasons);
}

void fields(Is<Feelings> auto& feelings, auto field) {
    field("needs", feelings.needs);
    field("emotions", feelings.emotions);
    field("mood", feelings.mood);
    field("boredom", feelings.boredom);
}

void fields(Is<Relationships> auto& relationships, auto field) {
    field("opinions", relationships.opinions);
    field("memories", relationships.memories);
}

void fields(Is<Beliefs> auto& beliefs, auto field) {
    field("doubts", beliefs.doubts);
    field("worth", beliefs.worth);
    field("sightings", beliefs.sightings);
    field("danger", beliefs.danger);
}

void fields(Is<MindState> auto& state, auto field) {
    field("epoch", state.epoch);
    field("feelings", state.feelings);
    field("acquaintance", state.acquaintance);
    field("beliefs", state.beliefs);
    field("errand", state.errand);
    field("patrol_step", state.patrol_step);
    field("body", state.body);
    field("name", state.name);
    field("room", state.room);
    field("shows", state.shows);
    field("pursuit", state.pursuit);
    field("appeals", state.appeals);
}

}  // namespace stanze::protocol
