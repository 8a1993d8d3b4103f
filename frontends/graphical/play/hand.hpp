#pragma once

#include <optional>
#include <set>
#include <string>

#include "frontends/graphical/play/pages.hpp"
#include "frontends/graphical/play/ring.hpp"
#include "frontends/graphical/scene/scene_painter.hpp"

namespace stanze::graphical {

// Turns pointing at things into commands: by way of a ring of verbs, or with an item in hand.
class Hand {
public:
    Hand(Studio& studio, Pages& pages, Sender send)
        : studio_(studio), pages_(pages), send_(std::move(send)) {}

    // Adds the target; true if it is the hot one.
    bool offer(const Hotspot& hotspot, const ThingView* carried = nullptr);
    void ask_about(const Hotspot& hotspot, const ThingView* carried = nullptr);

    // False if these are not verbs that it asked for.
    bool take_verbs(const Event& options);

    // False if there was no ring to close, and nothing to put away.
    bool let_go();

    void draw(Wardrobe& wardrobe);

private:
    struct Held {
        ThingView thing;
        std::string verb;
    };

    struct Question {
        Hotspot about;
        Vec at;
        std::optional<ThingView> carried;
    };

    void touch(const Hotspot& hotspot, const ThingView* carried);
    Ring ring_for(const Question& question, const std::vector<Option>& options);
    std::string sentence_for(const std::string& name) const;

    Studio& studio_;
    Pages& pages_;
    Sender send_;
    std::multiset<EntityId> awaited_;
    std::optional<Question> question_;
    std::optional<Ring> ring_;
    std::optional<Held> held_;
    std::optional<Hotspot> pointed_at_;
};

}  // namespace stanze::graphical
