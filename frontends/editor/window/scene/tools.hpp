#pragma once

#include <memory>

#include "frontends/editor/window/scene/drag_handles.hpp"

namespace stanze::editor {

// The ToolContext is what the Rooms section shares with its tools. It outlives a change of tool.
struct ToolContext {
    EditorState& state;
    SceneView view{state};
    DragHandles handles{state, view};
    JsonPath selection;  // It is a layer, a label, a spot or an exit area, or empty for the room.
    std::string floor;   // It is a key of the scene's "floors", or empty for the usual one.
    std::optional<Point> figure_at;  // A tool sets it in each frame to move the sample player.
    bool is_tool_done = false;
};

// A Tool decides what the pointer does in the scene. One is in use at a time.
class Tool {
public:
    explicit Tool(ToolContext& context)
        : context(context), state(context.state), view(context.view) {}
    virtual ~Tool() = default;

    // Draws the line of hints and buttons above the scene.
    virtual void draw_options() = 0;

    // Draws over the scene and acts on the pointer. The scene is the last widget.
    virtual void update() = 0;

protected:
    ToolContext& context;
    EditorState& state;
    SceneView& view;
};

std::unique_ptr<Tool> arrange_tool(ToolContext& context);
std::unique_ptr<Tool> place_tool(ToolContext& context, JsonPath thing_or_character);
std::unique_ptr<Tool> floor_tool(ToolContext& context);
std::unique_ptr<Tool> region_tool(ToolContext& context);
std::unique_ptr<Tool> depth_tool(ToolContext& context);
std::unique_ptr<Tool> exit_area_tool(ToolContext& context);

// Keeps the selection through a change of id, and drops one that is gone or is not within the
// entry.
void follow_edits(ToolContext& context, const JsonPath& entry);

// Returns the thing or character of a spot, or an empty path for any other selection.
JsonPath owner_of_spot(const Json& root, const JsonPath& selection);

}  // namespace stanze::editor
