#include "world/language/remarks.hpp"

#include <algorithm>
#include <array>

#include "schema/language/message.hpp"
#include "schema/text/text.hpp"
#include "world/language/company.hpp"
#include "world/language/conversation.hpp"
#include "world/language/phrasing.hpp"
#include "world/language/responses.hpp"
#include "world/rules/answers.hpp"
#include "world/rules/attention.hpp"
#include "world/rules/triggers.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/listeners.hpp"
#include "world/verbs/orders.hpp"

namespace stanze::world {
namespace {

using Actions = std::vector<Action>;

Action saying_aloud(std::string_view words, Ref to, Remark remark) {
    return {.verb = verb::say, .target = to, .text = std::string(words), .remark = remark};
}

// A choice is said aloud by being made, so it needs no speech before it.
Actions with_response(Action speech, Ref listener, Response response) {
    speech.target = listener;
    speech.remark = response.remark;
    speech.topic = std::move(response.topic);
    if (!response.actions.empty() && response.actions.back().verb == verb::choose) {
        return std::move(response.actions);
    }
    for (Action& action : response.actions) {
        action.remark = action.verb == order_verb ? Remark::followed : action.remark;
    }
    response.actions.insert(response.actions.begin(), std::move(speech));
    return std::move(response.actions);
}

// What is not said aloud gets the same response, without the speech where none is needed.
Parsed without_speech(const State& state, Ref actor, Ref listener, Response response,
                      std::string_view line) {
    if (response.remark == Remark::unclear) {
        return refuse(Refusal::Reason::unclear_request, {listener},
                      command_text(state, actor,
                                   {.verb = verb::ask, .thing = listener, .text = response.topic}));
    }
    if (response.actions.empty()) {
        return Actions{saying_aloud(line, listener, response.remark)};
    }
    return std::move(response.actions);
}

bool is_for_a_rule(const State& state, Ref actor, const Action& speech) {
    const auto takes_it_over = [&](const Rule* rule) {
        return rule->on.answers.empty() && is_live(state, actor, *rule);
    };
    const RuleBook& rules = state.world().rules;
    return speech.answer || std::ranges::any_of(rules.matching(verb::say), takes_it_over) ||
           std::ranges::any_of(rules.matching(speech.verb), takes_it_over) ||
           (rules.has_answers() &&
            (is_password(state, actor, passwords_for(state, actor, verb::say), speech.text) ||
             is_password(state, actor, passwords_for(state, actor, speech.verb), speech.text)));
}

bool has_mind_that_answers(const State& state, Ref npc) {
    const auto mind = state.world().society.minds.find(npc);
    return mind != state.world().society.minds.end() && state.is_played(npc) &&
           std::ranges::any_of(mind->second.description.answers,
                               [](const Answer& answer) { return answer.keywords.empty(); });
}

bool can_shrug(const State& state, Ref npc) {
    return (!state[npc].shrug.empty() || !state[npc].topics.empty()) &&
           !is_risky_to_ask(state, npc);
}

// Speech is for a character if it addresses them by name, or if no other player is there to hear.
Actions as_heard(const State& state, Ref actor, const ParserMemory& memory, const Company& company,
                 Action speech, bool is_by_say) {
    const Idiom idiom(state);
    const std::string text = speech.text;
    const Utterance said = idiom.hear(text);
    const auto address = address_in(state, actor, idiom, said);
    if (address && std::ranges::count(company.characters, address->whom) == 0) {
        return {std::move(speech)};
    }
    speech.remark = Remark::plain;
    if (!address && company.has_players) {
        return {std::move(speech)};
    }
    const Ref named =
        address ? address->whom : character_mentioned(state, actor, idiom, said.words());
    const Ref listener = named != none
                             ? named
                             : likeliest_hearer(state, actor, memory, company, idiom, said.words());
    speech.target = named;
    if (listener == none || !check_not_held(state, actor)) {
        return {std::move(speech)};
    }
    const bool is_asked = address || idiom.is_question(said);
    const Hearing hearing{actor, listener,
                          address ? said.without(address->first, address->last) : said, is_asked,
                          is_by_say && named != none};
    if (auto response = response_to(state, idiom, hearing)) {
        return with_response(std::move(speech), listener, std::move(*response));
    }
    if (is_asked && !has_mind_that_answers(state, listener) && can_shrug(state, listener)) {
        return with_response(std::move(speech), listener, {.actions = {ask_in_vain(listener)}});
    }
    speech.target = is_asked ? listener : named;
    return {std::move(speech)};
}

Actions as_whispered(const State& state, Ref actor, Action whisper) {
    const Ref listener = whisper.target;
    const Idiom idiom(state);
    auto response =
        state.is_player(listener) || has_mind_that_answers(state, listener) ||
                !check_not_held(state, actor)
            ? std::nullopt
            : response_to(state, idiom, {actor, listener, idiom.hear(whisper.text), true, true});
    // An order would be said aloud.
    if (!response || response->actions.empty() || response->actions.front().verb == order_verb) {
        return {std::move(whisper)};
    }
    return with_response(std::move(whisper), listener, std::move(*response));
}

// A courtesy that is typed by itself is said aloud, and gets an answer even in an empty room.
Actions as_courtesy(const State& state, Ref actor, const ParserMemory& memory,
                    std::string_view line, Remark kind) {
    Action speech = saying_aloud(line, none, Remark::unread);
    if (is_for_a_rule(state, actor, speech)) {
        return {std::move(speech)};
    }
    const Company company(state, actor);
    Actions actions = as_heard(state, actor, memory, company, std::move(speech), false);
    if (Action& first = actions.front();
        first.remark == Remark::plain && first.target == none && !company.has_players) {
        first.remark = kind;
    }
    return actions;
}

// "thank Pip" says "Thank you, Pip."
std::optional<Reading> read_courteous_verb(const State& state, Ref actor,
                                           const ParserMemory& memory, const ClauseReader& reader,
                                           const Idiom& idiom, const Utterance& said) {
    struct Courteous {
        Phrase verb;
        Key words;
        Remark kind;
    };
    constexpr auto verbs =
        std::to_array<Courteous>({{Phrase::to_greet, "talk.greeting"_msg, Remark::greeting},
                                  {Phrase::to_part, "talk.farewell"_msg, Remark::farewell},
                                  {Phrase::to_thank, "talk.thanks"_msg, Remark::thanks},
                                  {Phrase::to_apologise, "talk.apology"_msg, Remark::apology}});
    for (const auto& [verb, words, kind] : verbs) {
        std::size_t start = idiom.length_at(said.words(), verb);
        if (start == 0) {
            continue;
        }
        const std::size_t end = said.next_stop(0);
        start = std::min(end, start + idiom.preposition_at(said.words_from(start), "to"));
        WordSpan name = said.words_from(start).first(end - start);
        for (std::size_t size = 1; size < name.size(); ++size) {
            name = idiom.preposition_at(name.subspan(size), "for") > 0 ? name.first(size) : name;
        }
        const bool is_for_all = idiom.length_at(name, Phrase::everyone) == name.size();
        const Ref whom =
            is_for_all ? none : reader.nouns().find(name, Verb::Prefers::person).value_or(none);
        if (!is_for_all && (whom == none || whom == actor || state[whom].kind != Kind::character)) {
            return std::nullopt;
        }
        const std::string line = in_words(
            state.language(), words,
            {{"named", whom != none}, {"name", whom != none ? name_in_speech(state, whom) : ""}});
        return Reading{as_courtesy(state, actor, memory, line, kind), said.from(end)};
    }
    return std::nullopt;
}

// A line that may be a slip is never said aloud, so other players hear nothing of this.
std::optional<Parsed> read_unaddressed(const State& state, Ref actor, const ParserMemory& memory,
                                       const Idiom& idiom, const Utterance& said,
                                       bool may_be_shrugged_at) {
    const Company company(state, actor);
    const Ref listener = likeliest_hearer(state, actor, memory, company, idiom, said.words());
    if (listener == none) {
        return std::nullopt;
    }
    const bool is_meant = idiom.is_question(said) &&
                          (!company.has_players || listener == dialogue_partner(state, actor));
    auto response = response_to(state, idiom, {actor, listener, said, is_meant});
    if (response && (!company.has_players || !response->actions.empty() ||
                     response->remark == Remark::unclear)) {
        return without_speech(state, actor, listener, std::move(*response), said.from(0));
    }
    return is_meant && may_be_shrugged_at && can_shrug(state, listener)
               ? std::optional<Parsed>(Actions{ask_in_vain(listener)})
               : std::nullopt;
}

// Reads what names nobody, and is clearly none of a dialogue's choices.
std::optional<Parsed> read_sentence(const State& state, Ref actor, const ParserMemory& memory,
                                    const Idiom& idiom, const Utterance& said, bool is_no_command) {
    const auto [kind, end] = courtesy_in(idiom, said.words());
    const bool is_question = idiom.is_question(said);
    const bool is_choosing = is_choosing_an_answer(state, actor);
    auto doubt = doubt_about_choice(state, actor, idiom, said, /*even_if_unlike=*/false);
    if (doubt && !is_question) {
        return fail(std::move(*doubt));
    }
    if (end > 0 && (kind != Remark::agreement || (end == said.size() && !is_choosing))) {
        return as_courtesy(state, actor, memory, said.from(0), kind);
    }
    const bool is_sentence = is_question || end > 0 || idiom.is_slight(said.words().front());
    if ((is_question || (is_choosing && is_sentence)) && end < said.size() &&
        check_not_held(state, actor)) {
        const bool is_open = idiom.length_at(said.words(), Phrase::question_word) > 0;
        if (auto parsed = read_unaddressed(state, actor, memory, idiom, said,
                                           !doubt && (is_no_command || is_open))) {
            return parsed;
        }
    }
    if (!doubt && is_sentence && is_no_command) {
        doubt = doubt_about_choice(state, actor, idiom, said, /*even_if_unlike=*/true);
    }
    return doubt ? std::optional<Parsed>(fail(std::move(*doubt))) : std::nullopt;
}

std::optional<Reading> read_courtesy(const State& state, Ref actor, const ParserMemory& memory,
                                     const ClauseReader& reader, const Idiom& idiom,
                                     const Utterance& said) {
    const auto [kind, end] = courtesy_in(idiom, said.words());
    if (end == 0 || kind == Remark::agreement) {
        return read_courteous_verb(state, actor, memory, reader, idiom, said);
    }
    const auto address = address_in(state, actor, idiom, said);
    // "Thanks. Go north" goes on with a command.
    const std::size_t stop = said.next_stop(0);
    const bool goes_on = stop < said.size() && !idiom.is_question(said, stop) &&
                         reader.starts_command(said.words_from(stop));
    const std::size_t size = goes_on ? stop : said.size();
    const bool names_a_thing =
        size == 1 && reader.nouns().find(said.words(), Verb::Prefers::either).has_value();
    if (names_a_thing || (end < size && (!address || address->first >= size))) {
        return std::nullopt;
    }
    return Reading{as_courtesy(state, actor, memory, said.up_to(size), kind), said.from(size)};
}

}  // namespace

Parsed read_speech(const State& state, Ref actor, const ParserMemory& memory,
                   const Speech& speech) {
    auto bound = bind_speech(state, actor, speech);
    if (!bound) {
        return fail(std::move(bound.error()));
    }
    if (speech.is_only_heard || speech.kind == EventKind::emoted || !state.is_player(actor)) {
        return Actions{std::move(*bound)};
    }
    const Company company(state, actor);
    const bool is_choosing = !company.has_players && is_choosing_an_answer(state, actor);
    if ((company.characters.empty() && !is_choosing) || is_for_a_rule(state, actor, *bound)) {
        return Actions{std::move(*bound)};
    }
    if (speech.kind == EventKind::whispered) {
        return as_whispered(state, actor, std::move(*bound));
    }
    const Idiom idiom(state);
    if (auto choice = is_choosing ? choice_meant(state, actor, idiom, idiom.hear(speech.words))
                                  : std::nullopt) {
        return Actions{std::move(*choice)};
    }
    return as_heard(state, actor, memory, company, std::move(*bound), true);
}

Parsed read_message(const State& state, Ref actor, Ref whom, const Idiom& idiom,
                    const Utterance& said, std::string_view line, bool is_command) {
    if (state.is_player(whom) && whom != actor) {
        return Actions{saying_aloud(line, whom, Remark::plain)};
    }
    const Action asking{.verb = verb::ask, .thing = whom, .text = joined(said.words())};
    if (state[whom].kind != Kind::character || whom == actor) {
        return Actions{asking};
    }
    if (auto response = response_to(state, idiom, {actor, whom, said})) {
        return without_speech(state, actor, whom, std::move(*response), line);
    }
    if (is_command && std::ranges::count(crew_of(state, actor), whom) > 0) {
        return Actions{{.verb = order_verb, .thing = whom, .text = asking.text}};
    }
    if (is_command && state.world().rules.matching(verb::ask, whom).empty()) {
        return refuse(Refusal::Reason::takes_no_orders, {whom});
    }
    return Actions{asking};
}

std::optional<Reading> read_talk(const State& state, Ref actor, const ParserMemory& memory,
                                 const ClauseReader& reader, std::string_view line) {
    const Idiom idiom(state);
    const std::string_view first = line.substr(0, line.find(' '));
    const bool is_choosing = is_choosing_an_answer(state, actor);
    if ((!is_choosing && text::is_plain_word(first) && !idiom.may_open_talk(first)) ||
        !state.is_player(actor)) {
        return std::nullopt;
    }
    const Utterance said = idiom.hear(line);
    if (said.size() == 0 || is_worlds_own(state, actor, said.words())) {
        return std::nullopt;
    }
    // One plain command stays the player's own, though an answer has the same words.
    const auto is_sentence = [&] {
        return !reader.starts_command(said.words()) ||
               courtesy_in(idiom, said.words()).end == said.size() ||
               (said.size() > 1 && (idiom.is_slight(said.words().front()) ||
                                    idiom.length_at(said.words(), Phrase::question) > 0 ||
                                    idiom.length_at(said.words(), Phrase::question_word) > 0));
    };
    if (auto choice =
            is_choosing && is_sentence() ? choice_meant(state, actor, idiom, said) : std::nullopt) {
        return Reading{Actions{std::move(*choice)}, {}};
    }
    return read_courtesy(state, actor, memory, reader, idiom, said);
}

std::optional<Reading> read_as_talk(const State& state, Ref actor, const ParserMemory& memory,
                                    std::string_view line, const Refusal& refusal) {
    const Idiom idiom(state);
    const Utterance said = idiom.hear(line);
    if (refusal.reason == Refusal::Reason::ambiguous || said.size() == 0 ||
        !state.is_player(actor) || is_worlds_own(state, actor, said.words())) {
        return std::nullopt;
    }
    const bool is_question = idiom.is_question(said);
    const bool is_no_command = refusal.reason == Refusal::Reason::unknown_verb ||
                               (said.size() > 1 && idiom.is_slight(said.words().front()));
    if (const auto address = address_in(state, actor, idiom, said);
        address && is_in_sight(state, actor, address->whom) &&
        address->last - address->first < said.size()) {
        const Utterance message = said.without(address->first, address->last);
        if (is_no_command || is_question ||
            (!state.is_player(address->whom) &&
             response_to(state, idiom, {actor, address->whom, message}))) {
            return Reading{read_message(state, actor, address->whom, idiom, message, line, false),
                           {}};
        }
    }
    if (!is_no_command && !is_question) {
        return std::nullopt;
    }
    if (auto choice = choice_meant(state, actor, idiom, said)) {
        return Reading{Actions{std::move(*choice)}, {}};
    }
    auto parsed = read_sentence(state, actor, memory, idiom, said, is_no_command);
    return parsed ? std::optional(Reading{std::move(*parsed), {}}) : std::nullopt;
}

}  // namespace stanze::world
