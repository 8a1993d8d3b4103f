#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "schema/protocol/briefing.hpp"
#include "schema/protocol/community.hpp"
#include "schema/protocol/event.hpp"
#include "schema/protocol/overview.hpp"
#include "schema/protocol/request.hpp"
#include "schema/protocol/view.hpp"

namespace stanze {

// A welcome answers a hello, and also comes when a player moves to another game.
struct Welcome {
    std::string title;
    std::vector<std::string> verbs;    // They are for completion. A world's own words stay secret.
    std::vector<RoomView> seen;        // These rooms have no descriptions.
    std::optional<Briefing> briefing;  // Only an NPC with a mind gets one.
    std::string memo;
    std::optional<Costume> figure;       // It describes the frames of every animated stock figure.
    std::string language;                // The player reads and types this one, such as "es".
    std::vector<std::string> languages;  // The world has these, its own first.

    bool operator==(const Welcome&) const = default;
};

// News is what happened in public. It is numbered by room, so one stanza serves all witnesses.
struct News {
    EntityId room;
    std::uint64_t seq = 0;
    SceneChange change;

    bool operator==(const News&) const = default;
};

// An update is all that the coordinator tells a client at one moment.
struct Update {
    std::optional<Welcome> welcome;
    std::optional<View> view;
    std::optional<News> news;
    std::optional<std::vector<ThingView>> inventory;
    std::optional<StoryView> story;
    std::vector<Event> events;
    std::optional<Catalogue> catalogue;
    std::optional<Chunk> chunk;
    OrderId done = 0;    // The update answers this order.
    bool again = false;  // Orders may have been lost: say hello, then repeat those unanswered.
    bool bye = false;    // The player has quit.
    std::optional<Situation> situation;
    std::optional<std::vector<std::string>> actions;  // These lines could be typed now.
    std::optional<Standing> standing;
    std::optional<LobbyView> lobby;
    std::vector<Event> history;  // This recap is for a group chat, and is not in the JSON.
    std::optional<MapView> map;
    std::optional<Preview> preview;
    std::optional<WebAddress> web;
    std::optional<Overview> overview;
    Boxed<Overlay> overlay;  // It replaces the last one, so an empty one clears it.

    // Returns the overlay that it brings, alone or in a view, or else null.
    const Overlay* new_overlay() const {
        const Boxed<Overlay>& brought = view && !overlay ? view->overlay : overlay;
        return brought ? &*brought : nullptr;
    }
    bool operator==(const Update&) const = default;
};

// An event from the server has one of these cues, to say what it is about.
namespace cues {
inline constexpr const char* recap = "recap";
inline constexpr const char* party = "party";
inline constexpr const char* muted = "muted";
inline constexpr const char* kicked = "kicked";
inline constexpr const char* banned = "banned";
inline constexpr const char* unlisted = "unlisted";
inline constexpr const char* forbidden = "forbidden";
inline constexpr const char* crowd = "crowd";
inline constexpr const char* portal = "portal";  // It comes with a bye. Its words say where to go.
}  // namespace cues

// Joins the events' texts, with a newline between them.
std::string text_of(std::span<const Event> events);

}  // namespace stanze
