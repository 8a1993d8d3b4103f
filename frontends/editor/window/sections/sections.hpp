#pragma once

#include <memory>

#include "frontends/editor/window/state/editor_state.hpp"

namespace stanze::editor {

// A Section draws what is under one tab. It lives as long as the editor, but is drawn and given
// events only while it is in view.
class Section {
public:
    explicit Section(Desk& state) : state(state) {}
    virtual ~Section() = default;

    virtual void draw() = 0;
    virtual void handle(const SDL_Event& /*event*/) {}
    virtual void leave() {}

    // Says whether it needs frames even while the author does nothing.
    virtual bool is_animating() const { return false; }

protected:
    Desk& state;
};

std::unique_ptr<Section> map_section(Desk& state);
std::unique_ptr<Section> rooms_section(Desk& state);
std::unique_ptr<Section> things_section(Desk& state);
std::unique_ptr<Section> characters_section(Desk& state);
std::unique_ptr<Section> dialogues_section(Desk& state);
std::unique_ptr<Section> costumes_section(Desk& state);
std::unique_ptr<Section> rules_section(Desk& state);
std::unique_ptr<Section> quests_section(Desk& state);
std::unique_ptr<Section> flags_section(Desk& state);
std::unique_ptr<Section> images_section(Desk& state);
std::unique_ptr<Section> sounds_section(Desk& state);
std::unique_ptr<Section> world_section(Desk& state);
std::unique_ptr<Section> proof_section(Desk& state);
std::unique_ptr<Section> play_section(Desk& state);

// This is how a verdict is shown, in the Proof section and at the foot of the window.
struct VerdictLook {
    const char* heading;
    const char* test_id;
    Colour colour;
};
VerdictLook look_of(world::Verdict verdict);

}  // namespace stanze::editor
