#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_set>

namespace stanze {

inline constexpr std::string_view narrator_name = "Narrator";
inline constexpr std::string_view default_player_name = "player";

enum class NameFault : std::uint8_t { none, too_long, not_one_word, reserved };

// Says why no player may have this name. It does not know which names are taken.
NameFault fault_of_name(std::string_view name);

// A script for several players names who types a line: bo types "bo> take lamp". The name is empty
// for a line that has none.
struct PlayerLine {
    std::string_view name;
    std::string_view command;
};
PlayerLine split_off_player(std::string_view line);

// This set compares names as a reader does: "Ada", "ADA", "Adä" and a Cyrillic "Аda" are all one.
class LookAlikeSet {
public:
    void insert(std::string_view name);
    void erase(std::string_view name);  // It undoes one insertion.
    bool contains(std::string_view name) const;

private:
    std::unordered_multiset<std::string> shapes_;
};

}  // namespace stanze
