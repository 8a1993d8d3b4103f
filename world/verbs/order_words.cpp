#include <algorithm>
#include <array>

#include "schema/minds/vocabulary.hpp"
#include "schema/text/text.hpp"
#include "world/model/names.hpp"
#include "world/verbs/orders.hpp"

namespace stanze::world {
namespace {

// Drops the words that change nothing.
Words gist_of(WordSpan words) {
    static constexpr auto fillers = std::to_array<std::string_view>(
        {"the", "a", "an", "some", "your", "please", "now", ",", ".", "?", "!"});
    Words gist;
    std::ranges::copy_if(words, std::back_inserter(gist), [](const std::string& word) {
        return std::ranges::count(fillers, word) == 0;
    });
    if (gist.size() > 2 &&
        is_among(gist[0] + ' ' + gist[1], "go and,could you,would you,can you,will you")) {
        gist.erase(gist.begin(), gist.begin() + 2);
    }
    // A course is set to or for a port.
    std::ranges::replace(gist, std::string("for"), std::string("to"));
    return gist;
}

std::string_view other_words_for(std::string_view kind) {
    constexpr auto table = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{order::report, "how are you,what are you doing,status"},
         {order::follow, "follow,come with me,come along"},
         {order::stay, "stay,stay here,wait,wait here,wait there,stay put"},
         {order::dismiss,
          "dismissed,stop,as you were,at ease,never mind,stand down,wake up,back to work,get back "
          "to work"},
         {order::praise, "good work,good job,thank you,thanks"}});
    const auto* found = std::ranges::find(table, kind, [](const auto& row) { return row.first; });
    return found == table.end() ? "" : found->second;
}

std::vector<Words> phrases_for(const World& world, const Directive& directive) {
    std::vector<Words> phrases{gist_of(text::plain_words(directive.words))};
    if (std::string_view(directive.kind) == order::activity) {
        std::ranges::transform(world.society.activities.at(directive.subject).phrases,
                               std::back_inserter(phrases),
                               [](const Words& words) { return gist_of(words); });
    } else if (directive.change == Directive::Change::shift) {
        phrases.push_back(phrases.front());
        phrases.back().front() = "work";
    }
    for (const std::string_view other : text::split(other_words_for(directive.kind), ',')) {
        phrases.push_back(text::plain_words(other));
    }
    return phrases;
}

std::optional<Directive> order_to_go(const State& state, Ref npc, const Words& gist) {
    if (is_among(joined(gist), "come,come here,come to me")) {
        return Directive{order::go, "come here"};
    }
    if (gist.size() < 3 ||
        !is_among(gist[0] + ' ' + gist[1], "go to,get to,report to,come to,stay in,wait in")) {
        return std::nullopt;
    }
    for (const EntityId& id : state.world().society.minds.at(npc).description.territory) {
        if (const Ref room = state.find(id);
            is_as_good(fit_of(state[room], WordSpan(gist).subspan(2)), Fit::noun)) {
            return Directive{.kind = order::go,
                             .words = "go to the " + joined(state[room].phrases.front()),
                             .room = room};
        }
    }
    return std::nullopt;
}

std::optional<Directive> order_with_gist(const State& state, Ref npc, const Words& gist) {
    std::vector<Directive> partly;
    for (Directive& directive : orders_for(state, npc, /*all=*/true)) {
        const std::vector<Words> phrases = phrases_for(state.world(), directive);
        if (std::ranges::count(phrases, gist) > 0) {
            return std::move(directive);
        }
        // "repair" for "repair the engine", "night shift" for "take the night shift".
        const bool is_short_for_it = directive.subject != Symbol::empty &&
                                     std::ranges::any_of(phrases, [&](const Words& phrase) {
                                         return text::has_phrase(phrase, gist) &&
                                                (gist.size() > 1 || phrase.front() == gist.front());
                                     });
        if (is_short_for_it) {
            partly.push_back(std::move(directive));
        }
    }
    return partly.size() == 1 ? std::optional(std::move(partly.front()))
                              : order_to_go(state, npc, gist);
}

}  // namespace

std::optional<Directive> understand_order(const State& state, Ref npc, std::string_view words) {
    const Words gist = gist_of(text::plain_words(words));
    auto directive = gist.empty() ? std::nullopt : order_with_gist(state, npc, gist);
    if (directive || gist.size() < 2) {
        return directive;
    }
    if (gist[0] == "stop") {
        return order_with_gist(state, npc, {"stop"});
    }
    // "go to sleep", "go scrub the deck".
    const Words rest(gist.begin() + (gist[1] == "to" ? 2 : 1), gist.end());
    return gist[0] == "go" && !rest.empty() ? order_with_gist(state, npc, rest) : std::nullopt;
}

std::optional<happening::AskedAboutCrew::Menu> menu_named(std::string_view words) {
    using Menu = happening::AskedAboutCrew::Menu;
    const std::string name = joined(text::plain_words(words));
    if (name.empty()) {
        return Menu::orders;
    }
    if (is_among(name, "shift,shifts")) {
        return Menu::shifts;
    }
    return name == "priorities" ? std::optional(Menu::priorities) : std::nullopt;
}

}  // namespace stanze::world
