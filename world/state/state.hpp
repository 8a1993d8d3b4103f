#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "world/model/world.hpp"

namespace stanze::world {

enum class Aspect : std::uint8_t {
    place,  // Of the subject.
    flag,   // The item is the flag's symbol.
    spent,  // The item is the symbol of a rule that fires once.
    seen,   // The subject has been in the room that is the item.
    lent,   // A player handed the subject to an NPC, and may take it back.
};

// All that can change in a game is a cell that holds a number. That makes saving, comparing and
// taking back the same for every feature.
struct Cell {
    Aspect aspect = Aspect::place;
    Ref subject = none;
    std::uint32_t item = 0;

    auto operator<=>(const Cell&) const = default;
};

using Value = std::int64_t;

struct CellHash {
    std::size_t operator()(const Cell& cell) const noexcept;
};

class State {
public:
    explicit State(const World& world);

    const World& world() const { return *world_; }

    Value get(const Cell& cell) const;
    void set(const Cell& cell, Value value);

    // The world's entities, followed by the players' characters.
    const Entity& operator[](Ref ref) const;
    Ref find(const EntityId& id) const;
    bool is_player(Ref ref) const {
        return ref != none && index_of(ref) >= world_->entities.size();
    }
    Ref find_or_add_player(const EntityId& id);
    void name_player(Ref player, const std::string& name);

    // Whether somebody is playing the character now. An absent player's is in no room's contents.
    bool is_played(Ref character) const { return played_[index_of(character)]; }
    void set_played(Ref character, bool played);
    std::vector<Ref> present_players() const;

    Ref place_of(Ref what) const { return places_[index_of(what)]; }
    std::span<const Ref> contents(Ref place) const { return contents_[index_of(place)]; }
    Ref room_of(Ref what) const { return enclosing(what, Kind::room); }
    Ref holder_of(Ref thing) const { return enclosing(thing, Kind::character); }
    bool is_within(Ref what, Ref outer) const;

    // The things at a place, each followed by the things that it holds.
    std::vector<Ref> things_within(Ref place) const;

private:
    Ref enclosing(Ref what, Kind kind) const;
    void list(Ref what);
    void unlist(Ref what);
    bool is_listed(Ref what) const;

    const World* world_;
    std::deque<Entity> players_;
    std::unordered_map<EntityId, Ref> players_by_id_;
    std::vector<bool> played_;
    std::vector<Ref> places_;
    std::vector<std::vector<Ref>> contents_;  // Sorted, so that history does not show in lists.
    std::unordered_map<Cell, Value, CellHash> cells_;
};

}  // namespace stanze::world
