#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <vector>

#include <SQLiteCpp/SQLiteCpp.h>

#include "server/store/records.hpp"

namespace stanze::server {

// Runs statements with our types as their values. The SQL must be a literal, since it is kept as
// the key to its prepared statement.
class Sql {
public:
    explicit Sql(std::unique_ptr<SQLite::Database> database) : database_(std::move(database)) {}

    SQLite::Database& database() { return *database_; }

    // Returns the number of rows that it changed.
    int run(std::string_view sql, const auto&... values) { return prepare(sql, values...).exec(); }

    // Runs a query that gives one row with one column.
    std::int64_t number(std::string_view sql, const auto&... values) {
        return all<std::int64_t>(
                   sql, [](std::int64_t& it) { return std::tie(it); }, values...)
            .at(0);
    }

    // `columns` ties a record's fields, in the order in which they are selected.
    template <class Record>
    std::vector<Record> all(std::string_view sql, auto columns, const auto&... values) {
        SQLite::Statement& query = prepare(sql, values...);
        std::vector<Record> records;
        while (query.executeStep()) {
            std::apply(
                [&](auto&... fields) {
                    int column = 0;
                    (read(query.getColumn(column++), fields), ...);
                },
                columns(records.emplace_back()));
        }
        return records;
    }

private:
    SQLite::Statement& prepare(std::string_view sql, const auto&... values) {
        auto found = statements_.find(sql);
        if (found == statements_.end()) {
            found = statements_.try_emplace(sql, *database_, std::string(sql)).first;
        }
        SQLite::Statement& statement = found->second;
        statement.tryReset();
        [[maybe_unused]] int position = 0;
        (bind(statement, ++position, values), ...);
        return statement;
    }

    template <class Value>
    static void bind(SQLite::Statement& statement, int position, const Value& value) {
        if constexpr (std::is_same_v<Value, std::string>) {
            statement.bindNoCopy(position, value);
        } else if constexpr (std::is_same_v<Value, EntityId>) {
            statement.bindNoCopy(position, value.value);
        } else {
            statement.bind(position, static_cast<std::int64_t>(value));
        }
    }

    template <class Value>
    static void read(const SQLite::Column& column, Value& value) {
        if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
            value = static_cast<Value>(column.getInt64());
        } else {
            value = Value{column.getString()};
        }
    }

    std::unique_ptr<SQLite::Database> database_;
    std::unordered_map<std::string_view, SQLite::Statement> statements_;
};

// Runs the SQL for one record, inside the caller's transaction.
void write(Sql& sql, const Write& record);

}  // namespace stanze::server
