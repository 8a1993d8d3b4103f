#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace SQLite {
class Database;
}

namespace stanze::server {

// Throws a Failure unless the file is missing, or is this world's and not from a newer version.
// It changes nothing.
void check_database(const std::filesystem::path& file, const std::string& world_identity);

// Returns false if the file is missing, or has no tables.
bool holds_a_game(const std::filesystem::path& file);

// Reads every page, and throws a Failure if one is damaged.
void check_integrity(const std::filesystem::path& file);

// Copies the file as it is at one moment, even while another process commits.
void copy_database(const std::filesystem::path& file, const std::filesystem::path& copy);

// Makes the file if need be, and runs the migrations that it lacks, in a transaction each.
std::unique_ptr<SQLite::Database> open_database(const std::filesystem::path& file,
                                                const std::string& world_identity,
                                                std::span<const std::string_view> migrations);

// Returns the identity of a database's world, or nothing if the file is missing or unreadable.
std::optional<std::string> stored_identity(const std::filesystem::path& file);

// Ties the database to a world that has been renamed. No server may have the file open.
void change_stored_identity(const std::filesystem::path& file, const std::string& identity);

}  // namespace stanze::server
