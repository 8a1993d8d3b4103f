#include "world/proof/route.hpp"

#include <fmt/core.h>

#include "schema/text/names.hpp"
#include "world/language/interpreter.hpp"
#include "world/language/phrasing.hpp"
#include "world/rules/clock.hpp"
#include "world/rules/dialogue.hpp"
#include "world/rules/progress.hpp"

namespace stanze::world::proof {
namespace {

void type(Route& route, Turn& turn, const Action& action) {
    const State& state = route.state;
    const std::string line = command_text(state, turn.actor(), action);
    const bool is_first = turn.actor() == *state.present_players().begin();
    route.lines.push_back(is_first ? line : fmt::format("{}> {}", state[turn.actor()].name, line));
    ParserMemory memory;
    turn.contain([&] { obey(turn, memory, Line{line}); });
}

}  // namespace

Route gather_players(const World& world, Value count) {
    Route route{.state = State(world)};
    for (Value number = 1; number <= count; ++number) {
        const Ref player = route.state.find_or_add_player(EntityId::of_player(CharacterId{number}));
        route.state.name_player(
            player, number == 1 ? std::string(default_player_name) : fmt::format("p{}", number));
        route.state.set_played(player, true);
        Turn turn(route.state, player);
        turn.move(player, world.start);
        turn.contain([&] { start_if_new(turn); });
        route.ending = number == 1 ? turn.ending : route.ending;
        if (number > 1) {
            route.lines.push_back(
                fmt::format("p{}>{}", number, world.rules.knows("look") ? "" : " look"));
        }
    }
    return route;
}

Route follow(Route route, const std::vector<const Move*>& moves) {
    State& state = route.state;
    for (const Move* move : moves) {
        Turn turn(state, move->actor);
        if (move->kind == Move::Kind::hour) {
            route.lines.emplace_back("wait 1 hour");
            for (Value second = 0; second < state.world().clock.seconds_in_an_hour; ++second) {
                pass_second(turn);
            }
        } else {
            const Symbol choice = move->action.choice;
            if (choice != Symbol::empty && number_listed_for(state, move->actor, choice) == 0) {
                type(route, turn, {verb::choose});
            }
            type(route, turn, move->action);
        }
        route.ending = turn.ending;
    }
    return route;
}

}  // namespace stanze::world::proof
