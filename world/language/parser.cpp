#include "world/language/parser.hpp"

#include <algorithm>
#include <optional>
#include <ranges>
#include <tuple>

#include "schema/minds/vocabulary.hpp"
#include "schema/text/text.hpp"
#include "world/chat/talk.hpp"
#include "world/language/answering.hpp"
#include "world/language/clause.hpp"
#include "world/language/conversation.hpp"
#include "world/language/entries.hpp"
#include "world/language/split_line.hpp"
#include "world/language/synonyms.hpp"
#include "world/language/tags.hpp"
#include "world/minds/occupation.hpp"
#include "world/model/directions.hpp"
#include "world/rules/answers.hpp"
#include "world/rules/cutscenes.hpp"
#include "world/rules/decisions.hpp"
#include "world/verbs/orders.hpp"
#include "world/words/answers.hpp"

namespace stanze::world {
namespace {

using enum Refusal::Reason;

Parsed only(Action action) {
    return std::vector{std::move(action)};
}

Result<Action, Refusal> bind_whisper(const State& state, Ref actor, const Speech& whisper) {
    if (whisper.name.empty()) {
        return refuse(needs_listener);
    }
    if (whisper.names_player) {
        const Ref player = find_tagged(state, actor, '@' + whisper.name);
        if (player == none) {
            return refuse(listener_absent, {}, whisper.name);
        }
        return Action{.verb = whisper.verb, .target = player, .text = whisper.words};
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
        const auto [listener, words] = talk::find_listener(whisper, people);
        if (listener == nullptr) {
            continue;
        }
        const Ref whom = state.find(listener->id);
        if (among_players && is_name_taken_by_character(state, state[whom].phrases.front())) {
            return refuse(listener_unclear, {whom}, whisper.name);
        }
        return Action{.verb = whisper.verb, .target = whom, .text = words};
    }
    return refuse(listener_absent, {}, whisper.name);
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
        return only({verb::talk, whom});
    }
    if (is_command && !has_topic_for(state[whom], message) && !state.is_player(whom)) {
        if (std::ranges::count(crew_of(state, actor), whom) > 0) {
            return only({.verb = order_verb, .thing = whom, .text = said});
        }
        if (state.world().rules.matching(verb::ask, whom).empty()) {
            return refuse(takes_no_orders, {whom});
        }
    }
    return only({.verb = verb::ask, .thing = whom, .text = said});
}

// What follows "Bram," or "tell Bram to", up to the full stop, is for Bram and not for the speaker.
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

// None stands for everyone.
std::optional<Ref> member_named(const State& state, Ref actor, WordSpan words) {
    words = without_article(words);
    if (is_among(joined(words), "everyone,everybody,all,all hands,crew")) {
        return none;
    }
    const Ref tagged = words.size() == 1 ? find_tagged(state, actor, words[0]) : none;
    std::vector<Ref> fitting;
    for (const auto& [npc, mind] : state.world().society.minds) {
        if (mind.obeys && (npc == tagged || fit_of(state[npc], words) != Fit::no)) {
            fitting.push_back(npc);
        }
    }
    return fitting.size() == 1 ? std::optional(fitting.front()) : std::nullopt;
}

// Reads "Mara, repair the engine", "tell everyone to report", "order Mara" or "crew".
std::optional<Action> read_order(const State& state, Ref actor, std::string_view line) {
    constexpr std::size_t most_words_in_a_name = 6;
    if (!state.world().society.has_crew || !state.is_player(actor)) {
        return std::nullopt;
    }
    const Sentence sentence = sentence_for(state, actor, line);
    const WordSpan words = sentence.words;
    if (is_among(joined(words), "crew,roster,order,orders") &&
        !state.world().rules.knows(joined(words))) {
        return Action{crew_verb};
    }
    const std::size_t start = !words.empty() && is_among(words[0], "order,tell,ask") ? 1 : 0;
    for (std::size_t end = std::min(words.size(), start + most_words_in_a_name); end > start;
         --end) {
        const auto member = member_named(state, actor, words.subspan(start, end - start));
        if (!member) {
            continue;
        }
        const bool has_link = end < words.size() && (words[end] == "," || words[end] == "to");
        Action action{.verb = order_verb,
                      .thing = *member,
                      .text = std::string(sentence.from(end + (has_link ? 1 : 0)))};
        // What is no order may be a greeting or a topic, if the NPC is here to hear it.
        const bool is_plainly_one =
            words[0] == order_verb || (has_link && (*member == none || words[end] == "to" ||
                                                    !state.is_at(*member, state.place_of(actor))));
        const bool is_understood = *member != none && !action.text.empty() &&
                                   understand_order(state, *member, action.text);
        return is_plainly_one || is_understood ? std::optional(std::move(action)) : std::nullopt;
    }
    return std::nullopt;
}

// Reads an order for an activity that names nobody. It goes to whoever in earshot suits it best.
std::optional<Action> read_order_to_anybody(const State& state, Ref actor, std::string_view line) {
    std::optional<Action> order;
    std::tuple<bool, bool, bool> best;
    for (const Ref npc : crew_of(state, actor)) {
        const auto directive =
            why_no_order(state, actor, npc) ? std::nullopt : understand_order(state, npc, line);
        if (!directive || std::string_view(directive->kind) != order::activity ||
            text::words(line).size() < 2) {
            continue;
        }
        const std::string& job = state.world().society.activities.at(directive->subject).known.job;
        const std::tuple fitness{
            std::ranges::any_of(
                jobs_of(state, npc),
                [&](const Job* own) { return state.world().symbols.name(own->id) == job; }),
            !occupation_of(state, npc).value_or(Occupation{}).asleep,
            state.is_at(npc, state.place_of(actor))};
        if (!order || fitness > best) {
            order = {.verb = order_verb, .thing = npc, .text = std::string(line)};
            best = fitness;
        }
    }
    return order;
}

// A password is speech all the same, though its rule names the door that listens.
bool is_done_to_a_thing(const RuleBook& rules, const std::string& verb) {
    return rules.takes_a_thing(verb) && std::ranges::any_of(rules.all(), [&](const Rule& rule) {
               return std::ranges::count(rule.on.verbs, verb) > 0 &&
                      (!is_among(verb, "say,shout") || rule.on.answers.empty());
           });
}

// "cancel" is the choice "Cancel" if there is nothing to cancel, and "choose jump" is "Jump".
std::optional<Action> choice_meant_by(const State& state, Ref actor, const Action& action) {
    if (action.verb == verb::choose || action.verb == verb::answer) {
        return action.text.empty() || is_all_digits(action.text)
                   ? std::nullopt
                   : answer_in_conversation(state, actor, text::plain_words(action.text));
    }
    const bool is_idle = (action.verb == verb::cancel || action.verb == verb::skip ||
                          action.verb == verb::step_back) &&
                         !state.world().rules.knows(action.verb) &&
                         state.peek_ref(Aspect::close_up, actor) == none &&
                         rule_awaiting_answer(state, actor) == nullptr &&
                         cutscenes_holding(state, actor).empty();
    return is_idle ? answer_in_conversation(state, actor, text::plain_words(action.verb))
                   : std::nullopt;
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

Reading read_as_it_stands(const State& state, Ref actor, const ParserMemory& memory,
                          std::string_view line, const ParsedInput& input, const Nouns* nouns) {
    if (auto special = read_specially(state, actor, memory, line, input, nouns)) {
        return std::move(*special);
    }
    if (input.speech) {
        return {bind_speech(state, actor, *input.speech).and_then(only), {}};
    }
    if (input.is_marked) {
        return {only({input.word}), {}};
    }
    if (line == "?") {
        return {only({"help"}), {}};
    }
    const Sentence sentence = sentence_for(state, actor, line);
    const ClauseReader reader(state, actor, memory, nouns);
    // One plain command stays the player's own, though an answer has the same words.
    const bool may_be_answer =
        (state.peek({Aspect::conversation, actor}) != 0 ||
         decision_put_to(state, actor) != nullptr) &&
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
    if (best.actions && best.actions->size() == 1) {
        if (auto choice = choice_meant_by(state, actor, best.actions->front())) {
            best.actions->front() = std::move(*choice);
        }
    }
    return best;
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
               (is_done_to_a_thing(rules, input.word) ||
                (!input.rest.empty() &&
                 rules.knows(joined(text::plain_words(as_line(input.input))))));
    }
    const auto starts_so = [&](std::string_view phrase) {
        return text::first_word(phrase).word == input.word;
    };
    return std::ranges::any_of(rules.verbs(), starts_so) ||
           std::ranges::any_of(std::views::keys(world.synonyms), starts_so) ||
           std::ranges::any_of(
               std::span(world.entities).first(world.room_count), [&](const Entity& room) {
                   return std::ranges::any_of(room.exits, starts_so, &Exit::direction);
               });
}

ParsedInput read_line(const World& world, std::string line) {
    ParsedInput input = read_input(Line{std::move(line)});
    if (input.speech && !input.speech->names_player && is_claimed_by(world, input)) {
        input.speech.reset();
    }
    return input;
}

Reading read_first_command(const State& state, Ref actor, const ParserMemory& memory,
                           std::string_view line, const Nouns* nouns) {
    return read_first_command(state, actor, memory, line,
                              read_line(state.world(), std::string(line)), nouns);
}

Reading read_first_command(const State& state, Ref actor, const ParserMemory& memory,
                           std::string_view line, const ParsedInput& input, const Nouns* nouns) {
    const bool may_be_speech = !input.is_marked && !is_awaited_answer(state, actor, line);
    // The synonym is replaced only once, since two verbs of speech may stand for each other.
    if (const auto speech = may_be_speech ? as_plain_speech(state.world(), line) : std::nullopt) {
        const ParsedInput spoken = read_line(state.world(), *speech);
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

Result<Action, Refusal> bind_speech(const State& state, Ref actor, const Speech& speech) {
    if (speech.kind == EventKind::whispered) {
        return bind_whisper(state, actor, speech);
    }
    return Action{.verb = speech.verb,
                  .text = speech.words,
                  .answer = speech.kind == EventKind::said ? password_in(state, actor, speech.words)
                                                           : std::nullopt};
}

Result<Action, Refusal> bind_command(const State& state, const Command& command) {
    Action action{
        .verb = canonical_verb(meant_by(state.world(), joined(text::plain_words(command.verb))),
                               !command.thing.empty()),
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
    if (action.verb == "accept") {
        action.text = command.cue;  // It names the terms that the player was shown.
    }
    // An option names its choice, since the list that it came from may not be the last one.
    if (action.verb == verb::choose && !command.cue.empty()) {
        action.choice = state.world().symbols.find(command.cue).value_or(Symbol::empty);
        action.text = action.choice == Symbol::empty ? "0" : action.text;
    }
    // A client may send an answer along with the rule's own command.
    if (!action.text.empty() && action.verb != verb::say &&
        !state.world().rules.with_answers(action.verb).empty()) {
        action.answer = action.text;
    }
    return action;
}

}  // namespace stanze::world
