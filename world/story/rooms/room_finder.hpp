#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "world/story/machine/machine.hpp"

namespace stanze::story {

// What could be seen of one copy's objects while it waited for its player.
struct Sighting {
    std::vector<Word> globals;

    // For each global that holds an object within another: what it is in, outermost first.
    std::map<Word, std::vector<Word>> surroundings;

    static Sighting of(const Machine& machine);
};

// Learns from all players' moves which global holds the player's object. The status line says when
// a move has happened; the object that went along, from one room that a global named to the next,
// gets a vote. The room of that object then tells apart rooms with one name, or with none.
class RoomFinder {
public:
    // A host's choice of global stands, and only where its rooms lie is learned.
    explicit RoomFinder(std::optional<Word> chosen_global = {}) : chosen_(chosen_global) {}

    bool is_learning() const;

    // From the two ends of a turn in which the place changed its name. Returns whether it learned
    // anything.
    bool learn(const Sighting& before, const Sighting& after);

    std::optional<Word> player_global() const;

    // None until it has seen a move, or while the player is nowhere.
    std::optional<Word> room_in(const Machine& machine) const;

    friend void transfer(Archive& archive, RoomFinder& finder) {
        archive(finder.moves_, finder.candidates_);
    }

private:
    struct Candidate {
        int votes = 0;
        Word holder = 0;  // What the rooms are in: nothing in Inform, and one object in ZIL.

        friend void transfer(Archive& archive, Candidate& candidate) {
            archive(candidate.votes, candidate.holder);
        }
    };

    std::optional<Word> chosen_;
    int moves_ = 0;
    std::map<Word, Candidate> candidates_;  // By their globals.
};

// The first row that is not blank, as far as the gap before the score.
std::string place_in(const std::vector<std::string>& status_rows);

}  // namespace stanze::story
