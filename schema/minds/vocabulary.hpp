#pragma once

#include <array>
#include <string_view>

// A mind and its body share these words. docs/protocol.md explains each.
namespace stanze {

// Only an NPC has these verbs.
namespace npc_verb {
inline constexpr const char* begin = "begin";
inline constexpr const char* stop = "stop";
inline constexpr const char* invite = "invite";
inline constexpr const char* show = "show";
inline constexpr const char* remark = "remark";
inline constexpr const char* gesture = "gesture";
inline constexpr const char* think = "think";
inline constexpr const char* gossip = "gossip";
inline constexpr const char* reply = "reply";
}  // namespace npc_verb

// The cue of an `ordered` event is one of these.
namespace order {
inline constexpr const char* activity = "activity";
inline constexpr const char* go = "go";
inline constexpr const char* follow = "follow";
inline constexpr const char* stay = "stay";
inline constexpr const char* dismiss = "dismiss";
inline constexpr const char* report = "report";
inline constexpr const char* praise = "praise";
inline constexpr const char* roster = "roster";
}  // namespace order

// An order to report may have one of these as its words, and then asks only that.
namespace question {
inline constexpr std::string_view doing = "doing";
inline constexpr std::string_view why = "why";
inline constexpr std::string_view skills = "skills";
inline constexpr std::string_view mood = "mood";
inline constexpr std::array all{doing, why, skills, mood};
}  // namespace question

// A `said` or `whispered` event has this cue if the game has answered for the NPC that it is to.
inline constexpr const char* answered_cue = "answered";

// Every world has these four needs, and the activity "chat".
namespace built_in {
inline constexpr const char* rest = "rest";
inline constexpr const char* food = "food";
inline constexpr const char* company = "company";
inline constexpr const char* duty = "duty";
inline constexpr const char* chat = "chat";
}  // namespace built_in

inline constexpr auto emotions =
    std::to_array<std::string_view>({"joy", "sorrow", "fear", "anger"});

struct Mood {
    std::string_view name;
    std::string_view expression;  // The NPC's portrait shows it.
};

inline constexpr auto moods = std::to_array<Mood>({{"calm", "neutral"},
                                                   {"cheerful", "happy"},
                                                   {"glum", "sad"},
                                                   {"cross", "cross"},
                                                   {"afraid", "surprised"},
                                                   {"tired", "sad"},
                                                   {"hungry", "sad"}});

// A mind has lines to say on these occasions, and in each mood.
inline constexpr auto occasions = std::to_array<std::string_view>(
    {"obey",    "grumble",    "refuse",    "done",  "needless",  "taken",  "unable",
     "roster",  "thanks",     "dismissed", "alarm", "all clear", "flee",   "invite",
     "decline", "small talk", "gossip",    "fond",  "wary",      "letdown"});

}  // namespace stanze
