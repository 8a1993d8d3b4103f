#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tests/world/table.hpp"
#include "world/edits/carry_over.hpp"

// These help to test what stays in a player's view, and what takes time.
namespace stanze::tests {

inline bool has_text(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

inline Overlay overlay_seen_by(Table& table, int player = 0) {
    const world::PrivateView view = table.game().private_view(Table::id(player), in_english);
    return view.overlay ? *view.overlay : Overlay{};
}

inline QuestionView question_put_to(Table& table, int player = 0) {
    return overlay_seen_by(table, player).question.value_or(QuestionView{});
}

// Returns what player 0 reads in the second in which these words come.
inline std::string wait_until_told(Table& table, std::string_view words) {
    for (int second = 0; second < 120; ++second) {
        if (std::string read = table.let_pass(1); has_text(read, words)) {
            return read;
        }
    }
    throw Failure("Nobody was told: " + std::string(words));
}

// The same game goes on in an edited world.
inline Table reopened_in(const Table& table, world::World edited) {
    std::vector<Fact> facts = table.facts();
    for (const Fact& change : world::carry_over(edited, facts, false).changes) {
        std::erase_if(facts, [&](const Fact& fact) {
            return fact == Fact{change.aspect, change.subject, change.item, fact.value};
        });
        if (change.value) {
            facts.push_back(change);
        }
    }
    return Table(std::move(edited), facts);
}

}  // namespace stanze::tests
