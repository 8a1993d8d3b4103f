#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "schema/protocol/event.hpp"
#include "schema/protocol/thing_view.hpp"

namespace stanze {

// A gauge's kind is "number", "bar", "countdown" or "text".
struct GaugeView {
    std::string id;
    std::string kind;
    std::string label;
    std::string text;      // This says its value in words, such as "7 of 10" or "19:58".
    int value = 0;         // A countdown has so many seconds left as the update is sent.
    int fill = 0;          // A bar is filled to so many hundredths.
    bool running = false;  // The client counts the seconds down by itself.
    std::string colour;

    bool operator==(const GaugeView&) const = default;
};

// A question waits for one of its options, or else for an entry: "digits" or "text".
struct QuestionView {
    std::string text;
    std::vector<Option> options;
    std::string entry;
    Command command;  // The entry is sent as its text.
    std::optional<Command> cancel;

    bool operator==(const QuestionView&) const = default;
};

// A close-up has pages to read, or a picture with things to click, or both.
struct CloseUpView {
    EntityId thing;
    std::string title;
    std::vector<std::string> pages;
    std::string image;
    Point size;  // The places of its things and labels count in these units.
    std::vector<ThingView> things;
    std::vector<Label> labels;
    Command close;

    bool operator==(const CloseUpView&) const = default;
};

// The player is held in a cut-scene, and can only speak, look and skip.
struct CutsceneView {
    std::optional<Command> skip;
    bool skipping = false;  // The player has asked to skip, and others have yet to.

    bool operator==(const CutsceneView&) const = default;
};

// An overlay is all that stays in one player's view on top of the scene.
struct Overlay {
    std::vector<GaugeView> gauges;
    std::optional<QuestionView> question;
    std::optional<CloseUpView> close_up;
    std::optional<CutsceneView> cutscene;

    bool operator==(const Overlay&) const = default;
};

// Writes seconds as "19:58" or "1:02:03".
std::string countdown_text(int seconds);

// Writes them on one line: "Time left: 19:58 · Coins: 3".
std::string gauges_text(std::span<const GaugeView> gauges);

}  // namespace stanze
