#include "frontends/graphical/scene/wardrobe.hpp"

#include <algorithm>

#include "frontends/graphical/stock/stock.hpp"

namespace stanze::graphical {

const Costume& Wardrobe::stock_costume_of(const PersonView& person) {
    const auto [entry, is_new] =
        stock_costumes_.try_emplace({person.id, person.name, person.costume});
    if (is_new) {
        entry->second = stock::costume(person);
    }
    return entry->second;
}

const Costume& Wardrobe::costume_of(const PersonView& person) {
    const auto own = std::ranges::find(costumes_, person.costume, &Costume::id);
    return own != costumes_.end() ? *own : stock_costume_of(person);
}

Colour Wardrobe::colour_of(const PersonView& person) {
    const std::string& own = costume_of(person).colour;
    return Colour::parse(own.empty() ? stock_costume_of(person).colour : own);
}

const std::string& Wardrobe::image_of(const ThingView& thing) {
    if (!thing.image.empty()) {
        return thing.image;
    }
    const auto [entry, is_new] = props_.try_emplace({thing.id, thing.name});
    if (is_new) {
        entry->second = stock::prop(thing.name, thing.id);
    }
    return entry->second;
}

}  // namespace stanze::graphical
