#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "schema/ids.hpp"
#include "server/store/enum_names.hpp"

// These records hold profiles, recaps and moderation. The numbers behind the enumerations are
// stored, so those only grow at the end.
namespace stanze::server {

inline constexpr std::int64_t for_ever = std::numeric_limits<std::int64_t>::max();

// Serials and journeys' numbers count from the time in microseconds, so they rise across restarts.
inline constexpr std::int64_t microseconds_per_second = 1'000'000;

// Each rank may do all that those before it may.
enum class Rank : std::uint8_t { player, moderator, owner };
inline constexpr EnumNames<Rank, 3> rank_names{{"player", "moderator", "owner"}};

constexpr bool is_at_least(Rank rank, Rank least) {
    return rank >= least;
}

struct Profile {
    AccountId account{};
    std::string name;
    std::string former_name;  // Nobody else can take it.
    std::string description;
    std::string pronouns;
    std::string avatar;
    Rank rank = Rank::player;
    std::int64_t muted_until = 0;
    std::string language;  // This is the code of the player's own choice, if they have made one.
    std::string locales;   // Their client last asked for these codes. Spaces separate them.
};

struct ErasedAccount {
    AccountId account{};
    EntityId character;  // It is the account's character in the open game.
};

struct Ignoring {
    AccountId account{};
    AccountId other{};
    bool holds = true;
};

// Remembers a chat client's line, so that a repeat of it counts once.
struct SeenMessage {
    AccountId account{};
    std::int64_t number = 0;
    std::int64_t digest = 0;
};

// Holds something that a player said or did in public, for recaps.
struct Remark {
    enum class Manner : std::uint8_t { deed, speech, emote };

    GameId game{};
    EntityId room;
    std::int64_t serial = 0;
    AccountId account{};
    Manner manner = Manner::deed;
    std::string name;
    std::string words;
    std::string text;  // It has a wording for each language that was in use.
};

struct ForgottenRemarks {
    GameId game{};
    EntityId room;
    std::int64_t before = 0;
};

// Says in which room an account was between two serials.
struct Stay {
    AccountId account{};
    std::int64_t since = 0;
    std::int64_t until = for_ever;
    EntityId room;
    bool is_away = false;
};

// These replace all the stays that the account had in the game.
struct Stays {
    GameId game{};
    AccountId account{};
    std::vector<Stay> all;
};

// Puts an address, a domain or a token on one of the lists of AccessControl.
struct Listing {
    enum class List : std::uint8_t { bans, allowed, invitations, erasures, given_names };

    List list = List::bans;
    std::string key;
    std::int64_t until = for_ever;  // 0 takes it off the list.
    std::string note;
};

struct StoredSetting {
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
