#pragma once

#include <functional>

#include "frontends/editor/model/blanks.hpp"
#include "frontends/editor/model/checks/examiner.hpp"
#include "frontends/editor/model/project.hpp"
#include "frontends/editor/window/media/gallery.hpp"

namespace stanze::editor {

enum class Page : std::uint8_t {
    map,
    rooms,
    things,
    characters,
    dialogues,
    costumes,
    rules,
    quests,
    flags,
    images,
    sounds,
    world,
    proof,
    play
};

// What all sections share: the world, what is selected in it, and what the author is told.
class Desk {
public:
    // It draws its widgets, and is true when it is done.
    struct Dialog {
        std::string title;
        std::function<bool()> draw;
    };

    Desk(Project& project, SDL_Renderer& renderer);

    // These stay as they are for the whole frame: an edit takes effect after it.
    Json root() const { return project.root(); }
    const Names& names() { return project.names(); }
    const Findings& findings() const { return *findings_; }
    bool are_findings_current() const { return findings_->root.is_same(root()); }

    void edit(std::string what, Json root);
    void set(const Path& path, const Json& value);          // An absent value takes it out.
    void add(const std::string& what, const Added& added);  // And selects what is new.

    // The key or position that is selected in "rooms", "rules" and so on; the first if it is gone.
    std::string selected(const std::string& collection);
    void select(const Path& entry) { selections_[entry.at(0)] = entry.at(1); }

    // Opens the section that has it, and makes its field show.
    void go_to(const Path& path);
    void reveal(Path path, bool is_for_typing = false);
    const Path& revealed() const { return revealed_; }  // For a few frames.
    bool wants_typing() const { return wants_typing_; }
    bool is_glowing(const Path& path) const;

    // Copies it into the world's folder, and returns its name there.
    std::optional<std::string> import(const std::filesystem::path& file);
    void refresh_assets() { are_assets_stale_ = true; }

    void say(std::string text, bool is_bad = false);

    // False, with the author told why, if the task throws.
    bool attempt(const std::function<void()>& task);

    void begin_frame();
    void end_frame();
    bool is_moving() const;

    Project& project;
    SDL_Renderer& renderer;
    graphical::Studio studio{renderer};
    Gallery gallery{project.home(), studio};
    Page page = Page::map;
    std::optional<Dialog> dialog;
    std::string status;
    bool is_status_bad = false;

    // For the section in view to take up.
    std::optional<Path> to_place;                   // A thing or character, by a click in a room.
    std::optional<std::vector<std::string>> route;  // To step through.
    std::vector<std::string> dropped;               // Files that have just been imported.

private:
    Examiner examiner_{project.home().folder()};
    Json examined_;
    std::shared_ptr<const Findings> findings_;
    std::optional<std::pair<std::string, Json>> edit_;
    std::map<std::string, std::string> selections_;
    Path revealed_;
    Path glowing_;
    int frames_to_reveal_ = 0;
    double glow_until_ = 0;
    bool wants_typing_ = false;
    bool are_assets_stale_ = false;
    unsigned active_widget_ = 0;
};

// One of the editor's tabs.
class Section {
public:
    explicit Section(Desk& desk) : desk(desk) {}
    virtual ~Section() = default;

    virtual void draw() = 0;
    virtual void handle(const SDL_Event& /*event*/) {}
    virtual void leave() {}

    // It needs frames though nothing is done.
    virtual bool is_moving() const { return false; }

protected:
    Desk& desk;
};

}  // namespace stanze::editor
