#pragma once

#include <map>

#include "frontends/editor/model/text/json.hpp"
#include "schema/protocol/view.hpp"
#include "world/model/floor.hpp"

// These functions show a part of a world to its author. Each reads only that part, so it is quick
// in a world of any size, and works in one with faults.
namespace stanze::editor {

// These things are shown in these states, in place of those in which they start.
using ShownStates = std::map<std::string, std::string>;

// A ScenePreview is a room in daylight, with every layer and label and all that starts in it,
// hidden or not.
struct ScenePreview {
    Scene scene;
    std::vector<Costume> costumes;
    std::optional<world::Floor> floor;
    Point start;
    std::optional<CloseUpView> close_up;  // The scene then has its size, parts and labels.

    // `floor` is one of the scene's "floors", or empty.
    static ScenePreview of(const Json& root, const std::string& room, const std::string& floor = "",
                           const ShownStates& states = {});
    static ScenePreview of_close_up(const Json& root, const std::string& thing,
                                    const ShownStates& states = {});
    const Backdrop& backdrop() const;
};

// These two fill in stock art. With an empty state, the thing is as it starts.
Backdrop picture_of_room(const Json& root, const std::string& room);
ThingView thing_in_state(const Json& root, const std::string& thing, const std::string& state);

// Returns the states in which the thing may look different: its own, and those that it has by its
// keys.
std::vector<std::string> states_to_show(const Json& thing);

// Returns the label that the thing shows in that state.
JsonPath path_of_label(const Json& root, const std::string& thing, const std::string& state);

Theme theme_of(const Json& root);

}  // namespace stanze::editor
