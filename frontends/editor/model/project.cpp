#include "frontends/editor/model/project.hpp"

#include <fmt/core.h>

#include "agents/runtime/files.hpp"
#include "agents/runtime/secrets.hpp"
#include "frontends/editor/model/entries.hpp"
#include "frontends/editor/model/saved_games.hpp"
#include "schema/text/text.hpp"
#include "world/story/story.hpp"

namespace stanze::editor {

namespace fs = std::filesystem;

Project::Project(WorldLocation location)
    : location_(std::move(location)),
      on_disk_(location_.read()),
      history_(open()),
      saved_(on_disk_ ? root() : Json()),
      opened_(saved_),
      backed_up_(root()) {
    recover();
}

JsonFile Project::open() {
    if (on_disk_) {
        return parsed(*on_disk_);
    }
    constexpr std::size_t distinct_enough = 12;
    const std::string title = text::single_line(location_.name());
    return {.root = new_world(title, title + ' ' + agents::random_word(distinct_enough))};
}

JsonFile Project::parsed(const std::string& text) const {
    const std::string file = location_.path();
    if (story::is_story(text)) {
        throw Failure(fmt::format("{} is an Inform story, which only Inform can edit.", file));
    }
    auto json_file = JsonFile::parse(text);
    if (!json_file) {
        throw Failure(json_file.error().to_string(file));
    }
    if (!json_file->root.is(Json::Type::object)) {
        throw Failure(fmt::format("{} is no world: a world file begins with {{.", file));
    }
    if (json_file->root["format"].number() > 1) {
        throw Failure(fmt::format("{} is in a format that needs a newer Stanze.", file));
    }
    return std::move(*json_file);
}

void Project::recover() {
    const fs::path& file = location_.unsaved_file();
    if (!fs::exists(file)) {
        return;
    }
    const std::string text = agents::read_file(file);
    if (auto unsaved = JsonFile::parse(text); unsaved && text != on_disk_) {
        history_.record("Recover unsaved work", std::move(*unsaved));
        history_.end_gesture();
        backed_up_ = root();
        is_behind_file_ =
            on_disk_ && fs::last_write_time(location_.path()) > fs::last_write_time(file);
        notices_.push_back(fmt::format("Your unsaved work is back{}. Undo goes to the saved world.",
                                       is_behind_file_ ? ", but the file has changed since" : ""));
    }
}

const NameIndex& Project::names() {
    if (!names_ || !names_->root().is_same(root())) {
        names_.emplace(root());
    }
    return *names_;
}

void Project::edit(std::string what, Json root) {
    JsonFile next = json_file();
    next.root = with_saves_kept(next.root, std::move(root));
    history_.record(std::move(what), std::move(next));
}

std::string Project::import(const fs::path& file) {
    std::string name = location_.import(file);
    has_files_to_pack_ = location_.is_archive();
    return name;
}

void Project::save() {
    history_.end_gesture();
    if (is_saved() && fs::exists(location_.path())) {
        return;
    }
    if (const std::string text = json_file().text();
        text != on_disk_ || has_files_to_pack_ || !fs::exists(location_.path())) {
        // This throws rather than let a file be written that could not be opened again.
        parsed(text);
        if (location_.has_changed() || is_behind_file_) {
            notices_.push_back(
                fmt::format("Another program had changed the file. Its version is now {}.",
                            location_.copy_aside().filename().string()));
        }
        location_.write(text);
        on_disk_ = text;
        is_behind_file_ = has_files_to_pack_ = false;
    }
    saved_ = root();
    discard_backup();
}

void Project::back_up() {
    if (root().is_same(backed_up_)) {
        return;
    }
    if (is_saved()) {
        discard_backup();
    } else {
        agents::make_private_folder(location_.unsaved_file().parent_path());
        agents::replace_file(location_.unsaved_file(), json_file().text());
        backed_up_ = root();
    }
}

void Project::discard_backup() {
    std::error_code missing;
    fs::remove(location_.unsaved_file(), missing);
    backed_up_ = root();
}

void Project::reload_if_changed() {
    if (!is_saved() || !location_.has_changed()) {
        return;
    }
    is_behind_file_ = true;  // It stays so if the file cannot be read.
    const std::string text = location_.read().value_or("");
    if (text != on_disk_) {
        history_.end_gesture();
        history_.record("Read the changed file", parsed(text));
        history_.end_gesture();
        on_disk_ = text;
        opened_ = saved_ = root();
        notices_.emplace_back("Another program has changed the file. This is its version.");
    }
    is_behind_file_ = false;
}

}  // namespace stanze::editor
