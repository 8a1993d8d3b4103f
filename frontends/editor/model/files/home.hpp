#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "agents/runtime/files.hpp"
#include "schema/protocol/assets.hpp"
#include "server/host/stamps.hpp"

namespace stanze::editor {

// Where a world is kept: a file in a folder, or an archive. What goes wrong is a Failure.
class Home {
public:
    // It need not exist yet. The workshop is a folder for what is not the author's to look after.
    Home(const std::filesystem::path& world, const std::filesystem::path& workshop);

    const std::filesystem::path& path() const { return path_; }  // Of the file or the archive.
    const std::filesystem::path& folder() const { return folder_; }
    const std::filesystem::path& unsaved_file() const { return unsaved_; }
    bool is_archive() const { return is_archive_; }
    std::string name() const;

    // For as long as an editor has it open, since two would share their unsaved work.
    agents::FileDescriptor claim() const;

    // Nothing if there is no such world yet.
    std::optional<std::string> read();
    void write(const std::string& text);

    // Whether another program has written it since this object last read or wrote it.
    bool has_changed() const;

    // Sets that program's work aside, and returns where.
    std::filesystem::path keep_copy() const;

    // By their names in the world file, sorted.
    std::vector<std::string> assets(Medium medium) const;

    // Copies it into the folder, unless it is there, and returns its name. Nothing is overwritten.
    std::string import(const std::filesystem::path& file) const;

private:
    std::filesystem::path path_;
    std::filesystem::path folder_;
    std::filesystem::path unsaved_;
    bool is_archive_ = false;
    server::Stamp seen_{};
};

// By its ending.
std::optional<Medium> medium_of(const std::filesystem::path& file);

}  // namespace stanze::editor
