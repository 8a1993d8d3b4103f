#include "world/verbs/topics.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "schema/text/text.hpp"
#include "world/model/blanks.hpp"
#include "world/rules/conditions.hpp"
#include "world/words/placeholders.hpp"

namespace stanze::world {
namespace {

using Strength = TopicMatch::Strength;

// Returns the noun of a name that has several words, such as "Grice" or "towel".
const std::string* noun_of(const Idiom& idiom, const Words& phrase) {
    if (phrase.size() < 2) {
        return nullptr;
    }
    const bool is_compound = std::ranges::any_of(
        phrase, [&](const std::string& word) { return idiom.tongues().is(word, WordClass::of); });
    const std::string& noun = is_compound ? phrase.front() : phrase.back();
    return idiom.is_slight(noun) ? nullptr : &noun;
}

std::optional<Strength> strength_of(const Idiom& idiom, const Words& phrase, bool is_proper,
                                    WordSpan words, const Words& gist) {
    if (idiom.mentions(words, phrase)) {
        return idiom.tongues().without_article(words).size() == phrase.size() ? Strength::named
                                                                              : Strength::mentioned;
    }
    if (idiom.mentions(phrase, gist)) {
        return Strength::mentioned;
    }
    const std::string* noun = noun_of(idiom, phrase);
    // "Professor Quill" is also "the professor".
    const bool has_first_name = is_proper && phrase.size() > 1 &&
                                !idiom.is_slight(phrase.front()) &&
                                !idiom.tongues().is(phrase.front(), WordClass::title) &&
                                idiom.mentions(words, WordSpan(phrase).first(1));
    return has_first_name || (noun != nullptr && idiom.mentions(words, {noun, 1}))
               ? std::optional(Strength::part_of_name)
               : std::nullopt;
}

}  // namespace

const Topic* topic_asked_about(Turn& turn, Ref speaker, const std::string& words) {
    const State& state = turn.state();
    const std::vector<Topic>& originals = state.world()[speaker].topics;
    // A topic's own name means the same in every language, as it does to the proof.
    const bool is_by_name = std::ranges::count(originals, words, &Topic::name) > 0;
    const Words typed = noun_phrase(words, is_by_name ? state.world().language : state.language());
    const std::array versions{is_by_name ? &originals : &state[speaker].topics, &originals};
    const auto is_named = [&](const Words& phrase) { return phrase == typed; };
    const auto is_touched = [&](const Words& phrase) {
        return text::has_phrase(typed, phrase) || text::has_phrase(phrase, typed);
    };
    const auto fits = [&](const Topic& topic, bool is_strict) {
        if (!is_strict) {
            return std::ranges::any_of(topic.phrases, is_touched);
        }
        return std::ranges::any_of(topic.phrases, is_named) ||
               (has_blanks(topic.name) &&
                is_named(
                    noun_phrase(filled_in(state, turn.actor(), topic.name), state.language())));
    };
    for (const bool is_strict : {true, false}) {
        for (const auto* topics : std::span(versions).first(versions[0] == versions[1] ? 1 : 2)) {
            const auto found = std::ranges::find_if(*topics, [&](const Topic& topic) {
                return fits(topic, is_strict) && holds(turn, topic.conditions);
            });
            if (found != topics->end()) {
                return &*found;
            }
        }
    }
    const auto match = is_by_name || typed.empty()
                           ? std::nullopt
                           : topic_in(state, turn.actor(), speaker, Idiom(state), typed);
    return match && holds(turn, match->topic->conditions) ? match->topic : nullptr;
}

std::optional<TopicMatch> topic_in(const State& state, Ref actor, Ref speaker, const Idiom& idiom,
                                   WordSpan words) {
    const std::vector<Topic>& topics = state[speaker].topics;
    if (topics.empty()) {
        return std::nullopt;
    }
    Words gist;
    std::ranges::copy_if(words, std::back_inserter(gist),
                         [&](const std::string& word) { return !idiom.is_slight(word); });
    std::optional<TopicMatch> best;
    // A longer phrase says more, and so does a topic's own name.
    std::tuple<Strength, std::size_t, bool> best_rank;
    for (std::size_t index = 0; index < topics.size(); ++index) {
        for (const Topic* version : {&topics[index], &state.world()[speaker].topics[index]}) {
            for (const Words& phrase : version->phrases) {
                const bool is_name = &phrase == version->phrases.data();
                const auto strength =
                    strength_of(idiom, phrase,
                                is_name && !text::starts_in_lower_case(version->name), words, gist);
                const std::tuple rank{strength.value_or(Strength::part_of_name), phrase.size(),
                                      is_name};
                if (strength && (!best || rank > best_rank) &&
                    may_hold(state, actor, version->conditions)) {
                    best = {&topics[index], *strength};
                    best_rank = rank;
                }
            }
        }
    }
    return best;
}

}  // namespace stanze::world
