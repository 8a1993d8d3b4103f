#pragma once

#include "frontends/editor/window/sharing.hpp"
#include "frontends/editor/window/toolkit/toolkit.hpp"

namespace stanze::editor {

// All that is in the editor's window: the bar, the section in view, its help, and the faults.
class Editor {
public:
    Editor(Project& project, SDL_Window& window, SDL_Renderer& renderer, Services services);

    // False if a frame has to come before the next event.
    bool handle(const SDL_Event& event);
    void draw_frame();

    // For every second or so.
    void look_after_files();

    bool is_moving() const;
    bool is_done() const { return is_done_; }
    std::string title() const;
    Desk& desk() { return desk_; }

private:
    Section& section() const { return *sections_[static_cast<std::size_t>(shown_)]; }
    void draw_bar();
    void draw_tabs();
    void draw_help();
    void draw_faults();
    void draw_verdict();
    void take_shortcuts();
    void save();
    void travel(bool is_back);
    void ask_to_quit();

    Toolkit toolkit_;
    Desk desk_;
    Sharing sharing_;
    std::vector<std::unique_ptr<Section>> sections_;
    Page shown_ = Page::map;
    Json lettered_;
    std::function<void()> after_frame_;
    std::size_t next_fault_ = 0;
    bool shows_help_;
    bool is_done_ = false;
};

}  // namespace stanze::editor
