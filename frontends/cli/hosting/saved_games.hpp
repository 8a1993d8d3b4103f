#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "frontends/cli/playable.hpp"

// Which saved game is which world's. docs/hosting.md has the rules.
namespace stanze::cli {

// Those of this user's games that were last played from the file, which is not opened.
std::vector<std::filesystem::path> folders_played_from(const std::string& world);

struct UsualFolder {
    std::filesystem::path path;
    std::string remark;  // Says why the game is new, if the player may have expected an old one.
};

// Where a world's game is kept if no folder is named. This changes nothing.
UsualFolder usual_folder_of(const Playable& playable);

// The identity that the folder has to hold to be this world's: an earlier one if the world has been
// retitled. It throws a Failure if the folder is of another world with the same title.
std::string identity_expected_in(const std::filesystem::path& data_folder,
                                 const Playable& playable);

// Makes the folder of a retitled world take the new title.
void follow_retitling(const std::filesystem::path& data_folder, const Playable& playable);

}  // namespace stanze::cli
