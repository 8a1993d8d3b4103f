#pragma once

#include <string>

#include "schema/text/text.hpp"
#include "tests/support/worlds.hpp"
#include "world/parser/parser.hpp"
#include "world/parser/recall.hpp"

namespace stanze::tests {

// A Typist shows how lines are read in a world, without carrying them out.
class Typist {
public:
    Typist(const world::World& world, Language language)
        : state_(world), player_(state_.find_or_add_player({"@0"})), typing_(state_, language) {
        state_.name_player(player_, "p0");
        state_.set_played(player_, true);
        state_.set({world::Aspect::place, player_}, index_of(world.start));
        state_.set({world::Aspect::seen, player_, index_of(world.start)}, 1);
    }

    // Returns "put coin box; look" for the line's commands, by their ids. A refusal is "?" with the
    // words in doubt, and then ">" with any suggestion.
    std::string read(std::string line) {
        std::vector<std::string> all;
        while (!line.empty()) {
            const auto [actions, rest] = world::read_first_command(state_, player_, memory_, line);
            if (!actions) {
                const world::Refusal& refusal = actions.error();
                all.push_back('?' + refusal.word +
                              (refusal.suggestion.empty() ? "" : '>' + refusal.suggestion));
                break;
            }
            world::remember(state_, memory_, *actions);
            for (const world::Action& action : *actions) {
                all.push_back(text::single_line(text::join(
                    std::vector{action.verb, action.count > 1 ? std::to_string(action.count) : "",
                                state_.id_of(action.thing).value, state_.id_of(action.target).value,
                                action.direction, action.answer.value_or(action.text)},
                    " ")));
            }
            line = std::string(rest);
        }
        return text::join(all, "; ");
    }

private:
    world::State state_;
    world::Ref player_;
    world::InLanguage typing_;
    world::ParserMemory memory_;
};

}  // namespace stanze::tests
