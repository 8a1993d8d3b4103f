#include "world/parser/entries.hpp"

#include <algorithm>

#include "schema/text/text.hpp"
#include "world/parser/answering.hpp"
#include "world/parser/phrasing.hpp"
#include "world/rules/answers.hpp"
#include "world/rules/triggers.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/possible_actions.hpp"
#include "world/words/answers.hpp"
#include "world/words/idiom.hpp"

namespace stanze::world {
namespace {

Reading entry_of(const Rule& rule, std::string text, std::string_view rest = {}) {
    return {std::vector{Action{.verb = rule.on.verbs.front(),
                               .thing = rule.on.thing,
                               .target = rule.on.target,
                               .answer = std::move(text)}},
            rest};
}

// Whoever says the answer aloud is heard, and has given it too.
std::optional<Reading> spoken_entry(const World& world, const Rule& rule, const Speech& speech) {
    if (speech.kind != EventKind::said || std::ranges::count(rule.on.verbs, speech.verb) > 0 ||
        !is_answer_to(world, rule, speech.words)) {
        return std::nullopt;
    }
    Reading entry = entry_of(rule, speech.words);
    entry.actions->insert(entry.actions->begin(),
                          Action{.verb = speech.verb, .text = speech.words});
    return entry;
}

// "time machine" and "I give up" are none, though they begin like one.
bool is_a_command(const ClauseReader& reader, WordSpan words) {
    if (!reader.starts_command(words)) {
        return false;
    }
    const Parsed usual = read_as_usual(reader, words);
    return usual || usual.error().reason != Refusal::Reason::extra_words;
}

// Only words such as "the password is" and the names of things may stand around it, so that one
// line cannot try many guesses.
std::optional<std::string> framed_password(const State& state, Ref actor, std::string_view line) {
    constexpr std::size_t most_words = 12;
    const std::vector<const Rule*> rules = passwords_for(state, actor, verb::say);
    const Words words = rules.empty() ? Words{} : text::plain_words(line);
    const Idiom idiom(state);
    if (words.size() < 2 || words.size() > most_words) {
        return std::nullopt;
    }
    const std::vector<Ref> seen = all_in_sight(state, actor);
    const auto is_frame = [&](const std::string& word) {
        return !idiom.is(word, Phrase::negation) &&
               (idiom.is_slight(word) || idiom.is(word, Phrase::password) ||
                idiom.tongues().is(word, WordClass::preposition) ||
                std::ranges::any_of(seen, [&](Ref ref) {
                    return !state.is_player(ref) && fit_of(state[ref], {&word, 1}) != Fit::no;
                }));
    };
    for (std::size_t first = 0; first < words.size() && (first == 0 || is_frame(words[first - 1]));
         ++first) {
        for (std::size_t end = words.size();
             end > first && (end == words.size() || is_frame(words[end])); --end) {
            std::string part = joined(WordSpan(words).subspan(first, end - first));
            if (is_password(state, actor, rules, part)) {
                return part;
            }
        }
    }
    return std::nullopt;
}

// A number that is too long for a choice is for the one thing here that plainly takes a code.
std::optional<Reading> read_bare_code(const State& state, Ref actor, const Sentence& sentence) {
    constexpr std::size_t fewest_digits = 3;
    if (sentence.typed.size() < fewest_digits || !is_all_digits(sentence.typed)) {
        return std::nullopt;
    }
    const Rule* found = nullptr;
    for (const Rule* rule : state.world().rules.with_answers()) {
        const Action asking{rule->on.verbs.front(), rule->on.thing, rule->on.target};
        if (!wants_digits(rule->on) || asking.thing == none || asking.target != none ||
            is_among(asking.verb, "say,shout") || !is_live(state, actor, *rule) ||
            !is_in_sight(state, actor, asking.thing) || is_secret(state, actor, asking)) {
            continue;
        }
        if (found != nullptr && found->on.thing != asking.thing) {
            return std::nullopt;
        }
        found = found != nullptr ? found : rule;
    }
    return found == nullptr ? std::nullopt
                            : std::optional(entry_of(*found, std::string(sentence.typed)));
}

}  // namespace

bool is_awaited_answer(const State& state, Ref actor, std::string_view line) {
    const Rule* rule =
        state.world().rules.has_answers() ? rule_awaiting_answer(state, actor) : nullptr;
    return rule != nullptr && is_answer_to(state.world(), *rule, line);
}

std::optional<Reading> read_entry(const State& state, Ref actor, const ClauseReader& reader,
                                  const Sentence& sentence, const ParsedInput& input) {
    const Rule* rule = rule_awaiting_answer(state, actor);
    const WordSpan words = sentence.words;
    if (sentence.typed.empty() || input.is_marked) {
        return std::nullopt;
    }
    if (rule == nullptr) {
        return read_bare_code(state, actor, sentence);
    }
    const bool has_verb = words.size() > 1 && reader.tongues().is(words[0], WordClass::reply) &&
                          std::ranges::count(rule->on.verbs, words[0]) == 0;
    const std::vector<std::size_t> ends = ends_of_answer(reader, sentence, 0);
    const auto up_to = [&](std::size_t first, std::size_t end) {
        return entry_of(*rule,
                        first == 0 && end == words.size() ? std::string(sentence.typed)
                                                          : typed_between(sentence, first, end),
                        sentence.from(sentence.after_links(end)));
    };
    for (const std::size_t end : ends) {
        for (std::size_t first = 0; first <= (has_verb ? 1U : 0U); ++first) {
            if (Reading entry = up_to(first, end);
                is_answer_to(state.world(), *rule, entry.actions->front().answer.value_or(""))) {
                return entry;
            }
        }
    }
    if (input.speech) {
        return spoken_entry(state.world(), *rule, *input.speech);
    }
    if (sentence.typed == "?" || (!has_verb && is_a_command(reader, words.first(ends.front())))) {
        return std::nullopt;
    }
    return up_to(has_verb ? 1 : 0, ends.front());
}

void suggest_an_entry(const State& state, Ref actor, std::string_view line, Refusal& refusal) {
    if (!state.world().rules.has_answers() || refusal.reason == Refusal::Reason::ambiguous) {
        return;
    }
    const Words words = text::plain_words(line);
    const Tongues tongues(state.language(), state.world().language);
    const bool is_typing = !words.empty() && tongues.is(words[0], WordClass::typing);
    if (words.size() < 2 || (!is_typing && !tongues.is(words[0], WordClass::trying))) {
        return;
    }
    const bool has_digits =
        std::ranges::any_of(words, [](const std::string& word) { return is_all_digits(word); });
    if (!has_digits && refusal.reason == Refusal::Reason::unknown_noun &&
        !refusal.suggestion.empty()) {
        return;  // It is more likely a slip in the name of a thing.
    }
    for (const Rule* rule : state.world().rules.with_answers()) {
        const Action asking{rule->on.verbs.front(), rule->on.thing, rule->on.target};
        if (is_among(asking.verb, "say,shout") || !is_live(state, actor, *rule) ||
            (asking.thing != none && !is_in_sight(state, actor, asking.thing)) ||
            (asking.target != none && !is_in_sight(state, actor, asking.target)) ||
            is_secret(state, actor, asking)) {
            continue;
        }
        const bool is_named =
            asking.thing != none && std::ranges::any_of(words, [&](const std::string& word) {
                return fit_of(state[asking.thing], Words{word}) != Fit::no;
            });
        if (is_named || (has_digits ? wants_digits(rule->on) : is_typing)) {
            refusal.suggestion = command_text(state, actor, asking);
        }
        if (is_named) {
            return;
        }
    }
}

std::optional<Action> read_bare_password(const State& state, Ref actor, std::string_view line) {
    if (!state.world().rules.has_answers()) {
        return std::nullopt;
    }
    const std::string words(line);
    const auto answer = is_password(state, actor, passwords_for(state, actor, verb::say), words)
                            ? std::optional(words)
                            : framed_password(state, actor, line);
    return answer ? std::optional(Action{.verb = verb::say, .text = words, .answer = answer})
                  : std::nullopt;
}

std::optional<std::string> password_in(const State& state, Ref actor, const std::string& words) {
    for (const Rule* rule : state.world().rules.with_answers(verb::say)) {
        if (is_answer_to(state.world(), *rule, words)) {
            return std::nullopt;
        }
    }
    if (state.world().rules.with_answers(verb::say).empty()) {
        return std::nullopt;
    }
    if (auto framed = framed_password(state, actor, words)) {
        return framed;
    }
    const Tongues tongues(state.language(), state.world().language);
    const Sentence sentence(words);
    const auto is_to = [&](std::size_t at) {
        return std::ranges::any_of(tongues.all(), [&](const Lexicon* lexicon) {
            return lexicon->preposition_at({&sentence.words[at], 1}).means("to");
        });
    };
    std::size_t link = 0;
    for (std::size_t at = 1; at < sentence.words.size(); ++at) {
        link = is_to(at) ? at : link;
    }
    if (link == 0) {
        return std::nullopt;
    }
    const ParserMemory forgotten;
    const Nouns nouns(state, actor, forgotten);
    const Nouns::Lenient lenient(nouns, Leniency::forms);
    return nouns.find(text::plain_words(sentence.from(link + 1)), Verb::Prefers::either)
               ? std::optional(typed_between(sentence, 0, link))
               : std::nullopt;
}

bool may_give_an_answer(const State& state, Ref actor, const ParsedInput& input) {
    const World& world = state.world();
    if (!world.rules.has_answers() ||
        (input.speech && !is_awaited_answer(state, actor, as_line(input.input)))) {
        return false;
    }
    const auto* command = std::get_if<Command>(&input.input);
    if (command != nullptr && command->text.empty()) {
        return false;
    }
    const std::string line = command != nullptr ? command->text : as_line(input.input);
    const std::string plain = ' ' + joined(Sentence(line).words) + ' ';
    std::string digits = plain;
    std::erase_if(digits, [](char byte) { return byte == ' ' || byte == ',' || byte == '.'; });
    return std::ranges::any_of(world.rules.with_answers(), [&](const Rule* rule) {
        return std::ranges::any_of(answers_to(world, *rule), [&](const KnownAnswer& answer) {
            const Lexicon& lexicon = lexicon_of(answer.language);
            const std::string wanted = lexicon.respelt(plain_answer(answer.text));
            return is_all_digits(wanted)
                       ? digits.find(wanted) != std::string::npos
                       : lexicon.respelt(plain).find(
                             ' ' +
                             joined(Sentence(joined(noun_phrase(wanted, answer.language))).words) +
                             ' ') != std::string::npos;
        });
    });
}

}  // namespace stanze::world
