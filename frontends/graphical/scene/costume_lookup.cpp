#include "frontends/graphical/scene/costume_lookup.hpp"

#include <algorithm>

#include "frontends/graphical/stock/stock.hpp"
#include "schema/protocol/avatars.hpp"

namespace stanze::graphical {

const Costume& CostumeLookup::costume_of(const PersonView& person) {
    if (const auto own = std::ranges::find(costumes_, person.costume, &Costume::id);
        own != costumes_.end()) {
        return *own;
    }
    static const StockFigure anybody{":people/1", /*animated=*/true};
    const StockFigure& figure = person.stock ? *person.stock : anybody;
    const auto [entry, is_new] = stock_costumes_.try_emplace(figure.image);
    if (is_new) {
        entry->second = figure.animated ? stock_figure_frames() : Costume{};
        entry->second.image = figure.image;
    }
    return entry->second;
}

Colour CostumeLookup::colour_of(const PersonView& person) {
    if (const std::string& own = costume_of(person).colour; !own.empty()) {
        return Colour::parse(own);
    }
    return person.stock ? Colour::parse(person.stock->colour) : palette::cream;
}

std::string image_of(const ThingView& thing) {
    return thing.image.empty() ? ":props/parcel" : thing.image;
}

ImageFrame icon_of(const ThingView& thing) {
    const bool has_frames = thing.icon.empty() && !image_of(thing).starts_with(stock::mark);
    return {.image = thing.icon.empty() ? image_of(thing) : thing.icon,
            .frames_in_a_row = has_frames ? std::max(thing.motion.frames, 1) : 1};
}

}  // namespace stanze::graphical
