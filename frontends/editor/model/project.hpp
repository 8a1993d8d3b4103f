#pragma once

#include "frontends/editor/model/files/home.hpp"
#include "frontends/editor/model/history.hpp"
#include "frontends/editor/model/names.hpp"

namespace stanze::editor {

// A world that is open in the editor. What goes wrong with its files is a Failure.
class Project {
public:
    // A world that does not exist yet starts with one room. Unsaved work comes back as an edit.
    explicit Project(Home home);

    const Home& home() const { return home_; }
    History& history() { return history_; }
    const Manuscript& manuscript() const { return history_.now(); }
    Json root() const { return manuscript().root; }

    // It holds until the next call after an edit.
    const Names& names();

    // What it did is for the Undo menu: "Move brass key".
    void edit(std::string what, Json root);

    // Returns its name in the world's folder.
    std::string import(const std::filesystem::path& file);

    bool is_saved() const { return root().is_same(saved_) && !has_files_to_pack_; }
    void save();

    // Keeps unsaved work for after a crash.
    void back_up();
    void discard_backup();

    // With no unsaved work, takes up what another program has written, as an edit.
    void follow_file();

    // What the author should know of, once each.
    std::vector<std::string> take_news() { return std::exchange(news_, {}); }

private:
    Manuscript open();
    Manuscript parsed(const std::string& text) const;
    void recover();

    Home home_;
    std::optional<std::string> on_disk_;
    History history_;
    Json saved_;
    Json backed_up_;
    bool is_behind_file_ = false;
    bool has_files_to_pack_ = false;
    std::optional<Names> names_;
    std::vector<std::string> news_;
};

}  // namespace stanze::editor
