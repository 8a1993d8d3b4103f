#include "frontends/editor/model/preview_game.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "schema/text/names.hpp"
#include "server/simulation/simulation.hpp"
#include "world/model/reads_and_writes.hpp"
#include "world/native/native_game.hpp"
#include "world/rules/bodies.hpp"
#include "world/rules/goods.hpp"
#include "world/rules/timers.hpp"
#include "world/state/timers.hpp"

namespace stanze::editor {
namespace {

using world::Aspect;
using world::Slot;

std::vector<PreviewGame::Variable> variables_of(const world::World& world) {
    std::map<std::tuple<std::string, Aspect, Slot::Actor>, Slot> found;
    const auto note = [&](const Slot& slot) {
        if (slot.cell.aspect == Aspect::flag || slot.cell.aspect == Aspect::number) {
            found[{world.symbols.name(static_cast<world::Symbol>(slot.cell.item)), slot.cell.aspect,
                   slot.actor}] = slot;
        }
    };
    const auto note_all = [&](const auto& access) {
        std::ranges::for_each(access.cells, note, &world::SlotRange::slot);
    };
    for_each_read(world, note_all);
    for_each_write(world, note_all);
    std::vector<PreviewGame::Variable> variables;
    variables.reserve(found.size());
    for (const auto& [key, slot] : found) {
        variables.push_back({std::get<0>(key), slot});
    }
    return variables;
}

std::vector<world::Ref> owners_of_states_in(const world::World& world) {
    std::set<world::Ref> owners;
    const auto note_all = [&](const auto& access) {
        for (const world::SlotRange& each : access.cells) {
            if (each.slot.cell.aspect == Aspect::own_state) {
                owners.insert(each.slot.cell.subject);
            }
        }
    };
    for_each_read(world, note_all);
    for_each_write(world, note_all);
    return {owners.begin(), owners.end()};
}

void announce(server::Simulation& simulation, world::Outcome outcome) {
    simulation.coordinator().announce(std::move(outcome));
    simulation.settle();
}

}  // namespace

void PreviewGame::Player::on_update(const Update& update) {
    updates.push_back(update);
    if (std::string text = text_of(update.events); !text.empty()) {
        heard = std::move(text);
    }
}

PreviewGame::PreviewGame(std::shared_ptr<const world::World> world, bool is_as_proved,
                         unsigned seed, std::optional<Language> language)
    : world_(std::move(world)),
      is_as_proved_(is_as_proved),
      language_(language.value_or(world_->language)),
      variables_(variables_of(*world_)),
      owners_of_states_(owners_of_states_in(*world_)) {
    const auto on_rule = [this](const auto& considered) {
        note(static_cast<std::size_t>(considered.rule - world_->rules.all().data()),
             considered.holds);
    };
    const auto make_game = [this, on_rule, seed](const auto& /*on_wait*/) {
        auto game = std::make_unique<world::NativeGame>(
            *world_, world::NativeGame::Options{.seed = seed,
                                                .waits_move_clock = is_as_proved_,
                                                .on_rule = on_rule,
                                                .among_friends = true});
        game_ = game.get();
        return game;
    };
    simulation_ = std::make_unique<server::Simulation>(
        make_game, server::Simulation::Options{is_as_proved ? std::nullopt : std::optional(0U)});
    player(std::string(default_player_name));
}

PreviewGame::~PreviewGame() = default;

const world::State& PreviewGame::state() const {
    return game_->state();
}

std::vector<world::MisunderstandingCount> PreviewGame::misunderstood() const {
    return simulation_->coordinator().state().tallies.misunderstandings.all();
}

void PreviewGame::note(std::size_t rule, bool held) {
    constexpr std::size_t most_kept = 200;
    if (!firings_.empty() && firings_.front().rule == rule && firings_.front().held == held) {
        ++firings_.front().times;
        return;
    }
    firings_.push_front({rule, held});
    firings_.resize(std::min(firings_.size(), most_kept));
}

PreviewGame::Player& PreviewGame::player(const std::string& name) {
    if (const auto known = std::ranges::find(players_, name, &Player::name);
        known != players_.end()) {
        return *known;
    }
    Player& newcomer =
        players_.emplace_back(name, simulation_->channel_for(name, {language_.code()}));
    newcomer.channel.start(newcomer);
    simulation_->settle();
    return newcomer;
}

void PreviewGame::pass(agents::Clock::duration time) {
    simulation_->pass(is_as_proved_ ? agents::Clock::duration{} : time);
}

PreviewGame::Player& PreviewGame::follow(std::string_view line) {
    const auto [name, command] = split_off_player(line);
    Player& typist = name.empty() ? players_.front() : player(std::string(name));
    if (!command.empty()) {
        typist.channel.send(Line{std::string(command)});
        simulation_->settle();
    }
    return typist;
}

void PreviewGame::teleport(const Player& player, const std::string& room) {
    if (const world::Ref to = world_->find({room}); to != world::none && world_->is_room(to)) {
        announce(*simulation_, game_->edit_state([&](world::Turn& turn) {
            turn.act_as(body_of(player), [&] { travel(turn, to); });
        }));
    }
}

void PreviewGame::hand_over(const Player& player, world::Ref thing) {
    announce(*simulation_, game_->edit_state([&](world::Turn& turn) {
        constexpr world::Value handful = 10;
        turn.set({Aspect::hidden, thing}, 0);
        if ((*world_)[thing].counted) {
            turn.act_as(body_of(player), [&] { change_amount(turn, {thing, {.times = handful}}); });
        } else {
            turn.move(thing, body_of(player));
        }
    }));
}

std::pair<world::Value, bool> PreviewGame::time_on(const Player& player,
                                                   const world::Timer& timer) const {
    const world::Cell cell = timer.slot.of(body_of(player));
    return {peek_time_left(state(), cell), state().peek(cell) != 0};
}

void PreviewGame::set_time_left(const Player& player, const world::Timer& timer,
                                world::Value seconds) {
    announce(*simulation_, game_->edit_state([&](world::Turn& turn) {
        turn.act_as(body_of(player),
                    [&] { world::set_time_left(turn, timer.slot.of(body_of(player)), seconds); });
    }));
}

const std::string& PreviewGame::own_state_of(world::Ref owner) const {
    return world_->symbols.name(
        static_cast<world::Symbol>(state().peek({Aspect::own_state, owner})));
}

void PreviewGame::set_own_state(world::Ref owner, const std::string& name) {
    const world::Symbol symbol = world_->symbols.find(name).value_or(world::Symbol::empty);
    announce(*simulation_, game_->edit_state([&](world::Turn& turn) {
        turn.set({Aspect::own_state, owner}, index_of(symbol));
    }));
}

void PreviewGame::set(const Player& player, const Variable& variable, world::Value value) {
    announce(*simulation_, game_->edit_state([&](world::Turn& turn) {
        turn.set(variable.slot.of(body_of(player)), value);
    }));
}

}  // namespace stanze::editor
