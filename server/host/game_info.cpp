#include "server/host/game_info.hpp"

#include <algorithm>
#include <random>

#include "schema/lookup.hpp"
#include "schema/protocol/avatars.hpp"
#include "world/narrator/reports.hpp"
#include "world/native/native_game.hpp"
#include "world/story/games/shared_story.hpp"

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

// The lobby has no game yet, so variables are shown as they start.
std::string text_of_role(const world::World& world, const world::Role& role, Language language) {
    const world::State state(world);
    const world::InLanguage reading(state, language);
    return world::describe::role(state, world::none, role);
}

std::string translated_name(const world::World& world, const std::string& original,
                            Language language) {
    const world::Translation* translation = world.translation_into(language);
    if (translation == nullptr) {
        return original;
    }
    if (const std::string* text = find_under(translation->texts, original)) {
        return *text;
    }
    for (std::size_t room = 0; room < world.room_count; ++room) {
        if (world.entities[room].name == original) {
            return translation->entities[room].name;
        }
    }
    return original;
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
    game_info.translated = [&world](const std::string& original, Language language) {
        return translated_name(world, original, language);
    };
    if (world.players) {
        const auto as_seats = [](world::Value count) {
            return static_cast<int>(std::min<world::Value>(count, limits::seats_of_a_party));
        };
        game_info.is_for_parties = true;
        game_info.least_seats = as_seats(world.players->min);
        game_info.most_seats = as_seats(world.players->max);
    }
    for (const world::Role& role : world.roles) {
        game_info.roles.push_back({role.name, [&world, &role](Language language) {
                                       return text_of_role(world, role, language);
                                   }});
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
