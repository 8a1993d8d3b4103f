#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "server/archives/archive.hpp"
#include "world/translation/translations.hpp"

// These functions find and read the gettext files of a world, in its folder or in its archive.
namespace stanze::server {

// The keys are paths from the world's folder. A link that leads out of it has an extent with no
// path, since a world from elsewhere could otherwise have any file packed with it.
using TranslationExtents = std::map<std::string, Extent>;

TranslationExtents find_translations(const std::filesystem::path& folder_of_world);
TranslationExtents find_translations(const Archive& archive);

std::vector<world::TranslationFile> read_translations(const TranslationExtents& extents);

inline std::vector<world::TranslationFile> translation_files_in(
    const std::filesystem::path& folder_of_world) {
    return read_translations(find_translations(folder_of_world));
}

}  // namespace stanze::server
