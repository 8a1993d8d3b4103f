#include "world/story/play/keys.hpp"

#include <array>
#include <string>
#include <utility>

#include "schema/text/text.hpp"
#include "world/story/glk/keys.hpp"

namespace stanze::story {
namespace {

namespace keys = glk::keys;

constexpr auto named_keys = std::to_array<std::pair<std::string_view, Word>>({
    {"space", ' '},
    {"enter", keys::enter},
    {"return", keys::enter},
    {"escape", keys::escape},
    {"esc", keys::escape},
    {"up", keys::up},
    {"down", keys::down},
    {"left", keys::left},
    {"right", keys::right},
    {"tab", keys::tab},
    {"backspace", keys::backspace},
    {"delete", keys::backspace},
    {"pageup", keys::page_up},
    {"pagedown", keys::page_down},
    {"home", keys::home},
    {"end", keys::end},
});

}  // namespace

std::optional<Word> key_for(const std::u32string& line) {
    if (line.size() == 1) {
        return line.front();
    }
    const std::string name = text::folded(text::encode(line));
    for (const auto& [known, key] : named_keys) {
        if (name == known) {
            return key;
        }
    }
    for (Word key = keys::f1; key >= keys::f12; --key) {
        if (name == 'f' + std::to_string(keys::f1 - key + 1)) {
            return key;
        }
    }
    return std::nullopt;
}

}  // namespace stanze::story
