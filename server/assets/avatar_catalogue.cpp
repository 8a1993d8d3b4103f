#include "server/assets/avatar_catalogue.hpp"

#include <algorithm>

#include "schema/protocol/avatars.hpp"
#include "world/view/stock_art.hpp"

namespace stanze::server {
namespace {

Costume stock_costume(const std::string& avatar) {
    PersonView person{.player = true, .costume = avatar};
    world::add_stock_art(person);
    const StockFigure figure = person.stock.value_or(StockFigure{});
    Costume costume = stock_figure_frames();
    costume.id = avatar;
    costume.image = figure.image;
    costume.colour = figure.colour;
    return costume;
}

}  // namespace

Catalogue avatar_catalogue(std::span<const std::string> avatars, const Catalogue& world) {
    Catalogue offered;
    for (const std::string& avatar : avatars) {
        const auto own = std::ranges::find(world.costumes, avatar, &Costume::id);
        offered.costumes.push_back(
            own != world.costumes.end() && !own->image.empty() ? *own : stock_costume(avatar));
        offered.costumes.back().portraits.clear();
    }
    for (const AssetEntry& asset : world.assets) {
        if (std::ranges::count(offered.costumes, asset.file, &Costume::image) > 0) {
            offered.assets.push_back(asset);
        }
    }
    return offered;
}

}  // namespace stanze::server
