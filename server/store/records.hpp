#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "schema/fact.hpp"
#include "schema/ids.hpp"
#include "schema/protocol/request.hpp"
#include "server/store/community_records.hpp"
#include "server/store/connection.hpp"
#include "server/store/party_records.hpp"
#include "world/misunderstanding.hpp"

// These records are what the server stores, as the tables in schema/migrations hold it.
namespace stanze::server {

inline constexpr GameId lobby_game{0};
inline constexpr GameId open_game{1};
inline constexpr AccountId nobody{0};

constexpr bool is_party_game(GameId game) {
    return game > open_game;
}

struct Account {
    AccountId id{};
    std::string address;
    std::string name;
};

// Lets an account play a character. The character stays when the seat changes hands.
struct Seat {
    SeatId id{};
    GameId game{};
    CharacterId character{};
    EntityId body;
    AccountId account{};
    AccountId last_account{};
};

// Says how far one client's orders have been carried out.
struct Receipt {
    AccountId account{};
    std::string client;
    OrderId last_order = 0;
    std::int64_t recency = 0;
};

struct ForgottenReceipt {
    AccountId account{};
    std::string client;
};

struct OpenConnection {
    Connection connection;
    std::string address;
};

struct ClosedConnection {
    Connection connection;
};

struct GameFact {
    GameId game{};
    Fact fact;
};

// Each write is one change to the database. writes.cpp has the SQL for each.
using Write =
    std::variant<Account, Seat, Receipt, ForgottenReceipt, OpenConnection, ClosedConnection,
                 GameFact, PartySettings, EndedParty, Membership, EndedMembership, Pass, Save,
                 DeletedSave, LoadedSave, Passage, RevealedTranscript, Profile, ErasedAccount,
                 Ignoring, SeenMessage, Remark, ForgottenRemarks, Stays, Listing, StoredSetting,
                 AuditEntry, GameTally, PlayerTally, world::MisunderstandingCount>;
using Writes = std::vector<Write>;

// Holds all that is stored, except the games themselves.
struct Saved {
    std::vector<Account> accounts;
    std::vector<Seat> seats;
    std::vector<Receipt> receipts;
    std::vector<OpenConnection> connections;
    std::vector<Profile> profiles;  // Deleted accounts have one too.
    std::vector<Ignoring> ignorings;
    std::vector<SeenMessage> messages;
    std::vector<PartySettings> parties;
    std::vector<Membership> memberships;
    std::vector<Pass> passes;
    std::vector<Save> saves;
    std::vector<Listing> listings;
    std::vector<StoredSetting> settings;
    std::vector<GameTally> game_tallies;
    std::vector<PlayerTally> player_tallies;
    std::vector<world::MisunderstandingCount> misunderstandings;
};

struct SavedGame {
    std::vector<Fact> facts;
    std::vector<Remark> remarks;
    std::vector<Stay> stays;
    std::int64_t last_passage = 0;
};

}  // namespace stanze::server
