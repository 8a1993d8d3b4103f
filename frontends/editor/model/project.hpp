#pragma once

#include "frontends/editor/model/following_ids.hpp"
#include "frontends/editor/model/history.hpp"
#include "frontends/editor/model/names.hpp"
#include "frontends/editor/model/world_location.hpp"

namespace stanze::editor {

// A Project is a world that is open in the editor, with its history. It loses neither unsaved work
// nor another program's changes to the file, and throws Failure when a file cannot be used.
class Project {
public:
    // A world that does not exist yet starts with one room. Unsaved work comes back as an edit.
    explicit Project(WorldLocation location);

    const WorldLocation& location() const { return location_; }
    History& history() { return history_; }
    const JsonFile& json_file() const { return history_.now(); }
    Json root() const { return json_file().root; }

    // The reference is valid until the first call after an edit.
    const NameIndex& names();

    // `what` names the step for the Undo button, as in "Move brass key".
    void edit(std::string what, Json root);

    EarlierVersions earlier_versions() const { return {opened_, saved_}; }

    // Copies an image, a sound or a typeface into the world's folder, and returns its name there.
    std::string import(const std::filesystem::path& file);

    bool is_saved() const { return root().is_same(saved_) && !has_files_to_pack_; }
    void save();

    // Writes unsaved work to a file, from which the next start recovers it.
    void back_up();
    void discard_backup();

    // Reads what another program has written, as an edit, unless there is unsaved work.
    void reload_if_changed();

    // Returns the messages for the author that have come up since the last call.
    std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }

private:
    JsonFile open();
    JsonFile parsed(const std::string& text) const;
    void recover();

    WorldLocation location_;
    std::optional<std::string> on_disk_;
    History history_;
    Json saved_;
    Json opened_;
    Json backed_up_;
    bool is_behind_file_ = false;
    bool has_files_to_pack_ = false;
    std::optional<NameIndex> names_;
    std::vector<std::string> notices_;
};

}  // namespace stanze::editor
