#pragma once

#include <limits>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "world/model/entity.hpp"

namespace stanze::world {

struct World;

// These two stand in for a number, in "take all coins" and "take coins".
inline constexpr Value every_one = std::numeric_limits<Value>::max();
inline constexpr Value several = every_one - 1;

// A counted thing, such as a coin, has no place. Any holder has some amount of it.
struct Counted {
    std::string plural;
    std::vector<Words> plural_phrases;  // These are among the thing's phrases.
    std::map<Ref, Value> piles;         // These holders start with so many.
    Value for_each_player = 0;

    // The proof has to know where they can turn up, and whether parting with some can help.
    std::set<Ref> supplied;  // These start with some, or an effect gives them some.
    std::set<Ref> watched;   // A condition counts what these have.
    bool fewer_may_help = false;
    bool none_may_help = false;
};

// A Lot is a thing or, if that is counted, so many of it.
struct Lot {
    Ref thing = none;
    Value count = 0;
};

struct Price {
    Ref thing;
    Value amount;
};

// A Shop is a character or thing that trades for money, which is a counted thing.
struct Shop {
    Ref money = none;
    std::vector<Price> sells;
    std::vector<Price> buys;
    Conditions conditions;
    std::string otherwise;
};

std::optional<Value> price_among(const std::vector<Price>& prices, Ref thing);

// Call this once all rules have been read. It notes what they and the shops do with counted things,
// and gives each shop those of its wares that would otherwise be nowhere.
void survey_goods(World& world);

}  // namespace stanze::world
