#include "frontends/graphical/scene/weather.hpp"

#include <algorithm>
#include <cmath>

namespace stanze::graphical {
namespace {

// Returns a number from 0 to 1, which is always the same for the same particle and purpose.
double random_share(int particle, int purpose) {
    const double noise = std::sin((particle * 127.1) + (purpose * 311.7)) * 43758.5453;
    return noise - std::floor(noise);
}

double age_of(int particle, double time, double lifetime) {
    return std::fmod((time / lifetime) + random_share(particle, 0), 1.0);
}

void draw_rain(WindowCanvas& canvas, const Box& area, double time) {
    constexpr double speed = 700;
    for (int drop = 0; drop < static_cast<int>(area.width * area.height / 3500); ++drop) {
        const double y = area.y + (area.height * age_of(drop, time, area.height / speed));
        canvas.fill({area.x + (area.width * random_share(drop, 1)), y, 1.5,
                     10 + (10 * random_share(drop, 2))},
                    palette::silver.faded(0.3 + (0.4 * random_share(drop, 3))));
    }
}

void draw_smoke(WindowCanvas& canvas, Vec source, double time) {
    for (int puff = 0; puff < 14; ++puff) {
        const double age = age_of(puff, time, 5);
        const Vec drift{(age * age * 60) + (10 * std::sin((age * 6) + puff)), -age * 130};
        canvas.disc(source + drift, 5 + (age * 18),
                    palette::silver.faded(0.3 * (1 - age) * std::min(1.0, age * 8)));
    }
}

void draw_sparks(WindowCanvas& canvas, Vec source, double time) {
    for (int spark = 0; spark < 14; ++spark) {
        const double age = age_of(spark, time, 1.2 + random_share(spark, 1));
        const Vec drift{((random_share(spark, 2) - 0.5) * (30 + (50 * age))) +
                            (5 * std::sin((age * 9) + spark)),
                        -age * 80};
        canvas.disc(source + drift, 2, palette::lamp.faded(1 - age));
    }
}

}  // namespace

// Each particle's place follows from its number and the time, so there is nothing to keep.
bool draw_weather(WindowCanvas& canvas, const Camera& camera, const Weather& weather, double time) {
    const Vec source =
        weather.at ? camera.to_window(Vec::of(*weather.at)) : camera.frame().middle();
    if (!camera.frame().grown(100).contains(source)) {
        return false;
    }
    if (weather.kind == "rain") {
        draw_rain(canvas, weather.at ? Box{source.x - 100, source.y, 200, 150} : camera.frame(),
                  time);
    } else if (weather.kind == "smoke") {
        draw_smoke(canvas, source, time);
    } else if (weather.kind == "sparks") {
        draw_sparks(canvas, source, time);
    }
    return true;
}

}  // namespace stanze::graphical
