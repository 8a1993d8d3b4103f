#pragma once

#include "world/words/stock_text.hpp"

namespace stanze::world {

// These tell of counted things and shops. A counted thing's name has its number, as in "3 buns".
// clang-format off
inline constexpr StockText stock_texts_of_goods[] = {
    {"gain_some", "You get {thing}."},
    {"lose_some", "You part with {thing}."},
    {"some_appear", "{Thing} appear."},
    {"some_vanish", "{Thing} are gone."},
    {"amount_held", "You have {thing}."},
    {"too_few_held", "You have only {thing}."},
    {"none_here", "You see {thing} to take."},
    {"too_few_here", "You see only {thing} to take."},
    {"too_heavy_a_lot", "You could not carry {thing} as well."},
    {"too_many", "Nobody can have more than {thing}."},
    {"needs_number", R"(Say how many, with a number from 1 to 1000000.)", "{thing}"},
    {"needs_partner", R"(Whose do you mean: those of {list}? Add the name, as in "with @{person}".)"},
    {"moderator_gives_some.you", "A moderator gives you {thing}."},
    {"moderator_gives_some.others", "A moderator gives {thing} to {person}."},
    // Shops
    {"buy", "You buy {thing} from {person} for {target}."},
    {"buy.others", "{Actor} buys {thing} from {person}.", "{target}"},
    {"sell", "You sell {thing} to {person} for {target}."},
    {"sell.others", "{Actor} sells {thing} to {person}.", "{target}"},
    {"shop_sells", "{Person} sells: {list}."},
    {"shop_buys", "{Person} buys: {list}."},
    {"shop_sells_nothing", "{Person} has nothing for sale."},
    {"shop_buys_nothing", "{Person} buys nothing."},
    {"listed_price", "{thing} for {target}"},
    {"listed_stock", "({left} left)", "{thing}"},
    {"price", "{Person} sells {thing} for {target}."},
    {"no_shop", "Nobody here buys or sells."},
    {"keeps_no_shop", "{Person} doesn't buy or sell."},
    {"shop_closed", "{Person} won't deal with you just now."},
    {"for_sale", "That is for sale. You can buy {thing} for {target}."},
    {"cannot_afford", "You need {target} for {thing}, and you have {purse}."},
    {"not_sold", "{Person} doesn't sell {thing}."},
    {"not_bought", "{Person} doesn't buy {thing}."},
    {"sold_out", "{Person} no longer has {thing} for sale."},
    {"too_few_in_stock", "{Person} has only {thing}."},
    {"among_wares", "That would be taken for one of the wares.", "{thing}"},
};
// clang-format on

}  // namespace stanze::world
