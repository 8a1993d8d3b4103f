#pragma once

#include "frontends/editor/window/scene/tools.hpp"

namespace stanze::editor {

// A CloseUpStage fills a section with a thing's close-up, whose parts and labels can be dragged.
class CloseUpStage {
public:
    explicit CloseUpStage(EditorState& state) : state_(state) {}

    // Returns false once the author has gone back.
    bool draw(const JsonPath& thing);
    bool is_animating() const { return is_playing_; }

private:
    void offer_new_part(const JsonPath& thing);

    EditorState& state_;
    ToolContext context_{state_};
    std::unique_ptr<Tool> tool_ = arrange_tool(context_);
    bool is_playing_ = false;
};

}  // namespace stanze::editor
