#include <algorithm>
#include <ranges>

#include "world/model/verb_words.hpp"
#include "world/parser/parser.hpp"
#include "world/parser/synonyms.hpp"

// These functions find out whether a world has a use for words that would be speech or the
// server's.
namespace stanze::world {
namespace {

// A password is speech all the same, though its rule names the door that listens.
bool is_done_to_a_thing(const RuleBook& rules, const std::string& verb) {
    return rules.takes_a_thing(verb) && std::ranges::any_of(rules.all(), [&](const Rule& rule) {
               return std::ranges::count(rule.on.verbs, verb) > 0 &&
                      (!is_among(verb, "say,shout") || rule.on.answers.empty());
           });
}

// "di amigo" is the verb "decir amigo", and "say amigo" is too.
bool is_own_phrase(const World& world, const ParsedInput& input) {
    if (input.rest.empty()) {
        return false;
    }
    const std::string rest = ' ' + plain_phrase(input.rest);
    if (world.rules.knows(input.verb + rest)) {
        return true;
    }
    if (input.language == in_english && world.language == in_english) {
        return false;
    }
    const auto forms = verb_words_of(input.language).forms_of(plain_phrase(input.word));
    return std::ranges::any_of(forms, [&](const VerbWords::Form& form) {
        return is_own_verb(world, form.infinitive + rest, input.language) ||
               is_own_verb(world, rest.substr(1) + ' ' + form.infinitive, input.language);
    });
}

}  // namespace

bool is_claimed_by(const World& world, const ParsedInput& input) {
    const RuleBook& rules = world.rules;
    if (input.is_marked) {
        return false;
    }
    // A rule's verb may be "say friend", or it may be for "shout" at a thing.
    if (input.speech) {
        return !rules.all().empty() &&
               (is_done_to_a_thing(rules, input.verb) || is_own_phrase(world, input));
    }
    const std::string word = plain_phrase(input.word);
    const auto starts_so = [&](std::string_view phrase) {
        return phrase.substr(0, phrase.find(' ')) == word;
    };
    const auto has_such_exit = [&](const Entity& room) {
        return std::ranges::any_of(
            room.exits, [&](const Exit& exit) { return starts_so(plain_phrase(exit.label)); });
    };
    const auto uses_it = [&](const auto& version) {
        return std::ranges::any_of(std::views::keys(version.synonyms), starts_so) ||
               std::ranges::any_of(std::span(version.entities).first(world.room_count),
                                   has_such_exit);
    };
    const Translation* translation = world.translation_into(input.language);
    return std::ranges::any_of(rules.verbs(), starts_so) || uses_it(world) ||
           (translation != nullptr && uses_it(*translation));
}

ParsedInput read_line(const State& state, std::string line) {
    ParsedInput input = read_input(Line{std::move(line)}, nullptr, {}, state.language());
    if (input.speech && !input.speech->names_player && is_claimed_by(state.world(), input)) {
        input.speech.reset();
    }
    return input;
}

}  // namespace stanze::world
