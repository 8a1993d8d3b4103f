#include "server/store/tables.hpp"

#include <algorithm>
#include <array>

#include <SQLiteCpp/SQLiteCpp.h>

#include "schema/migrations/migrations.hpp"
#include "server/store/database_file.hpp"

namespace stanze::server {
namespace {

constexpr auto door_names = std::to_array<std::string_view>({"agent", "direct", "group"});

std::string name_of(Door door) {
    return std::string(door_names.at(static_cast<std::size_t>(door)));
}

Door door_named(std::string_view name) {
    return static_cast<Door>(std::ranges::find(door_names, name) - door_names.begin());
}

// Reads a row's columns from left to right.
class Row {
public:
    explicit Row(const SQLite::Statement& query) : query_(query) {}

    std::string text() { return query_.getColumn(column_++).getString(); }

    template <class Number>
    Number number() {
        return static_cast<Number>(query_.getColumn(column_++).getInt64());
    }

private:
    const SQLite::Statement& query_;
    int column_ = 0;
};

template <class Record>
std::vector<Record> read_all(SQLite::Statement& query, auto read) {
    std::vector<Record> records;
    while (query.executeStep()) {
        records.push_back(read(Row(query)));
    }
    return records;
}

}  // namespace

Tables::Tables(const std::filesystem::path& file, const std::string& world_identity)
    : database_(open_database(file, world_identity, migrations())) {}

Tables::~Tables() = default;

// The SQL must be a literal, since it is kept as the key to its prepared statement.
SQLite::Statement& Tables::prepare(std::string_view sql, const auto&... values) {
    auto& statement = statements_[sql];
    if (!statement) {
        statement = std::make_unique<SQLite::Statement>(*database_, std::string(sql));
    }
    statement->tryReset();
    [[maybe_unused]] const auto bind = [&]<class Value>(int position, const Value& value) {
        if constexpr (std::is_same_v<Value, std::string>) {
            statement->bind(position, value);
        } else {
            statement->bind(position, static_cast<std::int64_t>(value));
        }
    };
    [[maybe_unused]] int position = 0;
    (bind(++position, values), ...);
    return *statement;
}

Saved Tables::load(GameId game) {
    return {
        .accounts = read_all<Account>(
            prepare("SELECT id, address, name FROM accounts JOIN addresses ON account = id"),
            [](Row row) { return Account{row.number<AccountId>(), row.text(), row.text()}; }),
        .seats = read_all<Seat>(prepare("SELECT seats.id, game, character, body, account "
                                        "FROM seats JOIN characters ON characters.id = character"),
                                [](Row row) {
                                    return Seat{row.number<SeatId>(),
                                                row.number<GameId>(),
                                                row.number<CharacterId>(),
                                                {row.text()},
                                                row.number<AccountId>()};
                                }),
        .receipts =
            read_all<Receipt>(prepare("SELECT account, client, last_order, recency FROM receipts"),
                              [](Row row) {
                                  return Receipt{row.number<AccountId>(), row.text(),
                                                 row.number<OrderId>(), row.number<std::int64_t>()};
                              }),
        .screens = read_all<OpenScreen>(
            prepare("SELECT door, jid, address FROM screens"),
            [](Row row) { return OpenScreen{{door_named(row.text()), row.text()}, row.text()}; }),
        .facts = read_all<Fact>(
            prepare("SELECT aspect, subject, item, value FROM facts WHERE game = ?", game),
            [](Row row) { return Fact{row.text(), row.text(), row.text(), row.text()}; }),
    };
}

Result<void> Tables::commit(const Writes& writes) {
    try {
        SQLite::Transaction transaction(*database_);
        for (const Write& record : writes) {
            std::visit([this](const auto& held) { write(held); }, record);
        }
        transaction.commit();
        return {};
    } catch (const SQLite::Exception& error) {
        return fail(error.what());
    }
}

void Tables::set_home_domain(const std::string& domain) {
    SQLite::Transaction transaction(*database_);
    const std::string before = database_->execAndGet("SELECT home_domain FROM world").getString();
    if (!before.empty() && before != domain) {
        prepare("DELETE FROM screens").exec();
        prepare(
            "UPDATE OR IGNORE addresses SET address = replace(address, ?1, ?2) "
            "WHERE substr(address, -length(?1)) = ?1 AND address NOT LIKE 'mind:%'",
            '@' + before, '@' + domain)
            .exec();
    }
    prepare("UPDATE world SET home_domain = ?", domain).exec();
    transaction.commit();
}

void Tables::write(const Account& account) {
    prepare("INSERT INTO accounts (id, name) VALUES (?, nullif(?, ''))", account.id, account.name)
        .exec();
    prepare("INSERT INTO addresses (address, account) VALUES (?, ?)", account.address, account.id)
        .exec();
}

void Tables::write(const Seat& seat) {
    prepare("INSERT INTO characters (id, game, body) VALUES (?, ?, ?)", seat.character, seat.game,
            seat.body.value)
        .exec();
    prepare("INSERT INTO seats (id, character, account) VALUES (?, ?, ?)", seat.id, seat.character,
            seat.account)
        .exec();
}

void Tables::write(const Receipt& receipt) {
    prepare("REPLACE INTO receipts (account, client, last_order, recency) VALUES (?, ?, ?, ?)",
            receipt.account, receipt.client, receipt.last_order, receipt.recency)
        .exec();
}

void Tables::write(const ForgottenReceipt& receipt) {
    prepare("DELETE FROM receipts WHERE account = ? AND client = ?", receipt.account,
            receipt.client)
        .exec();
}

void Tables::write(const OpenScreen& open) {
    prepare("REPLACE INTO screens (door, jid, address) VALUES (?, ?, ?)", name_of(open.screen.door),
            open.screen.jid, open.address)
        .exec();
}

void Tables::write(const ClosedScreen& closed) {
    prepare("DELETE FROM screens WHERE door = ? AND jid = ?", name_of(closed.screen.door),
            closed.screen.jid)
        .exec();
}

void Tables::write(const GameFact& change) {
    const auto& [aspect, subject, item, value] = change.fact;
    if (value) {
        prepare(
            "REPLACE INTO facts (game, aspect, subject, item, value) "
            "VALUES (?, ?, ?, ?, CAST(? AS BLOB))",
            change.game, aspect, subject, item, *value)
            .exec();
    } else {
        prepare("DELETE FROM facts WHERE game = ? AND aspect = ? AND subject = ? AND item = ?",
                change.game, aspect, subject, item)
            .exec();
    }
}

}  // namespace stanze::server
