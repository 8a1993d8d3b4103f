#pragma once

#include <string>
#include <vector>

#include "world/native/native_game.hpp"

namespace stanze::world::proof {

// A Rehearsal is a real game, played as `play --solo` plays it, with a record of the typed lines.
class Rehearsal {
public:
    struct Cast {
        Value players = 1;
        unsigned seed = 0;
        bool pools_purses = false;  // All hand what they count to the first player.
    };

    // Brings in the first player, whose lines have no prefix, and then p2, p3 and so on.
    Rehearsal(const World& world, Cast cast);

    const State& state() const { return game_.state(); }
    Value dice() const { return state().peek({Aspect::dice}); }
    Turn::Ending ending() const { return ending_; }
    const std::vector<std::string>& lines() const { return lines_; }

    // The lines before this one only bring the players in, and pool what they count.
    std::size_t first_line_of_play() const { return first_line_of_play_; }

    // Returns what the last line printed.
    const std::string& answer() const { return answer_; }

    void act(Ref player, const Action& action);
    void replay(const std::string& line);  // It is a line of a route in which nobody leaves.
    void wait_a_second();
    void leave(Ref player);

private:
    void add_line(Ref player, const std::string& line);
    void type(Ref player, const std::string& line);
    void note(const Outcome& outcome, Ref reader);
    std::string word_for(const std::string& verb) const;  // It is in the world's language.
    void pool_purses();

    NativeGame game_;
    Ref first_ = none;
    std::vector<std::string> lines_;
    std::size_t first_line_of_play_ = 0;
    Value waited_ = 0;  // The last line waits for so many seconds.
    Turn::Ending ending_ = Turn::Ending::open;
    std::string answer_;
};

// Returns a game whose players are in the first room, and whose start rules have yet to run.
State before_the_start(const World& world, Value players);

}  // namespace stanze::world::proof
