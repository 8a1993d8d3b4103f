#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "agents/client/channel.hpp"
#include "agents/runtime/scheduler.hpp"
#include "world/misunderstanding.hpp"
#include "world/state/state.hpp"

namespace stanze::server {
class Simulation;
}

namespace stanze::world {
class NativeGame;
}

namespace stanze::editor {

// A PreviewGame lets the author play the world alone, as any number of players. It runs the real
// coordinator, with no network and nothing stored, and time passes only when `pass` is called.
class PreviewGame {
public:
    // A Player keeps what the game sends to one player.
    class Player final : public agents::Channel::Observer {
    public:
        Player(std::string name, agents::Channel& channel)
            : name(std::move(name)), channel(channel) {}
        void on_update(const Update& update) override;

        std::string name;
        agents::Channel& channel;
        std::vector<Update> updates;  // Whoever shows them takes them out.
        std::string heard;            // This is the last text that the player was sent.
    };

    // A Variable is a flag or a number that the rules use.
    struct Variable {
        std::string name;
        world::Slot slot;
    };

    // A Firing says how often in a row a rule was triggered, and whether its conditions held.
    struct Firing {
        std::size_t rule = 0;  // This is its position in the file.
        bool held = false;
        int times = 1;
    };

    // With `is_as_proved`, no mind runs and the clock moves only for a player who waits. By
    // default, the players have the world's own language.
    PreviewGame(std::shared_ptr<const world::World> world, bool is_as_proved, unsigned seed = 0,
                std::optional<Language> language = {});
    ~PreviewGame();

    const world::World& world() const { return *world_; }
    const world::State& state() const;
    // The latest firing comes first.
    const std::deque<Firing>& firings() const { return firings_; }
    const std::vector<Variable>& variables() const { return variables_; }
    const std::vector<world::Ref>& owners_of_states() const { return owners_of_states_; }
    std::vector<world::MisunderstandingCount> misunderstood() const;
    std::deque<Player>& players() { return players_; }

    // Returns the player of that name, who joins if need be.
    Player& player(const std::string& name);
    world::Ref body_of(const Player& player) const {
        return state().find(player.channel.view().self);
    }

    // Returns the seconds that the timer has left for that player, and whether it is running.
    std::pair<world::Value, bool> time_on(const Player& player, const world::Timer& timer) const;
    const std::string& own_state_of(world::Ref owner) const;

    void pass(agents::Clock::duration time);

    // Plays a line of a proof's route, where "p2> look" is typed by p2, and returns who typed it.
    Player& follow(std::string_view line);

    // These change the game directly. A teleport fires the rules for leaving and entering.
    void teleport(const Player& player, const std::string& room);
    void hand_over(const Player& player, world::Ref thing);  // Of a counted thing, it gives ten.
    void set_time_left(const Player& player, const world::Timer& timer, world::Value seconds);
    void set_own_state(world::Ref owner, const std::string& name);
    void set(const Player& player, const Variable& variable, world::Value value);

private:
    void note(std::size_t rule, bool held);

    std::shared_ptr<const world::World> world_;
    bool is_as_proved_;
    Language language_;
    std::vector<Variable> variables_;
    std::vector<world::Ref> owners_of_states_;  // Rules change or ask about their own states.
    std::deque<Firing> firings_;
    std::deque<Player> players_;
    world::NativeGame* game_ = nullptr;
    std::unique_ptr<server::Simulation> simulation_;
};

}  // namespace stanze::editor
