#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "schema/minds/briefing.hpp"
#include "schema/protocol/community.hpp"
#include "schema/protocol/event.hpp"
#include "schema/protocol/request.hpp"
#include "schema/protocol/view.hpp"

namespace stanze {

struct Welcome {
    std::string title;
    std::vector<std::string> verbs;    // For completion; a world's own words stay secret.
    std::vector<RoomView> seen;        // For the map, without descriptions.
    std::optional<Briefing> briefing;  // For an NPC with a mind.
    std::string memo;

    bool operator==(const Welcome&) const = default;
};

// What happened in public. It is numbered by room, so that one stanza serves all witnesses.
struct News {
    EntityId room;
    std::uint64_t seq = 0;
    SceneChange change;

    bool operator==(const News&) const = default;
};

// All that the coordinator tells a client at one moment.
struct Update {
    std::optional<Welcome> welcome;
    std::optional<View> view;
    std::optional<News> news;
    std::optional<std::vector<ThingView>> inventory;
    std::optional<StoryView> story;
    std::vector<Event> events;
    std::optional<Catalogue> catalogue;
    std::optional<Chunk> chunk;
    OrderId done = 0;    // The order that this answers.
    bool again = false;  // Orders may have been lost: say hello, then repeat those unanswered.
    bool bye = false;    // The player has quit.
    std::optional<Situation> situation;
    std::optional<std::vector<std::string>> actions;  // Lines that could be typed now.
    std::optional<Standing> standing;
    std::optional<LobbyView> lobby;
    std::vector<Event> history;  // Not on the wire: the recap, for a group chat.

    bool operator==(const Update&) const = default;
};

// What an event from the server is about, as its cue.
namespace cues {
inline constexpr const char* recap = "recap";
inline constexpr const char* party = "party";
inline constexpr const char* muted = "muted";
inline constexpr const char* kicked = "kicked";
inline constexpr const char* banned = "banned";
inline constexpr const char* unlisted = "unlisted";
inline constexpr const char* forbidden = "forbidden";
inline constexpr const char* crowd = "crowd";
inline constexpr const char* portal = "portal";  // With a bye; its words are where to go on.
}  // namespace cues

// The events' text, a line or more each.
std::string text_of(std::span<const Event> events);

}  // namespace stanze
