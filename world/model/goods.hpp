#pragma once

#include <map>
#include <string>
#include <vector>

#include "world/model/condition.hpp"

namespace stanze::world {

struct World;

// A counted thing, such as a coin, has no place. Any holder has some amount of it.
struct Counted {
    std::string plural;
    std::map<Ref, Value> piles;  // These holders start with so many.
    Value for_each_player = 0;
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

Value first_amount(const World& world, Ref holder, Ref thing);

}  // namespace stanze::world
