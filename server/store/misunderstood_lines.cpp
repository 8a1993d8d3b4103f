#include "server/store/misunderstood_lines.hpp"

#include <fmt/core.h>

#include "schema/result.hpp"
#include "server/store/database_file.hpp"
#include "server/store/sql.hpp"

namespace stanze::server {
namespace {

constexpr int wait_for_a_writer_ms = 2000;

struct MisunderstoodRow : world::MisunderstandingCount {
    std::string language;
};

void with_misunderstandings(const std::filesystem::path& file, int mode, const auto& task) {
    const std::optional<std::string> identity = stored_identity(file);
    check_database(file, identity.value_or(""));
    if (!identity) {
        throw Failure(fmt::format("No game is kept in {}.", file.parent_path().string()));
    }
    try {
        Sql sql(std::make_unique<SQLite::Database>(file.string(), mode, wait_for_a_writer_ms));
        if (sql.database().tableExists("misunderstandings")) {
            task(sql);
        }
    } catch (const SQLite::Exception& error) {
        throw Failure(fmt::format("Cannot use {}: {}.", file.string(), error.what()));
    }
}

}  // namespace

std::vector<world::MisunderstandingCount> load_misunderstandings(Sql& sql) {
    const auto columns = [](MisunderstoodRow& it) {
        return std::tie(it.what.room, it.language, it.what.kind, it.what.line, it.what.words,
                        it.what.thing, it.count);
    };
    std::vector<world::MisunderstandingCount> all;
    for (MisunderstoodRow& row : sql.all<MisunderstoodRow>(
             "SELECT room, language, kind, line, words, thing, count FROM misunderstandings",
             columns)) {
        if (const auto language = Language::of_locale(row.language)) {
            row.what.language = *language;
            all.push_back({std::move(row.what), row.count});
        }
    }
    return all;
}

void store_misunderstanding(Sql& sql, const world::MisunderstandingCount& counted) {
    const world::Misunderstanding& it = counted.what;
    if (counted.count == 0) {
        sql.run(
            "DELETE FROM misunderstandings WHERE room = ? AND language = ? AND kind = ? AND "
            "line = ? AND words = ? AND thing = ?",
            it.room, it.language.code(), it.kind, it.line, it.words, it.thing);
    } else {
        sql.run(
            "REPLACE INTO misunderstandings (room, language, kind, line, words, thing, count) "
            "VALUES (?, ?, ?, ?, ?, ?, ?)",
            it.room, it.language.code(), it.kind, it.line, it.words, it.thing, counted.count);
    }
}

std::vector<world::MisunderstandingCount> misunderstandings_in(const std::filesystem::path& file) {
    // A writer would fold an existing log into the file, and a reader would leave a new one.
    const bool has_log = std::filesystem::exists(file.string() + "-wal");
    std::vector<world::MisunderstandingCount> all;
    with_misunderstandings(file, has_log ? SQLite::OPEN_READONLY : SQLite::OPEN_READWRITE,
                           [&](Sql& sql) { all = load_misunderstandings(sql); });
    return all;
}

void clear_misunderstandings_in(const std::filesystem::path& file) {
    with_misunderstandings(file, SQLite::OPEN_READWRITE, [](Sql& sql) {
        sql.database().exec("PRAGMA secure_delete = ON; DELETE FROM misunderstandings");
    });
}

}  // namespace stanze::server
