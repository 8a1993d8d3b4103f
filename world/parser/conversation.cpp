#include "world/parser/conversation.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "world/matching/choice_weighing.hpp"
#include "world/parser/phrasing.hpp"
#include "world/rules/decisions.hpp"
#include "world/rules/dialogue.hpp"
#include "world/verbs/listeners.hpp"
#include "world/verbs/topics.hpp"
#include "world/words/answers.hpp"
#include "world/words/placeholders.hpp"
#include "world/words/wording.hpp"

namespace stanze::world {

namespace {

Alternative alternative_for(const State& state, Ref player, Symbol id, const std::string& written,
                            std::size_t number) {
    return {id, filled_in(state, player, written),
            state.translated(written) == written ? "" : written, number};
}

Alternative alternative_for(const State& state, Ref player, const Choice& choice,
                            std::size_t number) {
    Alternative alternative = alternative_for(state, player, choice.id, choice.say, number);
    alternative.ends_talk = choice.next == Symbol::empty;
    alternative.has_effects = choice.effects != Script::empty;
    return alternative;
}

// These are the options of the decision that waits or, if none does, the choices in a dialogue.
std::vector<Alternative> alternatives_for(const State& state, Ref player) {
    std::vector<Alternative> all;
    for (const Decision::Option* option : options_listed_for(state, player)) {
        all.push_back(alternative_for(state, player, option->id, option->text, all.size() + 1));
        all.back().has_effects = true;
    }
    if (!all.empty()) {
        return all;
    }
    for (const Choice* choice : choices_on_offer(state, player)) {
        all.push_back(
            alternative_for(state, player, *choice, number_listed_for(state, player, choice->id)));
    }
    return all;
}

// These are the choices that "talk" would offer, unless they are on offer already.
std::vector<Alternative> openings_for(const State& state, Ref player, Ref character) {
    const auto node = state.world().nodes.find(state[character].first_node);
    std::vector<Alternative> all;
    if (node == state.world().nodes.end() || &node->second == current_node(state, player) ||
        has_to_decide(state, player)) {
        return all;
    }
    for (const Choice& choice : node->second.choices) {
        if (is_on_offer(state, player, choice)) {
            all.push_back(alternative_for(state, player, choice, all.size() + 1));
        }
    }
    return all;
}

const Entity* partner_of(const State& state, Ref player) {
    const Ref partner = dialogue_partner(state, player);
    return partner == none ? nullptr : &state[partner];
}

Action choosing(Symbol id) {
    return {.verb = verb::choose, .choice = id};
}

bool is_rather_a_topic(const State& state, Ref player, Ref character, const Idiom& idiom,
                       const Utterance& said, const ChoiceMatch& match) {
    return match.evidence == Evidence::slight && character != none &&
           topic_in(state, player, character, idiom, said.words());
}

// Returns 3 for "number 3" or "the third one", and 0 for other words.
std::size_t number_picked(const Idiom& idiom, WordSpan words) {
    Words rest(words.begin(), words.end());
    std::erase_if(rest, [&](const std::string& word) {
        return idiom.is(word, Phrase::option) ||
               (idiom.is_slight(word) && !idiom.is(word, Phrase::negation));
    });
    if (rest.size() != 1) {
        return 0;
    }
    return rest[0].size() == 1 && is_all_digits(rest[0])
               ? static_cast<std::size_t>(rest[0][0] - '0')
               : idiom.tongues().ordinal_of(rest[0]);
}

// This knows the choices that were listed but are no longer on offer, too.
std::optional<Action> listed_in_full(const State& state, Ref player, std::string_view line) {
    const Words typed = text::plain_words(line);
    const auto is_typed = [&](std::size_t number, const std::string& written) {
        const std::string words = filled_in(state, player, written);
        return typed == text::plain_words(words) ||
               typed == text::plain_words(fmt::format("{} {}", number, words));
    };
    std::size_t position = 0;
    for (const Decision::Option* option : options_listed_for(state, player)) {
        if (is_typed(++position, option->text)) {
            return choosing(option->id);
        }
    }
    const DialogueNode* node = current_node(state, player);
    for (std::size_t number = 1;
         node != nullptr && number <= node->choices.size() && typed.size() > 1; ++number) {
        const Choice* choice = choice_listed_as(state, player, number);
        if (choice != nullptr && is_typed(number, choice->say)) {
            return choosing(choice->id);
        }
    }
    return std::nullopt;
}

}  // namespace

bool is_choosing_an_answer(const State& state, Ref player) {
    return dialogue_partner(state, player) != none || decision_put_to(state, player) != nullptr;
}

Ref dialogue_partner(const State& state, Ref player) {
    const DialogueNode* node =
        state.peek({Aspect::conversation, player}) == 0 ? nullptr : current_node(state, player);
    return node == nullptr ? none : node->speaker;
}

std::optional<Action> choice_meant(const State& state, Ref player, const Idiom& idiom,
                                   const Utterance& said, Evidence least) {
    const std::vector<Alternative> all = alternatives_for(state, player);
    const Ref partner = dialogue_partner(state, player);
    const auto address = all.empty() ? std::nullopt : address_in(state, player, idiom, said);
    if (address && (address->whom != partner || address->last - address->first == said.size())) {
        // A choice may be no more than a name, but what is said to somebody else is no choice.
        const auto same = std::ranges::find(
            all, said.words(), [](const Alternative& any) { return text::plain_words(any.words); });
        return same == all.end() ? std::nullopt : std::optional(choosing(same->id));
    }
    const Utterance message = address ? said.without(address->first, address->last) : said;
    const ChoiceMatch match = match_choice(idiom, all, message, partner_of(state, player));
    if (match.clear && match.evidence >= least &&
        !is_rather_a_topic(state, player, partner, idiom, message, match)) {
        return choosing(all[*match.clear].id);
    }
    const std::size_t number = all.empty() ? 0 : number_picked(idiom, message.words());
    return number > 0 && std::ranges::count(all, number, &Alternative::number) > 0
               ? std::optional(Action{.verb = verb::choose, .text = std::to_string(number)})
               : std::nullopt;
}

std::optional<Action> opening_choice_meant(const State& state, Ref player, Ref character,
                                           const Idiom& idiom, const Utterance& said,
                                           Evidence least) {
    const std::vector<Alternative> all =
        said.size() < 2 ? std::vector<Alternative>{} : openings_for(state, player, character);
    ChoiceMatch match = match_choice(idiom, all, said, &state[character]);
    // The player has not seen these, so a few words of a long one have to be weighed.
    if (match.clear && match.evidence == Evidence::plain &&
        !is_said_in_the_main(idiom, all[*match.clear], said, state[character])) {
        match = weigh_choices(idiom, all, said, &state[character]);
    }
    if (!match.clear || match.evidence < least ||
        is_rather_a_topic(state, player, character, idiom, said, match)) {
        return std::nullopt;
    }
    const Alternative& meant = all[*match.clear];
    const bool is_parting = meant.ends_talk && !meant.has_effects;
    return is_parting && match.evidence != Evidence::plain ? std::nullopt
                                                           : std::optional(choosing(meant.id));
}

bool is_like_an_opening_choice(const State& state, Ref player, Ref character, const Idiom& idiom,
                               const Utterance& said) {
    return !weigh_choices(idiom, openings_for(state, player, character), said, &state[character])
                .possible.empty();
}

std::optional<Refusal> doubt_about_choice(const State& state, Ref player, const Idiom& idiom,
                                          const Utterance& said, Query query) {
    const std::vector<Alternative> all = alternatives_for(state, player);
    const auto [clear, possible, is_contrary, evidence] =
        match_choice(idiom, all, said, partner_of(state, player));
    if (query == Query::if_contrary && !is_contrary) {
        return std::nullopt;
    }
    std::string list;
    for (std::size_t at = 0; at < all.size(); ++at) {
        if (all[at].number > 0 &&
            (query == Query::anyway || std::ranges::count(possible, at) > 0)) {
            add_line(list, fmt::format("{}. {}", all[at].number, all[at].words));
        }
    }
    if (list.empty()) {
        return std::nullopt;
    }
    const bool is_one = query != Query::anyway && possible.size() == 1;
    return Refusal{.reason = Refusal::Reason::unclear_choice,
                   .word = is_one ? spelt_out(state, player, all[possible.front()].id) : "",
                   .suggestion = std::move(list)};
}

std::optional<std::string> line_confirmed(const State& state, const std::string& meant,
                                          std::string_view line) {
    const Idiom idiom(state);
    const Words words = text::plain_words(line);
    const auto [kind, end] = courtesy_in(idiom, words);
    if (idiom.length_at(words, Phrase::no) > 0) {
        // It is no answer to the character, so the choices are listed again.
        return end == words.size() && meant.starts_with(offered_verb(state, verb::choose))
                   ? std::optional<std::string>(verb::choose)
                   : std::nullopt;
    }
    const std::size_t start = kind == Remark::agreement ? end : 0;
    return !words.empty() && idiom.after(words, start, Phrase::that_one) == words.size()
               ? std::optional(meant)
               : std::nullopt;
}

std::optional<Action> answer_in_conversation(const State& state, Ref player, WordSpan typed) {
    constexpr std::int64_t largest_number = 9;
    if (typed.empty() || !is_choosing_an_answer(state, player)) {
        return std::nullopt;
    }
    const Idiom idiom(state);
    for (const Lexicon* lexicon : idiom.tongues().all()) {
        const std::int64_t number = typed.size() == 1 ? lexicon->number_of(typed.front()) : 0;
        if (number > 0 && number <= largest_number &&
            !lexicon->is(typed.front(), WordClass::article)) {
            return Action{.verb = verb::choose, .text = std::to_string(number)};
        }
    }
    const std::string line = joined(typed);
    return choice_meant(state, player, idiom, idiom.hear(line));
}

std::string spelt_out(const State& state, Ref player, Symbol choice) {
    for (const Alternative& alternative : alternatives_for(state, player)) {
        if (alternative.id == choice) {
            return fmt::format("{} {} ({})", offered_verb(state, verb::choose), alternative.number,
                               alternative.words);
        }
    }
    return "choose 0 ()";  // It is no longer on offer, and no other is meant in its place.
}

std::optional<SpeltChoice> read_spelt_choice(const State& state, Ref player, std::string_view line,
                                             bool starts_command) {
    // The verb is looked up last, since every line comes this way.
    const std::string_view first = line.substr(0, line.find(' '));
    const std::size_t after_number = line.find_first_not_of("0123456789", first.size() + 1);
    if (after_number != std::string_view::npos && line.substr(after_number).starts_with(" (") &&
        (first == verb::choose || first == offered_verb(state, verb::choose))) {
        const std::string_view rest = line.substr(after_number + 2);
        for (const Alternative& alternative : alternatives_for(state, player)) {
            if (rest.starts_with(alternative.words + ')')) {
                return SpeltChoice{choosing(alternative.id),
                                   rest.substr(alternative.words.size() + 1)};
            }
        }
        return SpeltChoice{{.verb = verb::choose, .text = "0"}};
    }
    // A player who has to decide means the option "Open the door", and not the command.
    auto action = starts_command && !has_to_decide(state, player)
                      ? std::nullopt
                      : listed_in_full(state, player, line);
    return action ? std::optional(SpeltChoice{std::move(*action)}) : std::nullopt;
}

Ref likely_listener(const State& state, Ref player, WordSpan topic, Ref last_addressed) {
    const Words typed = noun_phrase(joined(topic), state.language());
    const auto likelihood = [&](Ref ref) {
        const bool knows = std::ranges::any_of(state[ref].topics, [&](const Topic& known) {
            return std::ranges::count(known.phrases, typed) > 0;
        });
        return std::pair(knows, ref == last_addressed);
    };
    Ref best = none;
    for (const Ref ref : state.maybe_characters_at(state.place_of(player))) {
        if (state[ref].kind == Kind::character && !state.is_player(ref) && ref != player &&
            (best == none || likelihood(ref) > likelihood(best))) {
            best = ref;
        }
    }
    return best;
}

}  // namespace stanze::world
