#pragma once

#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "schema/protocol/assets.hpp"
#include "world/model/entity.hpp"
#include "world/model/gauges.hpp"
#include "world/model/goods.hpp"
#include "world/model/looks.hpp"
#include "world/model/rule_book.hpp"
#include "world/model/scenery.hpp"
#include "world/model/sequences.hpp"
#include "world/model/society.hpp"

namespace stanze::world {

// This gives each name in a world file a number, and the empty name 0.
class Symbols {
public:
    Symbols() { intern(""); }

    Symbol intern(const std::string& name);
    std::optional<Symbol> find(const std::string& name) const;
    const std::string& name(Symbol symbol) const { return names_[index_of(symbol)]; }

private:
    std::vector<std::string> names_;
    std::unordered_map<std::string, Symbol> by_name_;
};

struct PartySize {
    Value min = 1;
    Value max = 1;
};

struct WorldClock {
    static constexpr Value hours_in_a_day = 24;

    Value first_hour = 12;
    Value seconds_in_an_hour = 60;
    Value dawn = 6;
    Value dusk = 20;
    bool is_announced = false;
};

struct Role {
    static constexpr Value usual_strength = 10;

    Symbol id{};
    std::string name;
    std::string description;
    std::vector<Symbol> skills;
    Value strength = usual_strength;
    Value carry = 0;
    Symbol costume = Symbol::empty;
};

struct Choice {
    Symbol id{};
    std::string say;
    std::string reply;
    std::string expression;
    std::string voice;  // It is a recording of the reply.
    Conditions conditions;
    Script effects{};
    std::optional<Symbol> next;  // With none, the choices repeat. An empty one ends the talk.
    bool once = false;
};

struct DialogueNode {
    struct Portrait {
        Ref who;  // None stands for the player.
        bool is_on_left = false;
        std::string expression;
    };

    Ref speaker = none;
    Ref spoken_by = none;  // Another character says this node's lines.
    std::string voice;
    std::vector<Portrait> stage;
    std::string first;
    std::string say;
    std::string expression;
    Script effects{};
    std::vector<Choice> choices;
};

struct Goal {
    std::string name;
    Symbol parent = Symbol::empty;
    std::vector<Symbol> parts;
    std::vector<std::string> hints;
    Script reward{};
    bool hidden = false;
};

struct AssetUse {
    SourcePosition place;  // It is first named here.
    Medium medium;
};

// A Renaming is an id that the author has changed, which a saved game may know by its old spelling.
struct Renaming {
    std::string kind;   // It is the schema's, but rooms, things and characters are an "entity".
    std::string owner;  // It is the room of an exit or floor, or the speaker of a node or choice.
    std::string from;
    std::string to;

    bool operator==(const Renaming&) const = default;
};

// A NewName is one that the effect "rename" gives, with what is known of its grammar.
struct NewName {
    std::string text;
    Gender gender = Gender::unknown;
    std::shared_ptr<const NameForms> forms;
    std::vector<Words> phrases;  // These are further words to call it by.
};
using NewNames = std::map<std::pair<Ref, Symbol>, NewName>;

// A Translation is a world in another language. What it lacks stays as the author wrote it.
struct Translation {
    Language language;
    // These are the world's, with other names and other words to call them by. Their prose is still
    // the original, so that a rule does the same in every language.
    std::vector<Entity> entities;
    std::map<std::string, std::string, std::less<>> texts;     // Each is filed under its original.
    std::map<std::string, std::string, std::less<>> synonyms;  // Each phrase stands for a verb.
    // These are filed under the verb of a rule, as it is shown, and under the id of a rule.
    std::map<std::string, std::string, std::less<>> written_verbs;
    std::map<Symbol, std::vector<std::string>> answers;
    // Players may type any of these for a mind's keyword, or for an activity's name or alias.
    std::map<std::string, std::vector<std::string>, std::less<>> keywords;
    NewNames new_names;
};

// A World is what its author wrote. Playing never changes it, so any number of games share one.
struct World {
    std::string identity;
    std::string title;
    std::string intro;
    Language language;
    std::vector<Translation> translations;
    Ref start = none;
    std::optional<PartySize> players;
    WorldClock clock;
    Value carry = 100;
    Value away = 600;
    Value reset_after = 30;
    bool resets_on_win = false;
    bool has_personal_puzzles = false;

    std::vector<Entity> entities;  // Rooms come first, then things, then characters.
    std::unordered_map<EntityId, Ref> by_id;
    std::size_t room_count = 0;
    Value total_weight = 0;

    Symbols symbols;
    RuleBook rules;
    std::vector<Effect> code{effect::Stop{}};
    std::map<Symbol, Script> wait_points;  // Each wait goes on from its script here.
    std::map<Symbol, Decision> decisions;
    std::map<Symbol, Cutscene> cutscenes;
    std::map<Symbol, Timer> timers;
    std::vector<Gauge> gauges;
    std::vector<Ref> counted_things;
    NewNames new_names;  // Only those with a gender or forms are here.
    OwnWording wording;
    std::map<std::string, std::string, std::less<>> synonyms;  // Each phrase stands for a verb.
    // These are the verbs of rules as their author wrote them, under the form that they are filed
    // by.
    std::map<std::string, std::string, std::less<>> written_verbs;
    std::vector<Role> roles;
    std::map<Symbol, DialogueNode> nodes;
    std::map<Symbol, Goal> goals;
    std::vector<Symbol> quests;
    Society society;
    std::vector<Problem> warnings;    // Only the loader can find these, since it has the file.
    std::vector<Renaming> renamings;  // The oldest comes first.

    Point screen = usual_screen;
    bool is_pixelated = false;
    Theme theme;
    std::vector<Cell> loops;    // Rules can make these sounds repeat.
    std::vector<Ref> sounding;  // These have a state with a sound.
    std::vector<Costume> costumes;
    std::vector<Symbol> avatars;
    std::map<std::string, AssetUse> assets;
    std::multimap<Ref, Ref> regions;    // Players can enter and leave these things, by room.
    std::vector<Ref> changeable_rooms;  // Their scenery or offers have conditions.

    const Entity& operator[](Ref ref) const { return entities[index_of(ref)]; }
    Entity& operator[](Ref ref) { return entities[index_of(ref)]; }
    Ref find(const EntityId& id) const;
    const Translation* translation_into(Language wanted) const;  // It may be null.
    std::vector<Language> languages() const;                     // Its own comes first.
    bool is_region(Ref ref) const;
    bool is_room(Ref ref) const { return index_of(ref) < room_count; }

    // Returns the slot of a variable, rule or goal. It is the world's, unless puzzles are personal.
    Slot puzzle_slot(Aspect aspect, Symbol name, bool is_personal = false) const;
};

}  // namespace stanze::world
