#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "world/rules/refusal.hpp"

namespace stanze::world {

// What the parser remembers of one player's lines. It is not saved.
struct Discourse {
    struct Question {
        std::string line;  // To be read again with the answer.
        Refusal refusal;
    };

    Ref it = none;
    Ref person = none;
    std::vector<Ref> them;
    Ref came_from = none;
    std::string last_command;
    std::optional<Question> question;
    std::map<std::string, Ref> answers;  // To "which one?", by the phrase that it was asked of.
};

}  // namespace stanze::world
