#pragma once

#include <functional>

#include "frontends/editor/model/checks/background_checker.hpp"
#include "frontends/editor/model/counted_lines.hpp"
#include "frontends/editor/model/entries.hpp"
#include "frontends/editor/model/project.hpp"
#include "frontends/editor/window/state/asset_cache.hpp"

namespace stanze::editor {

// Each section of the editor has a tab. The list in editor.cpp gives their order.
enum class SectionId : std::uint8_t {
    map,
    rooms,
    things,
    characters,
    dialogues,
    costumes,
    rules,
    recipes,
    quests,
    flags,
    images,
    sounds,
    world,
    proof,
    play,
    misunderstood
};

// The EditorState is what all sections share: the world, its faults, the selection and the status
// line. An edit takes effect after the frame, so all widgets of one frame see one world.
class EditorState {
public:
    // A Dialog's function draws its widgets, and returns true when it is to close.
    struct Dialog {
        std::string title;
        std::function<bool()> draw;
    };

    EditorState(Project& project, SDL_Renderer& renderer);

    Json root() const { return project.root(); }
    const NameIndex& names() { return project.names(); }
    std::string name_of(const std::string& entity) {
        return names().label_of({"entity", "", entity});
    }
    const Findings& findings() const { return *findings_; }
    bool are_findings_current() const { return findings_->root.is_same(root()); }
    bool has_faults(const JsonPath& within) const;

    void edit(std::string what, Json root);
    void set(const JsonPath& path, const Json& value);  // An absent value removes what is there.
    void add(const std::string& what, const Added& added);  // This also selects the new entry.

    // The entry's id may follow its name. `follow_id` then mends a path for the next frame.
    void set_name(const JsonPath& entry, const std::string& name);
    void follow_id(JsonPath& path) const;

    // Returns the selected key or position in "rooms", "rules" and so on, or another if it is gone.
    std::string selected(const std::string& collection);
    void select(const JsonPath& entry) { selections_[entry.at(0)] = entry.at(1); }

    // `go_to` opens the section that has the path, and highlights its field. `reveal` only has the
    // forms unfold and scroll to it, for which it stays `revealed` for a few frames.
    void go_to(const JsonPath& path);
    void reveal(JsonPath path, bool is_for_typing = false);
    const JsonPath& revealed() const { return revealed_; }
    bool wants_typing() const { return wants_typing_; }
    bool is_highlighted(const JsonPath& path) const;

    // Copies a file into the world's folder and returns its name there, or says why it cannot.
    std::optional<std::string> import(const std::filesystem::path& file);
    void refresh_assets() { are_assets_stale_ = true; }

    void set_status(std::string text, bool is_bad = false);

    // If the task throws, this shows why in the status line and returns false.
    bool attempt(const std::function<void()>& task);
    bool save() {
        return attempt([this] { project.save(); });
    }

    void begin_frame();
    void end_frame();
    bool is_animating() const;

    Project& project;
    SDL_Renderer& renderer;
    graphical::UiContext ui_context{renderer};
    AssetCache assets{project.location(), ui_context};
    SectionId section = SectionId::map;
    std::optional<Dialog> dialog;
    std::string status;
    bool is_status_bad = false;
    bool shows_help = false;
    CountedLines counted_lines;
    std::vector<world::MisunderstandingCount> misunderstood_in_trials;
    std::vector<std::string> texts_to_show;  // They are not the world's, and may need more glyphs.

    // These are requests to the section in view, which takes them out.
    std::optional<JsonPath> to_place;               // A click in a room is to place this entity.
    std::optional<std::vector<std::string>> route;  // Play is to step through this.
    std::vector<std::string> dropped;               // These files were imported in this frame.

private:
    BackgroundChecker checker_{project.location().folder()};
    Json checked_;
    std::shared_ptr<const Findings> findings_;
    std::optional<std::pair<std::string, Json>> edit_;
    std::map<std::string, std::string> selections_;
    std::pair<std::string, std::string> next_id_change_;  // Each is an old id and a new one.
    std::pair<std::string, std::string> id_change_;
    JsonPath revealed_;
    JsonPath highlighted_;
    int frames_to_reveal_ = 0;
    double highlight_until_ = 0;
    bool wants_typing_ = false;
    bool are_assets_stale_ = false;
    unsigned active_widget_ = 0;
};

}  // namespace stanze::editor
