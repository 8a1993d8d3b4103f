#include "server/store/world_identity.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>

#include "schema/result.hpp"
#include "server/store/database_file.hpp"

namespace stanze::server {

std::optional<std::string> stored_identity(const std::filesystem::path& file) {
    // A writer would fold an existing log into the file, and a reader would leave a new one.
    std::error_code unreadable;
    const bool has_log = std::filesystem::exists(file.string() + "-wal", unreadable);
    try {
        SQLite::Database database(file.string(),
                                  has_log ? SQLite::OPEN_READONLY : SQLite::OPEN_READWRITE,
                                  busy_timeout_ms);
        return database.execAndGet("SELECT identity FROM world").getString();
    } catch (const SQLite::Exception&) {
        return std::nullopt;
    }
}

void change_stored_identity(const std::filesystem::path& file, const std::string& identity) {
    try {
        const SQLite::Database database(file.string(), SQLite::OPEN_READWRITE, busy_timeout_ms);
        SQLite::Statement change(database, "UPDATE world SET identity = ?");
        change.bind(1, identity);
        change.exec();
    } catch (const SQLite::Exception& error) {
        throw Failure(fmt::format("Cannot write {}: {}.", file.string(), error.what()));
    }
}

}  // namespace stanze::server
