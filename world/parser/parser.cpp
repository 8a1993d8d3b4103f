#include "world/parser/parser.hpp"

#include <algorithm>
#include <optional>

#include "schema/text/text.hpp"
#include "world/matching/qualities.hpp"
#include "world/matching/split_line.hpp"
#include "world/matching/tags.hpp"
#include "world/model/verb_words.hpp"
#include "world/parser/addressing.hpp"
#include "world/parser/answering.hpp"
#include "world/parser/clause.hpp"
#include "world/parser/conversation.hpp"
#include "world/parser/entries.hpp"
#include "world/parser/generosity.hpp"
#include "world/parser/journeys.hpp"
#include "world/parser/plain_speech.hpp"
#include "world/parser/remarks.hpp"
#include "world/parser/synonyms.hpp"
#include "world/parser/wondering.hpp"
#include "world/rules/answers.hpp"
#include "world/rules/cutscenes.hpp"
#include "world/rules/decisions.hpp"
#include "world/words/answers.hpp"

namespace stanze::world {
namespace {

using enum Refusal::Reason;

Parsed only(Action action) {
    return std::vector{std::move(action)};
}

Parsed read_without_stops(const ClauseReader& reader, WordSpan words) {
    if (std::ranges::count(words, ".") == 0) {
        return reader.read(words);
    }
    Words clause(words.begin(), words.end());
    std::erase(clause, ".");
    return reader.read(clause);
}

// In "Lampe und Schlüssel nehmen", only the list's last item looks like a command.
bool starts_next_command(const ClauseReader& reader, const Sentence& sentence, std::size_t link) {
    const WordSpan next = up_to_link(sentence, sentence.after_links(link));
    const auto starts_after = [&](std::size_t opener) {
        return reader.starts_command(next.subspan(opener));
    };
    if (!starts_after(0) &&
        std::ranges::none_of(openers_of(next, reader.tongues()), starts_after)) {
        return false;
    }
    return !verb_words_of(reader.tongues().own().language()).may_come_last() ||
           (reader.starts_command(WordSpan(sentence.words).first(link)) &&
            !starts_afterthought(next, reader.tongues()));
}

// Lists where the first command might end, nearest first. There may be several such places because
// of aliases such as "St. Ives".
std::vector<std::size_t> possible_ends(const ClauseReader& reader, const Sentence& sentence) {
    constexpr std::size_t most_ends = 4;
    const std::size_t size = sentence.words.size();
    std::vector<std::size_t> ends;
    for (std::size_t at = 1; at < size && ends.size() < most_ends; ++at) {
        if (!sentence.is_link(at) || sentence.is_link(at - 1)) {
            continue;
        }
        const std::size_t next = sentence.after_links(at);
        if (next_where(sentence, at, &Sentence::is_stop) < next ||
            starts_next_command(reader, sentence, at)) {
            ends.push_back(at);
        }
    }
    if (ends.size() < most_ends && (size == 0 || !sentence.is_link(size - 1))) {
        ends.push_back(size);
    }
    return ends.empty() ? std::vector{size} : ends;
}

Reading read_own_command(const State& state, const ClauseReader& reader, const Sentence& sentence) {
    const WordSpan words = sentence.words;
    const std::vector<std::size_t> ends = possible_ends(reader, sentence);
    const auto read_up_to = [&](std::size_t end) -> Reading {
        return {read_without_stops(reader, words.first(end)),
                sentence.from(sentence.after_links(end))};
    };
    Reading best = read_up_to(ends.front());
    const bool has_next =
        ends.size() > 1 && reader.starts_command(words.subspan(sentence.after_links(ends.front())));
    if (best.actions && has_next && !reader.tongues().is(words[ends.front()], WordClass::also)) {
        return best;
    }
    // A longer reading wins only if it names one thing, which makes the link part of a name.
    for (const std::size_t end : std::span(ends).subspan(1)) {
        Reading longer = read_up_to(end);
        if (!longer.actions || longer.actions->size() != 1) {
            continue;
        }
        const Action& action = longer.actions->front();
        if (action.thing != none && action.text.empty() &&
            (!best.actions || !has_next || !state.is_player(action.target))) {
            best = std::move(longer);
        }
    }
    return best;
}

// "cancel" is the choice "Cancel" if there is nothing to cancel, and "choose jump" is "Jump".
std::optional<Action> choice_meant_by(const State& state, Ref actor, const Action& action) {
    if (action.verb == verb::choose || action.verb == verb::answer) {
        return action.text.empty() || is_all_digits(action.text)
                   ? std::nullopt
                   : answer_in_conversation(state, actor, text::plain_words(action.text));
    }
    const bool is_spare = (action.verb == verb::cancel || action.verb == verb::skip ||
                           action.verb == verb::step_back) &&
                          !state.world().rules.knows(action.verb) &&
                          state.peek_ref(Aspect::close_up, actor) == none &&
                          rule_awaiting_answer(state, actor) == nullptr &&
                          cutscenes_holding(state, actor).empty();
    return is_spare ? answer_in_conversation(state, actor, text::plain_words(action.verb))
                    : std::nullopt;
}

// Words lose their hyphens, so "-1 coins" has been read as one coin.
Parsed without_negative_counts(Parsed parsed, std::string_view command) {
    if (!parsed || command.find(" -") == std::string_view::npos) {
        return parsed;
    }
    for (const Action& action : *parsed) {
        for (const auto& [count, what] : {std::pair(action.count, action.thing),
                                          std::pair(action.wanted_count, action.target)}) {
            if (count > 0 && command.find(" -" + std::to_string(count)) != std::string_view::npos) {
                return refuse(needs_number, {what});
            }
        }
    }
    return parsed;
}

// Reads what is no ordinary command because of a question or an answer.
std::optional<Reading> read_specially(const State& state, Ref actor, const ParserMemory& memory,
                                      std::string_view line, const ParsedInput& input,
                                      const Nouns* nouns) {
    if (!state.world().rules.has_answers() || input.is_marked) {
        return std::nullopt;
    }
    const Sentence sentence = sentence_for(state, actor, line);
    const ClauseReader reader(state, actor, memory, nouns);
    if (auto entry = read_entry(state, actor, reader, sentence, input)) {
        return entry;
    }
    return input.speech ? std::nullopt : read_with_answer(state, actor, memory, reader, sentence);
}

// In a dialogue, "no" is an answer before it is a direction, and "espero que sí" is no waiting.
void prefer_choice(const State& state, Ref actor, Action& action, WordSpan words) {
    std::optional<Action> choice = choice_meant_by(state, actor, action);
    if (!choice && !words.empty() && is_choosing_an_answer(state, actor) &&
        ((action.verb == verb::go && is_negated(words, Tongues(state.language()))) ||
         (action.verb == "wait" && !action.text.empty()) || is_idle(state, action))) {
        choice = answer_in_conversation(state, actor, words);
    }
    if (choice) {
        action = std::move(*choice);
    }
}

// Reads a choice, a courtesy, an order, or anything else that is meant for somebody.
std::optional<Reading> read_for_others(const State& state, Ref actor, const ParserMemory& memory,
                                       const ClauseReader& reader, const Sentence& sentence) {
    const std::string_view line = sentence.typed;
    // One plain command stays the player's own, though an answer has the same words.
    const bool may_be_answer =
        (state.peek({Aspect::conversation, actor}) != 0 ||
         decision_put_to(state, actor) != nullptr) &&
        (!reader.starts_command(sentence.words) ||
         sentence.after_links(up_to_link(sentence, 0).size()) < sentence.words.size());
    if (auto choice = read_spelt_choice(state, actor, line, !may_be_answer)) {
        const Sentence rest(choice->rest);
        return Reading{only(std::move(choice->action)), rest.from(rest.after_links(0))};
    }
    if (auto talk = read_talk(state, actor, memory, reader, line)) {
        return talk;
    }
    for (const std::size_t stop : {next_full_stop(sentence, 0), sentence.words.size()}) {
        const std::size_t length = line.size() - sentence.from(stop).size();
        if (auto order = read_order(state, actor, line.substr(0, length))) {
            return Reading{only(std::move(*order)), sentence.from(sentence.after_links(stop))};
        }
    }
    return read_address(state, actor, reader, sentence);
}

// Somebody here may know where a thing is that the player cannot see, and in a dialogue "can I sing
// for you?" is meant for the other.
std::optional<Reading> read_as_talk_instead(const State& state, Ref actor,
                                            const ParserMemory& memory, std::string_view line,
                                            const Parsed& parsed, bool is_reworded) {
    if (!parsed) {
        return read_as_talk(state, actor, memory, line, parsed.error());
    }
    const Action* only_one = parsed->size() == 1 ? &parsed->front() : nullptr;
    // "please say hello to Pip"
    if (only_one != nullptr && only_one->verb == verb::say && only_one->remark == Remark::unread &&
        !only_one->text.empty() && !only_one->answer && only_one->thing == none) {
        return Reading{
            read_speech(state, actor, memory, {EventKind::said, verb::say, only_one->text}), {}};
    }
    // "let me in" is for the porter, where there is no way in.
    if (only_one != nullptr && is_reworded && only_one->verb == verb::go &&
        !only_one->direction.empty() &&
        std::ranges::count(state[state.place_of(actor)].exits, only_one->direction,
                           &Exit::direction) == 0) {
        return read_as_talk(state, actor, memory, line, {no_exit});
    }
    // "what's wrong?" has become "ask about wrong", but may be one of a dialogue's choices.
    if (only_one != nullptr && is_reworded && only_one->verb == verb::ask &&
        !state.is_player(only_one->thing)) {
        return read_as_choice(state, actor, memory, line);
    }
    const bool is_unanswered = parsed->size() == 1 && parsed->front().verb == wondering::where &&
                               parsed->front().thing == none && parsed->front().direction.empty();
    const bool may_be_answer = is_reworded && parsed->size() == 1 &&
                               is_idle(state, parsed->front()) &&
                               is_choosing_an_answer(state, actor);
    return is_unanswered || may_be_answer ? read_as_talk(state, actor, memory, line, {unknown_verb})
                                          : std::nullopt;
}

Reading read_as_it_stands(const State& state, Ref actor, const ParserMemory& memory,
                          std::string_view line, const ParsedInput& input, const Nouns* nouns,
                          std::size_t wrappers = 0) {
    if (auto special = read_specially(state, actor, memory, line, input, nouns)) {
        return std::move(*special);
    }
    if (input.speech) {
        return {read_speech(state, actor, memory, *input.speech), {}};
    }
    if (input.is_marked) {
        return {only({input.verb}), {}};
    }
    if (line == "?") {
        return {only({"help"}), {}};
    }
    const Sentence sentence = sentence_for(state, actor, line);
    const ClauseReader reader(state, actor, memory, nouns);
    if (auto addressed = read_for_others(state, actor, memory, reader, sentence)) {
        return std::move(*addressed);
    }
    Reading best = as_journey(state, actor, memory, reader, sentence,
                              read_own_command(state, reader, sentence));
    const bool does_something =
        best.actions && (best.actions->empty() || !is_idle(state, best.actions->front()));
    if (auto order = does_something ? std::nullopt : read_order_to_anybody(state, actor, line)) {
        return {only(std::move(*order)), {}};
    }
    const bool is_reworded = is_doubtful(best.actions, actor);
    if (is_reworded) {
        constexpr std::size_t most_wrappers = 4;
        const auto read_again = [&](std::string_view rest) {
            return read_as_it_stands(state, actor, memory, rest,
                                     read_line(state, std::string(rest)), &reader.nouns(),
                                     wrappers + 1);
        };
        best = read_generously(reader, sentence, possible_ends(reader, sentence).front(),
                               std::move(best),
                               wrappers < most_wrappers ? LineReader(read_again) : nullptr);
    }
    if (auto talk = wrappers == 0 ? read_as_talk_instead(state, actor, memory, line, best.actions,
                                                         is_reworded)
                                  : std::nullopt) {
        return std::move(*talk);
    }
    best.actions = without_negative_counts(std::move(best.actions),
                                           line.substr(0, line.size() - best.rest.size()));
    if (best.actions && best.actions->size() == 1) {
        prefer_choice(state, actor, best.actions->front(),
                      is_reworded || wrappers > 0 ? WordSpan{} : up_to_link(sentence, 0));
    }
    restore_spelling(state, line, best.actions);
    return best;
}

}  // namespace

Reading read_first_command(const State& state, Ref actor, const ParserMemory& memory,
                           std::string_view line, const Nouns* nouns) {
    return read_first_command(state, actor, memory, line, read_line(state, std::string(line)),
                              nouns);
}

Reading read_first_command(const State& state, Ref actor, const ParserMemory& memory,
                           std::string_view line, const ParsedInput& input, const Nouns* nouns) {
    const bool may_be_speech = !input.is_marked && !is_awaited_answer(state, actor, line);
    // The synonym is replaced only once, since two verbs of speech may stand for each other.
    if (const auto speech = may_be_speech ? as_plain_speech(state, line) : std::nullopt) {
        const ParsedInput spoken = read_line(state, *speech);
        return {read_as_it_stands(state, actor, memory, *speech, spoken, nouns).actions, {}};
    }
    return read_as_it_stands(state, actor, memory, line, input, nouns);
}

bool starts_command(const State& state, Ref actor, const ParsedInput& input) {
    const std::string& line = std::get<Line>(input.input).text;
    if (input.speech || input.is_marked) {
        // "@Bo" by itself answers "To whom?".
        return !input.rest.empty() || find_tagged(state, actor, line) == none;
    }
    const ParserMemory forgotten;
    return ClauseReader(state, actor, forgotten)
        .starts_command(sentence_for(state, actor, line).words);
}

}  // namespace stanze::world
