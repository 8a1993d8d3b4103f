#include "server/host/game_info.hpp"

#include <algorithm>
#include <random>

#include "schema/protocol/avatars.hpp"
#include "world/language/reports.hpp"
#include "world/model/blanks.hpp"
#include "world/native/native_game.hpp"
#include "world/story/games/shared_story.hpp"
#include "world/words/placeholders.hpp"

namespace stanze::server {
namespace {

std::vector<std::string> names_of_stock_avatars() {
    std::vector<std::string> names;
    names.reserve(stock_avatars.size());
    for (const StockAvatar& avatar : stock_avatars) {
        names.emplace_back(avatar.name);
    }
    return names;
}

}  // namespace

GameInfo game_info_of(const world::World& world) {
    GameInfo game_info{[&world] {
        return std::make_unique<world::NativeGame>(
            world, world::NativeGame::Options{.seed = std::random_device{}(),
                                              .keeps_belongings = true,
                                              .among_friends = true,
                                              .yields = true});
    }};
    if (world.players) {
        const auto as_seats = [](world::Value count) {
            return static_cast<int>(std::min<world::Value>(count, limits::seats_of_a_party));
        };
        game_info.is_for_parties = true;
        game_info.least_seats = as_seats(world.players->min);
        game_info.most_seats = as_seats(world.players->max);
    }
    for (const world::Role& role : world.roles) {
        // The lobby has no game yet, so variables are shown as they start.
        std::string text = world::describe::role(world, role);
        if (world::has_blanks(text)) {
            text = world::filled_in(world::State(world), world::none, text);
        }
        game_info.roles.push_back({role.name, std::move(text)});
    }
    for (const world::Symbol avatar : world.avatars) {
        game_info.avatars.push_back(world.symbols.name(avatar));
    }
    if (game_info.avatars.empty()) {
        game_info.avatars = names_of_stock_avatars();
    }
    return game_info;
}

GameInfo game_info_of(const story::Story& story, const std::string& title) {
    const auto make_game = [&story, title,
                            shared = std::weak_ptr<story::SharedMachine>()]() mutable {
        const auto machine =
            shared.expired() ? std::make_shared<story::SharedMachine>(story) : shared.lock();
        shared = machine;
        return std::make_unique<story::SharedStory>(
            story, story::StoryGame::Options{
                       title, std::random_device{}(), {.by_name_only = true}, machine});
    };
    return {.make_game = make_game,
            .has_shared_keyboard = true,
            .most_seats = 1,
            .avatars = names_of_stock_avatars()};
}

}  // namespace stanze::server
