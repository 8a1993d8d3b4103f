#pragma once

#include "schema/protocol/fields.hpp"
#include "schema/protocol/mind_state.hpp"

// These functions name the JSON keys of a briefing and of a mind's state, for the codec.
namespace stanze::protocol {

STANZE_FIELDS(Measure, of, amount)
STANZE_FIELDS(Personality, openness, conscientiousness, extraversion, agreeableness, neuroticism)
STANZE_FIELDS(Quality, id, suits)
STANZE_FIELDS(Need, id, hours, thoughts)
STANZE_FIELDS(Activity, id, name, job, satisfies, qualities, hours, seats, urgency, together,
              asleep, occasional, emotes, remarks, thoughts)
STANZE_FIELDS(Amenity, id, name, room, activities, qualities, delivers)
STANZE_FIELDS(Habit, hours, activity, room)
STANZE_FIELDS(Answer, keywords, say)
STANZE_FIELDS(Phrases, occasion, lines)
STANZE_FIELDS(MindDescription, body, territory, pause, greetings, answers, personality, appetites,
              tastes, skills, opinions, routine, patrol, follows, fears, loyalty, phrases)
STANZE_FIELDS(Briefing, mind, needs, qualities, activities, amenities, map)
STANZE_FIELDS(Opinion, of, name, warmth)
STANZE_FIELDS(Memory, about, text, weight, hearsay, saying)
STANZE_FIELDS(Doubt, at, of, amount)
STANZE_FIELDS(Sighting, of, room, hours_ago)
STANZE_FIELDS(Assignment, kind, activity, room, from, hours_left, begun)
STANZE_FIELDS(ScoredChoice, of, score, reasons)
STANZE_FIELDS(Feelings, needs, emotions, mood, boredom)
STANZE_FIELDS(Relationships, opinions, memories)
STANZE_FIELDS(Beliefs, doubts, worth, sightings, danger)

// Some stored keys differ from the names of their members.
void fields(Is<MindState> auto& state, auto field) {
    STANZE_KEYS(state, epoch, feelings, beliefs, patrol_step, body, name, room, shows, pursuit)
    field("acquaintance", state.relationships);
    field("errand", state.assignment);
    field("appeals", state.choices);
}

}  // namespace stanze::protocol
