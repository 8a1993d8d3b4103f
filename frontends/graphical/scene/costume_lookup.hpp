#pragma once

#include <map>
#include <string>
#include <vector>

#include "frontends/graphical/basics/colour.hpp"
#include "frontends/graphical/media/pictures.hpp"
#include "schema/protocol/view.hpp"

namespace stanze::graphical {

// Finds each person's costume: the world's own, or else the stock figure that the server chose.
class CostumeLookup {
public:
    void set_costumes(std::vector<Costume> costumes) { costumes_ = std::move(costumes); }

    const Costume& costume_of(const PersonView& person);
    Colour colour_of(const PersonView& person);

private:
    std::vector<Costume> costumes_;
    std::map<std::string, Costume> stock_costumes_;  // The key is the image.
};

// A server that has just restarted sends no stock art until it is asked again, so these two fall
// back on a parcel.
std::string image_of(const ThingView& thing);
ImageFrame icon_of(const ThingView& thing);

}  // namespace stanze::graphical
