#pragma once

#include <memory>
#include <optional>
#include <string>

#include "server/archives/translation_files.hpp"
#include "server/archives/zipped_story.hpp"
#include "server/assets/asset_store.hpp"

namespace stanze::cli {

// This finds the bytes behind a WORLD argument: in a file and the folder around it, in a world's
// archive, or in a zip file that holds a story.
class WorldSource {
public:
    // Throws a Failure for an archive that is refused.
    explicit WorldSource(std::string path);

    const std::string& path() const { return path_; }

    // Names the world file for messages, as if an archive were a folder.
    std::string file_name() const;
    server::Extent extent() const;  // It is where those bytes are, or a story's whole zip.

    // Stops one byte past the limit for a world or a story, so that the loader can refuse the file.
    std::string read() const;
    server::AssetStore assets_of(const world::World& world) const;
    server::TranslationExtents translations() const;
    std::string name_of(const std::string& file) const;      // The file is in the world's folder.
    bool is_archive() const { return archive_ != nullptr; }  // A zipped story is not one.

private:
    std::string path_;
    std::shared_ptr<const server::Archive> archive_;
    std::optional<server::ZippedStory> story_;
};

}  // namespace stanze::cli
