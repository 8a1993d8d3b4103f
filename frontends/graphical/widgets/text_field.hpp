#pragma once

#include <string>

#include "agents/client/line_editor.hpp"
#include "frontends/graphical/widgets/ui_context.hpp"

namespace stanze::graphical {

std::string clipboard_text();

// Edits one line of text, and shows what an input method is still composing.
class TextField {
public:
    // Returns false if the event is not for a field.
    bool handle(const SDL_Event& event);
    void draw(UiContext& ui, const Box& box, const std::string& prompt, bool has_cursor) const;

    agents::LineEditor& editor() { return editor_; }
    void set(const std::string& text);
    std::string text() const { return editor_.before_cursor() + editor_.after_cursor(); }
    std::string take();
    bool is_empty() const { return editor_.is_empty() && composition_.empty(); }
    bool is_composing() const { return !composition_.empty(); }

private:
    bool press(const SDL_Keysym& key);
    void insert(std::string_view typed);

    agents::LineEditor editor_;
    std::string composition_;
};

}  // namespace stanze::graphical
