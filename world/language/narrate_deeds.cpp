#include <fmt/core.h>

#include "world/language/crew.hpp"
#include "world/language/descriptions.hpp"
#include "world/language/narration.hpp"
#include "world/model/directions.hpp"
#include "world/verbs/verbs.hpp"

namespace stanze::world {

namespace {

struct NewsWording {
    std::string_view for_others;
    std::string_view
        for_you;  // This is for the one it is about if that is a player, or else the actor.
};

NewsWording wording_of(happening::News::What what) {
    using enum happening::News::What;
    // clang-format off
    switch (what) {
        case found:     return {"{actor} finds {it}.", "You find {it}."};
        case finished:  return {"That is the last of {it}.", "That is the last of {it}."};
        case made:      return {"{actor} has made {it}.", "You have made {it}."};
        case burnt_out: return {"{It} burns out.", "{It} burns out."};
        case unharmed:  return {"{It} is unharmed.", "{It} is unharmed. That is not the way."};
        case died:      return {"{It} is defeated.", "{It} is defeated."};
        case came_back: break;
    }
    // clang-format on
    return {"{It} comes to, empty-handed.", "All goes dark. You come to, empty-handed."};
}

// A passage may bend, so the way back counts for more than the opposite of the way taken.
const Direction* side_of_arrival(const State& state, const happening::Went& went) {
    const Direction* taken = find_direction(went.direction);
    const Direction* opposite = taken != nullptr ? find_direction(taken->opposite) : nullptr;
    const Direction* way_back = nullptr;
    for (const Exit& exit : state[went.to].exits) {
        if (exit.to == went.from && (way_back == nullptr || way_back != opposite)) {
            way_back = find_direction(exit.direction);
        }
    }
    return way_back != nullptr ? way_back : opposite;
}

std::string_view preposition_of(const Action& action) {
    const Verb* verb = verb_named(action.verb);
    if (verb != nullptr && !verb->preposition.empty()) {
        return verb->preposition;
    }
    return action.preposition.empty() ? std::string_view("with") : action.preposition;
}

// " the lamp to Bo", or " the lamp to you" as Bo reads it.
std::string objects_of(const State& state, Ref actor, const Action& deed, Ref reader) {
    const auto name = [&](Ref ref) -> std::string {
        if (ref == actor) {
            return reader == actor ? "yourself" : "themselves";
        }
        return ref == reader ? "you" : english::the(state, ref);
    };
    std::string text = deed.direction.empty() ? "" : ' ' + deed.direction;
    if (deed.thing != none) {
        text += ' ' + name(deed.thing);
    }
    if (deed.target != none) {
        text += fmt::format(" {} {}", preposition_of(deed), name(deed.target));
    }
    return text;
}

}  // namespace

void Narration::operator()(const happening::Went& went) {
    const std::string_view how = went.direction.empty() ? "{} vanishes."
                                 : find_direction(went.direction) != nullptr
                                     ? "{} leaves, going {}{}."
                                     : R"({} leaves by way of "{}"{}.)";
    tell_others(went.from, {.kind = EventKind::departed,
                            .text = fmt::format(fmt::runtime(how), subject(actor), went.direction,
                                                describe::purpose(state, actor)),
                            .direction = went.direction});
    const Direction* side = went.direction.empty() ? nullptr : side_of_arrival(state, went);
    tell_others(went.to, {.kind = EventKind::arrived,
                          .text = side != nullptr ? fmt::format("{} arrives from {}.",
                                                                subject(actor), side->origin)
                                                  : subject(actor) + " arrives.",
                          .direction = std::string(side != nullptr ? side->name : "")});
}

void Narration::operator()(const happening::Did& did) {
    const Action& deed = did.action;
    const Verb* usual = find_verb(deed.verb);
    const bool in_vain = did.in_vain && usual != nullptr && usual->moves_something;
    const std::string verb = (in_vain ? "try to " : "") + wording_of_verb(deed.verb);
    const auto seen_by = [&](Ref reader) {
        return subject(actor) + ' ' + english::third_person(verb) +
               objects_of(state, actor, deed, reader) + '.';
    };
    tell_others(here(), {usual == nullptr || did.is_by_rule ? EventKind::acted : usual->event,
                         seen_by(none),
                         {},
                         id_of(deed.thing),
                         id_of(deed.target)});
    notifications.back().event.cue = deed.verb;
    except(actor,
           did.actor_is_told ? "" : "You " + verb + objects_of(state, actor, deed, actor) + '.');
    for (const Ref object : {deed.thing, deed.target}) {
        if (object != none && object != actor && state.is_played(object)) {
            except(object, seen_by(object));
        }
    }
    if (deed.verb == verb::open && !did.is_by_rule) {
        tell_actor(EventKind::narration, describe::contents(state, deed.thing));
    }
}

void Narration::operator()(const happening::MovedIndirectly& moved) {
    const bool is_person = state[moved.what].kind == Kind::character;
    const std::string name = subject(moved.what);
    const EntityId id = id_of(moved.what);
    if (state.is(Aspect::hidden, moved.what)) {
        return;
    }
    if (state.world().is_room(moved.from)) {
        tell_room(moved.from, is_person ? Event{EventKind::departed, name + " leaves.", id}
                                        : Event{.text = name + " is gone.", .thing = id});
    }
    if (state.world().is_room(moved.to)) {
        tell_room(moved.to, is_person ? Event{EventKind::arrived, name + " arrives.", id}
                                      : Event{.text = name + " appears.", .thing = id});
    }
    if (moved.to == actor) {
        tell_actor(EventKind::took, fmt::format("You now have {}.", the(moved.what)));
    }
}

void Narration::operator()(const happening::News& news) {
    const NewsWording wording = wording_of(news.what);
    const auto fill = [&](std::string_view pattern) {
        return fmt::format(fmt::runtime(pattern), fmt::arg("it", the(news.about)),
                           fmt::arg("It", subject(news.about)),
                           fmt::arg("actor", actor == none ? "" : subject(actor)));
    };
    const Ref room = state.room_of(news.about);
    tell_room(room != none ? room : here(), {.text = fill(wording.for_others)});
    if (state.is_player(news.about)) {
        except(news.about,
               news.what == happening::News::What::died ? "You have died." : fill(wording.for_you));
    } else if (actor != none && (room == none || room == here())) {
        except(actor, fill(wording.for_you));
    }
}

void Narration::operator()(const happening::Struck& struck) {
    tell_room(state.room_of(struck.victim),
              {EventKind::acted,
               fmt::format("{} strikes {}.", subject(struck.attacker), the(struck.victim)),
               id_of(struck.attacker),
               {},
               id_of(struck.victim)});
    notifications.back().event.cue = verb::attack;
    except(struck.victim, subject(struck.attacker) + " strikes you.");
}

void Narration::operator()(const happening::HealthChanged& change) {
    const Value health = state.get({Aspect::health, change.who});
    if (change.by != 0 && health > 0 && state.is_player(change.who)) {
        tell_one(change.who, notice(fmt::format("Your health {} to {}.",
                                                change.by > 0 ? "rises" : "falls", health)));
    } else if (change.by < 0 && health > 0 && here() == state.room_of(change.who)) {
        tell_one(actor, notice(fmt::format("{} has {} health left.", subject(change.who), health)));
    }
}

}  // namespace stanze::world
