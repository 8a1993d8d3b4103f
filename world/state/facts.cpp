#include "world/state/facts.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "world/state/keepsakes.hpp"
#include "world/state/placement.hpp"

namespace stanze::world {
namespace {

using enum Encoding;
constexpr auto formats = std::to_array<AspectFormat>({
    {Aspect::place, "place", entity, unused, entity},
    {Aspect::flag, "flag", entity, symbol, number},
    {Aspect::number, "number", entity, symbol, number},
    {Aspect::text, "text", entity, symbol, symbol},
    {Aspect::spent, "spent", entity, symbol, number},
    {Aspect::switched, "switched", entity, symbol, number},
    {Aspect::goal, "goal", entity, symbol, number},
    {Aspect::hints, "hints", entity, symbol, number},
    {Aspect::seen, "seen", entity, entity, number},
    {Aspect::lent, "lent", entity, unused, number},
    {Aspect::name, "name", entity, unused, symbol},
    {Aspect::route, "route", entity, symbol, entity},
    {Aspect::hidden, "hidden", entity, unused, number},
    {Aspect::open, "open", entity, unused, number},
    {Aspect::locked, "locked", entity, unused, number},
    {Aspect::lit, "lit", entity, unused, number},
    {Aspect::fuel, "fuel", entity, unused, number},
    {Aspect::helpings, "helpings", entity, unused, number},
    {Aspect::worn, "worn", entity, unused, number},
    {Aspect::scored, "scored", entity, unused, number},
    {Aspect::health, "health", entity, unused, number},
    {Aspect::hostility, "hostility", entity, unused, number},
    {Aspect::liking, "liking", entity, entity, number},
    {Aspect::points, "points", entity, unused, number},
    {Aspect::role, "role", entity, unused, symbol},
    {Aspect::conversation, "conversation", entity, unused, symbol},
    {Aspect::heard, "heard", entity, symbol, number},
    {Aspect::offered, "offered", entity, unused, entity},
    {Aspect::wanted, "wanted", entity, unused, entity},
    {Aspect::offered_count, "offered count", entity, unused, number},
    {Aspect::wanted_count, "wanted count", entity, unused, number},
    {Aspect::offered_to, "offered to", entity, unused, entity},
    {Aspect::bought, "bought", entity, unused, number},
    {Aspect::away_since, "away since", entity, unused, number},
    {Aspect::missed, "missed", entity, entity, number},
    {Aspect::listed, "listed", entity, number, symbol},
    {Aspect::terms, "terms", entity, unused, number},
    {Aspect::ended, "ended", entity, unused, number},
    {Aspect::started, "started", unused, unused, number},
    {Aspect::now, "now", unused, unused, number},
    {Aspect::hour, "hour", unused, unused, number},
    {Aspect::dice, "dice", unused, unused, number},
    {Aspect::inside, "inside", entity, entity, number},
    {Aspect::spot, "spot", entity, unused, point},
    {Aspect::set_out, "set out", entity, unused, point},
    {Aspect::facing, "facing", entity, unused, symbol},
    {Aspect::speed, "speed", entity, unused, number},
    {Aspect::costume, "costume", entity, unused, symbol},
    {Aspect::expression, "expression", entity, unused, symbol},
    {Aspect::floor, "floor", entity, unused, symbol},
    {Aspect::song, "song", entity, unused, symbol},
    {Aspect::looping, "looping", entity, symbol, number},
    {Aspect::close_up, "close-up", entity, unused, entity},
    {Aspect::own_state, "state", entity, unused, symbol},
    {Aspect::amount, "amount", entity, entity, number},
    {Aspect::answering, "answering", entity, unused, symbol},
    {Aspect::deciding, "deciding", entity, symbol, marked_entity},
    {Aspect::asked, "asked", entity, number, symbol},
    {Aspect::held, "held", entity, symbol, marked_entity},
    {Aspect::skipping, "skipping", entity, symbol, number},
    {Aspect::time_used, "time used", entity, symbol, number},
    {Aspect::timer_run, "timer run", entity, symbol, number},
    {Aspect::activity, "activity", entity, unused, symbol},
    {Aspect::busy_at, "busy at", entity, unused, entity},
    {Aspect::partner, "partner", entity, unused, entity},
    {Aspect::intent, "intent", entity, unused, symbol},
    {Aspect::mood, "mood", entity, unused, symbol},
    {Aspect::shift, "shift", entity, unused, symbol},
    {Aspect::priority, "priority", entity, symbol, number},
    {Aspect::remarked, "remarked", entity, entity, number},
    {Aspect::waiting, "waiting", entity, symbol, number},
    {Aspect::burning, "burning", entity, unused, number},
    {Aspect::stint, "stint", entity, unused, number},
    {Aspect::timer, "timer", entity, symbol, number},
    {Aspect::ending, "ending", entity, unused, number},
});
static_assert(formats.size() == aspect_count &&
                  std::ranges::is_sorted(formats, {}, &AspectFormat::aspect),
              "Each aspect needs a row, in the order of the enum.");

std::string spell(const State& state, Encoding encoding, Value value) {
    switch (encoding) {
        case entity:
            return static_cast<Ref>(value) == none ? "" : state[static_cast<Ref>(value)].id.value;
        case marked_entity:
            return state.id_of(unmarked(value)).value;
        case symbol:
            return state.world().symbols.name(static_cast<Symbol>(value));
        case number:
            return std::to_string(value);
        case point:
            return std::to_string(unpacked(value).x) + ',' + std::to_string(unpacked(value).y);
        case unused:
            break;
    }
    return "";
}

std::optional<Value> read_entity(State& state, const EntityId& id) {
    const Ref ref = id.is_player() ? state.find_or_add_player(id) : state.find(id);
    return ref != none || id.empty() ? std::optional<Value>(index_of(ref)) : std::nullopt;
}

Value read_point(std::string_view text) {
    Point place;
    const char* comma = std::from_chars(text.begin(), text.end(), place.x).ptr;
    std::from_chars(std::min(comma + 1, text.end()), text.end(), place.y);
    return packed(place);
}

std::optional<Value> read(State& state, Encoding encoding, const std::string& text, Value absent) {
    switch (encoding) {
        case entity:
            return read_entity(state, {text});
        case marked_entity:
            if (const auto found = read_entity(state, {text})) {
                return marked(static_cast<Ref>(*found));
            }
            return std::nullopt;
        case symbol:
            if (const auto found = state.world().symbols.find(text)) {
                return index_of(*found);
            }
            return std::nullopt;
        case point:
            return read_point(text);
        case number:
            std::from_chars(text.data(), text.data() + text.size(), absent);
            break;
        case unused:
            break;
    }
    return absent;
}

bool can_be_placed(const State& state, Ref what, Ref place) {
    const Kind kind = state[what].kind;
    return kind != Kind::room && !state[what].counted &&
           (place == none || kind == Kind::thing || state[place].kind == Kind::room);
}

// Saved places and an edited world's can add up to a thing inside itself. Everything that moved is
// lifted out first, so that the order of the facts does not matter.
void place_all(State& state, const std::vector<std::pair<Ref, Ref>>& places) {
    for (const auto& [what, place] : places) {
        state.set({Aspect::place, what}, index_of(none));
    }
    for (const auto& [what, place] : places) {
        const bool is_circular = place != none && (place == what || state.is_within(place, what));
        state.set({Aspect::place, what}, index_of(is_circular ? state.world().start : place));
    }
}

}  // namespace

const AspectFormat& format_of(Aspect aspect) {
    return *std::ranges::find(formats, aspect, &AspectFormat::aspect);
}

const AspectFormat* format_named(std::string_view name) {
    const auto* format = std::ranges::find(formats, name, &AspectFormat::name);
    return format == formats.end() ? nullptr : format;
}

Fact fact_of(const State& state, const Cell& cell) {
    const AspectFormat& format = format_of(cell.aspect);
    const Value value = state.peek(cell);
    return {.aspect = std::string(format.name),
            .subject = spell(state, format.subject, index_of(cell.subject)),
            .item = spell(state, format.item, cell.item),
            .value = value == state.initial(cell)
                         ? std::nullopt
                         : std::optional(spell(state, format.value, value))};
}

State state_from(const World& world, std::span<const Fact> facts) {
    State state(world);
    add_keepsakes(state, facts);
    // Players are listed in the order that they are added, whatever else has been saved of them.
    for (const Fact& fact : facts) {
        if (fact.value && EntityId{fact.subject}.is_player() &&
            fact.aspect == format_of(Aspect::place).name) {
            state.find_or_add_player({fact.subject});
        }
    }
    std::vector<std::pair<Ref, Ref>> places;
    for (const Fact& fact : facts) {
        const AspectFormat* format = format_named(fact.aspect);
        if (format == nullptr || !fact.value) {
            continue;
        }
        const auto subject = read(state, format->subject, fact.subject, index_of(none));
        const auto item = read(state, format->item, fact.item, 0);
        const auto value = read(state, format->value, *fact.value, 0);
        if (!subject || !item || !value) {
            continue;
        }
        const Cell cell{format->aspect, static_cast<Ref>(*subject), index_of(*item)};
        if (cell.aspect == Aspect::route && *value != index_of(none) &&
            !world.is_room(static_cast<Ref>(*value))) {
            continue;
        }
        if (cell.aspect != Aspect::place) {
            state.set(cell, *value);
        } else if (can_be_placed(state, cell.subject, static_cast<Ref>(*value))) {
            places.emplace_back(cell.subject, static_cast<Ref>(*value));
        }
    }
    place_all(state, places);
    return state;
}

}  // namespace stanze::world
