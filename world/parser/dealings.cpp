#include "world/parser/dealings.hpp"

#include <algorithm>

#include "world/parser/company.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/listeners.hpp"

namespace stanze::world {
namespace {

// The name follows any "your" or "some", and ends with its clause.
Ref held_thing_named(const State& state, Ref actor, const ClauseReader& reader, const Idiom& idiom,
                     const Utterance& said, std::size_t first) {
    while (first < said.size() && idiom.is_slight(said.words()[first]) &&
           !idiom.is(said.words()[first], Phrase::negation)) {
        ++first;
    }
    std::size_t end = std::min(first + 1, said.size());
    while (!said.follows_pause(end)) {
        ++end;
    }
    const Nouns::Lenient lenient(reader.nouns(), Leniency::forms);
    for (; end > first; --end) {
        const bool is_whole = said.follows_pause(end) || idiom.is_slight(said.words()[end]) ||
                              idiom.is(said.words()[end], Phrase::vague);
        const Ref thing = reader.nouns()
                              .find(said.words_from(first).first(end - first), Verb::Prefers::held)
                              .value_or(none);
        if (is_whole && thing != none && thing != actor && state.is_within(thing, actor)) {
            return thing;
        }
    }
    return none;
}

}  // namespace

std::optional<Action> read_handing(const State& state, Ref actor, const ParserMemory& memory,
                                   const ClauseReader& reader, const Idiom& idiom,
                                   const Utterance& said) {
    const bool may_hand = idiom.length_at(said.words(), Phrase::handing) > 0 ||
                          (said.from(0).find_first_of(",!") != std::string_view::npos &&
                           idiom.has(said.words(), Phrase::handing));
    if (!may_hand || idiom.is_negated(said.words())) {
        return std::nullopt;
    }
    const auto address = address_in(state, actor, idiom, said);
    const Utterance message = address ? said.without(address->first, address->last) : said;
    const Company company(state, actor);
    const Ref whom =
        address ? address->whom : likeliest_hearer(state, actor, memory, company, idiom, {});
    if (std::ranges::count(company.characters, whom) == 0 || (!address && company.has_players)) {
        return std::nullopt;
    }
    for (std::size_t at = 0; at < message.size(); ++at) {
        const std::size_t length = at == 0 || message.follows_pause(at)
                                       ? idiom.length_at(message.words_from(at), Phrase::handing)
                                       : 0;
        const Ref thing =
            length > 0 ? held_thing_named(state, actor, reader, idiom, message, at + length) : none;
        if (thing != none) {
            return Action{.verb = verb::give, .thing = thing, .target = whom};
        }
    }
    return std::nullopt;
}

std::optional<Action> read_price_question(const State& state, Ref actor, const Idiom& idiom,
                                          const Utterance& said) {
    if (!idiom.has(said.words(), Phrase::pricing)) {
        return std::nullopt;
    }
    Ref best = none;
    for (const Ref ref : all_in_sight(state, actor)) {
        if (state[ref].shop && (best == none || mentions_ware(state, ref, idiom, said.words()))) {
            best = ref;
        }
    }
    return best == none ? std::nullopt : std::optional(listing_of_wares(state, best));
}

std::optional<Action> read_look_at_price(const State& state, Ref actor, const Idiom& idiom,
                                         const Utterance& said) {
    if (!idiom.has(said.words(), Phrase::pricing)) {
        return std::nullopt;
    }
    for (const Ref ref : all_in_sight(state, actor)) {
        if (state[ref].kind != Kind::character && !state.world().is_room(ref) &&
            std::ranges::any_of(state[ref].phrases, [&](const Words& phrase) {
                return idiom.mentions(said.words(), phrase);
            })) {
            return Action{.verb = verb::examine, .thing = ref};
        }
    }
    return std::nullopt;
}

}  // namespace stanze::world
