#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "schema/fact.hpp"
#include "schema/ids.hpp"
#include "schema/protocol/request.hpp"

// What the coordinator keeps, as the tables in schema/migrations hold it.
namespace stanze::server {

inline constexpr GameId open_game{1};

enum class Door : std::uint8_t { agent, direct_chat, group_chat };

// One connected client. An account may have several, which all show the same character.
struct Screen {
    Door door = Door::agent;
    std::string jid;

    auto operator<=>(const Screen&) const = default;
};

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
    std::variant<Account, Seat, Receipt, ForgottenReceipt, OpenScreen, ClosedScreen, GameFact>;
using Writes = std::vector<Write>;

struct Saved {
    std::vector<Account> accounts;
    std::vector<Seat> seats;
    std::vector<Receipt> receipts;
    std::vector<OpenScreen> screens;
    std::vector<Fact> facts;
};

}  // namespace stanze::server
