#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "world/rules/action.hpp"
#include "world/rules/refusal.hpp"

namespace stanze::world {

// What the parser remembers of one player's lines. It is not saved.
struct Discourse {
    struct Question {
        std::string line;  // To be read again with the answer.
        Refusal refusal;
    };

    // What is left of a line.
    struct Backlog {
        std::vector<Action> actions;  // Of the command that is under way.
        std::size_t next = 0;
        std::string line;  // The commands after that.
        std::size_t commands = 0;
        Ref room = none;  // Where the player was when it paused.
    };

    Ref it = none;
    Ref person = none;
    std::vector<Ref> them;
    Ref came_from = none;
    std::string last_command;
    std::optional<Question> question;
    std::optional<Backlog> paused;
    std::map<std::string, Ref> answers;  // To "which one?", by the phrase that it was asked of.
};

}  // namespace stanze::world
