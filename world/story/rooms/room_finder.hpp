#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "world/story/machine/machine.hpp"
#include "world/story/rooms/shown_room.hpp"

namespace stanze::story {

// A sample records where one copy's objects were while it waited for its player.
struct ObjectSample {
    std::vector<Word> globals;

    // For each global that holds an object, it lists what that is in, outermost first.
    std::map<Word, std::vector<Word>> surroundings;

    static ObjectSample of(const Machine& machine);
};

// The room finder works out which global holds the player's object. It guesses at the first prompt,
// and then learns from all players' moves: the object that went along, from one room that a global
// named to the next, gets a vote. Its room then tells apart rooms with one name, or with none.
class RoomFinder {
public:
    // A host's choice of global stands, and only where its rooms lie is learned.
    explicit RoomFinder(std::optional<Word> chosen_global = {}) : chosen_(chosen_global) {}

    bool is_learning() const;

    // Each returns whether it learned anything. The samples are from the two ends of a turn.
    // Things move too, so a turn counts only if the place may be another or the player has moved.
    bool guess(const Machine& machine, const Clues& clues);
    bool learn(const ObjectSample& before, const ObjectSample& after, bool may_be_elsewhere);

    std::optional<Word> player_global() const;

    // Returns nothing until it knows the player, or while the player is nowhere.
    std::optional<Word> room_in(const Machine& machine) const;

    friend void transfer(Serializer& serializer, RoomFinder& finder) {
        serializer(finder.moves_, finder.candidates_);
    }

private:
    struct Candidate {
        int votes = 0;
        Word holder = 0;  // The rooms are in nothing in Inform, and in one object in ZIL.

        friend void transfer(Serializer& serializer, Candidate& candidate) {
            serializer(candidate.votes, candidate.holder);
        }
    };

    std::optional<Word> room_of(const Machine& machine, const std::vector<Word>& globals,
                                Word global) const;

    std::optional<Word> chosen_;
    int moves_ = 0;
    std::map<Word, Candidate> candidates_;  // The keys are their globals.
};

// Returns "" if the room has no name that a story would show. Inform 7 keeps its names elsewhere.
std::string name_of_room(const Machine& machine, Word room);

}  // namespace stanze::story
