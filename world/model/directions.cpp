#include "world/model/directions.hpp"

#include <algorithm>
#include <array>

#include "schema/language/pack.hpp"
#include "schema/language/per_language.hpp"
#include "schema/text/text.hpp"
#include "world/model/lexicon.hpp"

namespace stanze::world {
namespace {

constexpr auto directions = std::to_array<Direction>({
    {"north", "n", "south"},
    {"northeast", "ne", "southwest"},
    {"east", "e", "west"},
    {"southeast", "se", "northwest"},
    {"south", "s", "north"},
    {"southwest", "sw", "northeast"},
    {"west", "w", "east"},
    {"northwest", "nw", "southeast"},
    {"up", "u", "down"},
    {"down", "d", "up"},
    {"in", "in", "out"},
    {"out", "out", "in"},
});

struct DirectionWords {
    explicit DirectionWords(Language language) {
        for (const Direction& direction : directions) {
            names.push_back(&language.pack().table("directions").first(direction.name));
            for (const std::string& word : language.pack().table("directions")[direction.name]) {
                const std::string plain = text::join(text::plain_words(word), "");
                by_word.emplace(lexicon_of(language).respelt(plain), &direction);
            }
        }
    }

    WordMap<const Direction*> by_word;
    std::vector<const std::string*> names;  // They are in the order of the directions.
};

}  // namespace

const Direction* find_direction(std::string_view name) {
    const auto* found = std::ranges::find_if(directions, [&](const Direction& direction) {
        return direction.name == name || direction.abbreviation == name;
    });
    return found == directions.end() ? nullptr : found;
}

const Direction* find_direction(std::span<const std::string> words, Language language) {
    if (words.empty() || words.size() > 2) {
        return nullptr;
    }
    const auto& known = per_language<DirectionWords>(language).by_word;
    const auto found = known.find(
        lexicon_of(language).respelt(words.size() == 1 ? words[0] : words[0] + words[1]));
    return found == known.end() ? nullptr : found->second;
}

std::string canonical_direction(std::string_view typed) {
    if (const Direction* plain = find_direction(typed)) {
        return std::string(plain->name);
    }
    const auto words = text::words(typed);
    // An exit that the author calls "upstairs" is not "up", which the room may have as well.
    if (const Direction* direction = find_direction(text::join(words, ""))) {
        return std::string(direction->name);
    }
    return words.empty() ? std::string(typed) : text::join(words, " ");
}

const Direction* compass_of(std::string_view name, Language language) {
    const Direction* direction = find_direction(canonical_direction(name));
    return direction != nullptr || language == in_english
               ? direction
               : find_direction(text::plain_words(name), language);
}

const std::string& name_of(const Direction& direction, Language language) {
    return *per_language<DirectionWords>(language).names.at(
        static_cast<std::size_t>(&direction - directions.data()));
}

const std::string& origin_of(const Direction& direction, Language language) {
    return language.pack().table("origins").first(direction.name);
}

const std::string& heading_of(const Direction& direction, Language language) {
    return language.pack().table("headings").first(direction.name);
}

}  // namespace stanze::world
