#include <algorithm>
#include <ranges>

#include "world/matching/details.hpp"
#include "world/matching/following.hpp"
#include "world/matching/navigation.hpp"
#include "world/matching/sightings.hpp"
#include "world/matching/wayfinder.hpp"
#include "world/state/sight.hpp"
#include "world/view/looks.hpp"

// These members of Wayfinder find what a name stands for: a room, an exit or somebody's
// whereabouts.
namespace stanze::world {

// Returns the exits that the room's description gives for it, and those that its own text names.
Exits Wayfinder::exits_described(WordSpan name, Ref thing) const {
    const auto in_prose = [&](const std::string& prose, WordSpan words) {
        return exits_in_prose(state_, actor_, room_, prose, words);
    };
    const auto in_room = [&](WordSpan words) {
        return is_lit(state_, room_) ? in_prose(description_of(state_, room_), words) : Exits{};
    };
    Exits found = in_room(name);
    const auto detail = thing == none ? named_detail(state_, actor_, name) : std::nullopt;
    // A description says "path" once for two of them, where a detail's text names both.
    if (detail && detail->has_text() && (found.empty() || is_a_way(name))) {
        Exits own = in_prose(detail->detail->text, {});
        found = own.empty() ? found : own;
    }
    if (thing == none) {
        return found;
    }
    for (const Words& alias : state_[thing].phrases) {
        found = found.empty() ? in_room(alias) : found;
    }
    return found.empty() && !description_shown_to(state_, actor_, thing).empty()
               ? in_prose(description_of(state_, thing), {})
               : found;
}

const Exit* Wayfinder::exit_by(WordSpan name, bool is_route) const {
    const Ref thing = thing_called(name);
    const Exits all = exits_of(state_, room_);
    if (const auto door = std::ranges::find(all, thing, &Exit::door);
        thing != none && door != all.end()) {
        return *door;
    }
    Exits found = exits_partly_called(state_, room_, name);
    if (found.empty()) {
        found = exits_described(name, thing);
    }
    for (const ParserMemory::Mention& mention : memory_.mentions | std::views::reverse) {
        if (found.empty() && mention.room == room_) {
            found = exits_in_prose(state_, actor_, room_, mention.prose, name);
        }
    }
    if (!found.empty() || !is_route || !is_a_way(name)) {
        return is_route || found.size() == 1 ? onward_among(std::move(found)) : nullptr;
    }
    // A room with one way out has a door, whether or not it says so.
    const bool is_stairs = has_stairs(name, tongues_);
    for (const Exit* exit : all) {
        if ((slope_of(state_, room_, *exit) != nullptr) == is_stairs) {
            found.push_back(exit);
        }
    }
    return is_stairs || thing == none ? onward_among(std::move(found)) : nullptr;
}

// The nearest seen room whose description says which way it lies is the one to set out from.
std::vector<Action> Wayfinder::steps_as_described_elsewhere(WordSpan name) const {
    constexpr std::size_t most_rooms = 100;
    std::vector<Ref> rooms{room_};
    for (std::size_t next = 0; next < std::min(rooms.size(), most_rooms); ++next) {
        const Ref room = rooms[next];
        const Exits found =
            next == 0 || state_[room].dark == Dark::always
                ? Exits{}
                : exits_in_prose(state_, actor_, room, description_of(state_, room), name);
        if (found.size() == 1 && destination(state_, room, *found.front()) != room_) {
            std::vector<Action> steps = steps_to(state_, actor_, room);
            for (Action& action : steps) {
                action.is_in_passing = true;
            }
            steps.push_back({.verb = verb::go, .direction = found.front()->direction});
            return steps;
        }
        for (const Exit* exit : exits_of(state_, room)) {
            const Ref to = destination(state_, room, *exit);
            if (state_.is(Aspect::seen, actor_, index_of(to)) &&
                std::ranges::count(rooms, to) == 0) {
                rooms.push_back(to);
            }
        }
    }
    return {};
}

std::vector<Action> Wayfinder::steps_afar(WordSpan name) const {
    if (has_way_noun(name, WayWord::places, tongues_)) {
        if (auto steps = steps_as_described_elsewhere(name); !steps.empty()) {
            return steps;
        }
    }
    const bool seeks_anything =
        gait_ == Gait::going || gait_ == Gait::returning || gait_ == Gait::visiting;
    const Ref met = where_last_met(state_, memory_, name);
    if (met == room_) {
        const auto after = step_after(state_, actor_, memory_, name);
        return after ? std::vector{*after} : std::vector<Action>{};
    }
    const bool seeks_things = gait_ == Gait::visiting || first_leg(Leg::Role::goal) != nullptr;
    const Ref room = met != none || !seeks_things ? met : where_seen_lying(state_, actor_, name);
    return seeks_anything && room != none && room != room_ ? steps_to(state_, actor_, room)
                                                           : std::vector<Action>{};
}

std::optional<Walk> Wayfinder::walk_to(WordSpan name) const {
    const Ref thing = thing_called(name);
    if (thing != none && (gait_ == Gait::exploring || state_[thing].kind == Kind::character)) {
        return std::nullopt;
    }
    Walk way = way_to(state_, actor_, name, thing == none ? Fit::adjectives : Fit::noun);
    if (way || (way.error().reason == Refusal::Reason::already_there && gait_ != Gait::exploring)) {
        return way;
    }
    if ((thing != none && !leads_somewhere(state_[thing], tongues_)) ||
        (gait_ == Gait::exploring && !has_way_noun(name, WayWord::places, tongues_))) {
        return std::nullopt;
    }
    if (thing == none && where_last_met(state_, memory_, name) != none) {
        std::vector<Action> steps =
            gait_ == Gait::exploring ? std::vector<Action>{} : steps_afar(name);
        return steps.empty() ? std::nullopt : std::optional<Walk>(std::move(steps));
    }
    if (const Exit* exit = exit_by(name, is_a_way(name))) {
        return step(exit->direction);
    }
    std::vector<Action> steps = thing == none ? steps_afar(name) : std::vector<Action>{};
    return steps.empty() ? std::nullopt : std::optional<Walk>(std::move(steps));
}

std::optional<Walk> Wayfinder::walk_to(const Leg& leg) const {
    for (const Words& name : names_in(leg)) {
        // From within the tower, "the foot of the tower" is not just any other part of it.
        if (name == leg.owner && fit_of(state_[room_], name) != Fit::no) {
            const Direction* wanted = slope();
            return wanted != nullptr ? std::optional<Walk>(step(way_with_slope(*wanted)))
                                     : std::nullopt;
        }
        if (auto found = walk_to(WordSpan(name)); found || thing_called(name) != none) {
            return found;
        }
    }
    return std::nullopt;
}

std::vector<Action> Wayfinder::steps_for_errand() const {
    bool has_thing = false;
    for (std::size_t at = 0; at < errand_.size(); ++at) {
        const WordSpan word = errand_.subspan(at, 1);
        const Lexicon::Preposition link = tongues_.own().preposition_at(errand_.subspan(at));
        if (link.means("about") && !link.means("to")) {
            break;
        }
        if (is_stop_word(word[0], state_.language()) ||
            (at == 0 && !tongues_.own().has_compounds())) {
            continue;
        }
        // "señora" may fit somebody here, while "señora Dumble" does not.
        const WordSpan two = errand_.subspan(at, std::min<std::size_t>(2, errand_.size() - at));
        if (const Ref room = where_last_met(state_, memory_, two);
            room != none && !nouns_.is_name(two)) {
            return steps_to(state_, actor_, room);
        }
        if (const auto here = nouns_.find(word, Verb::Prefers::either);
            here || nouns_.is_name(word)) {
            if (here && state_[*here].kind == Kind::character) {
                break;
            }
            has_thing = true;
            continue;
        }
        Ref room = where_last_met(state_, memory_, word);
        room = room != none || has_thing ? room : where_seen_lying(state_, actor_, word);
        if (room != none) {
            return steps_to(state_, actor_, room);
        }
    }
    return {};
}

}  // namespace stanze::world
