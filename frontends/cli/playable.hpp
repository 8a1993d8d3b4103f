#pragma once

#include <functional>
#include <memory>
#include <string>
#include <variant>

#include "frontends/cli/world_source.hpp"
#include "server/host/stamps.hpp"
#include "server/parties/programme.hpp"
#include "world/game.hpp"
#include "world/model/world.hpp"
#include "world/story/story.hpp"

namespace stanze::cli {

// What a WORLD argument names: a native world, packed or not, or an Inform story, known by its
// content.
class Playable {
public:
    // Its Failure has a line for each fault.
    explicit Playable(std::string path);
    Playable(const Playable&) = delete;
    Playable& operator=(const Playable&) = delete;
    ~Playable() = default;

    bool is_story() const { return std::holds_alternative<story::Story>(contents_); }
    const std::string& identity() const;
    const world::World* native_world() const { return std::get_if<world::World>(&contents_); }

    // For a world that has been retitled while its game is running.
    void keep_identity(std::string identity);

    const WorldSource& source() const { return source_; }

    // Of its file before that was read, and of its assets now.
    server::Stamps stamps() const;
    server::AssetStore assets() const;

    // A line for each file that cannot be served.
    std::vector<std::string> warnings_about(const server::AssetStore& assets) const;

    // This object must outlive the games. `rooms` is the option as given, or empty.
    std::unique_ptr<world::Game> hosted_game(const std::string& rooms, bool among_friends) const;

    server::Programme programme() const;

    // With nothing to tell of a wish to wait, the game lets the time pass by itself.
    std::unique_ptr<world::Game> solo_game(unsigned seed,
                                           const std::function<void(std::int64_t)>& on_wait) const;

private:
    server::Stamp stamp_;
    WorldSource source_;
    std::variant<world::World, story::Story> contents_;
};

server::AssetStore assets_of(const story::Story& story);

}  // namespace stanze::cli
