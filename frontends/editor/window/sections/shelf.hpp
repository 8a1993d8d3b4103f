#pragma once

#include "frontends/editor/window/desk.hpp"

namespace stanze::editor {

// The panel at the left of a section: the rooms, things or so on, to choose from and add to.
class Shelf {
public:
    // `noun` is for "New thing". With none, nothing can be added here.
    Shelf(Desk& desk, std::string collection, std::string noun);

    // Returns the path of the entry that is selected; empty if there is none. A new one gets the
    // keys of `start`.
    Path draw(const std::vector<Json::Member>& start = {});

    bool is_clicked() const { return is_clicked_; }  // An entry, in this frame.

private:
    void draw_adder(const std::vector<Json::Member>& start);
    void add(const std::vector<Json::Member>& start);

    Desk& desk_;
    std::string collection_;
    std::string noun_;
    std::string typed_;
    std::string shown_;
    bool is_clicked_ = false;
};

// Its name, its id, and the buttons to rename, copy and delete it.
void draw_title(Desk& desk, const Path& entry);
void draw_uses(Desk& desk, const Path& entry);

// Whether a fault lies within the path.
bool has_faults(const Desk& desk, const Path& path);

}  // namespace stanze::editor
