#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "frontends/cli/input/loaded_world.hpp"

// These work out which saved game belongs to which world. docs/hosting.md has the rules.
namespace stanze::cli {

// Lists this user's games that were last played from the file. The file is not opened.
std::vector<std::filesystem::path> folders_played_from(const std::string& world);

struct UsualFolder {
    std::filesystem::path path;
    std::string remark;  // It says why the game is new, if the player may expect an old one.
};

// Returns where a world's game is kept if no folder is named. This changes nothing.
UsualFolder usual_folder_of(const LoadedWorld& loaded);

// Returns the identity that the folder must hold to be this world's, which is an earlier one if the
// world has been retitled. Throws a Failure if it is another world's with the same title.
std::string identity_expected_in(const std::filesystem::path& data_folder,
                                 const LoadedWorld& loaded);

// Makes the folder of a retitled world take the new title.
void follow_retitling(const std::filesystem::path& data_folder, const LoadedWorld& loaded);

}  // namespace stanze::cli
