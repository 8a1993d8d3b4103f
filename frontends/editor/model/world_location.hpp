#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "agents/runtime/files.hpp"
#include "schema/protocol/assets.hpp"
#include "server/host/stamps.hpp"

namespace stanze::editor {

// A WorldLocation reads and writes the place where a world is kept: a file in a folder, or an
// archive. It never overwrites an asset, and throws Failure when something goes wrong.
class WorldLocation {
public:
    // The world need not exist yet. Backups and unpacked archives go below `work_folder`.
    WorldLocation(const std::filesystem::path& world, const std::filesystem::path& work_folder);

    const std::filesystem::path& path() const { return path_; }
    const std::filesystem::path& folder() const { return folder_; }
    const std::filesystem::path& unsaved_file() const { return unsaved_; }
    bool is_archive() const { return is_archive_; }
    std::string name() const;

    // Locks the world while the result lives, since two editors would share one backup.
    agents::FileDescriptor lock() const;

    // Returns nothing if there is no such world yet.
    std::optional<std::string> read();
    void write(const std::string& text);

    // Says whether another program has written the file since this object last read or wrote it.
    bool has_changed() const;

    // Copies that program's version to a file beside it, and returns that file.
    std::filesystem::path copy_aside() const;

    // Returns the names that a world file would use for them, sorted.
    std::vector<std::string> assets(Medium medium) const;

    // Says whether any of these differs from when it was last seen, and notes how each is now.
    using Stamps = server::Stamps;
    bool have_changed(const std::vector<std::string>& assets, Stamps& seen) const;
    bool have_translations_changed(Stamps& seen) const;  // One may also have come or gone.

    // Copies a file into the world's folder, unless it is there, and returns its name there.
    std::string import(const std::filesystem::path& file) const;

private:
    std::filesystem::path path_;
    std::filesystem::path folder_;
    std::filesystem::path unsaved_;
    bool is_archive_ = false;
    server::Stamp seen_{};
};

// Tells images, sounds and typefaces apart by the file's extension.
std::optional<Medium> medium_of(const std::filesystem::path& file);

}  // namespace stanze::editor
