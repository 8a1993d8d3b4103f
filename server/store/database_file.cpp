#include "server/store/database_file.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include "schema/migrations/migrations.hpp"
#include "schema/result.hpp"
#include "schema/text/text.hpp"
#include "world/story/story.hpp"

namespace stanze::server {
namespace {

constexpr int application_id = 0x53744E7A;  // "StNz"
constexpr int busy_timeout_ms = 2000;

std::size_t version_of(SQLite::Database& database) {
    return database.execAndGet("PRAGMA user_version").getUInt();
}

bool has_tables(SQLite::Database& database) {
    return database.execAndGet("SELECT count(*) FROM sqlite_schema").getInt() > 0;
}

void check(SQLite::Database& database, const std::filesystem::path& file,
           const std::string& world_identity) {
    const std::string folder = file.parent_path().string();
    if (!has_tables(database)) {
        return;
    }
    if (database.execAndGet("PRAGMA application_id").getInt() != application_id) {
        throw Failure(fmt::format("{} is not a Stanze database.", file.string()));
    }
    if (version_of(database) > migrations().size()) {
        throw Failure(fmt::format(
            "The data folder {} was written by a newer version of Stanze; upgrade to open it.",
            folder));
    }
    SQLite::Statement query(database, "SELECT identity FROM world");
    if (query.executeStep() && query.getColumn(0).getString() != world_identity) {
        if (query.getColumn(0).getString().starts_with(story::identity_start)) {
            throw Failure(fmt::format(
                "The data folder {} belongs to another Inform story, or another release of it, "
                "whose games fit no other. Choose another folder.",
                folder));
        }
        throw Failure(fmt::format(
            R"(The data folder {0} belongs to another world, "{1}"; choose another folder or, if )"
            R"(this is that world renamed, give it "id": "{1}".)",
            folder, text::single_line(query.getColumn(0).getString())));
    }
}

[[noreturn]] void throw_damaged(const std::filesystem::path& file, std::string_view fault) {
    throw Failure(fmt::format(
        "{} is damaged ({}). Restore a backup into a new folder with \"stanze restore\", or move "
        "this folder away to begin again.",
        file.string(), text::single_line(fault)));
}

[[noreturn]] void throw_unusable(const std::filesystem::path& file,
                                 const SQLite::Exception& error) {
    if (error.getErrorCode() == SQLITE_CORRUPT || error.getErrorCode() == SQLITE_NOTADB) {
        throw_damaged(file, error.what());
    }
    throw Failure(fmt::format("Cannot open {}: {}.", file.string(), error.what()));
}

// A writer would fold an existing log into the file, and a reader would leave a new one.
SQLite::Database open_to_read(const std::filesystem::path& file) {
    const bool has_log = std::filesystem::exists(file.string() + "-wal");
    return {file.string(), has_log ? SQLite::OPEN_READONLY : SQLite::OPEN_READWRITE,
            busy_timeout_ms};
}

}  // namespace

void check_database(const std::filesystem::path& file, const std::string& world_identity) {
    if (!std::filesystem::exists(file)) {
        return;
    }
    try {
        SQLite::Database database = open_to_read(file);
        check(database, file, world_identity);
    } catch (const SQLite::Exception& error) {
        throw_unusable(file, error);
    }
}

bool holds_a_game(const std::filesystem::path& file) {
    // SQLite would delete the log of an empty file, which may be all that is left of the game.
    if (!std::filesystem::exists(file) || std::filesystem::is_empty(file)) {
        return false;
    }
    try {
        SQLite::Database database = open_to_read(file);
        return has_tables(database);
    } catch (const SQLite::Exception& error) {
        throw_unusable(file, error);
    }
}

void check_integrity(const std::filesystem::path& file) {
    try {
        SQLite::Database database = open_to_read(file);
        if (database.execAndGet("PRAGMA application_id").getInt() != application_id) {
            throw Failure(fmt::format("{} is not a Stanze database.", file.string()));
        }
        if (const std::string fault = database.execAndGet("PRAGMA quick_check(1)").getString();
            fault != "ok") {
            throw_damaged(file, fault);
        }
    } catch (const SQLite::Exception& error) {
        throw_unusable(file, error);
    }
}

void copy_database(const std::filesystem::path& file, const std::filesystem::path& copy) {
    try {
        const SQLite::Database database = open_to_read(file);
        SQLite::Statement vacuum(database, "VACUUM INTO ?");
        vacuum.bind(1, copy.string());
        vacuum.exec();
    } catch (const SQLite::Exception& error) {
        throw Failure(fmt::format("Cannot copy {}: {}.", file.string(), error.what()));
    }
}

std::unique_ptr<SQLite::Database> open_database(const std::filesystem::path& file,
                                                const std::string& world_identity,
                                                std::span<const std::string_view> migrations) {
    try {
        auto database = std::make_unique<SQLite::Database>(
            file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE | SQLite::OPEN_NOMUTEX,
            busy_timeout_ms);
        database->exec(
            "PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; "
            "PRAGMA journal_size_limit = 8388608");
        for (auto version = version_of(*database); version < migrations.size(); ++version) {
            SQLite::Transaction transaction(*database);
            database->exec(std::string(migrations[version]));
            database->exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                                       application_id, version + 1));
            transaction.commit();
        }
        // A file that was made without auto_vacuum needs this once. On a full disk it can wait.
        if (database->execAndGet("PRAGMA auto_vacuum").getInt() == 0) {
            database->tryExec("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
        }
        database->exec("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON");
        SQLite::Statement claim(*database,
                                "INSERT OR IGNORE INTO world (only_row, identity) VALUES (1, ?)");
        claim.bind(1, world_identity);
        claim.exec();
        return database;
    } catch (const SQLite::Exception& error) {
        throw_unusable(file, error);
    }
}

std::optional<std::string> stored_identity(const std::filesystem::path& file) {
    try {
        SQLite::Database database = open_to_read(file);
        return database.execAndGet("SELECT identity FROM world").getString();
    } catch (const std::exception&) {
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
