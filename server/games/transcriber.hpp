#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "server/state/journal.hpp"

namespace stanze::server {

// Writes a party's transcript. Each passage has its readers, so that until the game has ended, a
// member exports only what they could read.
class Transcriber {
public:
    Transcriber(Journal& journal, GameId game, std::int64_t last_number)
        : journal_(&journal), game_(game), last_number_(last_number) {}

    // Equal texts are one passage, until the next flush.
    void add(std::string text, std::span<const AccountId> readers, bool is_in_full_record);
    // Returns true if it has written anything.
    bool flush(AccountId cause, bool has_game_ended);

private:
    struct Draft {
        std::string text;
        std::set<AccountId> readers;
        bool is_in_full_record = false;
    };

    Journal* journal_;
    GameId game_;
    std::int64_t last_number_;
    std::vector<Draft> drafts_;
    bool is_revealed_ = false;
};

}  // namespace stanze::server
