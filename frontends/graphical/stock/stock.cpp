#include "frontends/graphical/stock/stock.hpp"

#include "schema/text/text.hpp"

namespace stanze::graphical::stock {
namespace {

void replace_all(std::string& text, std::string_view marker, Colour colour) {
    for (auto at = text.find(marker); at != std::string::npos; at = text.find(marker, at + 1)) {
        text.replace(at, marker.size(), colour.hex());
    }
}

}  // namespace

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
    replace_all(svg, "#ff00ff", colour(1));
    replace_all(svg, "#aa00aa", colour(1).mixed(palette::ink, 0.35));
    replace_all(svg, "#ff88ff", colour(1).mixed(palette::cream, 0.45));
    replace_all(svg, "#00ffff", colour(2));
    replace_all(svg, "#00aaaa", colour(2).mixed(palette::ink, 0.2));
    replace_all(svg, "#00ff00", colour(3));
    return svg;
}

}  // namespace stanze::graphical::stock
