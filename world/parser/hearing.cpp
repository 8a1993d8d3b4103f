#include "world/parser/hearing.hpp"

#include <algorithm>

#include "schema/minds/vocabulary.hpp"
#include "world/parser/company.hpp"
#include "world/parser/conversation.hpp"
#include "world/parser/phrasing.hpp"
#include "world/rules/answers.hpp"
#include "world/rules/attention.hpp"
#include "world/rules/triggers.hpp"
#include "world/verbs/listeners.hpp"
#include "world/verbs/orders.hpp"

namespace stanze::world {
namespace {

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

// The crew hear through an intercom. They take a greeting there as a call to report.
Actions as_heard_from_afar(const State& state, Ref member, const Idiom& idiom,
                           const Utterance& message, Action speech) {
    const auto [kind, end] = courtesy_in(idiom, message.words());
    const bool is_hailed =
        end == message.size() && (kind == Remark::greeting || kind == Remark::curiosity);
    const auto words = is_hailed && kind == Remark::curiosity
                           ? std::optional<std::string>(question::skills)
                           : order_among(state, member, idiom, message.words());
    speech.remark = Remark::followed;
    if (!state.is_played(member) || (!words && !is_hailed)) {
        return {std::move(speech)};
    }
    return {std::move(speech),
            {.verb = order_verb,
             .thing = member,
             .text = words.value_or(order::report),
             .remark = Remark::followed}};
}

// Returns the thing that "say well done to the lamp" is said to, or none.
Ref thing_spoken_to(const State& state, Ref actor, const ParserMemory& memory, const Idiom& idiom,
                    const Utterance& said) {
    for (std::size_t at = 1; at + 1 < said.size() && !idiom.is_question(said); ++at) {
        const std::size_t link = idiom.preposition_at(said.words_from(at), "to");
        const Ref thing = link == 0 || at + link == said.size()
                              ? none
                              : Nouns(state, actor, memory)
                                    .find(said.words_from(at + link), Verb::Prefers::either)
                                    .value_or(none);
        if (thing != none && state[thing].kind != Kind::character) {
            return thing;
        }
    }
    return none;
}

Actions as_said_to_thing(const State& state, Ref thing, Action speech) {
    if (state.world().rules.matching(verb::talk, thing).empty()) {
        return {std::move(speech)};
    }
    return {std::move(speech), {.verb = verb::talk, .thing = thing}};
}

// Speech is for a character if it addresses them by name, or if no other player is there to hear.
Actions as_heard(const State& state, Ref actor, const ParserMemory& memory, const Company& company,
                 Action speech, bool is_by_say) {
    const Idiom idiom(state);
    const std::string text = speech.text;
    const Utterance said = idiom.hear(text);
    const auto address = address_in(state, actor, idiom, said);
    if (address && !state.is_at(address->whom, state.place_of(actor))) {
        return as_heard_from_afar(state, address->whom, idiom,
                                  said.without(address->first, address->last), std::move(speech));
    }
    if (address && std::ranges::count(company.characters, address->whom) == 0) {
        return {std::move(speech)};
    }
    speech.remark = Remark::plain;
    if (!address && company.has_players) {
        return {std::move(speech)};
    }
    if (const Ref thing = address ? none : thing_spoken_to(state, actor, memory, idiom, said);
        thing != none) {
        return as_said_to_thing(state, thing, std::move(speech));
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
    const Hearing hearing{actor,
                          listener,
                          address ? said.without(address->first, address->last) : said,
                          is_asked,
                          is_by_say && named != none,
                          !company.has_players};
    if (auto response = response_to(state, idiom, hearing)) {
        return with_response(std::move(speech), listener, std::move(*response));
    }
    if (is_asked && hearing.said.size() > 0 && !has_mind_that_answers(state, listener) &&
        can_shrug(state, listener)) {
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

}  // namespace

bool can_shrug(const State& state, Ref npc) {
    return (!state[npc].shrug.empty() || !state[npc].topics.empty()) &&
           !is_risky_to_ask(state, npc);
}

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
    if ((company.characters.empty() && !is_choosing && !state.world().society.has_crew) ||
        is_for_a_rule(state, actor, *bound)) {
        return Actions{std::move(*bound)};
    }
    if (speech.kind == EventKind::whispered) {
        return as_whispered(state, actor, std::move(*bound));
    }
    const Idiom idiom(state);
    if (auto choice = is_choosing ? choice_meant(state, actor, idiom, idiom.hear(speech.words),
                                                 Evidence::fair)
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
    if (auto doubt = dialogue_partner(state, actor) == whom
                         ? doubt_about_choice(state, actor, idiom, said, Query::if_like)
                         : std::nullopt) {
        return fail(std::move(*doubt));
    }
    if (is_command && std::ranges::count(crew_of(state, actor), whom) > 0) {
        return Actions{{.verb = order_verb, .thing = whom, .text = asking.text}};
    }
    // Where nobody takes orders, the character's own shrug is the better refusal.
    const bool shrugs = !state.world().society.has_crew && !state[whom].shrug.empty();
    if (is_command && !shrugs && state.world().rules.matching(verb::ask, whom).empty()) {
        return refuse(Refusal::Reason::takes_no_orders, {whom});
    }
    return Actions{asking};
}

}  // namespace stanze::world
