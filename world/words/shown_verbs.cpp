#include "world/words/shown_verbs.hpp"

#include <algorithm>

#include "schema/language/pack.hpp"
#include "world/model/directions.hpp"
#include "world/model/verb_words.hpp"

namespace stanze::world {

ShownVerb shown_verb(const State& state, std::string_view verb) {
    const Language language = state.language();
    const World& world = state.world();
    if (const Translation* translation = state.translation()) {
        const auto translated = translation->written_verbs.find(verb);
        if (translated != translation->written_verbs.end()) {
            return {translated->second, language};
        }
    }
    const auto written = world.written_verbs.find(verb);
    const bool is_written = written != world.written_verbs.end();
    if (is_written && language == world.language) {
        return {written->second, language};
    }
    const WordTable& stock = language.pack().table("verbs");
    if (const std::string& words = stock.first(verb); !words.empty()) {
        return {words, language};
    }
    const auto english = verb_words_of(in_english).meanings_of(verb);
    if (!english.empty() && language == in_english) {
        return {std::string(verb), language};
    }
    const std::string& everyday = language.pack().table("everyday_verbs").first(verb);
    if (!everyday.empty() &&
        (language != in_english || world.language != in_english || !is_written)) {
        return {everyday, language};
    }
    if (!english.empty() && !world.rules.knows(std::string(verb))) {
        return {stock.first(english.front().verb), language};
    }
    return {is_written ? written->second : std::string(verb), world.language};
}

std::string shown_exit(const State& state, const Exit& exit) {
    return exit.compass != nullptr ? name_of(*exit.compass, state.language()) : exit.label;
}

std::string shown_direction(const State& state, Ref room, std::string_view direction) {
    const std::vector<Exit>& exits = state[room].exits;
    if (const auto exit = std::ranges::find(exits, direction, &Exit::direction);
        exit != exits.end()) {
        return shown_exit(state, *exit);
    }
    const Direction* compass = find_direction(direction);
    return compass != nullptr ? name_of(*compass, state.language()) : std::string(direction);
}

}  // namespace stanze::world
