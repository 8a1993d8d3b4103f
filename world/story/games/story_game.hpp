#pragma once

#include <deque>
#include <map>

#include "world/chat/occupancy.hpp"
#include "world/game.hpp"
#include "world/story/play/copies.hpp"
#include "world/story/play/player_files.hpp"
#include "world/story/play/story_input.hpp"

namespace stanze::story {

// This makes a game of an Inform story. Each player has their own copy, and meets those whose
// copies have put them in the same room.
class StoryGame final : public world::Game, public world::BackgroundWork {
public:
    // These are the host's choices of how rooms are told apart.
    struct Rooms {
        bool by_name_only = false;
        bool forgets = false;  // It drops what was learned before this run.
        std::optional<Word> player_global;
    };

    struct Options {
        std::string title;  // It is used if the story brings none.
        std::uint64_t seed = 0;
        Rooms rooms;
        std::shared_ptr<SharedMachine> machine;  // Other games of the story may share it.
    };

    // The story must outlive it.
    StoryGame(const Story& story, Options options);

    std::string identity() const override { return story_.identity; }
    std::string title() const override;
    std::vector<std::string> reserved_names() const override { return command_words(); }
    void restore(std::span<const Fact> facts, std::chrono::sys_seconds now) override;
    world::Outcome checkpoint() override { return {}; }

    world::Outcome enter(const EntityId& character, const std::string& name) override;
    world::Outcome leave(const EntityId& character) override;
    world::Outcome set_appearance(const EntityId& character,
                                  const world::PlayerAppearance& appearance) override {
        return occupancy_.set_appearance(character, appearance);
    }
    world::Outcome forget(const EntityId& character) override;
    bool takes_every_line() const override { return true; }
    bool claims(const world::ParsedInput& input) const override { return is_story_command(input); }
    world::Outcome greet(const EntityId& character) override;
    std::optional<world::Outcome> respond(const EntityId& character,
                                          const world::ParsedInput& input) override;
    world::Outcome tick(std::chrono::sys_seconds now) override;
    bool has_ended() const override { return false; }
    bool has_work() const override { return !background_.empty(); }
    world::Outcome work() override;

    Welcome welcome(const EntityId& character, Language language) const override;
    std::vector<Event> opening(const EntityId& character, bool newcomer,
                               Language language) const override;
    EntityId room_of(const EntityId& character) const override {
        return occupancy_.room_of(character);
    }
    Scene scene(const EntityId& room, Language /*language*/) const override {
        return occupancy_.scene(room);
    }
    world::PrivateView private_view(const EntityId& character, Language language) const override;
    std::vector<std::string> actions(const EntityId& character, Language language) override;

    // Says whether that player's own copy has been won, lost or quit.
    bool has_ended_for(const EntityId& character) const;

private:
    // This is known of a player only while they are present.
    struct PresentPlayer {
        bool has_background_turn = false;
        std::int64_t timer_credit = 0;  // It counts milliseconds.
        bool is_timer_stopped = false;  // A turn that is taken back stops it, until one succeeds.
        std::optional<player_files::Upload> upload;
    };

    world::Outcome answer(const EntityId& character, const StoryInput& asked);
    void begin_in_background(const EntityId& character, cause::Any cause);
    std::optional<world::Outcome> advance(const EntityId& character);
    void tell(const EntityId& character, ToldEvent told, world::Outcome& outcome) const;
    void keep(const EntityId& character, SavedPlayer player, world::Outcome& outcome);
    void move(const EntityId& character, const EntityId& room, world::Outcome& outcome);
    void regroup_rooms(world::Outcome& outcome);
    EntityId room_for(const Prompt& prompt, std::optional<Word> object) const;
    EntityId stored_room_of(const EntityId& character);

    const Story& story_;
    Options options_;
    RoomFinder finder_;
    Copies copies_;
    world::Occupancy occupancy_;
    std::map<EntityId, PresentPlayer> present_;
    // No command waits for these players' turns. They get their slices in this order.
    std::deque<EntityId> background_;
};

}  // namespace stanze::story
