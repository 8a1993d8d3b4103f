#pragma once

#include <string>
#include <string_view>
#include <unordered_set>

#include "schema/result.hpp"

namespace stanze {

inline constexpr std::string_view narrator_name = "Narrator";
inline constexpr std::string_view default_player_name = "player";

// Whether a player may go by this name, whoever else is playing.
Result<void> check_player_name(std::string_view name);

// Of a line for several players: "bo> take lamp" is typed by bo. The name may be empty.
struct TypedLine {
    std::string_view name;
    std::string_view command;
};
TypedLine split_off_player(std::string_view line);

// Names as a reader tells them apart: "Ada", "ADA", "Adä" and a Cyrillic "Аda" are all one.
class LookAlikeSet {
public:
    void insert(std::string_view name);
    void erase(std::string_view name);  // Undoes one insertion.
    bool contains(std::string_view name) const;

private:
    std::unordered_multiset<std::string> shapes_;
};

}  // namespace stanze
