#include "world/parser/clause.hpp"

#include <algorithm>
#include <utility>

#include "world/matching/navigation.hpp"
#include "world/matching/spelling.hpp"
#include "world/matching/verb_splits.hpp"
#include "world/matching/way_words.hpp"
#include "world/model/lists.hpp"
#include "world/model/verb_words.hpp"
#include "world/parser/conversation.hpp"
#include "world/parser/plain_speech.hpp"
#include "world/parser/synonyms.hpp"
#include "world/words/answers.hpp"
#include "world/words/shown_verbs.hpp"

namespace stanze::world {
namespace {

using enum Refusal::Reason;
using Prefers = Verb::Prefers;

// "please" stays if it is part of one of the world's verbs or topics.
WordSpan without_please(const State& state, const Tongues& tongues, Ref room, WordSpan words) {
    if (words.size() > 1 && tongues.is(words.front(), WordClass::please) &&
        !state.world().rules.knows(joined(words))) {
        words = words.subspan(1);
    }
    if (words.size() < 2 || !tongues.is(words.back(), WordClass::please) ||
        state.world().rules.knows(joined(words))) {
        return words;
    }
    const auto ends_so = [&](const Topic& topic) {
        const Words& phrase = topic.phrases.front();
        return !phrase.empty() && phrase.size() < words.size() &&
               std::ranges::equal(words.last(phrase.size()), phrase);
    };
    const bool is_topic = std::ranges::any_of(state.maybe_characters_at(room), [&](Ref person) {
        return std::ranges::any_of(state[person].topics, ends_so);
    });
    return is_topic ? words : words.first(words.size() - 1);
}

}  // namespace

void keep_better(std::optional<Refusal>& kept, const Refusal& other) {
    const auto rank = [](const Refusal& refusal) {
        return std::pair(refusal.reason != ambiguous, refusal.word.size());
    };
    if (!kept || rank(other) < rank(*kept)) {
        kept = other;
    }
}

const Nouns& ClauseReader::nouns() const {
    if (shared_nouns_ != nullptr) {
        return *shared_nouns_;
    }
    return nouns_ ? *nouns_ : nouns_.emplace(state_, actor_, memory_);
}

bool ClauseReader::is_verb(const std::string& phrase) const {
    return is_any_verb(state_, phrase, lexicon_->language());
}

// Many a noun looks like a verb, as "water" and "saco" do.
bool ClauseReader::is_only_a_name(WordSpan words) const {
    const Language language = lexicon_->language();
    return (!is_english() || is_everyday_phrase(words[0], language)) &&
           !is_plain_verb(state_, words[0], language) && nouns().is_name(words);
}

bool ClauseReader::has_verb(WordSpan words) const {
    if (!is_english()) {
        const VerbSeeker seeker{
            [&](const std::string& phrase) { return is_verb(phrase); },
            [](const std::string& /*phrase*/, WordSpan /*rest*/) { return true; }};
        return (read_direction(words) || for_each_verb_split(words, *lexicon_, seeker)) &&
               !is_only_a_name(words);
    }
    for (std::size_t size = 1; size <= std::min(words.size(), most_words_in_a_verb); ++size) {
        const WordSpan start = words.first(size);
        if (is_verb(joined(start)) || is_verb(words[0] + ' ' + words.back()) ||
            direction_named(state_, room(), start, Tongues{})) {
            return !is_only_a_name(words);
        }
    }
    return false;
}

bool ClauseReader::starts_command(WordSpan words) const {
    const Lexicon* const before = lexicon_;
    const bool starts =
        !words.empty() && std::ranges::any_of(tongues_.all(), [&](const Lexicon* lexicon) {
            lexicon_ = lexicon;
            return has_verb(words);
        });
    lexicon_ = before;
    return starts || starts_with_gait(words, tongues_);
}

Parsed ClauseReader::read(WordSpan words) const {
    words = without_please(state_, tongues_, room(), words);
    if (words.empty()) {
        return refuse(empty);
    }
    Parsed parsed = read_command(words);
    if (parsed || parsed.error().reason == ambiguous) {
        return parsed;
    }
    if (auto action = read_with_page(words)) {
        return std::vector{std::move(*action)};
    }
    if (auto answer = answer_in_conversation(state_, actor_, words)) {
        return std::vector{std::move(*answer)};
    }
    const Nouns::Lenient lenient(nouns(), Leniency::forms);
    if (parsed.error().reason != unknown_verb) {
        return read_command(words);
    }
    return read_without_verb(words).value_or(parsed);
}

Parsed ClauseReader::read_command(WordSpan words) const {
    Parsed best = read_in_one_language(words);
    for (const Lexicon* lexicon : tongues_.all().subspan(1)) {
        if (best || best.error().reason == ambiguous) {
            break;
        }
        lexicon_ = lexicon;
        Parsed other = read_in_one_language(words);
        if (other || other.error().reason == ambiguous || best.error().reason == unknown_verb) {
            best = std::move(other);
        }
    }
    lexicon_ = &tongues_.own();
    return !best && best.error().reason == unknown_verb ? fail(unknown(words)) : std::move(best);
}

Parsed ClauseReader::read_in_one_language(WordSpan words) const {
    auto action = read_short_form(words);
    if (action && !is_own_verb(state_.world(), joined(words), lexicon_->language())) {
        return std::vector{std::move(*action)};
    }
    return is_only_a_name(words) ? refuse(unknown_verb) : read_with_verb(words);
}

std::optional<Action> ClauseReader::read_short_form(WordSpan words) const {
    if (words.size() == 1 && is_all_digits(words[0])) {
        return Action{.verb = verb::choose, .text = words[0]};
    }
    if (words.size() > 1 && words[0] == verb::go && has_exit(words.subspan(1))) {
        return Action{.verb = verb::go, .direction = direction_of(words.subspan(1)).value_or("")};
    }
    return read_direction(words);
}

// "look page 2"
std::optional<Action> ClauseReader::read_with_page(WordSpan words) const {
    const std::size_t page =
        words.size() > 2 ? page_number_of(words.last(2), state_.language()) : 0;
    const Nouns::Lenient lenient(nouns(), Leniency::forms);
    Parsed parsed = page > 0 ? read_command(words.first(words.size() - 2)) : Parsed{};
    if (!parsed || parsed->size() != 1 || !has_pages(parsed->front().verb)) {
        return std::nullopt;
    }
    parsed->front().page = page;
    return std::move(parsed->front());
}

// Reads the name of something to look at, or of somewhere to go.
std::optional<Parsed> ClauseReader::read_without_verb(WordSpan words) const {
    if (const Ref named = nouns().find(words, Prefers::person).value_or(none); named != none) {
        return std::vector{Action{verb::examine, named}};
    }
    const bool has_link =
        preposition_at(words).means("to") || is(words[0], WordClass::back) ||
        (words.size() > 1 && has_exit(words.first(1)) && !is_negated(words, tongues_) &&
         words[0].size() > 1 && tongues_.is_grammar(words[1]));
    Parsed way = has_link ? read_way({verb::go}, words) : way_to(state_, actor_, words, Fit::noun);
    return way && way->front().verb == verb::go && way->front().thing == none
               ? std::optional(std::move(way))
               : std::nullopt;
}

Refusal ClauseReader::unknown(WordSpan words) const {
    std::vector<std::string> shown = verbs_to_suggest(state_);
    for (const Exit& exit : state_[room()].exits) {
        shown.push_back(shown_exit(state_, exit));
    }
    const Words plain = transformed(shown, plain_phrase);
    const std::vector<std::string_view> known(plain.begin(), plain.end());
    const VerbWords& grammar = verb_words_of(state_.language());
    for (const VerbWords::Form& form : grammar.forms_of(words.front())) {
        // Guessing both at an ending and at a slip would find a verb for any word.
        const auto meant =
            form.pronouns.empty() ? likeliest_slip(form.infinitive, known) : std::nullopt;
        if (meant &&
            (form.infinitive == words.front() || is_easy_slip(form.infinitive, known[*meant]))) {
            return {unknown_verb, {}, words.front(), shown[*meant]};
        }
    }
    return {unknown_verb, {}, words.front()};
}

}  // namespace stanze::world
