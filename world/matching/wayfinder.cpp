#include "world/matching/wayfinder.hpp"

#include <algorithm>
#include <utility>

#include "world/matching/details.hpp"
#include "world/matching/navigation.hpp"
#include "world/matching/sightings.hpp"
#include "world/state/sight.hpp"

namespace stanze::world {

Wayfinder::Wayfinder(const State& state, Ref actor, const ParserMemory& memory, const Nouns& nouns,
                     Gait gait, Itinerary itinerary)
    : state_(state),
      actor_(actor),
      room_(state.place_of(actor)),
      memory_(memory),
      nouns_(nouns),
      tongues_(state.language(), state.world().language),
      gait_(gait),
      itinerary_(std::move(itinerary)) {
    // What the player means to do there says nothing of the way.
    auto& legs = itinerary_.legs;
    const auto deed = std::ranges::find_if(legs, [&](const Leg& leg) {
        return !leg.deed.empty() && !is_a_way(leg.whole) &&
               !way_to(state_, actor_, leg.whole, Fit::noun);
    });
    if (deed == legs.begin() && deed != legs.end() &&
        (itinerary_.heading.empty() || itinerary_.has_loose_heading())) {
        errand_ = deed->deed;
    }
    legs.erase(deed, legs.end());
    // "vuelve con Pip"
    if (legs.size() == 1 && legs.front().role == Leg::Role::aside && itinerary_.heading.empty() &&
        where_last_met(state_, memory_, legs.front().words) != none &&
        !nouns_.is_name(legs.front().words)) {
        legs.front().role = Leg::Role::goal;
    }
}

WordSpan Wayfinder::errand() const {
    return errand_;
}

const Itinerary::Leg* Wayfinder::first_leg(Leg::Role role) const {
    const auto found = std::ranges::find(itinerary_.legs, role, &Leg::role);
    return found == itinerary_.legs.end() ? nullptr : &*found;
}

// Nobody walks to what they carry, so "the light" is not their lamp.
Ref Wayfinder::thing_called(WordSpan name) const {
    const Ref thing =
        nouns_.is_name(name) ? nouns_.find(name, Verb::Prefers::either).value_or(none) : none;
    return thing != none && state_.is_within(thing, actor_) ? none : thing;
}

bool Wayfinder::is_a_way(WordSpan name) const {
    return has_way_noun(name, WayWord::paths, tongues_) || has_stairs(name, tongues_);
}

// "Take the cheese to the lodge" and "leave the lamp in the hall" are about things.
bool Wayfinder::suits_gait() const {
    const Leg* object = first_leg(Leg::Role::object);
    const bool is_way =
        object != nullptr &&
        (is_a_way(object->words) || !exits_partly_called(state_, room_, object->words).empty());
    if (gait_ == Gait::taking) {
        return is_way;
    }
    if (object == nullptr || is_way || gait_ == Gait::following) {
        return true;
    }
    if (gait_ == Gait::returning || gait_ == Gait::continuing) {
        return false;
    }
    if (gait_ == Gait::leaving) {
        return fit_of(state_[room_], object->words) != Fit::no ||
               tongues_.is(object->words.back(), WordClass::here);
    }
    const Ref thing = nouns_.find(object->words, Verb::Prefers::held).value_or(none);
    return thing == none || !is_portable(state_[thing]);
}

// Returns what the leg may be called, from its full name down to its noun, and then its owner.
std::vector<Words> Wayfinder::names_in(const Leg& leg) const {
    std::vector<Words> names{leg.whole};
    const bool has_direction = leg.whole.size() > leg.words.size() + leg.owner.size();
    if (has_direction && !itinerary_.has_loose_heading()) {
        return names;
    }
    constexpr std::size_t most_words = 4;
    for (const Words* part : {&leg.words, &leg.owner}) {
        WordSpan name = part->size() <= most_words ? WordSpan(*part) : WordSpan{};
        while (!name.empty()) {
            if (!std::ranges::equal(name, leg.whole)) {
                names.emplace_back(name.begin(), name.end());
            }
            const bool is_first = tongues_.own().puts_nouns_first();
            if (is_stop_word(is_first ? name.back() : name.front(), state_.language())) {
                break;
            }
            name = name.subspan(is_first ? 0 : 1, name.size() - 1);
        }
    }
    std::erase_if(names, [&](const Words& name) {
        return name.size() == 1 && is_stop_word(name[0], state_.language()) && !is_a_way(name);
    });
    return names;
}

std::vector<Action> Wayfinder::step(const std::string& direction) const {
    return {Action{.verb = verb::go, .direction = direction}};
}

// Of several ways, the player means the one by which they have not come.
const Exit* Wayfinder::onward_among(Exits exits) const {
    if (exits.size() > 1) {
        std::erase_if(exits, [&](const Exit* exit) {
            return (destination(state_, room_, *exit) == memory_.came_from) != itinerary_.is_back;
        });
    }
    return exits.size() == 1 ? exits.front() : nullptr;
}

// Returns up or down, if the words or the verb insist on it.
const Direction* Wayfinder::slope() const {
    const Direction* compass = itinerary_.compass;
    if (compass != nullptr && is_among(compass->name, "up,down")) {
        return compass;
    }
    if (gait_ == Gait::descending) {
        return find_direction("down");
    }
    const Direction* up = find_direction("up");
    const auto rises = [&](const Exit* exit) { return slope_of(state_, room_, *exit) == up; };
    return gait_ == Gait::rising ||
                   (gait_ == Gait::climbing && std::ranges::any_of(exits_of(state_, room_), rises))
               ? up
               : nullptr;
}

std::string Wayfinder::way_with_slope(const Direction& slope) const {
    const Words word{std::string(slope.name)};
    return direction_implied(state_, room_, word, memory_.came_from)
        .value_or(exit_towards(state_, room_, slope));
}

std::optional<Walk> Wayfinder::walk_along(const Leg& leg) const {
    const Direction* wanted = slope();
    for (const Words& name : names_in(leg)) {
        const Ref thing = thing_called(name);
        const bool is_followed = gait_ == Gait::following || leg.role == Leg::Role::route;
        if (thing != none && !leads_somewhere(state_[thing], tongues_) &&
            (!is_followed || !state_[thing].fixed)) {
            return std::nullopt;
        }
        const Exit* exit = exit_by(name, /*is_route=*/true);
        const Direction* actual = exit != nullptr ? slope_of(state_, room_, *exit) : nullptr;
        const bool is_stairs = has_stairs(name, tongues_);
        if (wanted != nullptr &&
            (exit == nullptr ? is_stairs : actual != nullptr && actual != wanted)) {
            return step(way_with_slope(*wanted));
        }
        if (exit != nullptr) {
            return step(exit->direction);
        }
    }
    return std::nullopt;
}

std::optional<Walk> Wayfinder::walk_by_heading() const {
    if (!itinerary_.has_loose_heading()) {
        return step(itinerary_.heading);
    }
    const auto& exits = state_[room_].exits;
    if (std::ranges::count(exits, itinerary_.heading, &Exit::direction) > 0) {
        return step(itinerary_.heading);
    }
    const std::string_view name = itinerary_.compass->name;
    const Words word{std::string(name == "in" ? "inside" : name)};
    const Exit* back =
        itinerary_.is_back && slope() == nullptr ? onward_among(exits_of(state_, room_)) : nullptr;
    return step(direction_implied(state_, room_, word, memory_.came_from)
                    .value_or(back != nullptr ? back->direction : itinerary_.heading));
}

// The verb is all that there is to go by.
std::optional<Walk> Wayfinder::walk_by_gait() const {
    if (const Direction* wanted = slope()) {
        return step(way_with_slope(*wanted));
    }
    if (gait_ == Gait::climbing) {
        return refuse(Refusal::Reason::no_exit, {room_});
    }
    const bool is_back = itinerary_.is_back || gait_ == Gait::returning;
    if (is_back || gait_ == Gait::leaving || gait_ == Gait::entering) {
        const char* const word = gait_ == Gait::leaving ? "out" : "inside";
        const auto direction =
            direction_implied(state_, room_, Words{is_back ? "back" : word}, memory_.came_from);
        return direction ? std::optional<Walk>(step(*direction)) : std::nullopt;
    }
    // In a dialogue, "go on" is said to the other.
    if ((!itinerary_.is_onwards && gait_ != Gait::continuing) || memory_.came_from == none ||
        state_.peek({Aspect::conversation, actor_}) != 0) {
        return std::nullopt;
    }
    Exits exits = exits_of(state_, room_);
    std::erase_if(exits, [&](const Exit* exit) {
        return destination(state_, room_, *exit) == memory_.came_from;
    });
    for (const Exit* last : exits_of(state_, memory_.came_from)) {
        if (destination(state_, memory_.came_from, *last) == room_ &&
            std::ranges::count(exits, last->direction, &Exit::direction) > 0) {
            return step(last->direction);
        }
    }
    return exits.size() == 1 ? step(exits.front()->direction) : std::vector{Action{verb::go}};
}

// The goal is no place that the player knows. They may mean something here, or a way that they
// name.
std::optional<Walk> Wayfinder::walk_without_goal(const Leg& goal) const {
    if (gait_ == Gait::unsaid || gait_ == Gait::exploring) {
        return std::nullopt;
    }
    if (!itinerary_.heading.empty() && !itinerary_.has_loose_heading()) {
        return walk_by_heading();
    }
    const bool is_walking = gait_ == Gait::going || gait_ == Gait::returning;
    const Nouns::Lenient lenient(nouns_, Leniency::guesses);
    if (const Ref thing = thing_called(goal.whole); thing != none) {
        return is_walking || gait_ == Gait::visiting
                   ? std::optional<Walk>(std::vector{Action{verb::examine, thing}})
                   : std::nullopt;
    }
    if (const Leg* route = first_leg(Leg::Role::object); route != nullptr && route != &goal) {
        if (auto along = is_a_way(route->words) ? walk_along(*route) : std::nullopt) {
            return along;
        }
    }
    return is_walking && goal.role == Leg::Role::goal
               ? std::optional<Walk>(
                     refuse(Refusal::Reason::unknown_room, {room_}, joined(goal.words)))
               : std::nullopt;
}

std::optional<Walk> Wayfinder::walk() const {
    if (!errand_.empty() || !suits_gait()) {
        return std::nullopt;
    }
    if (const Leg* goal = first_leg(Leg::Role::goal)) {
        auto there = walk_to(*goal);
        return there ? there : walk_without_goal(*goal);
    }
    const Leg* object = gait_ == Gait::leaving ? nullptr : first_leg(Leg::Role::object);
    const Leg* route = object != nullptr ? object : first_leg(Leg::Role::route);
    if (const Leg* origin = first_leg(Leg::Role::origin);
        route == nullptr && origin != nullptr && is_a_way(origin->words)) {
        route = origin;  // "go out the door"
    }
    const bool is_sure = gait_ != Gait::unsaid && gait_ != Gait::exploring;
    if (!itinerary_.heading.empty() && (is_sure || itinerary_.legs.empty()) &&
        (route == nullptr || !itinerary_.has_loose_heading())) {
        return walk_by_heading();
    }
    if (route == nullptr) {
        return itinerary_.legs.empty() || gait_ == Gait::leaving ? walk_by_gait() : std::nullopt;
    }
    return walk_with(*route);
}

// The leg has no "to" before it, so it may be a way as well as a place.
std::optional<Walk> Wayfinder::walk_with(const Leg& leg) const {
    const bool is_way = is_a_way(leg.words);
    const bool seeks_place = gait_ == Gait::visiting || gait_ == Gait::exploring;
    auto found = is_way || seeks_place || gait_ == Gait::following ? std::nullopt : walk_to(leg);
    if (!found) {
        found = seeks_place ? walk_to(leg) : walk_along(leg);
    }
    if (found || itinerary_.heading.empty()) {
        return found || gait_ != Gait::visiting ? found : walk_without_goal(leg);
    }
    // "Down the well" is down, but "down the street" is not.
    const bool is_plain =
        gait_ == Gait::going && !itinerary_.is_heading_linked && (slope() == nullptr || !is_way);
    return is_plain ? walk_by_heading() : std::nullopt;
}

}  // namespace stanze::world
