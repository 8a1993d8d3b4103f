#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "world/rules/action.hpp"
#include "world/rules/refusal.hpp"

namespace stanze::world {

class Departures;

// A ParserMemory is what the parser remembers of one player's lines, such as "it". It is not saved.
struct ParserMemory {
    struct Question {
        std::string line;  // It is read again with the answer.
        Refusal refusal;
    };

    // A Backlog is what is left of a line that has paused.
    struct Backlog {
        std::vector<Action> actions;  // They belong to the command that is under way.
        std::size_t next = 0;
        std::string line;  // It holds the commands after that.
        std::size_t commands = 0;
        Ref room = none;  // The player was here when it paused.
    };

    // A Mention is something that the player was told, as the author wrote it.
    struct Mention {
        std::string prose;
        Ref room = none;
    };

    Ref it = none;
    Ref person = none;
    std::string detail;  // It is empty unless a detail was named since the last thing.
    std::vector<Ref> them;
    std::vector<Ref> lately;  // A pronoun with a gender means the first of these that agrees.
    bool has_looked_inside = false;  // The last command opened or searched "it".
    Ref found = none;                // It is what was last found, made or handed over.
    std::vector<Mention> mentions;   // The latest comes last.
    std::map<Ref, Ref> met;          // It has the room in which each character was last seen.
    std::map<Ref, Ref> fitted;       // Each of these things was used up on the other.
    Ref came_from = none;
    const Departures* departures = nullptr;  // All the players of a game share these.
    std::string last_command;
    std::string suggested;  // "Yes" means this line, after "Did you mean".
    std::optional<Question> question;
    std::optional<Backlog> paused;
    std::map<std::string, Ref> answers;  // These answer "which one?", by the phrase in doubt.
};

}  // namespace stanze::world
