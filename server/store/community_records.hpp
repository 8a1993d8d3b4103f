#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "schema/ids.hpp"

// The numbers behind the enumerations are stored, so they only grow at the end.
namespace stanze::server {

inline constexpr std::int64_t for_ever = std::numeric_limits<std::int64_t>::max();

enum class Rank : std::uint8_t { player, moderator, owner };

struct Profile {
    AccountId account{};
    std::string name;
    std::string former_name;  // Nobody else can take it.
    std::string description;
    std::string pronouns;
    std::string avatar;
    Rank rank = Rank::player;
    std::int64_t muted_until = 0;
};

struct ErasedAccount {
    AccountId account{};
    EntityId character;  // In the open game.
};

struct Ignoring {
    AccountId account{};
    AccountId other{};
    bool holds = true;
};

struct SeenMessage {
    AccountId account{};
    std::int64_t number = 0;
    std::int64_t digest = 0;
};

struct Remark {
    enum class Manner : std::uint8_t { deed, speech, emote };

    GameId game{};
    EntityId room;
    std::int64_t serial = 0;
    AccountId account{};
    Manner manner = Manner::deed;
    std::string name;
    std::string words;
    std::string text;
};

struct ForgottenRemarks {
    GameId game{};
    EntityId room;
    std::int64_t before = 0;
};

struct Stay {
    AccountId account{};
    std::int64_t since = 0;
    std::int64_t until = for_ever;
    EntityId room;
    bool is_away = false;
};

// In place of those that the account had.
struct Stays {
    GameId game{};
    AccountId account{};
    std::vector<Stay> all;
};

struct Listing {
    enum class List : std::uint8_t { bans, allowed, invitations, erasures };

    List list = List::bans;
    std::string key;
    std::int64_t until = for_ever;  // 0 takes it off the list.
    std::string note;
};

struct Setting {
    std::string name;
    std::string value;
};

struct AuditEntry {
    std::int64_t time = 0;
    AccountId actor{};
    std::string deed;
    AccountId subject{};
    std::string details;
};

}  // namespace stanze::server
