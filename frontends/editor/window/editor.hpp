#pragma once

#include <span>

#include "frontends/editor/window/sections/sections.hpp"
#include "frontends/editor/window/sharing.hpp"
#include "frontends/editor/window/toolkit/toolkit.hpp"

namespace stanze::editor {

// Returns the tabs from left to right.
std::span<const Tab> tabs();

// The Editor draws all that is in the window: the bar, the section in view, its help and the
// faults. It has no loop of its own, so a test can give it events and ask for frames.
class Editor {
public:
    Editor(Project& project, SDL_Window& window, SDL_Renderer& renderer, Services services);

    // Returns false if a frame has to be drawn before the next event.
    bool handle(const SDL_Event& event);
    void draw_frame();

    // Backs up unsaved work and notices changes on disk. It is to be called about once a second.
    void sync_files();

    bool is_animating() const;
    bool is_done() const { return is_done_; }
    std::string title() const;
    EditorState& state() { return state_; }

private:
    Section& section() const { return *sections_.at(shown_); }
    void draw_bar();
    void draw_tabs();
    void draw_faults();
    void go_to(const Finding& finding);
    void draw_verdict();
    void take_shortcuts();
    void save();
    void undo_or_redo(bool is_undo);
    void ask_to_quit();

    Toolkit toolkit_;
    EditorState state_;
    Sharing sharing_;
    std::map<SectionId, std::unique_ptr<Section>> sections_;
    SectionId shown_ = SectionId::map;
    Json glyphs_taken_from_;
    WorldLocation::Stamps translations_;
    std::function<void()> after_frame_;
    std::size_t next_fault_ = 0;
    bool is_done_ = false;
};

}  // namespace stanze::editor
