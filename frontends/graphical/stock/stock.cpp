#include "frontends/graphical/stock/stock.hpp"

#include "schema/text/text.hpp"

namespace stanze::graphical::stock {

Result<std::string> svg_of(const std::string& name) {
    const auto parts = text::split(std::string_view(name).substr(1), '#');
    const auto file = parts.empty() ? files().end() : files().find(parts.front());
    if (file == files().end()) {
        return fail("is no stock picture");
    }
    const auto colour = [&](std::size_t number) {
        return number < parts.size() ? Colour::parse('#' + std::string(parts[number]))
                                     : palette::silver;
    };
    std::string svg(file->second);
    svg = text::filled(std::move(svg), "#ff00ff", colour(1).hex());
    svg = text::filled(std::move(svg), "#aa00aa", colour(1).mixed(palette::ink, 0.35).hex());
    svg = text::filled(std::move(svg), "#ff88ff", colour(1).mixed(palette::cream, 0.45).hex());
    svg = text::filled(std::move(svg), "#00ffff", colour(2).hex());
    svg = text::filled(std::move(svg), "#00aaaa", colour(2).mixed(palette::ink, 0.2).hex());
    svg = text::filled(std::move(svg), "#00ff00", colour(3).hex());
    return svg;
}

double resting_level(std::string_view name) {
    const bool shows_its_inside = name.starts_with(mark) && !name.starts_with(":props/crate") &&
                                  name.find("-open") != std::string_view::npos;
    return shows_its_inside ? 0.58 : 0.2;
}

}  // namespace stanze::graphical::stock
