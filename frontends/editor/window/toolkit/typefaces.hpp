#pragma once

#include <deque>
#include <set>
#include <string_view>

#include <imgui.h>

namespace stanze::editor {

// ImGui draws only the letters that it was given beforehand. Each comes from the first font on the
// machine that has it.
class Typefaces {
public:
    Typefaces();

    // True if any is new.
    bool add_letters_of(std::string_view text);

    // In the order of ui::Face.
    void load(ImFontAtlas& atlas, float pixels);

private:
    void add_font(ImFontAtlas& atlas, const char* name, float pixels);

    std::set<ImWchar> letters_;
    std::deque<ImVector<ImWchar>> ranges_;  // The atlas refers to them.
};

}  // namespace stanze::editor
