#pragma once

#include <functional>
#include <memory>
#include <string>
#include <variant>

#include "frontends/cli/input/world_source.hpp"
#include "server/host/game_info.hpp"
#include "server/host/stamps.hpp"
#include "world/game.hpp"
#include "world/model/world.hpp"
#include "world/story/story.hpp"

namespace stanze::cli {

// This is what a WORLD argument names, loaded and ready to make games of: a native world, packed or
// not, or an Inform story. The content says which, and not the file's name.
class LoadedWorld {
public:
    // Throws a Failure with a line for each fault.
    explicit LoadedWorld(std::string path);
    LoadedWorld(const LoadedWorld&) = delete;
    LoadedWorld& operator=(const LoadedWorld&) = delete;
    ~LoadedWorld() = default;

    bool is_story() const { return std::holds_alternative<story::Story>(contents_); }
    const std::string& identity() const;
    const world::World* native_world() const { return std::get_if<world::World>(&contents_); }

    // This lets a world that has been retitled carry on its running game.
    void keep_identity(std::string identity);

    const WorldSource& source() const { return source_; }

    // The files' stamps are from before they were read, so that no later change is missed.
    server::Stamps stamps() const;
    server::AssetStore assets() const;

    // Both return a line for each fault of a translation, and the second for each file that cannot
    // be served too.
    const std::vector<std::string>& warnings() const { return warnings_; }
    std::vector<std::string> warnings_about(const server::AssetStore& assets) const;

    // This object must outlive the games. `rooms` is the option as given, or empty.
    std::unique_ptr<world::Game> hosted_game(const std::string& rooms, bool among_friends) const;

    server::GameInfo game_info() const;

    // The game calls on_wait when a player waits. Without one, it moves its clock by itself.
    std::unique_ptr<world::Game> solo_game(unsigned seed,
                                           const std::function<void(std::int64_t)>& on_wait) const;

private:
    void load_world(std::string bytes);

    server::Stamps stamps_;
    WorldSource source_;
    std::vector<std::string> warnings_;
    std::variant<world::World, story::Story> contents_;
};

server::AssetStore assets_of(const story::Story& story);

// Returns "9 of 12 texts translated, 2 missing, 1 fuzzy."
std::string describe_counts(const world::TranslationReport& report);

}  // namespace stanze::cli
