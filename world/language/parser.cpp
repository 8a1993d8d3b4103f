#include "world/language/parser.hpp"

#include <algorithm>

#include "schema/text/text.hpp"
#include "world/company/talk.hpp"
#include "world/language/clause.hpp"
#include "world/language/orders.hpp"
#include "world/language/small_talk.hpp"
#include "world/language/tags.hpp"
#include "world/language/vocabulary.hpp"
#include "world/model/directions.hpp"

namespace stanze::world {
namespace {

using enum Refusal::Reason;

Parsed only(Action action) {
    return std::vector{std::move(action)};
}

Parsed whisper_to(Ref listener, std::string_view words) {
    return only({.verb = "whisper", .target = listener, .text = std::string(words)});
}

Parsed read_whisper(const State& state, Ref actor, std::string_view line) {
    if (line.empty() || line.starts_with(' ')) {
        return refuse(needs_listener);
    }
    if (line.starts_with('@')) {
        const std::string_view tag = line.substr(0, line.find(' '));
        const Ref player = find_tagged(state, actor, tag);
        return player == none ? refuse(listener_absent, {}, std::string(tag.substr(1)))
                              : whisper_to(player, text::trimmed(line.substr(tag.size())));
    }
    // The world's characters come first, so that no player gets what is meant for one of them.
    for (const bool among_players : {false, true}) {
        std::vector<PersonView> people;
        for (const Ref ref : state.maybe_characters_at(state.place_of(actor))) {
            if (state[ref].kind == Kind::character && state.is_player(ref) == among_players) {
                people.push_back(
                    {.id = state[ref].id, .name = state[ref].name, .player = among_players});
            }
        }
        const auto [listener, name, words] = talk::split_address(line, people);
        if (listener == nullptr) {
            continue;
        }
        const Ref whom = state.find(listener->id);
        if (among_players && is_name_taken_by_character(state, state[whom].phrases.front())) {
            return refuse(listener_unclear, {whom}, std::string(name));
        }
        return whisper_to(whom, words);
    }
    return refuse(listener_absent, {}, std::string(line.substr(0, line.find(' '))));
}

// Speech runs to the end of the line, and stays as it was typed.
std::optional<Parsed> read_speech(const State& state, Ref actor, std::string_view line) {
    const std::string_view opening = line.substr(0, line.find(' '));
    const std::string first =
        text::is_plain_word(opening) ? std::string(opening) : joined(text::words(opening));
    const std::string_view rest = text::trimmed(line.substr(opening.size()));
    if (line.starts_with('@')) {
        if (first == "everyone" && !line.starts_with("@@")) {
            return only({.verb = "say", .text = std::string(rest)});
        }
        const bool is_ours = rest.empty() && (first == "who" || first == "help" || first == "quit");
        return is_ours ? only({first}) : read_whisper(state, actor, line.substr(1));
    }
    const Verb* verb = find_verb(opening == "/me" ? "emote" : first);
    if (verb == nullptr || verb->shape < Verb::Shape::speech) {
        return std::nullopt;
    }
    // A rule's verb may be "say friend", or it may be for "shout" at a thing.
    const RuleBook& rules = state.world().rules;
    if (!rules.all().empty() && (rules.takes_a_thing(first) ||
                                 (!rest.empty() && rules.knows(joined(text::plain_words(line)))))) {
        return std::nullopt;
    }
    if (verb->shape == Verb::Shape::listener_and_speech) {
        return read_whisper(state, actor, rest.starts_with("to ") ? rest.substr(3) : rest);
    }
    return only({.verb = opening == "/me" ? "emote" : first, .text = std::string(rest)});
}

Parsed read_without_stops(const ClauseReader& reader, WordSpan words) {
    if (std::ranges::count(words, ".") == 0) {
        return reader.read(words);
    }
    Words clause(words.begin(), words.end());
    std::erase(clause, ".");
    return reader.read(clause);
}

std::size_t next_where(const Sentence& sentence, std::size_t position,
                       bool (Sentence::*holds)(std::size_t) const) {
    while (position < sentence.words.size() && !(sentence.*holds)(position)) {
        ++position;
    }
    return position;
}

WordSpan up_to_link(const Sentence& sentence, std::size_t first) {
    return WordSpan(sentence.words)
        .subspan(first, next_where(sentence, first, &Sentence::is_link) - first);
}

std::size_t next_full_stop(const Sentence& sentence, std::size_t first) {
    const WordSpan words = sentence.words;
    return static_cast<std::size_t>(std::ranges::find(words.subspan(first), ".") - words.begin());
}

// Where the first command might end, nearest first. An alias such as "St. Ives" is why there is
// more than one such place.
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
            reader.starts_command(up_to_link(sentence, next))) {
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
    if (best.actions && has_next && words[ends.front()] != "and") {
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

Parsed read_message(const State& state, Ref actor, Ref whom, WordSpan message, bool is_command) {
    const std::string said = joined(message);
    if (said == "hello" || said == "hi") {
        return only({"talk", whom});
    }
    if (is_command && !has_topic_for(state[whom], message) && !state.is_player(whom)) {
        if (std::ranges::count(crew_of(state, actor), whom) > 0) {
            return only({.verb = order_verb, .thing = whom, .text = said});
        }
        if (state.world().rules.matching("ask", whom).empty()) {
            return refuse(takes_no_orders, {whom});
        }
    }
    return only({.verb = "ask", .thing = whom, .text = said});
}

// What follows "Bram," or "tell Bram to" is for Bram up to the full stop, and never for the
// speaker.
std::optional<Reading> read_address(const State& state, Ref actor, const ClauseReader& reader,
                                    const Sentence& sentence) {
    const WordSpan words = sentence.words;
    std::size_t first = !words.empty() && (words[0] == "please" || words[0] == "hey") ? 1 : 0;
    first = sentence.after_links(first);
    const bool is_told = first < words.size() && (words[first] == "tell" || words[first] == "ask");
    WordSpan name = up_to_link(sentence, first + (is_told ? 1 : 0));
    if (is_told) {
        name = {name.begin(), std::ranges::find(name, "to")};
    }
    const std::size_t link = first + (is_told ? 1 : 0) + name.size();
    if (name.empty() || link + 1 >= words.size() ||
        (is_told ? words[link] != "to" : words[link] == "and" || reader.starts_command(name))) {
        return std::nullopt;
    }
    const Ref whom = reader.nouns().find(name, Verb::Prefers::person).value_or(none);
    if (whom == none || (words[link] != "," && state[whom].kind != Kind::character)) {
        return std::nullopt;
    }
    const std::size_t start = sentence.after_links(link + 1);
    const std::size_t end = next_full_stop(sentence, start);
    const std::string_view rest = sentence.from(sentence.after_links(end));
    if (is_told && !state.world().rules.matching(words[first], whom).empty()) {
        return Reading{reader.read(words.subspan(first, end - first)), rest};
    }
    const std::size_t gist = start + (start < end && words[start] == "please" ? 1 : 0);
    return Reading{read_message(state, actor, whom, words.subspan(start, end - start),
                                reader.starts_command(up_to_link(sentence, gist))),
                   rest};
}

}  // namespace

Reading read_first_command(const State& state, Ref actor, const Discourse& discourse,
                           std::string_view line, const Nouns* nouns) {
    if (auto speech = read_speech(state, actor, line)) {
        return {std::move(*speech), {}};
    }
    if (line == "?") {
        return {only({"help"}), {}};
    }
    const Sentence sentence = sentence_for(state, actor, line);
    const ClauseReader reader(state, actor, discourse, nouns);
    // One plain command stays the player's own, though an answer has the same words.
    const bool may_be_answer =
        state.peek({Aspect::conversation, actor}) != 0 &&
        (!reader.starts_command(sentence.words) ||
         sentence.after_links(up_to_link(sentence, 0).size()) < sentence.words.size());
    if (auto choice = read_spelt_choice(state, actor, line, !may_be_answer)) {
        const Sentence rest(choice->rest);
        return {only(std::move(choice->action)), rest.from(rest.after_links(0))};
    }
    for (const std::size_t stop : {next_full_stop(sentence, 0), sentence.words.size()}) {
        const std::size_t length = line.size() - sentence.from(stop).size();
        if (auto order = read_order(state, actor, line.substr(0, length))) {
            return {only(std::move(*order)), sentence.from(sentence.after_links(stop))};
        }
    }
    if (auto address = read_address(state, actor, reader, sentence)) {
        return std::move(*address);
    }
    Reading best = read_own_command(state, reader, sentence);
    if (auto order = best.actions ? std::nullopt : read_order_to_anybody(state, actor, line)) {
        return {only(std::move(*order)), {}};
    }
    return best;
}

bool starts_command(const State& state, Ref actor, std::string_view line) {
    const Discourse forgotten;
    const bool is_whisper = line.starts_with('@') && line.find(' ') != std::string_view::npos;
    return is_whisper || (line.starts_with('@') && find_tagged(state, actor, line) == none) ||
           ClauseReader(state, actor, forgotten)
               .starts_command(sentence_for(state, actor, line).words);
}

Result<Action, Refusal> bind_command(const State& state, const Command& command) {
    Action action{
        .verb = canonical_verb(joined(text::plain_words(command.verb)), !command.thing.empty()),
        .thing = state.find(command.thing),
        .target = state.find(command.target),
        .direction = canonical_direction(command.direction),
        .text = command.text};
    if ((action.thing == none && !command.thing.empty()) ||
        (action.target == none && !command.target.empty())) {
        return refuse(not_here);
    }
    if (has_pages(action.verb)) {
        action.page = std::max<std::size_t>(page_number_of(text::plain_words(command.text)), 1);
    }
    // An option names its choice, since the list that it came from may not be the last one.
    if (action.verb == "choose" && !command.cue.empty()) {
        action.choice = state.world().symbols.find(command.cue).value_or(Symbol::empty);
        action.text = action.choice == Symbol::empty ? "0" : action.text;
    }
    return action;
}

}  // namespace stanze::world
