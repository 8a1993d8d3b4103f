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

TypedKey key_for(std::string_view line) {
    const std::string name = text::folded(line);
    for (const auto& [known, key] : named_keys) {
        if (name == known) {
            return {key, true};
        }
    }
    for (Word key = keys::f1; key >= keys::f12; --key) {
        if (name == 'f' + std::to_string(keys::f1 - key + 1)) {
            return {key, true};
        }
    }
    const std::u32string characters = text::decode(line);
    return {characters.empty() ? keys::enter : characters.front(), characters.size() == 1};
}

}  // namespace stanze::story
