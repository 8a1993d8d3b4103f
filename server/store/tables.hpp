#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>

#include "schema/result.hpp"
#include "server/store/records.hpp"

namespace SQLite {
class Database;
class Statement;
}  // namespace SQLite

namespace stanze::server {

// The SQL behind each record. Every call blocks, and only one thread may be inside at a time.
class Tables {
public:
    Tables(const std::filesystem::path& file, const std::string& world_identity);
    ~Tables();

    Saved load(GameId game);
    Result<void> commit(const Writes& writes);

    // The accounts of the private XMPP server follow it when its domain changes.
    void set_home_domain(const std::string& domain);

private:
    SQLite::Statement& prepare(std::string_view sql, const auto&... values);
    void write(const Account& account);
    void write(const Seat& seat);
    void write(const Receipt& receipt);
    void write(const ForgottenReceipt& receipt);
    void write(const OpenScreen& open);
    void write(const ClosedScreen& closed);
    void write(const GameFact& change);

    std::unique_ptr<SQLite::Database> database_;
    std::unordered_map<std::string_view, std::unique_ptr<SQLite::Statement>> statements_;
};

}  // namespace stanze::server
