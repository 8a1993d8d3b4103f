#pragma once

#include <memory>

#include "frontends/editor/window/sections/rooms/grips.hpp"

namespace stanze::editor {

// What a room's tools work on.
struct Bench {
    Desk& desk;
    Stage stage{desk};
    Grips grips{desk, stage};
    Path selection;                  // A layer, a spot or a portal; empty for the room itself.
    std::string floor;               // One of the scene's "floors", or empty for the usual one.
    std::optional<Point> figure_at;  // Set anew in each frame.
    bool is_tool_done = false;
};

// A way to use the pointer on the stage.
class Tool {
public:
    explicit Tool(Bench& bench) : bench(bench), desk(bench.desk), stage(bench.stage) {}
    virtual ~Tool() = default;

    // The line above the stage.
    virtual void draw_options() = 0;

    // With the stage as the last widget.
    virtual void work() = 0;

protected:
    Bench& bench;
    Desk& desk;
    Stage& stage;
};

std::unique_ptr<Tool> arranging_tool(Bench& bench);
std::unique_ptr<Tool> placing_tool(Bench& bench, Path thing_or_character);
std::unique_ptr<Tool> floor_tool(Bench& bench);
std::unique_ptr<Tool> region_tool(Bench& bench);
std::unique_ptr<Tool> depth_tool(Bench& bench);
std::unique_ptr<Tool> portal_tool(Bench& bench);

// The thing or character of a spot; empty for anything else.
Path owner_of_spot(const Json& root, const Path& selection);

}  // namespace stanze::editor
