#include "world/state/keepsakes.hpp"

#include <fmt/core.h>

namespace stanze::world {
namespace {

constexpr const char* aspect = "keepsake";
constexpr std::string_view id_start = "keepsake:";  // "HOME:ID" follows.

EntityId id_of(const Keepsake& keepsake) {
    return {fmt::format("{}{}:{}", id_start, keepsake.home, keepsake.id.value)};
}

}  // namespace

bool is_id_of_keepsake(std::string_view id) {
    return id.starts_with(id_start);
}

Keepsake keepsake_of(const State& state, Ref thing) {
    const Entity& entity = state[thing];
    Keepsake keepsake{.id = entity.id, .name = entity.name, .description = entity.description};
    if (state.is_from_another_world(thing)) {
        const std::string rest = entity.id.value.substr(id_start.size());
        keepsake.home = rest.substr(0, rest.find(':'));
        keepsake.id.value = rest.substr(rest.find(':') + 1);
    }
    return keepsake;
}

Ref find_keepsake(const State& state, const Keepsake& keepsake) {
    const Ref ref =
        keepsake.home.empty() ? state.world().find(keepsake.id) : state.find(id_of(keepsake));
    return ref != none && state[ref].kind == Kind::thing ? ref : none;
}

Ref add_keepsake(State& state, const Keepsake& keepsake) {
    return state.add_thing(id_of(keepsake), keepsake.name, keepsake.description);
}

// A name is one line.
Fact fact_of(const Keepsake& keepsake) {
    return {aspect, id_of(keepsake).value, "", keepsake.name + '\n' + keepsake.description};
}

void add_keepsakes(State& state, std::span<const Fact> facts) {
    for (const Fact& fact : facts) {
        if (fact.aspect == aspect && fact.value) {
            const std::size_t end_of_name = fact.value->find('\n');
            state.add_thing({fact.subject}, fact.value->substr(0, end_of_name),
                            fact.value->substr(end_of_name + 1));
        }
    }
}

}  // namespace stanze::world
