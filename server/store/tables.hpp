#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "schema/result.hpp"
#include "server/store/records.hpp"

namespace stanze::server {

class Sql;

// Reads and writes the records in SQLite. Every call blocks, and only one may run at a time.
class Tables {
public:
    Tables(const std::filesystem::path& file, const std::string& world_identity);
    ~Tables();

    Saved load();
    SavedGame load_game(GameId game);
    std::vector<Fact> facts_of_save(GameId game, const std::string& name);

    // Returns the size of a party's saves, as if the game were now saved as `new_save`, if given.
    std::int64_t bytes_of_saves(GameId game, const std::string& new_save);

    // Returns what a member could read or, for `nobody`, the full record, oldest first.
    std::vector<Passage> transcript(GameId game, AccountId reader);

    // Returns the last entries, with the oldest first.
    std::vector<AuditEntry> audit(std::int64_t count);

    Result<void> commit(const Writes& writes);

    // The accounts of the private XMPP server follow it when its domain changes.
    void set_home_domain(const std::string& domain);

private:
    std::unique_ptr<Sql> sql_;
};

}  // namespace stanze::server
