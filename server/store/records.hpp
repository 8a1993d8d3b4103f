#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "schema/fact.hpp"
#include "schema/ids.hpp"
#include "schema/protocol/request.hpp"
#include "server/store/community_records.hpp"
#include "server/store/party_records.hpp"
#include "server/store/screen.hpp"

// What the coordinator keeps, as the tables in schema/migrations hold it.
namespace stanze::server {

inline constexpr GameId lobby_game{0};
inline constexpr GameId open_game{1};
inline constexpr AccountId nobody{0};

struct Account {
    AccountId id{};
    std::string address;
    std::string name;
};

struct Seat {
    SeatId id{};
    GameId game{};
    CharacterId character{};
    EntityId body;
    AccountId account{};
    AccountId last_account{};
};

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

struct OpenScreen {
    Screen screen;
    std::string address;
};

struct ClosedScreen {
    Screen screen;
};

struct GameFact {
    GameId game{};
    Fact fact;
};

using Write =
    std::variant<Account, Seat, Receipt, ForgottenReceipt, OpenScreen, ClosedScreen, GameFact,
                 Charter, EndedParty, Membership, EndedMembership, Pass, Save, DeletedSave,
                 LoadedSave, Passage, RevealedTranscript, Profile, ErasedAccount, Ignoring,
                 SeenMessage, Remark, ForgottenRemarks, Stays, Listing, Setting, AuditEntry>;
using Writes = std::vector<Write>;

// All but the games themselves.
struct Saved {
    std::vector<Account> accounts;
    std::vector<Seat> seats;
    std::vector<Receipt> receipts;
    std::vector<OpenScreen> screens;
    std::vector<Profile> profiles;  // Of deleted accounts too.
    std::vector<Ignoring> ignorings;
    std::vector<SeenMessage> messages;
    std::vector<Charter> charters;
    std::vector<Membership> memberships;
    std::vector<Pass> passes;
    std::vector<Save> saves;
    std::vector<Listing> listings;
    std::vector<Setting> settings;
};

struct SavedGame {
    std::vector<Fact> facts;
    std::vector<Remark> remarks;
    std::vector<Stay> stays;
    std::int64_t last_passage = 0;
};

}  // namespace stanze::server
