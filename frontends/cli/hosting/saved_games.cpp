#include "frontends/cli/hosting/saved_games.hpp"

#include <algorithm>
#include <cctype>
#include <tuple>

#include <fmt/core.h>

#include "agents/runtime/folders.hpp"
#include "agents/runtime/secrets.hpp"
#include "frontends/cli/hosting/world_origin.hpp"
#include "schema/text/text.hpp"
#include "server/host/data_folder.hpp"
#include "server/store/database_file.hpp"

namespace stanze::cli {
namespace {

namespace fs = std::filesystem;
using server::DataFolder;

constexpr double least_likeness = 0.5;

struct SavedGame {
    explicit SavedGame(const fs::path& data_folder)
        : folder(data_folder),
          origin(WorldOrigin::noted_in(folder)),
          identity(server::stored_identity(folder / DataFolder::database_name)) {}

    fs::path folder;
    WorldOrigin origin;
    std::optional<std::string> identity;  // It is missing if the database is lost or damaged.
};

struct WorldProfile {
    explicit WorldProfile(const LoadedWorld& loaded)
        : origin(WorldOrigin::of(loaded)),
          identity(loaded.identity()),
          is_story(loaded.is_story()),
          title(is_story ? "" : loaded.native_world()->title) {}

    bool has_id() const { return identity != title; }
    bool resembles(const SavedGame& game) const {
        return origin.likeness_to(game.origin) >= least_likeness;
    }

    // A renamed world has no id and a new title, or the old title and its first id.
    bool could_have_renamed(const SavedGame& game) const {
        return !is_story && game.identity && !game.identity->starts_with(story::identity_start) &&
               (!has_id() || game.identity == title) && resembles(game);
    }

    WorldOrigin origin;
    std::string identity;
    bool is_story;
    std::string title;
};

fs::path games_folder() {
    return agents::user_data_folder() / "worlds";
}

std::vector<fs::path> game_folders() {
    std::error_code missing;
    std::vector<fs::path> folders(fs::directory_iterator(games_folder(), missing), {});
    std::ranges::sort(folders);
    return folders;
}

// The name is readable, yet different for any two seeds.
fs::path folder_named(const std::string& identity, const std::string& seed) {
    std::string name;
    for (const unsigned char c : identity.substr(0, 40)) {
        name += c < 0x80 && std::isalnum(c) != 0 ? static_cast<char>(std::tolower(c)) : '-';
    }
    return games_folder() /
           fmt::format("{}.{}", name, agents::derived_word("world", seed).substr(0, 8));
}

// A file with faults is somebody's work in progress, and keeps its game.
bool has_lost_its_world(const SavedGame& game) {
    if (std::error_code unreadable; !fs::exists(game.origin.path, unreadable)) {
        return !unreadable;
    }
    try {
        const WorldProfile there(LoadedWorld{game.origin.path});
        return there.identity != game.identity && !there.could_have_renamed(game);
    } catch (const Failure&) {
        return false;
    }
}

bool could_have_moved(const WorldProfile& world, const SavedGame& game) {
    // A file that was already there when the game was last played from another is not that other.
    const bool is_older = world.origin.made_at != 0 && world.origin.made_at < game.origin.seen_at;
    return world.identity == game.identity &&
           (world.has_id() || (world.resembles(game) && !is_older));
}

// These are the ways in which a saved game can be a world's, from the weakest to the strongest.
enum class Match { none, moved, renamed_in_place, damaged_in_place, in_place, same_file };

int strength_of(Match match) {
    return static_cast<int>(match);
}

Match match_of(const WorldProfile& world, const SavedGame& game) {
    if (world.origin.is_same_file_as(game.origin) &&
        (game.identity == world.identity || world.could_have_renamed(game))) {
        return Match::same_file;
    }
    if (game.origin.path == world.origin.path) {
        if (!game.identity) {
            return Match::damaged_in_place;
        }
        if (game.identity == world.identity) {
            return Match::in_place;
        }
        return world.could_have_renamed(game) ? Match::renamed_in_place : Match::none;
    }
    // A restored backup names no file, and is known by the name of its folder.
    if (game.origin.path.empty()) {
        return game.folder == folder_named(world.identity, world.identity) ? Match::moved
                                                                           : Match::none;
    }
    if (!could_have_moved(world, game)) {
        return Match::none;
    }
    // A story's identity is its whole program, so each copy is the same story.
    return world.is_story || has_lost_its_world(game) ? Match::moved : Match::none;
}

std::size_t shared_ending(const std::string& first, const std::string& second) {
    return static_cast<std::size_t>(
        std::mismatch(first.rbegin(), first.rend(), second.rbegin(), second.rend()).first -
        first.rbegin());
}

fs::path new_folder_for(const WorldProfile& world) {
    for (int attempt = 0;; ++attempt) {
        fs::path folder = folder_named(
            world.identity,
            fmt::format("{}\n{}\n{}", world.identity, world.origin.path.native(), attempt));
        const SavedGame there(folder);
        if (there.origin.path.empty() &&
            there.identity.value_or(world.identity) == world.identity) {
            return folder;
        }
    }
}

}  // namespace

std::vector<fs::path> folders_played_from(const std::string& world) {
    const fs::path path = real_path_of_world(world);
    std::vector<fs::path> folders = game_folders();
    std::erase_if(folders, [&](const fs::path& folder) {
        return WorldOrigin::noted_in(folder).path != path;
    });
    return folders;
}

UsualFolder usual_folder_of(const LoadedWorld& loaded) {
    const WorldProfile world(loaded);
    std::tuple<int, double, std::size_t> best{};
    fs::path found;
    std::string remark;
    for (const fs::path& folder : game_folders()) {
        const SavedGame game(folder);
        const Match match = match_of(world, game);
        const std::tuple rank{strength_of(match), world.origin.likeness_to(game.origin),
                              shared_ending(world.origin.path, game.origin.path)};
        if (match != Match::none && rank > best) {
            best = rank;
            found = folder;
        } else if (game.identity == world.identity && world.resembles(game) &&
                   !game.origin.path.empty()) {
            remark = fmt::format(
                "This file gets a game of its own. To carry on that of {} instead, add: --data {}",
                game.origin.path.string(), folder.string());
        }
    }
    return found.empty() ? UsualFolder{new_folder_for(world), remark} : UsualFolder{found};
}

std::string identity_expected_in(const fs::path& data_folder, const LoadedWorld& loaded) {
    const WorldProfile world(loaded);
    const SavedGame game(data_folder);
    const bool is_its_file =
        game.origin.path == world.origin.path || world.origin.is_same_file_as(game.origin);
    if (is_its_file && world.could_have_renamed(game)) {
        return game.identity.value_or(world.identity);
    }
    if (!is_its_file && game.identity == world.identity && !world.has_id() &&
        !world.resembles(game)) {
        throw Failure(fmt::format(
            R"(The data folder {} belongs to another world with the same title, {}; choose another folder.)",
            data_folder.string(), text::single_line(game.origin.path.native())));
    }
    return world.identity;
}

void follow_retitling(const fs::path& data_folder, const LoadedWorld& loaded) {
    if (const std::string earlier = identity_expected_in(data_folder, loaded);
        earlier != loaded.identity()) {
        const DataFolder locked(data_folder);
        server::check_database(locked.database_file(), earlier);
        server::change_stored_identity(locked.database_file(), loaded.identity());
    }
}

}  // namespace stanze::cli
