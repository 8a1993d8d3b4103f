#include "world/parser/generosity.hpp"

#include "world/matching/spelling.hpp"
#include "world/parser/plain_speech.hpp"
#include "world/parser/synonyms.hpp"
#include "world/words/answers.hpp"

namespace stanze::world {
namespace {

using enum Refusal::Reason;

bool has_failed_to_read(const Parsed& parsed) {
    if (parsed) {
        return false;
    }
    const Refusal::Reason reason = parsed.error().reason;
    return reason == unknown_verb || reason == unknown_noun || reason == unknown_room ||
           reason == extra_words || reason == too_dark || reason == nobody_to_ask;
}

// Reads what follows an opener such as "please" or "I want to" as if it were the whole line.
std::optional<Reading> read_unwrapped(const ClauseReader& reader, const Sentence& sentence,
                                      const LineReader& read_again) {
    std::optional<Reading> failed;
    const WordSpan words = sentence.words;
    for (const std::size_t size : openers_of(words, reader.tongues())) {
        const std::size_t start = sentence.after_links(size);
        const WordSpan wish = up_to_link(sentence, start);
        const std::string_view line = sentence.from(start);
        // A name or a number by itself is a command only if nothing stands before it.
        if (wish.empty() || line.size() == sentence.typed.size() || is_all_digits(wish[0]) ||
            (!reader.starts_command(wish) && reader.nouns().is_name(wish) &&
             start + wish.size() + 1 >= words.size())) {
            continue;
        }
        Reading reading = read_again(line);
        // A part of a sentence is no choice: "can I sing for you?" is not "Can you sing for me?".
        if (reading.actions && !reading.actions->empty() &&
            reading.actions->front().choice != Symbol::empty) {
            continue;
        }
        if (!has_failed_to_read(reading.actions)) {
            return reading;
        }
        failed = failed ? failed : std::move(reading);
    }
    return failed;
}

}  // namespace

bool is_doubtful(const Parsed& parsed, Ref actor) {
    return parsed ? parsed->size() == 1 && parsed->front().thing == actor &&
                        !parsed->front().text.empty()
                  : has_failed_to_read(parsed);
}

Reading read_generously(const ClauseReader& reader, const Sentence& sentence, std::size_t end,
                        Reading best, const LineReader& read_again) {
    Words words(sentence.words.begin(), sentence.words.begin() + static_cast<std::ptrdiff_t>(end));
    std::erase(words, ".");
    const Refusal refusal = best.actions ? Refusal{unknown_verb} : best.actions.error();
    std::optional<Parsed> parsed = reader.read_leniently(words, refusal);
    if (parsed && (!has_failed_to_read(*parsed) || !best.actions)) {
        best = {std::move(*parsed), sentence.from(sentence.after_links(end))};
    }
    if (!has_failed_to_read(best.actions)) {
        return best;
    }
    std::optional<Reading> unwrapped =
        read_again ? read_unwrapped(reader, sentence, read_again) : std::nullopt;
    const Refusal::Reason reason = best.actions.error().reason;
    const bool says_more =
        unwrapped && (unwrapped->actions || unwrapped->actions.error().reason != unknown_verb ||
                      reason == unknown_verb || reason == extra_words);
    return says_more ? std::move(*unwrapped) : std::move(best);
}

void restore_spelling(const State& state, std::string_view line, Parsed& parsed) {
    const bool is_english = state.language() == in_english && state.world().language == in_english;
    if (is_english && is_ascii(line)) {
        return;
    }
    if (!parsed) {
        Refusal& refusal = parsed.error();
        if (refusal.reason == unknown_verb || refusal.reason == unknown_noun ||
            refusal.reason == unknown_room) {
            refusal.word = as_typed(refusal.word, line);
        }
        return;
    }
    for (Action& action : std::span(*parsed).first(parsed->size() == 1 ? 1 : 0)) {
        action.verb = is_english ? action.verb : verb_as_spelt(state, action.verb, line);
        if (!action.text.empty() && action.text == plain_phrase(action.text) &&
            line.find(action.text) == std::string_view::npos) {
            action.text = as_typed(action.text, line);
        }
    }
}

}  // namespace stanze::world
