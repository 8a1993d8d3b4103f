#pragma once

#include <deque>

#include "server/simulation/simulation.hpp"
#include "world/native/native_game.hpp"

namespace stanze::editor {

// The world played by its author alone, on the real coordinator, with nothing stored.
class Rehearsal {
public:
    class Player final : public agents::Channel::Observer {
    public:
        Player(std::string name, agents::Channel& channel)
            : name(std::move(name)), channel(channel) {}
        void on_update(const Update& update) override;

        std::string name;
        agents::Channel& channel;
        std::vector<Update> updates;  // For whoever shows them to take.
        std::string heard;            // The last text that they have read.
    };

    struct Variable {
        std::string name;
        world::Slot slot;
    };

    // A rule whose trigger came about, so many times in a row.
    struct Firing {
        std::size_t rule = 0;  // Its position in the file.
        bool held = false;
        int times = 1;
    };

    // With `is_as_proved`, no mind runs and the clock moves only for a player who waits.
    Rehearsal(std::shared_ptr<const world::World> world, bool is_as_proved);

    const world::World& world() const { return *world_; }
    const world::State& state() const { return game_->state(); }
    const std::deque<Firing>& firings() const { return firings_; }  // The latest first.
    const std::vector<Variable>& variables() const { return variables_; }
    std::deque<Player>& players() { return players_; }

    // They join if they have not.
    Player& player(const std::string& name);
    world::Ref body_of(const Player& player) const {
        return state().find(player.channel.view().self);
    }

    void pass(agents::Clock::duration time);

    // A line of a proof's route, where "p2> look" is typed by p2. Returns who typed it.
    Player& follow(std::string_view line);

    // Rules for leaving and entering fire.
    void teleport(const Player& player, const std::string& room);
    void hand_over(const Player& player, world::Ref thing);
    void set(const Player& player, const Variable& variable, world::Value value);

private:
    std::unique_ptr<world::Game> make_game();
    void note(const world::happening::Considered& considered);
    void announce(world::Outcome outcome);

    std::shared_ptr<const world::World> world_;
    bool is_as_proved_;
    std::vector<Variable> variables_;
    std::deque<Firing> firings_;
    std::deque<Player> players_;
    world::NativeGame* game_ = nullptr;
    server::Simulation simulation_;
};

}  // namespace stanze::editor
