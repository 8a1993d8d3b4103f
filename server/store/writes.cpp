
#include <utility>

#include "schema/limits.hpp"
#include "server/store/misunderstood_lines.hpp"
#include "server/store/sql.hpp"

namespace stanze::server {
namespace {

// A longer value is a blob. In a row, it would be read whole by each search that came near it.
constexpr std::size_t most_bytes_in_a_row = limits::kibibyte;

constexpr EnumNames<EndpointKind, 3> endpoint_names{{"agent", "direct", "group"}};

void store(Sql& sql, const Account& account) {
    sql.run("INSERT INTO accounts (id, name) VALUES (?, nullif(?, ''))", account.id, account.name);
    sql.run("INSERT INTO addresses (address, account) VALUES (?, ?)", account.address, account.id);
}

void store(Sql& sql, const Profile& it) {
    sql.run(
        "UPDATE accounts SET name = ?, former_name = ?, description = ?, pronouns = ?, avatar = ?, "
        "rank = ?, muted_until = ?, language = ?, locales = ? WHERE id = ?",
        it.name, it.former_name, it.description, it.pronouns, it.avatar, it.rank, it.muted_until,
        it.language, it.locales, it.account);
}

void store(Sql& sql, const ErasedAccount& erased) {
    sql.run("DELETE FROM accounts WHERE id = ?", erased.account);
    sql.run("INSERT INTO accounts (id) VALUES (?)", erased.account);
    sql.run("UPDATE audit SET details = '' WHERE subject = ?", erased.account);
    if (!erased.character.empty()) {
        sql.run("DELETE FROM facts WHERE game = ? AND subject = ?", open_game, erased.character);
    }
}

void store(Sql& sql, const Ignoring& it) {
    sql.run(it.holds ? "REPLACE INTO ignorings (account, other) VALUES (?, ?)"
                     : "DELETE FROM ignorings WHERE account = ? AND other = ?",
            it.account, it.other);
}

void store(Sql& sql, const Seat& seat) {
    sql.run("INSERT OR IGNORE INTO characters (id, game, body) VALUES (?, ?, ?)", seat.character,
            seat.game, seat.body);
    sql.run(
        "REPLACE INTO seats (id, character, account, last_account) "
        "VALUES (?, ?, nullif(?, 0), nullif(?, 0))",
        seat.id, seat.character, seat.account, seat.last_account);
}

void store(Sql& sql, const Receipt& it) {
    sql.run(
        "INSERT INTO receipts (account, client, last_order, recency) VALUES (?, ?, ?, ?) "
        "ON CONFLICT DO UPDATE SET last_order = excluded.last_order, recency = excluded.recency",
        it.account, it.client, it.last_order, it.recency);
}

void store(Sql& sql, const ForgottenReceipt& it) {
    sql.run("DELETE FROM receipts WHERE account = ? AND client = ?", it.account, it.client);
}

void store(Sql& sql, const SeenMessage& it) {
    sql.run("INSERT INTO seen_messages (account, number, digest) VALUES (?, ?, ?)", it.account,
            it.number, it.digest);
    sql.run("DELETE FROM seen_messages WHERE account = ? AND number <= ? - ?", it.account,
            it.number, limits::remembered_messages_per_account);
}

void store(Sql& sql, const OpenConnection& open) {
    sql.run("REPLACE INTO screens (door, jid, address) VALUES (?, ?, ?)",
            endpoint_names.of(open.connection.endpoint()), open.connection.jid(), open.address);
}

void store(Sql& sql, const ClosedConnection& closed) {
    sql.run("DELETE FROM screens WHERE door = ? AND jid = ?",
            endpoint_names.of(closed.connection.endpoint()), closed.connection.jid());
}

void store(Sql& sql, const GameFact& change) {
    const auto& [aspect, subject, item, value] = change.fact;
    const auto put_in_row = [&](const std::string& bytes) {
        return sql.run(
                   "INSERT INTO facts (game, aspect, subject, item, value) "
                   "VALUES (?, ?, ?, ?, CAST(? AS BLOB)) "
                   "ON CONFLICT DO UPDATE SET value = excluded.value WHERE blob IS NULL",
                   change.game, aspect, subject, item, bytes) > 0;
    };
    if (value && value->size() <= most_bytes_in_a_row && put_in_row(*value)) {
        return;
    }
    sql.run("DELETE FROM facts WHERE game = ? AND aspect = ? AND subject = ? AND item = ?",
            change.game, aspect, subject, item);
    if (value && value->size() <= most_bytes_in_a_row) {
        put_in_row(*value);
    } else if (value) {
        sql.run("INSERT INTO blobs (bytes) VALUES (CAST(? AS BLOB))", *value);
        sql.run(
            "INSERT INTO facts (game, aspect, subject, item, value, blob) "
            "VALUES (?, ?, ?, ?, x'', last_insert_rowid())",
            change.game, aspect, subject, item);
    }
}

void store(Sql& sql, const PartySettings& it) {
    sql.run("INSERT OR IGNORE INTO games (id) VALUES (?)", it.game);
    sql.run(
        "REPLACE INTO parties (game, name, host, mode, keyboard, turn_seconds, seats, spectators, "
        "is_private, has_started) "
        "VALUES (?, ?, nullif(?, 0), ?, ?, ?, ?, ?, ?, ?)",
        it.game, it.name, it.leader, it.mode, it.keyboard, it.turn_seconds, it.capacity,
        it.most_spectators, it.is_private, it.has_started);
}

void store(Sql& sql, const EndedParty& ended) {
    sql.run("DELETE FROM games WHERE id = ?", ended.game);
}

void store(Sql& sql, const Membership& it) {
    sql.run(
        "REPLACE INTO memberships (account, game, position, follows, role, home) "
        "VALUES (?, ?, ?, ?, ?, ?)",
        it.account, it.game, it.position, it.follows, it.role, it.home);
}

void store(Sql& sql, const EndedMembership& ended) {
    sql.run("DELETE FROM memberships WHERE account = ?", ended.account);
}

void store(Sql& sql, const Pass& it) {
    sql.run("REPLACE INTO passes (game, account, is_welcome) VALUES (?, ?, ?)", it.game, it.account,
            it.is_welcome);
}

void store(Sql& sql, const DeletedSave& it) {
    sql.run("DELETE FROM saves WHERE game = ? AND name = ?", it.game, it.name);
}

void store(Sql& sql, const Save& it) {
    store(sql, DeletedSave{it.game, it.name});
    sql.run(
        "INSERT INTO saves (game, name, time, bytes) SELECT ?1, ?2, ?3, "
        "coalesce(sum(length(aspect) + length(subject) + length(item) + length(value)), 0) "
        "FROM facts WHERE game = ?1",
        it.game, it.name, it.time);
    sql.run(
        "INSERT INTO saved_facts (game, save, aspect, subject, item, value, blob) "
        "SELECT game, ?, aspect, subject, item, value, blob FROM facts WHERE game = ?",
        it.name, it.game);
}

void store(Sql& sql, const LoadedSave& it) {
    // A save that is about to be overwritten moves aside, to a name that no player can give.
    const bool moves_aside = it.kept && it.kept->name == it.name;
    const std::string source = moves_aside ? "" : it.name;
    if (moves_aside) {
        sql.run("INSERT INTO saves (game, name, time) VALUES (?, '', 0)", it.game);
        sql.run("UPDATE saved_facts SET save = '' WHERE game = ? AND save = ?", it.game, it.name);
    }
    if (it.kept) {
        store(sql, *it.kept);
    }
    sql.run("DELETE FROM facts WHERE game = ?", it.game);
    sql.run(
        "INSERT INTO facts (game, aspect, subject, item, value, blob) "
        "SELECT game, aspect, subject, item, value, blob FROM saved_facts "
        "WHERE game = ? AND save = ?",
        it.game, source);
    if (moves_aside) {
        store(sql, DeletedSave{it.game, source});
    }
}

void store(Sql& sql, const Passage& it) {
    sql.run(
        "INSERT INTO passages (game, number, account, readers, in_full_record, text) "
        "VALUES (?, ?, nullif(?, 0), ?, ?, ?)",
        it.game, it.number, it.account, it.readers, it.is_in_full_record, it.text);
    if (std::cmp_greater(it.number, limits::transcript_bytes)) {
        sql.run("DELETE FROM passages WHERE game = ? AND number <= ? - ?", it.game, it.number,
                limits::transcript_bytes);
    }
}

void store(Sql& sql, const RevealedTranscript& it) {
    sql.run("DELETE FROM passages WHERE game = ? AND NOT in_full_record", it.game);
    sql.run("UPDATE passages SET readers = '*' WHERE game = ? AND readers != '*'", it.game);
}

void store(Sql& sql, const Remark& it) {
    sql.run(
        "REPLACE INTO remarks (game, room, serial, account, manner, name, words, text) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        it.game, it.room, it.serial, it.account, it.manner, it.name, it.words, it.text);
}

void store(Sql& sql, const ForgottenRemarks& it) {
    sql.run("DELETE FROM remarks WHERE game = ? AND room = ? AND serial < ?", it.game, it.room,
            it.before);
}

void store(Sql& sql, const Stays& stays) {
    sql.run("DELETE FROM stays WHERE game = ? AND account = ?", stays.game, stays.account);
    for (const Stay& it : stays.all) {
        sql.run(
            "INSERT INTO stays (game, account, since, until, room, is_away) "
            "VALUES (?, ?, ?, ?, ?, ?)",
            stays.game, it.account, it.since, it.until, it.room, it.is_away);
    }
}

void store(Sql& sql, const Listing& it) {
    if (it.until == 0) {
        sql.run("DELETE FROM listings WHERE list = ? AND key = ?", it.list, it.key);
    } else {
        sql.run("REPLACE INTO listings (list, key, until, note) VALUES (?, ?, ?, ?)", it.list,
                it.key, it.until, it.note);
    }
}

void store(Sql& sql, const StoredSetting& it) {
    sql.run("REPLACE INTO settings (name, value) VALUES (?, ?)", it.name, it.value);
}

void store(Sql& sql, const AuditEntry& it) {
    sql.run("INSERT INTO audit (time, actor, deed, subject, details) VALUES (?, ?, ?, ?, ?)",
            it.time, it.actor, it.deed, it.subject, it.details);
}

void store(Sql& sql, const GameTally& it) {
    sql.run(
        "REPLACE INTO game_tallies (game, seconds, seconds_at_progress, goals_done, ending, "
        "losses, hints, aids) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        it.game, it.seconds, it.seconds_at_progress, it.goals_done, it.ending, it.losses, it.hints,
        it.aids);
}

void store(Sql& sql, const PlayerTally& it) {
    sql.run(
        "REPLACE INTO player_tallies (game, account, commands, refusals, goals_done, room) "
        "VALUES (?, ?, ?, ?, ?, ?)",
        it.game, it.account, it.commands, it.refusals, it.goals_done, it.room);
}

void store(Sql& sql, const world::MisunderstandingCount& it) {
    store_misunderstanding(sql, it);
}

}  // namespace

void write(Sql& sql, const Write& record) {
    std::visit([&](const auto& held) { store(sql, held); }, record);
}

}  // namespace stanze::server
