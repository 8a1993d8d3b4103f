#include "world/language/narrator.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "world/language/descriptions.hpp"
#include "world/language/directions.hpp"
#include "world/language/english.hpp"
#include "world/language/refusals.hpp"
#include "world/language/talk.hpp"
#include "world/rules/verbs.hpp"

namespace stanze::world {
namespace {

using namespace happening;

class Narrator {
public:
    explicit Narrator(const Turn& turn)
        : state_(turn.state()), actor_(turn.actor()), room_(turn.first_room()) {}

    std::vector<Telling> tellings() && { return std::move(tellings_); }

    void operator()(const Refusal& refusal) {
        tell_actor(EventKind::refusal, word_refusal(state_, refusal));
    }

    void operator()(const Told& told) {
        tell_actor(told.is_refusal ? EventKind::refusal : EventKind::narration, told.text);
    }

    void operator()(Looked /*unused*/) {
        tell_actor(EventKind::room, describe::room(state_, actor_));
    }
    void operator()(AskedForHelp /*unused*/) {
        tell_actor(EventKind::narration, describe::commands());
    }
    void operator()(Quit /*unused*/) {}

    void operator()(ListedInventory /*unused*/) {
        tell_actor(EventKind::narration, describe::inventory(state_, actor_));
    }

    void operator()(ListedPlayers /*unused*/) {
        tell_actor(EventKind::narration, describe::players(state_, actor_));
    }

    void operator()(const Examined& examined) {
        tell_actor(EventKind::narration, describe::closely(state_, actor_, examined.what));
    }

    void operator()(Joined /*unused*/) {
        room_ = state_.place_of(actor_);
        tell_room({.kind = EventKind::arrived, .text = actor() + " arrives."}, "");
    }

    void operator()(Left /*unused*/) {
        tell_room({.kind = EventKind::departed, .text = actor() + " leaves the game."}, "");
    }

    void operator()(const Went& went) {
        const bool is_common = find_direction(went.direction) != nullptr;
        tell_room({.kind = EventKind::departed,
                   .text = fmt::format(fmt::runtime(is_common ? "{} leaves, going {}."
                                                              : "{} leaves by way of \"{}\"."),
                                       actor(), went.direction),
                   .direction = went.direction},
                  "");
        room_ = went.to;
        const Direction* side = side_of_arrival(went);
        tell_room(
            {.kind = EventKind::arrived,
             .text = side != nullptr ? fmt::format("{} arrives from {}.", actor(), side->origin)
                                     : actor() + " arrives.",
             .direction = std::string(side != nullptr ? side->name : "")},
            "");
    }

    void operator()(const Took& took) {
        tell_deed(EventKind::took, {.verb = "take", .thing = took.thing});
    }

    void operator()(const Dropped& dropped) {
        tell_deed(EventKind::dropped, {.verb = "drop", .thing = dropped.thing});
    }

    void operator()(const Gave& gave) {
        tell_deed(EventKind::gave, {.verb = "give", .thing = gave.thing, .target = gave.to});
    }

    void operator()(const Did& did) {
        Action deed = did.action;
        deed.verb = did.in_vain ? "try to " + deed.verb : deed.verb;
        deed.preposition = preposition_of(did.action);
        tell_deed(EventKind::acted, deed, /*tell_actor=*/!did.actor_is_told);
    }

    void operator()(const Shifted& shifted) {
        const bool is_person = state_[shifted.what].kind == Kind::character;
        const std::string subject = english::subject(state_, shifted.what);
        const EntityId& id = state_[shifted.what].id;
        if (is_room(shifted.from)) {
            tell_all_in(shifted.from, is_person
                                          ? Event{EventKind::departed, subject + " leaves.", id}
                                          : Event{.text = subject + " is gone.", .thing = id});
        }
        if (is_room(shifted.to)) {
            tell_all_in(shifted.to, is_person ? Event{EventKind::arrived, subject + " arrives.", id}
                                              : Event{.text = subject + " appears.", .thing = id});
        }
        if (shifted.to == actor_) {
            tell_actor(EventKind::took, fmt::format("You now have {}.", the(shifted.what)));
        }
    }

    void operator()(const Won& won) {
        tellings_.push_back(
            {.event = {.kind = EventKind::won,
                       .text = fmt::format("{}\n*** {} has won the game for you all. ***", won.text,
                                           actor()),
                       .actor = id_of(actor_)},
             .reach = Telling::Reach::everyone,
             .personal = {{id_of(actor_), won.text + "\n*** You have won. ***"}}});
    }

    void operator()(const Said& said) {
        tellings_.push_back(talk::said(speaker(), id_of(room_), said.words));
    }

    void operator()(const Emoted& emoted) {
        tellings_.push_back(talk::emoted(speaker(), id_of(room_), emoted.words));
    }

    void operator()(const Whispered& whispered) {
        tellings_.push_back(
            talk::whispered(speaker(), {id_of(whispered.to), the(whispered.to)}, whispered.words));
    }

private:
    std::string actor() const { return english::subject(state_, actor_); }
    std::string the(Ref what) const { return english::the(state_, what); }
    EntityId id_of(Ref ref) const { return ref == none ? EntityId{} : state_[ref].id; }
    PersonView speaker() const { return {id_of(actor_), actor()}; }
    bool is_room(Ref ref) const { return ref != none && state_[ref].kind == Kind::room; }

    // A passage may bend, so the way back counts for more than the opposite of the way taken.
    const Direction* side_of_arrival(const Went& went) const {
        const Direction* taken = find_direction(went.direction);
        const Direction* opposite = taken != nullptr ? find_direction(taken->opposite) : nullptr;
        const Direction* way_back = nullptr;
        for (const Exit& exit : state_[went.to].exits) {
            if (exit.to == went.from && (way_back == nullptr || way_back != opposite)) {
                way_back = find_direction(exit.direction);
            }
        }
        return way_back != nullptr ? way_back : opposite;
    }

    static std::string preposition_of(const Action& action) {
        const Verb* verb = find_verb(action.verb);
        if (verb != nullptr && !verb->preposition.empty()) {
            return std::string(verb->preposition);
        }
        return action.preposition.empty() ? "with" : action.preposition;
    }

    // " the lamp to Bo", or " the lamp to you" as Bo reads it.
    std::string objects_of(const Action& deed, Ref reader) const {
        const auto name = [&](Ref ref) -> std::string {
            if (ref == actor_) {
                return reader == actor_ ? "yourself" : "themselves";
            }
            return ref == reader ? "you" : the(ref);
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

    void tell_deed(EventKind kind, const Action& deed, bool tell_actor = true) {
        const auto seen_by = [&](Ref reader) {
            return fmt::format("{} {}{}.", actor(), english::third_person(deed.verb),
                               objects_of(deed, reader));
        };
        tell_room({.kind = kind,
                   .text = seen_by(none),
                   .thing = id_of(deed.thing),
                   .target = id_of(deed.target)},
                  tell_actor ? fmt::format("You {}{}.", deed.verb, objects_of(deed, actor_)) : "");
        for (const Ref object : {deed.thing, deed.target}) {
            if (object != none && object != actor_ && state_.is_played(object)) {
                tellings_.back().personal.push_back({id_of(object), seen_by(object)});
            }
        }
    }

    void tell_actor(EventKind kind, std::string text) {
        tellings_.push_back(
            {.event = {.kind = kind}, .personal = {{id_of(actor_), std::move(text)}}});
    }

    void tell_all_in(Ref room, Event event) {
        tellings_.push_back(
            {.event = std::move(event), .reach = Telling::Reach::room, .room = id_of(room)});
    }

    void tell_room(Event event, std::string for_actor) {
        event.actor = id_of(actor_);
        tell_all_in(room_, std::move(event));
        tellings_.back().personal.push_back({id_of(actor_), std::move(for_actor)});
    }

    const State& state_;
    Ref actor_;
    Ref room_;  // Where the actor was at this point of the turn.
    std::vector<Telling> tellings_;
};

}  // namespace

std::vector<Telling> narrate(const Turn& turn) {
    Narrator narrator(turn);
    for (const Happening& happening : turn.happenings()) {
        std::visit(narrator, happening);
    }
    return std::move(narrator).tellings();
}

}  // namespace stanze::world
