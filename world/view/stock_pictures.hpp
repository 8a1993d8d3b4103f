#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// These tables list the props and rooms of frontends/graphical/stock. The packs have the words that
// pick each.
namespace stanze::world {

struct StockPicture {
    std::string_view name;
    std::uint32_t colour;  // It is 0 if the picture has no usual colour.
};

inline constexpr auto stock_props = std::to_array<StockPicture>({
    {"apple", 0xC9483F},  {"axe", 0xB9C4E0},      {"bag", 0xCFA96F},       {"barrel", 0xA9713F},
    {"basket", 0xC98D4B}, {"bed", 0x5A74B4},      {"bell", 0xD9A441},      {"bench", 0x2F6F7A},
    {"bird", 0x5F84C4},   {"boat", 0xB4574A},     {"bone", 0xF1E6CC},      {"book", 0xB4574A},
    {"boots", 0x96593A},  {"bottle", 0x4F8055},   {"bread", 0xD99A50},     {"broom", 0xC98D4B},
    {"bucket", 0x9AA3BD}, {"bun", 0xD99A50},      {"bush", 0x5F9455},      {"button", 0xC9483F},
    {"cake", 0xE8919A},   {"can", 0xC9483F},      {"candle", 0xFBF0D9},    {"carrot", 0xE8853A},
    {"cart", 0xA9713F},   {"cat", 0xDD9048},      {"chain", 0x9AA3BD},     {"chair", 0xA9713F},
    {"cheese", 0xF2C552}, {"chest", 0x9A5F3A},    {"clock", 0xC9483F},     {"cloth", 0xD5707A},
    {"coat", 0x2F6F7A},   {"coin", 0xD9A441},     {"coins", 0xD9A441},     {"crank", 0x8582A0},
    {"crate", 0xC98D4B},  {"crown", 0xD9A441},    {"cup", 0x3F8FA0},       {"cupboard", 0xA9713F},
    {"dial", 0xD9A441},   {"dog", 0xC08A52},      {"door", 0x9A5F3A},      {"dragon", 0xC4564A},
    {"egg", 0xF5E6CC},    {"feather", 0xEEF3FF},  {"fire", 0xEE7A35},      {"fish", 0x6FA9BD},
    {"flower", 0xE8718A}, {"fountain", 0xB5ADBD}, {"frog", 0x79A850},      {"gate", 0x5F5C7D},
    {"gear", 0x9088A6},   {"gem", 0xD6456A},      {"ghost", 0xDFE8FA},     {"glasses", 0xD9A441},
    {"glove", 0x96593A},  {"goose", 0xF6F0E4},    {"grave", 0xB5ADBD},     {"hammer", 0x8582A0},
    {"hat", 0x6A5A9E},    {"horse", 0x9C8676},    {"jar", 0xDC8A35},       {"key", 0xD9A441},
    {"keypad", 0x8582A0}, {"knife", 0xB9C4E0},    {"ladder", 0xC98D4B},    {"lamp", 0xD9A441},
    {"lever", 0xC9483F},  {"lute", 0xC98D4B},     {"machine", 0x4F8F96},   {"map", 0xF1DDB0},
    {"mask", 0x6A5A9E},   {"mirror", 0xD9A441},   {"mushroom", 0xC9483F},  {"necklace", 0xD9A441},
    {"net", 0xFBF0D9},    {"note", 0xFBF0D9},     {"orb", 0x8F9BE0},       {"painting", 0xD9A441},
    {"panel", 0x4F8F96},  {"parcel", 0xC98D4B},   {"pear", 0xB8C05A},      {"pie", 0xDFA458},
    {"plant", 0x6F9F58},  {"pond", 0x58A9BD},     {"pot", 0x5F5C7D},       {"potion", 0xB95FA8},
    {"rat", 0x948AA0},    {"ring", 0xD9A441},     {"robot", 0x9AA8C4},     {"rock", 0x9A93AB},
    {"rope", 0xD5B074},   {"safe", 0x4F6F7A},     {"scarf", 0xD5707A},     {"scroll", 0xF1DDB0},
    {"sheep", 0xF4EAD8},  {"shelf", 0xA9713F},    {"shield", 0x4F6FB4},    {"sign", 0xC98D4B},
    {"skull", 0xF1E6CC},  {"snake", 0x79A850},    {"spade", 0x9AA3BD},     {"spider", 0x66558A},
    {"statue", 0xB5ADBD}, {"stick", 0xA9713F},    {"stove", 0x5F5C7D},     {"sundial", 0xB5ADBD},
    {"sword", 0xB9C4E0},  {"table", 0xA9713F},    {"telescope", 0xD9A441}, {"torch", 0xA9713F},
    {"tree", 0x5F9455},   {"troll", 0x7F9C68},    {"well", 0xB4574A},      {"wheel", 0xA9713F},
    {"window", 0xA9713F},
});

// Each of these has a second picture, whose name ends in "-open".
inline constexpr auto stock_props_that_open =
    std::to_array<std::string_view>({"chest", "crate", "cupboard", "door", "gate", "safe"});

inline constexpr auto stock_rooms = std::to_array<StockPicture>({
    {"cave", 0x0},
    {"field", 0x0},
    {"forest", 0x0},
    {"room", 0xC99A72},
    {"shore", 0x0},
    {"stone", 0xA8463F},
    {"street", 0x0},
});

}  // namespace stanze::world
