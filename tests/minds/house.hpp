#pragma once

#include <string>

#include "tests/support/worlds.hpp"

namespace stanze::tests {

inline constexpr const char* whole_house =
    R"("territory": ["hall", "kitchen", "yard", "attic", "shed"])";

// attic
//   |  (a door)
// hall -- kitchen -- yard -- shed
inline std::string house_file(const std::string& characters, const std::string& things = "",
                              const std::string& rules = "") {
    return
        R"({"format": 1, "title": "House", "start": "hall", "clock": {"start": 12, "hour": 60},
      "rooms": {
        "hall": {"name": "Hall", "exits": {"east": "kitchen", "up": {"to": "attic", "door": "hatch"}}},
        "attic": {"name": "Attic", "exits": {"down": {"to": "hall", "door": "hatch"}}},
        "kitchen": {"name": "Kitchen", "exits": {"west": "hall", "east": "yard"}},
        "yard": {"name": "Yard", "exits": {"west": "kitchen", "east": "shed"}},
        "shed": {"name": "Shed", "exits": {"west": "yard"}}},
      "jobs": {"wood": {"name": "woodwork"}, "fire": {"name": "firefighting"}},
      "shifts": {"day": {"name": "day shift", "hours": [8, 16]}, "night": {"name": "night shift", "hours": [0, 8]}},
      "alarms": [{"if": [{"flag": "fire"}], "calls": ["pump"]}],
      "activities": {
        "sleep": {"name": "sleep", "doing": "asleep in {it}", "satisfies": {"rest": 100}, "hours": 7, "asleep": true},
        "eat": {"name": "eat", "doing": "eating", "satisfies": {"food": 80}, "hours": 0.5},
        "dine": {"name": "dine", "doing": "dining with {other}", "satisfies": {"food": 80, "company": 40}, "together": true},
        "saw": {"name": "saw logs", "doing": "sawing", "job": "wood", "do": [{"add": "logs"}],
          "remarks": ["Knotty.", "Oak again.", "My arm!"]},
        "mend": {"name": "mend the fence", "doing": "mending", "job": "wood", "urgency": 30, "if": [{"flag": "broken"}], "do": [{"clear": "broken"}]},
        "pump": {"name": "man the pump", "doing": "pumping", "job": "fire", "if": [{"flag": "fire"}]},
        "read": {"name": "read", "doing": "reading", "qualities": ["quiet"]},
        "drum": {"name": "drum", "doing": "drumming", "qualities": ["lively"]}},
      "things": {"hatch": {"name": "hatch", "key": "key"}, "key": {"name": "key", "in": "hall"})" +
        things + R"(}, "characters": {)" + characters + R"(}, "rules": [)" + rules + "]}";
}

inline world::World house(const std::string& characters, const std::string& things = "",
                          const std::string& rules = "") {
    return world_from(house_file(characters, things, rules));
}

inline std::string npc(const std::string& name, const std::string& room, const std::string& mind,
                       const std::string& body = "") {
    return '"' + name + R"(": {"name": ")" + name + R"(", "in": ")" + room + R"(", )" + body +
           R"("mind": {)" + mind + "}}";
}

// One who goes anywhere in the house.
inline std::string resident(const std::string& name, const std::string& room,
                            const std::string& more = "", const std::string& personality = "") {
    return npc(name, room, whole_house + (R"(, "personality": {)" + personality + '}') + more);
}

inline std::string amenity(const std::string& id, const std::string& room,
                           const std::string& activity, const std::string& more = "") {
    return R"(, ")" + id + R"(": {"name": ")" + id + R"(", "in": ")" + room +
           R"(", "fixed": true, "offers": [")" + activity + "\"]" + more + '}';
}

}  // namespace stanze::tests
