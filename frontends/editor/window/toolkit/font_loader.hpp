#pragma once

#include <deque>
#include <set>
#include <string_view>

#include <imgui.h>

namespace stanze::editor {

// The FontLoader collects the characters in use, since ImGui draws only those that it was given
// beforehand. It loads each from the first font on the machine that has it.
class FontLoader {
public:
    FontLoader();

    // Returns whether any is new, in which case the fonts must be loaded again.
    bool add_glyphs_of(std::string_view text);

    void load(ImFontAtlas& atlas, float pixels);

private:
    ImFont* add_font(ImFontAtlas& atlas, const char* name, float pixels);

    std::set<ImWchar> glyphs_;
    std::deque<ImVector<ImWchar>> ranges_;  // The atlas refers to them.
};

}  // namespace stanze::editor
