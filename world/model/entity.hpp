#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "schema/ids.hpp"
#include "schema/language/language.hpp"
#include "world/model/rule.hpp"

namespace stanze::world {

enum class Kind : std::uint8_t { room, thing, character };
enum class Dark : std::uint8_t { never, at_night, always };

using Words = std::vector<std::string>;

// An author's texts in place of stock ones, by the keys of those.
using OwnWording = std::map<std::string, std::string, std::less<>>;

// Languages that have genders need one for each name. With `unknown`, the pack's rules guess it.
enum class Gender : std::uint8_t { unknown, masculine, feminine, neuter };

// These are the forms of a name that its author gives, by the names that the pack has for them.
using NameForms = std::map<std::string, std::string, std::less<>>;

struct Detail;
struct Direction;
struct Scenery;
struct Look;
struct CloseUp;
struct Counted;
struct Shop;

struct Exit {
    std::string direction;  // Rules, saves and commands by id know it by this, in any language.
    std::string label;      // Players read this.
    const Direction* compass = nullptr;  // It is null for an exit with a name of its own.
    Words words;
    Symbol id{};
    Ref to = none;  // It is none until a rule opens it.
    Ref door = none;
    Conditions conditions;
    std::string otherwise;
    std::string portal;  // If set, it leads to another world, and `to` is its own room.
};

// A Crossing makes a region lie across the way to these exits and things.
struct Crossing {
    std::vector<std::string> exits;
    std::vector<Ref> things;
    Conditions conditions;  // Nobody gets into the region unless these hold.
    std::string otherwise;
};

enum class BodyPart : std::uint8_t { by_name, head, face, neck, body, hand, feet };

struct Nourishment {
    bool is_drink = false;
    Value count = 1;
    Value health = 0;
};

struct Topic {
    std::string name;
    std::vector<Words> phrases;
    Conditions conditions;
    std::string say;
    std::string expression;
    std::string voice;
    Script effects{};
};

// A Detail is something that a description mentions, and that can only be looked at.
struct Detail {
    std::string name;
    std::vector<Words> phrases;
    std::string text;  // It may be empty.
};

struct RoomTraits {
    std::vector<Exit> exits;
    std::vector<Ref> doors;
    std::string night;
    Dark dark = Dark::never;
    std::shared_ptr<const Scenery> scenery;
};

struct ThingTraits {
    bool fixed = false;
    bool hidden = false;
    bool container = false;
    bool surface = false;
    bool openable = false;
    bool open = true;
    bool locked = false;
    bool light = false;
    bool lit = false;
    bool wearable = false;
    Ref key = none;
    Symbol image = Symbol::empty;
    Symbol icon = Symbol::empty;
    Value weight = 0;
    Value burns = 0;
    Value damage = 0;
    Value points = 0;
    std::optional<Nourishment> nourishment;
    std::vector<Ref> parts;
    std::vector<Ref> part_of;
    bool intercom = false;
    std::vector<Ref> sides;  // It is a door in these rooms.
    BodyPart worn_on = BodyPart::by_name;
    std::shared_ptr<const CloseUp> close_up;
    std::shared_ptr<const Counted> counted;
    std::shared_ptr<const Crossing> crossing;

    bool takes_things() const { return container || surface; }
};

struct CharacterTraits {
    Value hostility = hostility_range.least;
    Value health = 0;  // With 0, blows do not hurt it.
    Value strength = 0;
    Ref weakness = none;
    std::vector<std::string> guards;
    std::vector<Ref> likes;
    std::vector<Topic> topics;
    std::string shrug;
    Symbol first_node = Symbol::empty;
    Symbol costume = Symbol::empty;
};

// An Entity is a room, thing or character as it starts. It has the traits of every kind, with those
// of the others at harmless defaults, so a verb can ask whether anything at all is a container.
struct Entity : RoomTraits, ThingTraits, CharacterTraits {
    EntityId id;
    Kind kind = Kind::thing;
    SourcePosition place;
    std::string name;
    Language language;  // The name is in this one, which is the original's if it is not translated.
    Gender gender = Gender::unknown;
    std::shared_ptr<const NameForms> forms;
    std::string description;
    std::shared_ptr<const std::vector<Detail>> details;
    std::vector<Words> phrases;  // These are its name and aliases, as the parser sees them.
    Ref in = none;
    std::uint32_t rank = 0;      // It counts those of its sort that come before it there.
    std::vector<Symbol> offers;  // NPCs can do these activities here.
    std::shared_ptr<const std::vector<Look>> looks;  // Later ones come before earlier ones.
    Symbol first_state = Symbol::empty;
    std::shared_ptr<const Shop> shop;
    std::shared_ptr<const OwnWording> wording;
};

inline bool is_portable(const Entity& entity) {
    return entity.kind == Kind::thing && !entity.fixed;
}

}  // namespace stanze::world
