#include "server/store/tables.hpp"

#include <algorithm>

#include "schema/migrations/migrations.hpp"
#include "server/store/database_file.hpp"
#include "server/store/misunderstood_lines.hpp"
#include "server/store/sql.hpp"

namespace stanze::server {
namespace {

auto columns_of_fact(Fact& fact) {
    return std::tie(fact.aspect, fact.subject, fact.item, fact.value);
}

void load_accounts(Sql& sql, Saved& saved) {
    saved.accounts =
        sql.all<Account>("SELECT id, address, name FROM accounts JOIN addresses ON account = id",
                         [](Account& it) { return std::tie(it.id, it.address, it.name); });
    saved.profiles = sql.all<Profile>(
        "SELECT id, name, former_name, description, pronouns, avatar, rank, muted_until, "
        "language, locales FROM accounts",
        [](Profile& it) {
            return std::tie(it.account, it.name, it.former_name, it.description, it.pronouns,
                            it.avatar, it.rank, it.muted_until, it.language, it.locales);
        });
    saved.ignorings = sql.all<Ignoring>("SELECT account, other FROM ignorings", [](Ignoring& it) {
        return std::tie(it.account, it.other);
    });
    saved.receipts = sql.all<Receipt>(
        "SELECT account, client, last_order, recency FROM receipts",
        [](Receipt& it) { return std::tie(it.account, it.client, it.last_order, it.recency); });
    saved.messages = sql.all<SeenMessage>(
        "SELECT account, number, digest FROM seen_messages ORDER BY account, number",
        [](SeenMessage& it) { return std::tie(it.account, it.number, it.digest); });
    using Row = std::tuple<EndpointKind, std::string, std::string>;
    for (const auto& [endpoint, jid, address] : sql.all<Row>(
             "SELECT CASE door WHEN 'agent' THEN 0 WHEN 'direct' THEN 1 ELSE 2 END, jid, address "
             "FROM screens",
             std::identity{})) {
        saved.connections.push_back({{endpoint, jid}, address});
    }
}

void load_parties(Sql& sql, Saved& saved) {
    saved.seats = sql.all<Seat>(
        "SELECT seats.id, game, character, body, account, last_account "
        "FROM seats JOIN characters ON characters.id = character ORDER BY seats.id",
        [](Seat& it) {
            return std::tie(it.id, it.game, it.character, it.body, it.account, it.last_account);
        });
    saved.parties = sql.all<PartySettings>(
        "SELECT game, name, host, mode, keyboard, turn_seconds, seats, spectators, is_private, "
        "has_started FROM parties",
        [](PartySettings& it) {
            return std::tie(it.game, it.name, it.leader, it.mode, it.keyboard, it.turn_seconds,
                            it.capacity, it.most_spectators, it.is_private, it.has_started);
        });
    saved.memberships = sql.all<Membership>(
        "SELECT account, game, position, follows, role, home FROM memberships ORDER BY position",
        [](Membership& it) {
            return std::tie(it.account, it.game, it.position, it.follows, it.role, it.home);
        });
    saved.passes = sql.all<Pass>("SELECT game, account, is_welcome FROM passes", [](Pass& it) {
        return std::tie(it.game, it.account, it.is_welcome);
    });
    saved.saves = sql.all<Save>("SELECT game, name, time FROM saves ORDER BY time",
                                [](Save& it) { return std::tie(it.game, it.name, it.time); });
}

void load_tallies(Sql& sql, Saved& saved) {
    saved.game_tallies = sql.all<GameTally>(
        "SELECT game, seconds, seconds_at_progress, goals_done, ending, losses, hints, aids "
        "FROM game_tallies",
        [](GameTally& it) {
            return std::tie(it.game, it.seconds, it.seconds_at_progress, it.goals_done, it.ending,
                            it.losses, it.hints, it.aids);
        });
    saved.player_tallies = sql.all<PlayerTally>(
        "SELECT game, account, commands, refusals, goals_done, room FROM player_tallies",
        [](PlayerTally& it) {
            return std::tie(it.game, it.account, it.commands, it.refusals, it.goals_done, it.room);
        });
}

bool deletes_for_good(const Write& write) {
    const auto* listing = std::get_if<Listing>(&write);
    const auto* counted = std::get_if<world::MisunderstandingCount>(&write);
    return std::holds_alternative<ErasedAccount>(write) ||
           (counted != nullptr && counted->count == 0) ||
           std::holds_alternative<EndedParty>(write) ||
           std::holds_alternative<DeletedSave>(write) ||
           (listing != nullptr && listing->list == Listing::List::erasures);
}

}  // namespace

Tables::Tables(const std::filesystem::path& file, const std::string& world_identity)
    : sql_(std::make_unique<Sql>(open_database(file, world_identity, migrations()))) {}

Tables::~Tables() = default;

Saved Tables::load() {
    Saved saved;
    load_accounts(*sql_, saved);
    load_parties(*sql_, saved);
    load_tallies(*sql_, saved);
    saved.misunderstandings = load_misunderstandings(*sql_);
    saved.listings = sql_->all<Listing>(
        "SELECT list, key, until, note FROM listings",
        [](Listing& it) { return std::tie(it.list, it.key, it.until, it.note); });
    saved.settings =
        sql_->all<StoredSetting>("SELECT name, value FROM settings",
                                 [](StoredSetting& it) { return std::tie(it.name, it.value); });
    return saved;
}

SavedGame Tables::load_game(GameId game) {
    return {
        sql_->all<Fact>("SELECT aspect, subject, item, coalesce(bytes, value) "
                        "FROM facts LEFT JOIN blobs ON id = blob WHERE game = ?",
                        columns_of_fact, game),
        sql_->all<Remark>(
            "SELECT game, room, serial, account, manner, name, words, text FROM remarks "
            "WHERE game = ? ORDER BY room, serial",
            [](Remark& it) {
                return std::tie(it.game, it.room, it.serial, it.account, it.manner, it.name,
                                it.words, it.text);
            },
            game),
        sql_->all<Stay>(
            "SELECT account, since, until, room, is_away FROM stays WHERE game = ? "
            "ORDER BY account, since",
            [](Stay& it) { return std::tie(it.account, it.since, it.until, it.room, it.is_away); },
            game),
        sql_->number("SELECT max(number) FROM passages WHERE game = ?", game)};
}

std::vector<Fact> Tables::facts_of_save(GameId game, const std::string& name) {
    return sql_->all<Fact>(
        "SELECT aspect, subject, item, coalesce(bytes, value) "
        "FROM saved_facts LEFT JOIN blobs ON id = blob WHERE game = ? AND save = ?",
        columns_of_fact, game, name);
}

std::int64_t Tables::bytes_of_saves(GameId game, const std::string& new_save) {
    return sql_->number(
        "SELECT (SELECT total(bytes) FROM saves WHERE game = ?1 AND name != ?2) + "
        "(SELECT total(length(aspect) + length(subject) + length(item) + length(value)) "
        " FROM facts WHERE game = ?1 AND ?2 != '') + "
        "(SELECT total(length(bytes)) FROM blobs WHERE id IN ("
        " SELECT blob FROM saved_facts INDEXED BY saved_facts_with_blobs "
        " WHERE game = ?1 AND blob IS NOT NULL AND save != ?2 UNION ALL "
        " SELECT blob FROM facts WHERE game = ?1 AND blob IS NOT NULL AND ?2 != ''))",
        game, new_save);
}

std::vector<Passage> Tables::transcript(GameId game, AccountId reader) {
    return sql_->all<Passage>(
        "SELECT number, text FROM passages WHERE game = ?1 AND iif(?2 = 0, in_full_record, "
        "readers = '*' OR instr(readers, ' ' || ?2 || ' ')) ORDER BY number",
        [](Passage& it) { return std::tie(it.number, it.text); }, game, reader);
}

std::vector<AuditEntry> Tables::audit(std::int64_t count) {
    return sql_->all<AuditEntry>(
        "SELECT time, actor, deed, subject, details FROM (SELECT * FROM audit ORDER BY id DESC "
        "LIMIT ?) ORDER BY id",
        [](AuditEntry& it) { return std::tie(it.time, it.actor, it.deed, it.subject, it.details); },
        count);
}

Result<void> Tables::commit(const Writes& writes) {
    try {
        SQLite::Transaction transaction(sql_->database());
        for (const Write& record : writes) {
            write(*sql_, record);
        }
        transaction.commit();
    } catch (const SQLite::Exception& error) {
        return fail(error.what());
    }
    // Otherwise what was deleted would live on in the log, and the file would not shrink yet.
    if (std::ranges::any_of(writes, deletes_for_good)) {
        sql_->database().tryExec("PRAGMA wal_checkpoint(TRUNCATE)");
    }
    return {};
}

void Tables::set_home_domain(const std::string& domain) {
    SQLite::Transaction transaction(sql_->database());
    const std::string before =
        sql_->database().execAndGet("SELECT home_domain FROM world").getString();
    if (!before.empty() && before != domain) {
        sql_->run("DELETE FROM screens");
        sql_->run(
            "UPDATE OR IGNORE addresses SET address = replace(address, ?1, ?2) "
            "WHERE substr(address, -length(?1)) = ?1 AND address NOT LIKE 'mind:%'",
            '@' + before, '@' + domain);
        sql_->run(
            "UPDATE OR IGNORE listings SET key = replace(key, ?1, ?2) WHERE substr(key, "
            "-length(?1)) = ?1",
            '@' + before, '@' + domain);
    }
    sql_->run("UPDATE world SET home_domain = ?", domain);
    transaction.commit();
}

}  // namespace stanze::server
