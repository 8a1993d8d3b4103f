#pragma once

#include "frontends/editor/window/state/editor_state.hpp"

namespace stanze::editor {

// An EntryList is the pane at the left of a section, in which the author finds, selects and adds
// rooms, things and so on. If there are none, it fills the section with `if_empty`.
class EntryList {
public:
    // `noun` is for "New thing". With none, nothing can be added here.
    EntryList(EditorState& state, std::string collection, std::string noun, const char* if_empty);

    // Returns the path of the selected entry, which is empty if there is none. A new entry gets the
    // keys of `start`.
    JsonPath draw(const std::vector<Json::Member>& start = {});

    // This is the same list as a low strip, for a section that needs its width.
    void draw_in_columns(float width);

    bool is_clicked() const { return is_clicked_; }  // It is true for one frame.

private:
    JsonPath draw_list(const std::vector<Json::Member>& start, std::size_t columns);
    void draw_search(const std::vector<Json::Member>& start, bool is_one_line);
    void add(const std::vector<Json::Member>& start);

    EditorState& state_;
    std::string collection_;
    std::string noun_;
    const char* if_empty_;
    std::string typed_;
    std::string shown_;
    bool is_clicked_ = false;
};

// Draws an entry's name and id, with the buttons to rename, copy and delete it.
void draw_title(EditorState& state, const JsonPath& entry);
void draw_uses(EditorState& state, const JsonPath& entry);

}  // namespace stanze::editor
