#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "server/store/records.hpp"

namespace stanze::server {

// Writes a party's transcript. Each passage has its readers, so that until the game has ended, a
// member exports only what they could read.
class Transcriber {
public:
    Transcriber(GameId game, std::int64_t last_number) : game_(game), last_number_(last_number) {}

    // Equal texts are one passage, until the next flush.
    void add(std::string text, std::span<const AccountId> readers, bool is_in_full_record);
    void flush(AccountId cause, bool has_game_ended, Writes& writes);

private:
    struct Draft {
        std::string text;
        std::set<AccountId> readers;
        bool is_in_full_record = false;
    };

    GameId game_;
    std::int64_t last_number_;
    std::vector<Draft> drafts_;
    bool is_revealed_ = false;
};

}  // namespace stanze::server
