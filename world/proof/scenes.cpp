#include "world/proof/scenes.hpp"

#include <algorithm>
#include <vector>

#include "world/model/reads_and_writes.hpp"
#include "world/proof/clocks.hpp"
#include "world/proof/scripts.hpp"
#include "world/rules/audiences.hpp"
#include "world/rules/decisions.hpp"

namespace stanze::world::proof {
namespace {

std::vector<Symbol> pauses_of(const Cutscene& scene) {
    std::vector<Symbol> pauses = scene.points;
    pauses.insert(pauses.end(), scene.joins.begin(), scene.joins.end());
    return pauses;
}

void turn_into_waits(World& world, Symbol id, const Cutscene& scene) {
    const auto go_on_from = [](std::size_t at) {
        return effect::Jump{static_cast<Script>(at + 1)};
    };
    for (std::size_t at = index_of(scene.hold); at < index_of(scene.release); ++at) {
        const auto* pause = std::get_if<effect::Linger>(&world.code[at]);
        if (pause != nullptr && pause->awaited.empty()) {
            world.code[at] = pause->seconds > 0 ? Effect{effect::Wait{pause->seconds, pause->point}}
                                                : Effect{go_on_from(at)};
        }
    }
    // A second showing waits for the end of the first.
    world.code[index_of(scene.hold)] = effect::Linger{0, id, pauses_of(scene)};
    world.code[index_of(scene.release)] = go_on_from(index_of(scene.release));
}

bool is_paused_at_any(const State& state, Ref actor, const std::vector<Symbol>& points) {
    return std::ranges::any_of(
        points, [&](Symbol point) { return state.is(Aspect::waiting, actor, index_of(point)); });
}

bool awaits_answer(const State& state, const Cutscene& scene, Ref actor) {
    return std::ranges::any_of(scene.decisions, [&](Symbol id) {
        const auto audience = find_audience(state, Aspect::deciding, id, actor);
        return audience && can_be_decided(state, {Aspect::deciding, *audience, index_of(id)});
    });
}

bool is_playing_for(const State& state, const Cutscene& scene, Ref actor) {
    return is_paused_at_any(state, actor, scene.points) ||
           is_paused_at_any(state, actor, scene.joins) || awaits_answer(state, scene, actor);
}

bool attends(const State& state, Ref player, const Attendees& attendees, Ref actor) {
    if (attendees.room != none) {
        return state.is_at(player, attendees.room);
    }
    if (attendees.who == Listeners::everyone || actor == none || actor == player) {
        return true;
    }
    return (attendees.who != Listeners::actor || !state.is_player(actor)) &&
           state.is_at(actor, state.place_of(player));
}

std::vector<Ref> possible_actors(const State& state) {
    std::vector<Ref> actors = state.absent_players();
    actors.insert(actors.end(), state.present_players().begin(), state.present_players().end());
    actors.push_back(none);
    for (const auto& [body, mind] : state.world().society.minds) {
        actors.push_back(body);
    }
    return actors;
}

template <class... Forms>
bool is_any_of(const Effect& any) {
    return (std::holds_alternative<Forms>(any) || ...);
}

bool only_tells_or_loses(const Effect& any) {
    using namespace effect;
    const auto* end = std::get_if<End>(&any);
    return (end != nullptr && !end->won) ||
           is_any_of<Tell, Say, Cue, Stir, Stop, Jump, JumpUnless, Hold, Linger, Release>(any);
}

}  // namespace

bool has_only_deadlines(const World& world) {
    bool matters = !telling_times_of(world).empty() ||
                   std::ranges::any_of(world.code, is_any_of<effect::Wait>) ||
                   std::ranges::any_of(world.entities, [](const Entity& any) {
                       return any.burns > 0 || any.strength > 0;
                   });
    for_each_read(world, [&](const Reads& reads) {
        matters = matters || std::ranges::any_of(reads.cells, [](const SlotRange& read) {
                      return is_one_of<Aspect::timer, Aspect::time_used, Aspect::hour>(
                          read.slot.cell.aspect);
                  });
    });
    for (const char* trigger :
         {occasion::timer, occasion::after, occasion::every, occasion::hour}) {
        for (const Rule* rule : world.rules.matching(trigger)) {
            matters = matters ||
                      !std::ranges::all_of(effects_in(world, rule->effects), only_tells_or_loses);
        }
    }
    return !matters;
}

bool is_a_scene_running(const State& state) {
    return std::ranges::any_of(state.world().cutscenes, [&](const auto& entry) {
        const Cutscene& scene = entry.second;
        return is_timed(state.world(), scene) &&
               std::ranges::any_of(possible_actors(state), [&](Ref actor) {
                   return is_paused_at_any(state, actor, scene.points) ||
                          (is_paused_at_any(state, actor, scene.joins) &&
                           !awaits_answer(state, scene, actor));
               });
    });
}

std::optional<World> with_scenes_timed(const World& world) {
    std::optional<World> timed;
    for (const auto& [id, scene] : world.cutscenes) {
        if (!scene.can_be_skipped && !scene.points.empty()) {
            turn_into_waits(timed ? *timed : timed.emplace(world), id, scene);
        }
    }
    return timed;
}

bool is_timed(const World& world, const Cutscene& scene) {
    return !std::holds_alternative<effect::Hold>(world.code[index_of(scene.hold)]);
}

bool is_held_by_scene(const State& state, Ref player) {
    return std::ranges::any_of(state.world().cutscenes, [&](const auto& entry) {
        const Cutscene& scene = entry.second;
        return is_timed(state.world(), scene) &&
               std::ranges::any_of(possible_actors(state), [&](Ref actor) {
                   return is_playing_for(state, scene, actor) &&
                          attends(state, player, scene.attendees, actor);
               });
    });
}

}  // namespace stanze::world::proof
