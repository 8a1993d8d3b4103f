#include "world/language/orders.hpp"

#include <algorithm>
#include <tuple>

#include "schema/minds/vocabulary.hpp"
#include "schema/text/text.hpp"
#include "world/language/tags.hpp"
#include "world/language/vocabulary.hpp"
#include "world/minds/occupation.hpp"

namespace stanze::world {
namespace {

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

}  // namespace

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

}  // namespace stanze::world
