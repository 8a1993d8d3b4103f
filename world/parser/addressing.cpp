#include "world/parser/addressing.hpp"

#include <algorithm>
#include <tuple>

#include "schema/language/message.hpp"
#include "schema/minds/vocabulary.hpp"
#include "schema/text/text.hpp"
#include "world/matching/tags.hpp"
#include "world/minds/occupation.hpp"
#include "world/parser/company.hpp"
#include "world/parser/hearing.hpp"
#include "world/parser/responses.hpp"
#include "world/verbs/listeners.hpp"
#include "world/verbs/orders.hpp"
#include "world/verbs/topics.hpp"

namespace stanze::world {
namespace {

constexpr std::size_t most_words_in_a_name = 6;

// A line may start with "ask", "tell" or "order", and then the name is at `end`.
struct Opening {
    std::optional<Phrase> verb;
    std::size_t end = 0;
};

Opening opening_of(const Idiom& idiom, const Utterance& said) {
    const std::size_t start = idiom.after(said.words(), 0, Phrase::hailing);
    for (const Phrase verb : {Phrase::asking, Phrase::telling, Phrase::ordering}) {
        if (const std::size_t length = idiom.length_at(said.words_from(start), verb)) {
            return {verb,
                    start + length + idiom.preposition_at(said.words_from(start + length), "to")};
        }
    }
    // One word may be both "please" and "ask".
    const bool asks = start > 0 && idiom.is(said.words()[start - 1], Phrase::asking) &&
                      !said.follows_pause(start);
    return {asks ? std::optional(Phrase::asking) : std::nullopt, start};
}

// Returns the tag that stands at a position, as one word, or else so many plain words.
Words name_at(const Utterance& said, std::size_t first, std::size_t last) {
    const std::string_view tag = said.tag_at(first);
    const WordSpan name = said.words_from(first).first(last - first);
    return !tag.empty() && std::ranges::equal(text::plain_words(tag), name)
               ? Words{std::string(tag)}
               : Words(name.begin(), name.end());
}

// None stands for everyone.
std::optional<Ref> member_named(const State& state, Ref actor, const Idiom& idiom, WordSpan words) {
    words = idiom.tongues().without_article(words);
    if (idiom.length_at(words, Phrase::everyone) == words.size()) {
        return none;
    }
    const Ref tagged = words.size() == 1 ? find_tagged(state, actor, words[0]) : none;
    std::vector<Ref> fitting;
    for (const auto& [npc, mind] : state.world().society.minds) {
        if (mind.obeys && (npc == tagged || fit_of(state[npc], words) != Fit::no ||
                           fit_of(state.world()[npc], words) != Fit::no)) {
            fitting.push_back(npc);
        }
    }
    return fitting.size() == 1 ? std::optional(fitting.front()) : std::nullopt;
}

// A character's own topics come before the questions that every crew can be asked.
bool is_order_for(const State& state, Ref actor, Ref member, const Idiom& idiom,
                  const std::string& words) {
    const auto directive = understand_order(state, member, words);
    if (!directive || std::ranges::count(question::all, directive->row) == 0 ||
        !state.is_at(member, state.place_of(actor))) {
        return directive.has_value();
    }
    const auto topic = topic_in(state, actor, member, idiom, text::plain_words(words));
    return !topic || topic->strength == TopicMatch::Strength::part_of_name;
}

// The speech names the player, as it would if they had been spoken to directly. What one is only
// told may be a secret, and so is whispered.
Action told_to_player(const State& state, Ref player, const Idiom& idiom, const Utterance& said,
                      Phrase verb, std::size_t start) {
    const WordSpan rest = said.words_from(start);
    const std::size_t about = idiom.preposition_at(rest, "about");
    const std::size_t wanted = verb == Phrase::asking ? idiom.preposition_at(rest, "for") : 0;
    const std::size_t link = std::max({about, wanted, idiom.length_at(rest, Phrase::relaying)});
    const std::string_view words = said.from(start + (link < rest.size() ? link : 0));
    if (verb == Phrase::telling && link == 0) {
        return {.verb = verb::whisper, .target = player, .text = std::string(words)};
    }
    Key key = "talk.relay"_msg;
    if (about > 0) {
        key = verb == Phrase::asking ? "talk.ask_about"_msg : "talk.tell_about"_msg;
    } else if (wanted > 0) {
        key = "talk.ask_for"_msg;
    }
    const std::size_t length =
        key == "talk.relay"_msg ? words.size() : words.find_last_not_of(".?!") + 1;
    return {.verb = verb::say,
            .target = player,
            .text = in_words(
                state.language(), key,
                {{"name", name_in_speech(state, player)}, {"words", words.substr(0, length)}}),
            .remark = Remark::plain};
}

// "ask Pip for buns" is a request, so a shrug would be no answer to it.
Parsed read_request(const State& state, Ref actor, Ref whom, const Idiom& idiom,
                    const Utterance& wanted) {
    if (auto response = response_to(state, idiom, {actor, whom, wanted});
        response && !response->actions.empty()) {
        return std::move(response->actions);
    }
    if (state[whom].shop && !state[whom].shop->sells.empty()) {
        return std::vector{Action{.verb = verb::buy, .target = whom}};  // It lists the wares.
    }
    return refuse(Refusal::Reason::nothing_to_give, {whom});
}

bool has_rule_for_asking(const State& state, Ref whom) {
    return std::ranges::any_of(state.world().rules.about(whom), [](const Rule* rule) {
        return std::ranges::count(rule->on.verbs, verb::ask) > 0;
    });
}

// The words from `start` on are for one of the world's characters.
std::optional<Reading> told_to_character(const State& state, Ref actor, Ref whom,
                                         const ClauseReader& reader, const Idiom& idiom,
                                         const Utterance& said, std::size_t start) {
    const std::size_t end = said.next_stop(start);
    const WordSpan rest = said.words_from(start).first(end - start);
    const std::size_t link = idiom.length_at(rest, Phrase::relaying);
    const std::size_t wanted = link > 0 ? 0 : idiom.preposition_at(rest, "for");
    const Utterance message = said.without(end, said.size()).without(0, start + link + wanted);
    // "ask Pip about the crank then go north" is two plain commands.
    const bool has_then = std::ranges::any_of(
        rest, [&](const std::string& word) { return idiom.tongues().is(word, WordClass::then); });
    const bool is_about = idiom.preposition_at(rest, "about") > 0 && !said.follows_pause(start);
    if (message.size() == 0 ||
        (link == 0 && (has_then || has_rule_for_asking(state, whom) || is_about))) {
        return std::nullopt;
    }
    if (wanted > 0) {
        return Reading{read_request(state, actor, whom, idiom, message), said.from(end)};
    }
    return Reading{read_message(state, actor, whom, idiom, message, said.between(start + link, end),
                                link > 0 && reader.starts_command(message.words())),
                   said.from(end)};
}

// Some verbs of asking take the thing first, and the person after it or not at all.
std::optional<Reading> read_thing_requested(const State& state, Ref actor, const Idiom& idiom,
                                            const Utterance& said) {
    const std::size_t start = idiom.length_at(said.words(), Phrase::requesting);
    if (start == 0 || idiom.preposition_at(said.words_from(start), "to") > 0 ||
        is_worlds_own(state, actor, said.words())) {
        return std::nullopt;
    }
    const std::size_t end = said.next_stop(0);
    Utterance wanted = said.without(end, said.size()).without(0, start);
    Ref whom = none;
    for (std::size_t at = 1; at < wanted.size() && whom == none; ++at) {
        if (const std::size_t link = idiom.preposition_at(wanted.words_from(at), "to")) {
            whom = person_called(state, actor, idiom, wanted.words_from(at + link));
            wanted = whom == none ? wanted : wanted.without(at, wanted.size());
        }
    }
    if (state.is_player(whom)) {
        const std::string words = in_words(state.language(), "talk.ask_for"_msg,
                                           {{"name", name_in_speech(state, whom)},
                                            {"words", said.between(start, start + wanted.size())}});
        return Reading{read_message(state, actor, whom, idiom, wanted, words, false),
                       said.from(end)};
    }
    whom = whom != none
               ? whom
               : likeliest_hearer(state, actor, {}, Company(state, actor), idiom, wanted.words());
    if (whom == none || has_rule_for_asking(state, whom) || state[whom].shop) {
        return std::nullopt;
    }
    return Reading{read_request(state, actor, whom, idiom, wanted), said.from(end)};
}

// Reads what follows "ask" or "tell" and a name. A plain topic is left to the verb "ask".
std::optional<Reading> read_told(const State& state, Ref actor, const ClauseReader& reader,
                                 const Idiom& idiom, const Utterance& said,
                                 const Opening& opening) {
    for (std::size_t last = std::min(said.size() - 1, opening.end + most_words_in_a_name);
         last > opening.end; --last) {
        const Ref whom = reader.nouns()
                             .find(name_at(said, opening.end, last), Verb::Prefers::person)
                             .value_or(none);
        // An article may also be a pronoun.
        const bool is_article = last == opening.end + 1 &&
                                idiom.tongues().is(said.words()[opening.end], WordClass::article);
        if (is_article || whom == none || whom == actor || state[whom].kind != Kind::character) {
            continue;
        }
        if (!state.world().rules.matching(verb::ask, whom).empty() ||
            !state.world().rules.matching(said.words().front(), whom).empty()) {
            return std::nullopt;
        }
        if (!state.is_player(whom)) {
            return told_to_character(state, actor, whom, reader, idiom, said, last);
        }
        const Phrase verb = opening.verb.value_or(Phrase::telling);
        return Reading{std::vector{told_to_player(state, whom, idiom, said, verb, last)}, {}};
    }
    return read_thing_requested(state, actor, idiom, said);
}

// What is said to a character goes on until a sentence is a command, or is for somebody else.
std::size_t end_of_speech(const ClauseReader& reader, const Idiom& idiom, const Utterance& said,
                          std::size_t start) {
    std::size_t end = said.next_stop(start);
    for (; end < said.size(); end = said.next_stop(end)) {
        const WordSpan next = said.words_from(end).first(said.next_stop(end) - end);
        const bool is_speech = said.between(end, end + next.size()).ends_with('?') ||
                               idiom.has(next, Phrase::statement) ||
                               courtesy_in(idiom, next).end == next.size();
        const bool is_for_another =
            said.follows_pause(end + 1) && reader.nouns().is_name(next.first(1));
        if (!is_speech || is_for_another) {
            break;
        }
    }
    return end;
}

}  // namespace

std::optional<Reading> read_address(const State& state, Ref actor, const ClauseReader& reader,
                                    const Sentence& sentence) {
    const Idiom idiom(state);
    const Words& words = sentence.words;
    const auto is_pause = [](char mark) {
        return mark == ',' || mark == '.' || mark == ':' || mark == '!';
    };
    if (words.empty() ||
        (std::ranges::none_of(sentence.typed, is_pause) &&
         !idiom.may_open_talk(words.front(), words.size() > 1 ? std::string_view(words[1]) : ""))) {
        return std::nullopt;
    }
    const Utterance said = idiom.hear(sentence.typed);
    const Opening opening = opening_of(idiom, said);
    if (opening.end + 1 >= said.size()) {
        return opening.end < said.size() ? read_thing_requested(state, actor, idiom, said)
                                         : std::nullopt;
    }
    if (opening.verb && opening.verb != Phrase::ordering) {
        return read_told(state, actor, reader, idiom, said, opening);
    }
    std::size_t last = opening.end + 1;
    while (!said.follows_pause(last)) {
        ++last;
    }
    const Words name = name_at(said, opening.end, last);
    if (opening.verb || last == said.size() || reader.starts_command(name)) {
        return std::nullopt;
    }
    const Ref whom = reader.nouns().find(name, Verb::Prefers::person).value_or(none);
    // "Bo. take lamp" looks at Bo, and is not said aloud.
    if (whom == none ||
        (said.follows_stop(last) &&
         (state[whom].kind != Kind::character ||
          (state.is_player(whom) && reader.starts_command(said.words_from(last)))))) {
        return std::nullopt;
    }
    const std::size_t end =
        state.is_player(whom) ? said.size() : end_of_speech(reader, idiom, said, last);
    const Utterance message = said.without(end, said.size()).without(0, last);
    const std::size_t gist = idiom.after(message.words(), 0, Phrase::hailing);
    return Reading{read_message(state, actor, whom, idiom, message, said.up_to(end),
                                gist < message.size() && !idiom.is_question(message) &&
                                    reader.starts_command(message.words_from(gist))),
                   said.from(end)};
}

std::optional<Action> read_order(const State& state, Ref actor, std::string_view line) {
    if (!state.world().society.has_crew || !state.is_player(actor)) {
        return std::nullopt;
    }
    const Idiom idiom(state);
    const Utterance said = idiom.hear(line);
    if (said.size() > 0 && idiom.length_at(said.words(), Phrase::crew) == said.size() &&
        !is_worlds_own(state, actor, said.words())) {
        return Action{crew_verb};
    }
    const auto [verb, start] = opening_of(idiom, said);
    for (std::size_t end = std::min(said.size(), start + most_words_in_a_name); end > start;
         --end) {
        const auto member = member_named(state, actor, idiom, name_at(said, start, end));
        if (!member) {
            continue;
        }
        const std::size_t link = idiom.length_at(said.words_from(end), Phrase::relaying);
        const bool has_link =
            link > 0 || (end < said.size() && said.follows_pause(end) && !said.follows_stop(end));
        // In some languages the link is also a word for "what", and so may start a question.
        const bool is_understood = *member != none && is_order_for(state, actor, *member, idiom,
                                                                   std::string(said.from(end)));
        Action action{.verb = order_verb,
                      .thing = *member,
                      .text = std::string(said.from(end + (is_understood || !verb ? 0 : link)))};
        // What is no order may be a greeting or a topic, if the NPC is here to hear it.
        const bool is_plainly_one =
            verb == Phrase::ordering ||
            (has_link && (*member == none || !state.is_at(*member, state.place_of(actor))));
        const Courtesy courtesy = courtesy_in(idiom, said.words_from(end));
        if (!is_understood && !verb && courtesy.end > 0 &&
            (*member == none
                 ? courtesy.kind <= Remark::farewell && end + courtesy.end == said.size()
                 : !why_no_order(state, actor, *member))) {
            return std::nullopt;
        }
        return is_plainly_one || is_understood ? std::optional(std::move(action)) : std::nullopt;
    }
    return std::nullopt;
}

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
            !is_asleep(state, npc), state.is_at(npc, state.place_of(actor))};
        if (!order || fitness > best) {
            order = {.verb = order_verb, .thing = npc, .text = std::string(line)};
            best = fitness;
        }
    }
    return order;
}

}  // namespace stanze::world
