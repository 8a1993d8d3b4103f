#include "world/language/synonyms.hpp"

#include <algorithm>

#include "schema/text/text.hpp"
#include "world/model/names.hpp"
#include "world/verbs/verbs.hpp"

namespace stanze::world {

const std::string& meant_by(const World& world, const std::string& phrase) {
    const auto synonym = world.synonyms.find(phrase);
    return synonym == world.synonyms.end() ? phrase : synonym->second;
}

std::vector<std::string_view> verbs_to_suggest(const World& world) {
    std::vector<std::string_view> known = world.rules.verbs();
    std::erase_if(known,
                  [&](std::string_view verb) { return !world.rules.may_show(std::string(verb)); });
    for (const auto& [phrase, verb] : world.synonyms) {
        if (world.rules.may_show(verb)) {
            known.emplace_back(phrase);
        }
    }
    return known;
}

std::optional<std::string> as_plain_speech(const World& world, std::string_view line) {
    std::optional<std::string> speech;
    std::size_t end = 0;
    for (std::size_t words = 0;
         !world.synonyms.empty() && words < most_words_in_a_verb && end < line.size(); ++words) {
        end = std::min(line.find(' ', end + 1), line.size());
        const auto synonym = world.synonyms.find(joined(text::plain_words(line.substr(0, end))));
        if (synonym != world.synonyms.end()) {
            const Verb* verb = find_verb(synonym->second);
            speech = verb != nullptr && verb->is_speech()
                         ? std::optional(synonym->second + std::string(line.substr(end)))
                         : std::nullopt;
        }
    }
    return speech;
}

}  // namespace stanze::world
