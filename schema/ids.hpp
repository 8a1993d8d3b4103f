#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <string>

namespace stanze {

enum class AccountId : std::int64_t {};
enum class GameId : std::int64_t {};
enum class SeatId : std::int64_t {};
enum class CharacterId : std::int64_t {};

// This names a room, thing or character in one game. It is the author's id, or "@" and a number for
// a character that was made for a player. An empty id names nothing.
struct EntityId {
    static constexpr char player_mark = '@';

    std::string value;

    static EntityId of_player(CharacterId id) {
        return {player_mark + std::to_string(static_cast<std::int64_t>(id))};
    }

    bool empty() const { return value.empty(); }
    bool is_player() const { return value.starts_with(player_mark); }
    auto operator<=>(const EntityId&) const = default;
};

}  // namespace stanze

template <>
struct std::hash<stanze::EntityId> {
    std::size_t operator()(const stanze::EntityId& id) const noexcept {
        return std::hash<std::string>{}(id.value);
    }
};
