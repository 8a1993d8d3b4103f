#include "world/parser/answering.hpp"

#include <algorithm>
#include <tuple>

#include "schema/text/text.hpp"
#include "world/matching/verb_splits.hpp"
#include "world/parser/synonyms.hpp"
#include "world/rules/answers.hpp"
#include "world/rules/decisions.hpp"
#include "world/rules/triggers.hpp"
#include "world/state/sight.hpp"
#include "world/words/answers.hpp"

namespace stanze::world {
namespace {

// A thing and its target are named within so many words at the start or the end.
constexpr std::size_t most_words_of_objects = 10;
constexpr std::size_t most_ends_of_answers = 6;

// This finds the likeliest way to split what follows a verb into things and an answer.
class AnswerReader {
public:
    AnswerReader(const State& state, Ref actor, const ParserMemory& memory,
                 const ClauseReader& reader, const Sentence& sentence, std::string verb)
        : state_(state),
          actor_(actor),
          memory_(memory),
          reader_(reader),
          sentence_(sentence),
          verb_(std::move(verb)),
          rules_(state.world().rules.with_answers(verb_)) {}

    // The words from `first` up to `end` follow the verb.
    void consider(std::size_t first, std::size_t end) {
        const std::size_t size = end - first;
        for (std::size_t count = 1; count < std::min(size, most_words_of_objects + 1); ++count) {
            consider_split(first, first + count, first + count, end, end);
            consider_split(end - count, end, first, end - count, end);
        }
        for (const Rule* rule : rules_) {
            if (is_at_hand(rule->on.thing) && is_at_hand(rule->on.target)) {
                offer(*rule, typed_between(sentence_, first, end), 0, end);
            }
        }
    }

    bool has_any() const { return !action_.verb.empty(); }
    bool is_right() const { return std::get<0>(rank_); }
    bool names_its_thing() const { return std::get<2>(rank_) > 0; }
    // So many words of the verb follow the answer.
    Reading reading(std::size_t tail) const {
        return {std::vector{action_}, sentence_.from(sentence_.after_links(end_ + tail))};
    }

private:
    // It is right, its command ends soon, it names its thing at length, its rule is live, and its
    // thing is what the player is busy with.
    using Rank = std::tuple<bool, std::ptrdiff_t, std::size_t, bool, bool, bool>;

    bool is_preposition(std::string_view word) const {
        return reader_.tongues().is(word, WordClass::preposition);
    }
    bool is_at_hand(Ref what) const { return what == none || is_in_sight(state_, actor_, what); }

    bool names(WordSpan words, Ref what) const {
        while (!words.empty() && words.back() == ".") {
            words = words.first(words.size() - 1);
        }
        if (words.empty() || what == none) {
            return false;
        }
        const Nouns::Lenient lenient(
            reader_.nouns(), state_.language() == in_english ? Leniency::strict : Leniency::forms);
        const auto found = reader_.nouns().find(words, Verb::Prefers::either);
        return found ? *found == what
                     : found.error().reason == Refusal::Reason::ambiguous &&
                           std::ranges::count(found.error().about, what) > 0;
    }

    // "safe", "on the safe" or "safe with the glove"
    bool names_objects(WordSpan words, const Trigger& trigger) const {
        words = words.subspan(words.size() > 1 && is_preposition(words[0]) ? 1 : 0);
        for (std::size_t split = 1; trigger.target != none && split + 1 < words.size(); ++split) {
            if (is_preposition(words[split]) && names(words.first(split), trigger.thing) &&
                names(words.subspan(split + 1), trigger.target)) {
                return true;
            }
        }
        return is_at_hand(trigger.target) &&
               (names(words, trigger.thing) || names(words, trigger.target));
    }

    void consider_split(std::size_t objects, std::size_t objects_end, std::size_t answer,
                        std::size_t answer_end, std::size_t end) {
        const WordSpan words = sentence_.words;
        const WordSpan named = words.subspan(objects, objects_end - objects);
        const std::string whole = typed_between(sentence_, answer, answer_end);
        if (text::plain_words(whole).empty()) {
            return;
        }
        // "set the dial to 1492"
        const bool has_link = objects < answer && answer + 1 < answer_end &&
                              (is_preposition(words[answer]) || words[answer] == ",");
        const std::string gist =
            has_link ? typed_between(sentence_, answer + 1, answer_end) : whole;
        for (const Rule* rule : rules_) {
            if (is_at_hand(rule->on.thing) && names_objects(named, rule->on)) {
                offer(*rule, is_answer_to(state_.world(), *rule, whole) ? whole : gist,
                      named.size(), end);
            } else if (rule->on.thing == none && objects > answer && is_preposition(named[0]) &&
                       reader_.nouns().find(named.subspan(1), Verb::Prefers::either)) {
                offer(*rule, whole, named.size(), end);
            }
        }
    }

    void offer(const Rule& rule, std::string answer, std::size_t words_of_objects,
               std::size_t end) {
        const Ref thing = rule.on.thing;
        const bool is_open = is_live(state_, actor_, rule);
        const Rule* awaiting = rule_awaiting_answer(state_, actor_);
        const bool is_in_hand =
            thing != none && (thing == state_.peek_ref(Aspect::close_up, actor_) ||
                              (awaiting != nullptr && awaiting->on.thing == thing));
        const Rank rank{is_open && is_answer_to(state_.world(), rule, answer),
                        -static_cast<std::ptrdiff_t>(end),
                        words_of_objects,
                        is_open,
                        is_in_hand,
                        thing != none && (thing == memory_.it || thing == memory_.person)};
        if (!has_any() || rank > rank_) {
            rank_ = rank;
            end_ = end;
            action_ = {.verb = verb_,
                       .thing = thing,
                       .target = rule.on.target,
                       .answer = std::move(answer)};
        }
    }

    const State& state_;
    Ref actor_;
    const ParserMemory& memory_;
    const ClauseReader& reader_;
    const Sentence& sentence_;
    std::string verb_;
    std::vector<const Rule*> rules_;
    Rank rank_;
    Action action_;
    std::size_t end_ = 0;
};

// The words that are not the verb's go from `first` to `tail` words before the end.
struct VerbWithAnswers {
    std::string verb;
    std::size_t first = 0;
    std::size_t tail = 0;
};

std::string verb_taking_answers(const State& state, const std::string& phrase, Language language) {
    for (const bool with_thing : {true, false}) {
        for (std::string& verb : verbs_meant_by(state, phrase, language, with_thing)) {
            if (verb != verb::say && !state.world().rules.with_answers(verb).empty()) {
                return std::move(verb);
            }
        }
    }
    return {};
}

VerbWithAnswers verb_with_answers(const State& state, const Tongues& tongues, WordSpan words) {
    VerbWithAnswers found;
    for (const Lexicon* lexicon : tongues.all()) {
        const Language language = lexicon->language();
        const auto verb_for = [&](const std::string& phrase) {
            return verb_taking_answers(state, phrase, language);
        };
        const auto visit = [&](const std::string& phrase, WordSpan rest) {
            const auto place = std::ranges::search(words, rest);
            if (place.size() == rest.size()) {
                found = {verb_for(phrase),
                         rest.empty() ? words.size()
                                      : static_cast<std::size_t>(place.begin() - words.begin()),
                         rest.empty() ? 0 : static_cast<std::size_t>(words.end() - place.end())};
            }
            return !found.verb.empty();
        };
        if (for_each_verb_split(
                words, *lexicon,
                {[&](const std::string& phrase) { return !verb_for(phrase).empty(); }, visit})) {
            break;
        }
    }
    return found;
}

// "open door" stays as it is, though "open" may take a word of power too.
bool is_other_command(const State& state, const std::string& verb, const Parsed& usual) {
    if (!usual) {
        const Refusal& refusal = usual.error();
        return refusal.reason == Refusal::Reason::ambiguous ||
               (verb_named(verb) != nullptr && !refusal.suggestion.empty());
    }
    const Action& action = usual->front();
    if (action.verb != verb || !action.direction.empty()) {
        return true;
    }
    const Verb* built_in = find_verb(verb);
    const auto rules = state.world().rules.matching(verb, action.thing, action.target);
    return action.thing != none &&
           ((built_in != nullptr && built_in->needs_a_thing()) ||
            std::ranges::any_of(rules, [](const Rule* rule) { return rule->on.thing != none; }));
}

// A player who has to decide can answer nothing else.
bool is_for_a_list(const State& state, Ref actor, WordSpan answer) {
    const bool has_list =
        state.peek({Aspect::conversation, actor}) != 0 || decision_put_to(state, actor) != nullptr;
    return has_to_decide(state, actor) ||
           (has_list && answer.size() == 1 && is_all_digits(answer[0]));
}

bool has_other_use_here(const State& state, Ref actor, const std::string& verb) {
    return std::ranges::any_of(state.world().rules.all(), [&](const Rule& rule) {
        return rule.on.answers.empty() && std::ranges::count(rule.on.verbs, verb) > 0 &&
               (rule.on.thing == none || is_in_sight(state, actor, rule.on.thing));
    });
}

}  // namespace

std::vector<std::size_t> ends_of_answer(const ClauseReader& reader, const Sentence& sentence,
                                        std::size_t first) {
    const WordSpan words = sentence.words;
    std::vector<std::size_t> ends;
    for (std::size_t at = first + 1; at < words.size() && ends.size() < most_ends_of_answers;
         ++at) {
        const std::size_t next = sentence.after_links(at);
        if (next > at && !sentence.is_link(at - 1) && next < words.size()) {
            std::size_t end = next;
            while (end < words.size() && !sentence.is_link(end)) {
                ++end;
            }
            if (reader.starts_command(words.subspan(next, end - next))) {
                ends.push_back(at);
            }
        }
    }
    ends.push_back(words.size());
    return ends;
}

std::string typed_between(const Sentence& sentence, std::size_t first, std::size_t end) {
    const std::string_view from = sentence.from(first);
    const std::string_view typed = from.substr(0, from.size() - sentence.from(end).size());
    return std::string(text::trimmed(typed));
}

Parsed read_as_usual(const ClauseReader& reader, WordSpan words) {
    Words clause(words.begin(), words.end());
    std::erase(clause, ".");
    return reader.read(clause);
}

std::optional<Reading> read_with_answer(const State& state, Ref actor, const ParserMemory& memory,
                                        const ClauseReader& reader, const Sentence& sentence) {
    const WordSpan words = sentence.words;
    const std::size_t start =
        words.size() > 1 && reader.tongues().is(words[0], WordClass::please) ? 1 : 0;
    const std::size_t size = ends_of_answer(reader, sentence, start).front();
    const std::size_t stop = size > start + 1 && words[size - 1] == "." ? 1 : 0;
    const VerbWithAnswers found =
        verb_with_answers(state, reader.tongues(), words.subspan(start, size - stop - start));
    const std::string& verb = found.verb;
    const std::size_t first = start + found.first;
    const std::size_t tail = found.tail > 0 ? found.tail + stop : 0;
    if (verb.empty() || first == words.size()) {
        return std::nullopt;
    }
    AnswerReader answers(state, actor, memory, reader, sentence, verb);
    const std::vector<std::size_t> ends =
        tail > 0 || first == 0 ? std::vector{size} : ends_of_answer(reader, sentence, first - 1);
    for (const std::size_t end : ends) {
        if (end - tail > first) {
            answers.consider(first, end - tail);
        }
    }
    if (answers.has_any() && answers.is_right()) {
        return answers.reading(tail);
    }
    const Parsed usual = read_as_usual(reader, words.first(ends.front()));
    // The parser drops the end of "set the dial to nine".
    const bool ends_in_its_objects =
        usual && !usual->empty() &&
        (usual->front().target != none || usual->front().preposition.empty());
    const bool is_choice =
        is_among(verb, "answer,reply,choose") && is_for_a_list(state, actor, words.subspan(first));
    if (ends.front() == first || words[first] == "." || is_choice || (usual && usual->empty()) ||
        ((ends_in_its_objects || !answers.names_its_thing()) &&
         is_other_command(state, verb, usual))) {
        return std::nullopt;
    }
    if (answers.has_any()) {
        return answers.reading(tail);
    }
    // The usual refusal would repeat the code.
    if (!usual && find_verb(verb) == nullptr && !has_other_use_here(state, actor, verb)) {
        return Reading{refuse(Refusal::Reason::nothing_to_answer, {}, verb), {}};
    }
    return std::nullopt;
}

}  // namespace stanze::world
