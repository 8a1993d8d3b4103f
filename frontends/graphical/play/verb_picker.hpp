#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "frontends/graphical/play/pages.hpp"
#include "frontends/graphical/scene/scene_painter.hpp"

namespace stanze::graphical {

// Shows the verbs that apply to one thing, in a circle around it.
struct RadialMenu {
    struct Verb {
        std::string icon;
        std::string label;
        Callback act;
    };

    std::string title;
    Vec middle;
    std::vector<Verb> verbs;  // They go clockwise from the top.

    // Each choice, and a click elsewhere, first calls `close`.
    void draw(UiContext& ui, const Callback& close) const;
};

// Turns clicks on things into commands. It asks the server for a thing's menu, shows it, and holds
// the thing while the player picks a second one.
class VerbPicker {
public:
    VerbPicker(UiContext& ui, Pages& pages, Sender send)
        : ui_(ui), pages_(pages), send_(std::move(send)) {}

    // Adds the hotspot's target, and returns whether it is the hot one.
    bool offer(const Hotspot& hotspot, const ThingView* carried = nullptr);
    void ask_about(const Hotspot& hotspot, const ThingView* carried = nullptr);

    // Returns false if the event is not a menu that it asked for.
    bool take_verbs(const Event& options);

    // Closes the menu and puts down the held thing. Returns false if there was neither.
    bool let_go();

    void draw();

private:
    struct Held {
        ThingView thing;
        MenuItem item;
    };

    struct Question {
        Hotspot about;
        Vec at;
        std::optional<ThingView> carried;
    };

    void touch(const Hotspot& hotspot, const ThingView* carried);
    void choose(const MenuItem& item, const ThingView& thing);

    UiContext& ui_;
    Pages& pages_;
    Sender send_;
    std::multiset<EntityId> awaited_;
    std::optional<Question> question_;
    std::optional<RadialMenu> menu_;
    std::optional<Held> held_;
    std::optional<Hotspot> pointed_at_;
};

}  // namespace stanze::graphical
