#pragma once

#include <optional>
#include <string>
#include <vector>

namespace stanze {

struct MemberView {
    std::string name;
    std::string room;  // They are there, or were last.
    bool connected = false;
    bool muted = false;
    bool moderator = false;
    bool spectator = false;

    bool operator==(const MemberView&) const = default;
};

// An attempt is a command that a player gave, in words.
struct AttemptView {
    std::string name;
    std::string line;
    bool refused = false;

    bool operator==(const AttemptView&) const = default;
};

// A group is a party, or all who are in the open game.
struct GroupView {
    std::string id;    // Commands take it in place of the name.
    std::string name;  // It is empty for the open game.
    bool dealt = false;
    bool started = false;
    bool full = false;
    int short_by = 0;  // The world is made for so many more players.
    std::vector<MemberView> members;
    int unlisted = 0;  // So many more members did not fit into the overview.
    int goals_done = 0;
    int goals = 0;
    int seconds = 0;
    int hints = 0;
    std::string ending;                 // It is "won", "lost", "ended", or empty.
    std::string stuck;                  // It says why the group seems to be stuck, if it does.
    std::vector<AttemptView> attempts;  // The oldest comes first.

    bool operator==(const GroupView&) const = default;
};

// A goal comes straight before its parts, which are one level deeper.
struct GoalView {
    std::string id;
    std::string name;
    int depth = 0;
    bool done = false;

    bool operator==(const GoalView&) const = default;
};

struct GiftView {
    std::string id;
    std::string name;
    std::string place;  // This room, holder or person has it now.

    bool operator==(const GiftView&) const = default;
};

// These are the ways in which a moderator can help one group or player. They give the game away.
struct Aids {
    std::string hint;  // This is the world's next one.
    std::vector<GoalView> goals;
    std::vector<GiftView> things;

    bool operator==(const Aids&) const = default;
};

// An overview shows a moderator every group at once.
struct Overview {
    std::vector<GroupView> groups;
    std::vector<MemberView> waiting;  // "mod deal" would deal these players.
    int unlisted = 0;                 // So many more are waiting.
    int least = 0;                    // These two bound the size of a group.
    int most = 0;
    bool coachable = false;  // The game can have goals, hints and things to give.
    std::string visiting;    // The moderator is looking in on the group with this id.
    std::vector<std::string> banned;
    std::optional<Aids> aids;

    bool operator==(const Overview&) const = default;
};

namespace cues {
inline constexpr const char* hint = "hint";  // A client keeps it on screen until it has been read.
inline constexpr const char* paused = "paused";
inline constexpr const char* announcement = "announcement";
}  // namespace cues

}  // namespace stanze
