#include "world/language/lines_of_minds.hpp"

#include <algorithm>

#include "world/model/blanks.hpp"
#include "world/words/placeholders.hpp"

namespace stanze::world {
namespace {

bool is_in_its_lines(const Society& society, const MindDescription& mind,
                     const std::string& blank) {
    const auto has_it = [&](const std::string& line) {
        return line.find(blank) != std::string::npos;
    };
    const auto any_has_it = [&](const std::vector<std::string>& lines) {
        return std::ranges::any_of(lines, has_it);
    };
    return any_has_it(mind.greetings) ||
           std::ranges::any_of(mind.answers, [&](const auto& any) { return has_it(any.say); }) ||
           std::ranges::any_of(mind.phrases,
                               [&](const auto& any) { return any_has_it(any.lines); }) ||
           std::ranges::any_of(society.needs, any_has_it, &Need::thoughts) ||
           std::ranges::any_of(society.activities, [&](const auto& entry) {
               const Activity& activity = entry.second.known;
               return any_has_it(activity.emotes) || any_has_it(activity.remarks) ||
                      any_has_it(activity.thoughts) || has_it(activity.name);
           });
}

}  // namespace

std::string line_of_mind(const State& state, Ref speaker, const std::string& words) {
    const Society& society = state.world().society;
    const auto mind = society.minds.find(speaker);
    if (mind == society.minds.end()) {
        return words;
    }
    return with_blanks_filled(words, [&](std::string_view blank, std::string& whole) {
        return blank != "name" &&
               is_in_its_lines(society, mind->second.description, '{' + std::string(blank) + '}') &&
               append_placeholder(state, none, blank, whole);
    });
}

}  // namespace stanze::world
