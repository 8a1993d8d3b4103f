#pragma once

#include <set>
#include <vector>

#include "frontends/graphical/play/dialogue_box.hpp"
#include "frontends/graphical/play/pages.hpp"
#include "frontends/graphical/play/speech_overlay.hpp"
#include "frontends/graphical/play/verb_picker.hpp"

namespace stanze::graphical {

// Gives each event to the part of the screen that suits it, and all of them to the backlog.
class EventPresenter {
public:
    struct Parts {
        UiContext& ui;
        const agents::ViewMirror& mirror;
        SceneAnimator& animator;
        Camera& camera;
        CostumeLookup& costumes;
        SpeechOverlay& speech;
        DialogueBox& dialogue;
        Pages& pages;
        VerbPicker& picker;
    };

    EventPresenter(Parts parts, Sender send) : parts_(parts), send_(std::move(send)) {}

    // These answer the player's last order, and nothing else may push them off the screen.
    void expect_answer(std::vector<Event> events) { answer_ = std::move(events); }

    // The player has asked to skip the cut-scene, so its last lines are for the backlog alone.
    void expect_skip() { is_skipping_ = true; }

    // The events are those of one update.
    void present(std::vector<Event> events);

    // It is called with each frame, after the events have been presented.
    void follow_cutscene();

private:
    void show(const Event& event);
    void show_ending(const Event& event);
    void show_speech(const Event& event);
    void show_room(const Event& event);
    void show_choices(const Event& event);
    void show_options(const Event& event);
    void tell(const std::string& text, Colour colour, bool is_prose = false);
    void add_page(DialogueBox::Page page);
    std::vector<DialogueBox::Figure> stage_of(const Event& event, const PersonView& speaker) const;
    bool is_in_cutscene() const { return parts_.mirror.overlay().cutscene.has_value(); }
    bool is_scene_hidden() const;
    bool is_shown_elsewhere(const Event& event) const;
    int weight_of(bool is_prose) const;
    Colour colour_of(const Event& event);

    Parts parts_;
    Sender send_;
    std::vector<Event> answer_;
    bool is_answer_ = false;
    bool is_in_dialogue_box_ = false;
    bool is_skipping_ = false;
    std::string voice_;  // The event in hand has this, until a page takes it.
    std::string picture_;
    bool is_picture_shown_ = false;
    EntityId room_;
    std::set<EntityId> described_;
};

}  // namespace stanze::graphical
