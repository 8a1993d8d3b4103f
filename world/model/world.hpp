#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "schema/ids.hpp"
#include "schema/mind.hpp"
#include "world/model/ref.hpp"
#include "world/model/rule.hpp"

namespace stanze::world {

enum class Kind : std::uint8_t { room, thing, character };

struct Exit {
    std::string direction;
    Ref to = none;
    Conditions conditions;
    std::string otherwise;
};

using Words = std::vector<std::string>;

struct Entity {
    EntityId id;
    Kind kind = Kind::thing;
    std::string name;
    std::string description;
    std::vector<Words> phrases;  // Its name and aliases as the parser compares them.
    Ref in = none;
    bool fixed = false;
    std::vector<Exit> exits;
};

struct PartySize {
    std::int64_t min = 1;
    std::int64_t max = 1;
};

class Symbols {
public:
    Symbol intern(const std::string& name);
    std::optional<Symbol> find(const std::string& name) const;
    const std::string& name(Symbol symbol) const { return names_[index_of(symbol)]; }

private:
    std::vector<std::string> names_;
    std::unordered_map<std::string, Symbol> by_name_;
};

// The rules, filed so that finding those for a command costs the same in a world of any size.
class RuleBook {
public:
    void add(Rule rule);

    // In the order of the file.
    std::vector<const Rule*> matching(const Trigger& attempt) const;
    bool knows(const std::string& verb) const { return by_verb_.contains(verb); }
    bool takes_a_thing(const std::string& verb) const;
    const std::vector<Rule>& all() const { return rules_; }

private:
    using ByThing = std::map<Ref, std::vector<std::size_t>>;

    std::vector<Rule> rules_;
    std::unordered_map<std::string, ByThing> by_verb_;
};

// A world as its author wrote it. Playing never changes it, so any number of games share one.
struct World {
    std::string identity;
    std::string title;
    std::string intro;
    Ref start = none;
    std::optional<PartySize> players;
    std::vector<Entity> entities;
    std::unordered_map<EntityId, Ref> by_id;
    Symbols symbols;
    RuleBook rules;
    std::vector<MindDescription> minds;

    const Entity& operator[](Ref ref) const { return entities[index_of(ref)]; }
    Ref find(const EntityId& id) const;
};

}  // namespace stanze::world
