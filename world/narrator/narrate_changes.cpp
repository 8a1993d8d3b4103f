#include "world/model/directions.hpp"
#include "world/narrator/crew.hpp"
#include "world/narrator/narration.hpp"
#include "world/words/phrases.hpp"

namespace stanze::world {
namespace {

struct NewsWording {
    Key for_others;
    Key for_you;  // This is for the one it is about if that is a player, or else the actor.
};

NewsWording wording_of(happening::News::What what, bool is_of_a_player) {
    using enum happening::News::What;
    // clang-format off
    switch (what) {
        case found:     return {"find.others"_msg, "find"_msg};
        case finished:  return {"last_helping"_msg, "last_helping"_msg};
        case made:      return {"make.others"_msg, "make"_msg};
        case burnt_out: return {"burns_out"_msg, "burns_out"_msg};
        case unharmed:  return {"unharmed.others"_msg, "unharmed"_msg};
        case came_back: return {"revive.others"_msg, "revive.you"_msg};
        case died:      break;
    }
    // clang-format on
    if (is_of_a_player) {
        return {"die.others"_msg, "die.you"_msg};
    }
    return {"die.others"_msg, "die.others"_msg};
}

// A passage may bend, so the way back counts for more than the opposite of the way taken.
const Direction* side_of_arrival(const State& state, const happening::Went& went) {
    const Direction* taken = compass_of(went.direction, state.world().language);
    const Direction* opposite = taken != nullptr ? find_direction(taken->opposite) : nullptr;
    const Direction* way_back = nullptr;
    for (const Exit& exit : state[went.to].exits) {
        if (exit.to == went.from && (way_back == nullptr || way_back != opposite)) {
            way_back = exit.compass;
        }
    }
    return way_back != nullptr ? way_back : opposite;
}

std::string departure(const State& state, Ref actor, const happening::Went& went) {
    const About about{.actor = actor, .room = went.from};
    if (went.direction.empty()) {
        return worded(state, "vanish.others"_msg, about);
    }
    const std::string activity = describe::purpose(state, actor);
    const auto leaving = [&](Key plainly, Key with_purpose) {
        return worded(state, activity.empty() ? plainly : with_purpose, about,
                      {blank_for_way(state, went.from, went.direction), {"activity", activity}});
    };
    return compass_of(went.direction, state.world().language) != nullptr
               ? leaving("leave.others"_msg, "leave_to_do.others"_msg)
               : leaving("leave_by.others"_msg, "leave_by_to_do.others"_msg);
}

}  // namespace

void Narration::operator()(const happening::Went& went) {
    tell_others(went.from, {.kind = EventKind::departed,
                            .text = departure(state, actor, went),
                            .direction = went.direction});
    const Direction* side = went.direction.empty() ? nullptr : side_of_arrival(state, went);
    const About about{.actor = actor, .room = went.to};
    tell_others(went.to, {.kind = EventKind::arrived,
                          .text = side != nullptr
                                      ? worded(state, "arrive_from.others"_msg, about,
                                               {{"direction", origin_of(*side, state.language())}})
                                      : worded(state, "arrive.others"_msg, about),
                          .direction = std::string(side != nullptr ? side->name : "")});
}

void Narration::operator()(const happening::MovedIndirectly& moved) {
    if (state.is(Aspect::hidden, moved.what)) {
        return;
    }
    const auto tell_place = [&](Ref room, EventKind kind, Key of_person, Key of_thing) {
        if (!state.world().is_room(room)) {
            return;
        }
        const EntityId id = id_of(moved.what);
        const About about{.actor = actor, .thing = moved.what, .person = moved.what, .room = room};
        tell_room(room, state[moved.what].kind == Kind::character
                            ? Event{kind, worded(state, of_person, about), id}
                            : Event{.text = worded(state, of_thing, about), .thing = id});
    };
    tell_place(moved.from, EventKind::departed, "person_leaves"_msg, "thing_vanishes"_msg);
    tell_place(moved.to, EventKind::arrived, "person_arrives"_msg, "thing_appears"_msg);
    if (moved.to == actor) {
        tell_actor(EventKind::took, worded(state, "receive"_msg, {actor, moved.what}));
    }
}

void Narration::operator()(const happening::News& news) {
    const NewsWording wording = wording_of(news.what, state.is_player(news.about));
    const About about{.actor = actor, .thing = news.about, .person = news.about};
    const Ref room = state.room_of(news.about);
    tell_room(room != none ? room : here(), {.text = worded(state, wording.for_others, about)});
    if (state.is_player(news.about)) {
        except(news.about, worded(state, wording.for_you, about));
    } else if (actor != none && (room == none || room == here())) {
        except(actor, worded(state, wording.for_you, about));
    }
}

void Narration::operator()(const happening::Struck& struck) {
    const About about{.actor = struck.attacker, .person = struck.victim};
    tell_room(state.room_of(struck.victim), {.kind = EventKind::acted,
                                             .text = worded(state, "strike.others"_msg, about),
                                             .actor = id_of(struck.attacker),
                                             .target = id_of(struck.victim),
                                             .cue = verb::attack});
    except(struck.victim, worded(state, "strike.you"_msg, about));
}

void Narration::operator()(const happening::HealthChanged& change) {
    const Value health = state.get({Aspect::health, change.who});
    const auto tell_health = [&](Ref reader, Key key) {
        tell_one(reader, notice(worded(state, key, {.actor = reader, .person = change.who},
                                       {{"health", std::to_string(health)}})));
    };
    if (health <= 0) {
        return;
    }
    if (change.by > 0 && state.is_player(change.who)) {
        tell_health(change.who, "health_rises"_msg);
    } else if (change.by < 0 && state.is_player(change.who)) {
        tell_health(change.who, "health_falls"_msg);
    } else if (change.by < 0 && here() == state.room_of(change.who)) {
        tell_health(actor, "health_left"_msg);
    }
}

}  // namespace stanze::world
