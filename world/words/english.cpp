#include "world/words/english.hpp"

#include <span>

#include <fmt/core.h>

#include "schema/text/text.hpp"

namespace stanze::world::english {

std::string the(const State& state, Ref what) {
    const std::string& name = state[what].name;
    if (state.is_player(what) || (!text::starts_in_lower_case(name) && !name.starts_with("The "))) {
        return name;
    }
    for (const std::string_view article : {"a ", "an ", "the ", "The ", "some "}) {
        if (name.starts_with(article)) {
            return "the " + name.substr(article.size());
        }
    }
    return "the " + name;
}

std::string subject(const State& state, Ref what) {
    std::string phrase = the(state, what);
    if (!state.is_player(what) && phrase.starts_with("the ")) {
        phrase[0] = 'T';
    }
    return phrase;
}

std::string third_person(std::string_view verb) {
    std::string word(verb.substr(0, verb.find(' ')));
    const std::string_view particles = verb.substr(word.size());
    const auto ends_in = [&](auto... endings) { return (word.ends_with(endings) || ...); };
    if (word == "have") {
        word = "ha";
    } else if (ends_in("s", "x", "z", "ch", "sh", "o")) {
        word += 'e';
    } else if (ends_in("y") && !ends_in("ay", "ey", "oy", "uy")) {
        word.replace(word.size() - 1, 1, "ie");
    }
    return fmt::format("{}s{}", word, particles);
}

std::string series(const std::vector<std::string>& items, std::string_view conjunction) {
    if (items.size() < 2) {
        return items.empty() ? "" : items.front();
    }
    return fmt::format("{} {} {}", text::join(std::span(items).first(items.size() - 1), ", "),
                       conjunction, items.back());
}

}  // namespace stanze::world::english
