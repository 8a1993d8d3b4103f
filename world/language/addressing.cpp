#include "world/language/addressing.hpp"

#include <algorithm>
#include <tuple>

#include "schema/minds/vocabulary.hpp"
#include "schema/text/text.hpp"
#include "world/language/conversation.hpp"
#include "world/language/split_line.hpp"
#include "world/language/tags.hpp"
#include "world/minds/occupation.hpp"
#include "world/verbs/orders.hpp"

namespace stanze::world {
namespace {

Parsed read_message(const State& state, Ref actor, Ref whom, WordSpan message, bool is_command) {
    const std::string said = joined(message);
    if (said == "hello" || said == "hi") {
        return std::vector{Action{verb::talk, whom}};
    }
    if (is_command && !has_topic_for(state[whom], message) && !state.is_player(whom)) {
        if (std::ranges::count(crew_of(state, actor), whom) > 0) {
            return std::vector{Action{.verb = order_verb, .thing = whom, .text = said}};
        }
        if (state.world().rules.matching(verb::ask, whom).empty()) {
            return refuse(Refusal::Reason::takes_no_orders, {whom});
        }
    }
    return std::vector{Action{.verb = verb::ask, .thing = whom, .text = said}};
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

}  // namespace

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
