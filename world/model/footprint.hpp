#pragma once

#include <set>

#include "world/model/world.hpp"

namespace stanze::world {

// A Footprint sums up what some effects could do, with all the rules and rewards that they set off.
class Footprint {
public:
    explicit Footprint(const World& world) : world_(&world) {}

    void add(Script script);
    void add(const Conditions& conditions);
    void add(const Rule& rule);
    void add(const DialogueNode& node);

    // Counts the effects that start this character's dialogue.
    std::size_t talks_of(Ref speaker) const { return speakers_.count(speaker); }

    bool changes_something = false;  // They change more than what is seen and heard.
    bool depends_on_place = false;   // It matters which room the player is in.

private:
    void follow(const Writes& writes);

    const World* world_;
    std::set<Script> visited_;
    std::multiset<Ref> speakers_;
    std::vector<Script> waiting_;
    bool is_following_ = false;
};

}  // namespace stanze::world
