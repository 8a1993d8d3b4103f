#pragma once

#include <map>
#include <string>
#include <tuple>

#include "frontends/graphical/media/typesetter.hpp"
#include "schema/protocol/scenery.hpp"

namespace stanze::graphical {

// Draws labels. Each becomes a picture of its own, so that it can be outlined and turned.
class Lettering {
public:
    Lettering(WindowCanvas& canvas, Typesetter& typesetter)
        : canvas_(canvas), typesetter_(typesetter) {}

    // The label's place counts from the origin, about which it is turned by so many more degrees.
    // Returns the box that it would take if it were level.
    Box draw(const Label& label, Vec origin, double scale, double degrees = 0);
    void forget_all();

private:
    struct Stamp {
        Texture texture;
        Vec size;  // It is in pixels.
    };

    const Stamp& stamp_of(const Label& label, int pixels);

    WindowCanvas& canvas_;
    Typesetter& typesetter_;
    std::map<std::tuple<int, std::string, std::string>, Stamp> stamps_;
    double pixels_kept_ = 0;
};

}  // namespace stanze::graphical
