#pragma once

#include <functional>
#include <unordered_map>

#include "world/game.hpp"
#include "world/language/discourse.hpp"
#include "world/language/prompter.hpp"
#include "world/minds/situation.hpp"
#include "world/rules/turn.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

// A game of a world file. The world must outlive it.
class NativeGame final : public Game {
public:
    struct Options {
        std::int64_t seed = 0;
        bool waits_move_clock = false;  // For a game that gets no ticks.
        // For one whose ticks can be hurried: in seconds, or 0 for until something happens.
        std::function<void(Value)> on_wait;
        bool keeps_belongings = false;  // However long their owner is away.
        std::function<void(const happening::Considered&)> on_rule;
        bool among_friends = false;  // Anybody may take what an absent player carries.
        bool yields = false;         // A long line pauses, for carry_on to finish.
    };

    explicit NativeGame(const World& world) : NativeGame(world, Options{}) {}
    NativeGame(const World& world, Options options) : options_(std::move(options)), state_(world) {
        restore({});
    }

    const State& state() const { return state_; }

    // A change that no rule has made, for an author who tries the world out.
    Outcome meddle(const std::function<void(Turn&)>& task) { return take_turn(none, task); }

    std::string identity() const override { return state_.world().identity; }
    std::string title() const override { return state_.world().title; }
    std::vector<std::string> character_names() const override;
    std::vector<EntityId> bodies() const override;
    Carryover carry_over(std::span<const Fact> facts) const override;
    Outcome checkpoint() override;
    void restore(std::span<const Fact> facts) override;
    Outcome enter(const EntityId& character, const std::string& name) override;
    Outcome dress(const EntityId& character, const Persona& persona) override;
    Outcome take_role(const EntityId& character, const std::string& role) override;
    Result<Outcome> teleport(const EntityId& character, const std::string& place) override;
    Result<Outcome> reclaim(const std::string& thing) override;
    Result<Outcome> reset() override;
    Outcome forget(const EntityId& character) override;

    std::vector<Keepsake> keepsakes(const EntityId& character) const override;
    Outcome depart(const EntityId& character) override;
    Outcome arrive(const EntityId& character, const std::string& portal,
                   std::span<const Keepsake> belongings) override;
    Outcome withdraw(std::span<const Keepsake> things) override;
    bool has_ended() const override;
    bool claims(const std::string& word) const override;
    Outcome greet(const EntityId& character) override;
    Outcome leave(const EntityId& character) override;
    std::optional<Outcome> play(const EntityId& character, const Input& input) override;
    Outcome carry_on(const EntityId& character) override;
    Outcome tick(std::chrono::sys_seconds now) override;
    Welcome welcome(const EntityId& character) const override;
    std::vector<Event> opening(const EntityId& character, bool newcomer) const override;
    EntityId room_of(const EntityId& character) const override;
    Scene scene(const EntityId& room) const override;
    SceneChange glimpse(const EntityId& room, std::span<const EntityId> ids) const override;
    std::vector<ThingView> inventory(const EntityId& character) const override;
    std::optional<Situation> situation(const EntityId& character) const override;
    std::vector<std::string> actions(const EntityId& character) override;

private:
    Outcome take_turn(Ref actor, const std::function<void(Turn&)>& task);
    Outcome take_step(Ref actor, const std::function<std::size_t(Turn&, Discourse&)>& task);
    void note_for_parser(Ref actor, const happening::Any& happening);
    void let_time_pass(Value seconds, Outcome& outcome);
    void record(const Turn& turn, Outcome& outcome);

    Options options_;
    State state_;
    std::unordered_map<Ref, Discourse> discourses_;
    Tidings tidings_;
    Prompter prompter_;
    Value wall_time_ = 0;
    Value saved_time_ = 0;
};

}  // namespace stanze::world
