#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "world/story/play/saved_player.hpp"
#include "world/story/play/turn.hpp"
#include "world/story/rooms/room_finder.hpp"
#include "world/story/story.hpp"

namespace stanze::story {

class Copies;

// Any number of games of one story can share its machine.
struct SharedMachine {
    explicit SharedMachine(const Story& story) : machine(story.make_machine()) {}

    std::unique_ptr<Machine> machine;
    Copies* user = nullptr;  // They had it last, and may still have a turn in it.
};

// This holds every player's copy of one story, and runs their turns on one machine. A turn that is
// not done within its slice waits as a snapshot while the others have theirs.
class Copies {
public:
    struct Finished {
        SavedPlayer player;  // It is unchanged if the turn has been taken back.
        std::vector<ToldEvent> events;
        bool is_taken_back = false;
        bool has_learned = false;  // The room finder knows more now.
        std::optional<Word> room;
    };

    Copies(std::shared_ptr<SharedMachine> machine, RoomFinder& finder)
        : shared_(std::move(machine)), machine_(shared_->machine.get()), finder_(finder) {}
    Copies(const Copies&) = delete;
    Copies& operator=(const Copies&) = delete;
    ~Copies();

    std::map<EntityId, SavedPlayer> players;
    std::chrono::sys_seconds now;

    void begin(const EntityId& character, cause::Any cause);
    bool is_busy(const EntityId& character) const { return running_.contains(character); }
    void drop(const EntityId& character);
    void drop_all();

    // Runs a slice of the character's turn. The caller replaces the saved player with the result.
    std::optional<Finished> advance(const EntityId& character);

    // Returns the room's object, as of the character's last prompt.
    std::optional<Word> room_of(const EntityId& character);

    const Machine& machine() const { return *machine_; }

private:
    struct Running {
        StoryTurn turn;
        std::optional<Copy> suspended;

        // These are from before the turn. The sample is empty once there is no more to learn.
        std::optional<Word> room;
        ObjectSample sample;
    };

    void suspend_last_turn();
    void load_turn(const EntityId& character, Running& running);
    Finished finish(const SavedPlayer& stored, const Running& running);
    ShownRoom locate(const ShownRoom& earlier, const Running& running, Finished& finished);

    std::shared_ptr<SharedMachine> shared_;
    Machine* machine_;
    RoomFinder& finder_;
    std::map<EntityId, Running> running_;
    EntityId loaded_;  // This player's turn is in the machine.
};

}  // namespace stanze::story
