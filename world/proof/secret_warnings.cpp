#include "world/proof/secret_warnings.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "schema/language/pack.hpp"
#include "schema/text/text.hpp"
#include "world/model/names.hpp"
#include "world/model/secrets.hpp"
#include "world/proof/scripts.hpp"
#include "world/words/answers.hpp"

namespace stanze::world {
namespace {

// A world's author may write in its language or in English.
bool is_in_row(const World& world, std::string_view row, std::string_view word) {
    return std::ranges::any_of(std::array{world.language, in_english}, [&](Language language) {
        return std::ranges::count(language.pack().table("signs_of_secrets")[row], word,
                                  plain_phrase) > 0;
    });
}

bool names_something(const World& world, WordSpan words) {
    return std::ranges::any_of(world.entities, [&](const Entity& entity) {
        return fit_of(entity, without_article(words, world.language)) != Fit::no;
    });
}

// "dial red blue" is one, above all beside a rule for "dial" that takes the wrong guesses.
bool looks_like_a_secret(const World& world, const Rule& rule, const std::string& verb) {
    const Words words = text::plain_words(verb);
    if (is_in_row(world, "magic", verb)) {
        return true;
    }
    if (words.size() < 2 || is_particle(words[1]) || is_particle(words.back())) {
        return false;
    }
    const bool has_rule_for_misses =
        rule.on.thing == none &&
        std::ranges::any_of(world.rules.matching(words[0]),
                            [&](const Rule* other) { return other != &rule; });
    return (has_rule_for_misses || is_in_row(world, "entry", words[0])) &&
           !names_something(world, WordSpan(words).subspan(1));
}

void check_verbs(const World& world, const Rule& rule, std::vector<Problem>& warnings) {
    if (rule.secret || !rule.on.is_command() || !rule.on.answers.empty()) {
        return;
    }
    const std::string& verb = rule.on.verbs.front();
    if (is_an_answer_in_words(verb)) {
        warnings.push_back(
            {rule.place,
             fmt::format(
                 R"("{}" looks like a secret, so it is not shown in menus or lists of actions. Give the words as the trigger's "answer", or say "secret": true or false.)",
                 proof::verb_as_written(world, verb))});
    } else if (!rule.is_secret_with(verb) && looks_like_a_secret(world, rule, verb)) {
        warnings.push_back(
            {rule.place,
             fmt::format(
                 R"("{}" looks like a secret, but "actions" and the menus show it. Give the words as the trigger's "answer", or say "secret": true or false.)",
                 proof::verb_as_written(world, verb))});
    }
}

// A Button is a text that is offered to any player who gets there.
struct Button {
    Words words;
    std::string what;
};

// One with conditions is left out, since the player may have had to learn the answer first.
std::vector<Button> buttons_of(const World& world) {
    std::vector<Button> buttons;
    const auto add = [&](const Conditions& conditions, std::string_view kind,
                         const std::string& label) {
        if (conditions.empty()) {
            buttons.push_back(
                {text::plain_words(label), fmt::format(R"(the {} "{}")", kind, label)});
        }
    };
    for (const Rule& rule : world.rules.all()) {
        if (rule.on.is_command() && !rule.is_secret_with(rule.on.verbs.front()) &&
            rule.on.verbs.front().find(' ') != std::string::npos) {
            add({}, "command", proof::verb_as_written(world, rule.on.verbs.front()));
        }
    }
    for (const Entity& entity : world.entities) {
        for (const Topic& topic : entity.topics) {
            add(topic.conditions, "topic", topic.name);
        }
    }
    for (const auto& [id, node] : world.nodes) {
        for (const Choice& choice : node.choices) {
            add(choice.conditions, "choice", choice.say);
        }
    }
    for (const auto& [id, decision] : world.decisions) {
        for (const Decision::Option& option : decision.options) {
            add(option.conditions, "choice", option.text);
        }
    }
    return buttons;
}

// A code stands out in any sentence. An everyday word does so only where it is most of the button.
bool shows(const World& world, const Button& button, const std::string& answer) {
    constexpr std::size_t shortest_secret = 3;
    constexpr std::size_t most_other_words = 2;
    const std::string plain = plain_answer(answer);
    const Words words = noun_phrase(plain, world.language);
    return plain.size() >= shortest_secret && !is_in_row(world, "yes", plain) && !words.empty() &&
           text::has_phrase(button.words, words) &&
           (is_all_digits(plain) || button.words.size() <= words.size() + most_other_words);
}

void check_answers(const World& world, const Rule& rule, std::vector<Button> buttons,
                   std::vector<Problem>& warnings) {
    if (wants_digits(rule.on)) {
        buttons.push_back({text::plain_words(rule.on.asks), "its own question"});
    }
    for (const std::string& answer : rule.on.answers) {
        const auto button = std::ranges::find_if(
            buttons, [&](const Button& any) { return shows(world, any, answer); });
        if (button != buttons.end()) {
            warnings.push_back(
                {rule.place,
                 fmt::format(
                     R"(The secret answer "{}" is shown by {}. Reword that, or say "secret": false here if it is meant.)",
                     answer, button->what)});
            return;
        }
    }
}

}  // namespace

std::vector<Problem> warnings_about_secrets(const World& world) {
    std::vector<Problem> warnings;
    const std::vector<Button> buttons =
        world.rules.has_answers() ? buttons_of(world) : std::vector<Button>{};
    for (const Rule& rule : world.rules.all()) {
        check_verbs(world, rule, warnings);
        if (!rule.on.answers.empty() && rule.secret.value_or(true)) {
            check_answers(world, rule, buttons, warnings);
        }
    }
    return warnings;
}

}  // namespace stanze::world
