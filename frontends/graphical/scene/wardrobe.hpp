#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "frontends/graphical/colour.hpp"
#include "schema/protocol/view.hpp"

namespace stanze::graphical {

// What each person and thing looks like: as the world says, or else from stock.
class Wardrobe {
public:
    void stock_with(std::vector<Costume> costumes) { costumes_ = std::move(costumes); }

    const Costume& costume_of(const PersonView& person);
    Colour colour_of(const PersonView& person);
    const std::string& image_of(const ThingView& thing);
    const std::string& icon_of(const ThingView& thing) {
        return thing.icon.empty() ? image_of(thing) : thing.icon;
    }

private:
    const Costume& stock_costume_of(const PersonView& person);

    std::vector<Costume> costumes_;
    std::map<std::tuple<EntityId, std::string, std::string>, Costume> stock_costumes_;
    std::map<std::pair<EntityId, std::string>, std::string> props_;
};

}  // namespace stanze::graphical
