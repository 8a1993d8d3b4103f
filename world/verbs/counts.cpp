#include "world/verbs/counts.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "schema/text/text.hpp"
#include "world/model/amount_words.hpp"
#include "world/state/amounts.hpp"
#include "world/verbs/verbs.hpp"

namespace stanze::world {
namespace {

std::optional<Value> count_in_text(std::string_view text) {
    const Words words = text::plain_words(text);
    const auto amount = leading_amount(words);
    const bool is_plain =
        text.find_first_of(".+") == std::string_view::npos && !text::trimmed(text).starts_with('-');
    return amount && amount->count > 0 && is_plain ? std::optional(amount->count) : std::nullopt;
}

}  // namespace

Result<Action, Refusal> with_kinds(const State& state, Action action) {
    if (action.verb == "actions") {
        return action;  // Each pile has a menu of its own.
    }
    if (state.is_pile(action.thing)) {
        action.from = state.holder_of_pile(action.thing);
        action.thing = state.kind_of(action.thing);
    }
    if (state.is_pile(action.target)) {
        action.partner = owner_of(state, state.holder_of_pile(action.target));
        action.target = state.kind_of(action.target);
    }
    const auto is_counted = [&](Ref ref) { return ref != none && state[ref].counted != nullptr; };
    const Verb* verb = find_verb(action.verb);
    if ((!is_counted(action.thing) && !is_counted(action.target)) || action.text.empty() ||
        verb == nullptr || !is_among(verb->name, "take,drop,put,give,eat,drink,buy,sell,offer")) {
        return action;
    }
    // A page number may follow.
    const std::string text = std::exchange(action.text, {});
    const std::string_view counts = std::string_view(text).substr(0, text.find("page "));
    const std::size_t link = counts.find(" for ");
    const auto count = counts.empty() ? 0 : count_in_text(counts.substr(0, link));
    const auto wanted = link == std::string_view::npos ? 0 : count_in_text(counts.substr(link + 4));
    if (!count || !wanted) {
        return refuse(Refusal::Reason::needs_number,
                      {is_counted(action.thing) ? action.thing : action.target});
    }
    action.count = *count;
    action.wanted_count = *wanted;
    return action;
}

std::string counts_as_text(const Action& action) {
    const auto spelt = [](Value count) {
        return count >= several ? "all" : std::to_string(std::max<Value>(count, 1));
    };
    if (action.wanted_count > 0) {
        return spelt(action.count) + " for " + spelt(action.wanted_count);
    }
    return action.count > 0 ? spelt(action.count) : "";
}

}  // namespace stanze::world
