#include "frontends/editor/model/rehearsal.hpp"

#include <algorithm>

#include "schema/text/names.hpp"
#include "schema/text/text.hpp"
#include "world/model/walk.hpp"
#include "world/rules/bodies.hpp"

namespace stanze::editor {
namespace {

using namespace world;

std::vector<Rehearsal::Variable> variables_of(const World& world) {
    std::map<std::tuple<std::string, Aspect, Slot::Actor>, Slot> found;
    const auto note = [&](const Slot& slot) {
        if (slot.cell.aspect == Aspect::flag || slot.cell.aspect == Aspect::number) {
            found[{world.symbols.name(static_cast<Symbol>(slot.cell.item)), slot.cell.aspect,
                   slot.actor}] = slot;
        }
    };
    for_each_condition(world, [&](const Condition& condition) {
        if (const auto* compare = std::get_if<condition::Compare>(&condition.form)) {
            note(compare->slot);
        }
    });
    for (const Effect& effect : world.code) {
        if (const auto* set = std::get_if<effect::Set>(&effect)) {
            note(set->slot);
        } else if (const auto* reckon = std::get_if<effect::Reckon>(&effect)) {
            note(reckon->slot);
        }
    }
    std::vector<Rehearsal::Variable> variables;
    variables.reserve(found.size());
    for (const auto& [key, slot] : found) {
        variables.push_back({std::get<0>(key), slot});
    }
    return variables;
}

}  // namespace

void Rehearsal::Player::on_update(const Update& update) {
    updates.push_back(update);
    if (std::string text = text_of(update.events); !text.empty()) {
        heard = std::move(text);
    }
}

Rehearsal::Rehearsal(std::shared_ptr<const World> world, bool is_as_proved)
    : world_(std::move(world)),
      is_as_proved_(is_as_proved),
      variables_(variables_of(*world_)),
      simulation_([this](const auto& /*on_wait*/) { return make_game(); },
                  {is_as_proved ? std::nullopt : std::optional(0U)}) {
    player(std::string(default_player_name));
}

std::unique_ptr<Game> Rehearsal::make_game() {
    auto game = std::make_unique<NativeGame>(
        *world_,
        NativeGame::Options{.waits_move_clock = is_as_proved_,
                            .on_rule = [this](const auto& considered) { note(considered); }});
    game_ = game.get();
    return game;
}

void Rehearsal::note(const happening::Considered& considered) {
    constexpr std::size_t most_kept = 200;
    const auto rule = static_cast<std::size_t>(considered.rule - world_->rules.all().data());
    if (!firings_.empty() && firings_.front().rule == rule &&
        firings_.front().held == considered.holds) {
        ++firings_.front().times;
        return;
    }
    firings_.push_front({rule, considered.holds});
    firings_.resize(std::min(firings_.size(), most_kept));
}

Rehearsal::Player& Rehearsal::player(const std::string& name) {
    if (const auto known = std::ranges::find(players_, name, &Player::name);
        known != players_.end()) {
        return *known;
    }
    Player& newcomer = players_.emplace_back(name, simulation_.channel_for(name));
    newcomer.channel.start(newcomer);
    simulation_.settle();
    return newcomer;
}

void Rehearsal::pass(agents::Clock::duration time) {
    simulation_.pass(is_as_proved_ ? agents::Clock::duration{} : time);
}

Rehearsal::Player& Rehearsal::follow(std::string_view line) {
    const auto [name, command] = split_off_player(line);
    Player& typist = name.empty() ? players_.front() : player(std::string(name));
    if (!command.empty()) {
        typist.channel.send(Line{std::string(command)});
        simulation_.settle();
    }
    return typist;
}

void Rehearsal::announce(Outcome outcome) {
    simulation_.coordinator().announce(std::move(outcome));
    simulation_.settle();
}

void Rehearsal::teleport(const Player& player, const std::string& room) {
    if (const Ref to = world_->find({room}); to != none && world_->is_room(to)) {
        announce(game_->meddle(
            [&](Turn& turn) { turn.act_as(body_of(player), [&] { travel(turn, to); }); }));
    }
}

void Rehearsal::hand_over(const Player& player, Ref thing) {
    announce(game_->meddle([&](Turn& turn) {
        turn.set({Aspect::hidden, thing}, 0);
        turn.move(thing, body_of(player));
    }));
}

void Rehearsal::set(const Player& player, const Variable& variable, Value value) {
    announce(
        game_->meddle([&](Turn& turn) { turn.set(variable.slot.of(body_of(player)), value); }));
}

}  // namespace stanze::editor
