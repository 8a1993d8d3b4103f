#pragma once

#include <memory>

#include "frontends/editor/window/state/editor_state.hpp"

namespace stanze::editor {

// A Section draws what is under one tab. It lives as long as the editor, but is drawn and given
// events only while it is in view.
class Section {
public:
    explicit Section(EditorState& state) : state(state) {}
    virtual ~Section() = default;

    virtual void draw() = 0;
    virtual void handle(const SDL_Event& /*event*/) {}
    virtual void leave() {}

    // Says whether it needs frames even while the author does nothing.
    virtual bool is_animating() const { return false; }

protected:
    EditorState& state;
};

// A Tab is what the editor knows of a section. Each section's file defines its own.
struct Tab {
    SectionId section;
    const char* name;
    std::unique_ptr<Section> (*make)(EditorState& state);
    const char* help;  // Each line is a paragraph.
};

template <class Kind, auto... Arguments>
std::unique_ptr<Section> make_section(EditorState& state) {
    return std::make_unique<Kind>(state, Arguments...);
}

extern const Tab map_tab, rooms_tab, things_tab, characters_tab, dialogues_tab, costumes_tab,
    rules_tab, recipes_tab, quests_tab, flags_tab, images_tab, sounds_tab, world_tab, proof_tab,
    play_tab, misunderstood_tab;

// This is how a verdict is shown, in the Proof section and at the foot of the window.
struct VerdictLook {
    const char* heading;
    const char* test_id;
    Colour colour;
};
VerdictLook look_of(world::Verdict verdict);

}  // namespace stanze::editor
