#include "world/edits/fit.hpp"

#include <algorithm>

#include "world/state/keepsakes.hpp"

namespace stanze::world {
namespace {

bool exists(const World& world, Encoding encoding, const std::string& name) {
    if (encoding == Encoding::entity || encoding == Encoding::marked_entity) {
        return name.empty() || kind_of(world, name);
    }
    return encoding != Encoding::symbol || world.symbols.find(name);
}

bool is_none_or(Kind kind, const World& world, const std::string& id) {
    return id.empty() || kind_of(world, id) == kind;
}

bool is_counted(const World& world, const std::string& id) {
    const Ref ref = world.find({id});
    return ref != none && world[ref].counted != nullptr;
}

// All names share one table, so that a deleted role's may live on as a flag's.
Symbol symbol_of(const World& world, const std::string& name) {
    return world.symbols.find(name).value_or(Symbol::empty);
}

bool timer_fits(const World& world, const Fact& fact) {
    const auto timer = world.timers.find(symbol_of(world, fact.item));
    return timer != world.timers.end() &&
           (timer->second.slot.actor == Slot::Actor::unused ? fact.subject.empty()
                                                            : EntityId{fact.subject}.is_player());
}

bool is_audience(const World& world, const std::string& id) {
    return EntityId{id}.is_player() || is_none_or(Kind::room, world, id);
}

bool has_state(const World& world, const std::string& id, const std::string& state) {
    return state.empty() || world.symbols.find(id + '/' + state);
}

}  // namespace

const AspectFormat* format_even_if_aside(const Fact& fact) {
    const std::string_view aspect = fact.aspect;
    return format_named(aspect.substr(aspect.starts_with(aside_mark) ? aside_mark.size() : 0));
}

std::optional<Kind> kind_of(const World& world, const std::string& id) {
    const EntityId entity{id};
    if (entity.is_player()) {
        return Kind::character;
    }
    const Ref ref = world.find(entity);
    if (ref != none) {
        return world[ref].kind;
    }
    return is_id_of_keepsake(id) ? std::optional(Kind::thing) : std::nullopt;
}

bool key_fits(const World& world, const AspectFormat& format, const Fact& fact) {
    if (!exists(world, format.subject, fact.subject) || !exists(world, format.item, fact.item)) {
        return false;
    }
    const auto kind = kind_of(world, fact.subject);
    switch (format.aspect) {
        case Aspect::place:
        case Aspect::spot:
            return kind && kind != Kind::room && !is_counted(world, fact.subject);
        case Aspect::amount:
            return kind && is_counted(world, fact.item) && !is_counted(world, fact.subject);
        case Aspect::route:
        case Aspect::floor:
            return kind == Kind::room;
        case Aspect::worn:
        case Aspect::lent:
        case Aspect::burning:
            return kind == Kind::thing;
        case Aspect::activity:
        case Aspect::stint:
            return kind == Kind::character;
        case Aspect::seen:
            return is_none_or(Kind::room, world, fact.item);
        case Aspect::inside:
            return is_none_or(Kind::thing, world, fact.item);
        case Aspect::waiting:
            return is_none_or(Kind::character, world, fact.subject) &&
                   world.wait_points.contains(symbol_of(world, fact.item));
        case Aspect::timer:
        case Aspect::time_used:
        case Aspect::timer_run:
            return timer_fits(world, fact);
        case Aspect::deciding:
            return is_audience(world, fact.subject) &&
                   world.decisions.contains(symbol_of(world, fact.item));
        case Aspect::held:
        case Aspect::skipping:
            return is_audience(world, fact.subject) &&
                   world.cutscenes.contains(symbol_of(world, fact.item));
        case Aspect::looping:
            return is_none_or(Kind::room, world, fact.subject);
        default:
            return true;
    }
}

bool value_fits(const World& world, const AspectFormat& format, const Fact& fact) {
    const std::string value = fact.value.value_or("");
    if (!exists(world, format.value, value)) {
        return false;
    }
    switch (format.aspect) {
        case Aspect::place:
            return (kind_of(world, fact.subject) == Kind::thing && !is_counted(world, value)) ||
                   is_none_or(Kind::room, world, value);
        case Aspect::route:
            return is_none_or(Kind::room, world, value);
        case Aspect::offered:
        case Aspect::wanted:
            return is_none_or(Kind::thing, world, value);
        case Aspect::partner:
            return is_none_or(Kind::character, world, value);
        case Aspect::role:
            return std::ranges::count(world.roles, symbol_of(world, value), &Role::id) > 0;
        case Aspect::conversation:
            return world.nodes.contains(symbol_of(world, value));
        case Aspect::activity:
        case Aspect::intent:
            return world.society.activities.contains(symbol_of(world, value));
        case Aspect::deciding:
        case Aspect::held:
            return is_none_or(Kind::character, world, value);
        case Aspect::own_state:
            return has_state(world, fact.subject, value);
        case Aspect::close_up: {
            const Ref thing = world.find({value});
            return thing != none && world[thing].close_up;
        }
        case Aspect::answering: {
            const Rule* rule = world.rules.find(symbol_of(world, value));
            return rule != nullptr && !rule->on.answers.empty();
        }
        case Aspect::burning: {
            const Ref light = world.find({fact.subject});
            return light != none && world[light].burns > 0;
        }
        default:
            return true;
    }
}

}  // namespace stanze::world
