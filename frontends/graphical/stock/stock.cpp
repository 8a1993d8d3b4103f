#include "frontends/graphical/stock/stock.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <ranges>

#include <fmt/core.h>

#include "schema/protocol/avatars.hpp"
#include "schema/text/text.hpp"

namespace stanze::graphical::stock {
namespace {

using Words = std::vector<std::string>;

struct Entry {
    std::string path;
    std::string colour;
};

constexpr auto named_colours = std::to_array<std::pair<std::string_view, std::uint32_t>>({
    {"red", 0xC24A45},    {"crimson", 0xA8324A}, {"orange", 0xE58A3C}, {"yellow", 0xEBC652},
    {"gold", 0xE2B13C},   {"golden", 0xE2B13C},  {"brass", 0xD9A441},  {"green", 0x5E9A5C},
    {"blue", 0x4F7FC4},   {"purple", 0x8A5CB0},  {"violet", 0x8A6CC0}, {"pink", 0xE896B0},
    {"white", 0xEDE8E0},  {"black", 0x45404F},   {"grey", 0x938FA0},   {"gray", 0x938FA0},
    {"silver", 0xC3CAD9}, {"iron", 0x6F7285},    {"tin", 0xAAB2BF},    {"brown", 0x8A5A3C},
    {"wooden", 0xA5723F}, {"copper", 0xC27648},  {"rusty", 0xA65A36},
});
constexpr auto skins =
    std::to_array<std::uint32_t>({0xF2C9A5, 0x9C6644, 0xE3AC82, 0x6F4630, 0xC98D62});
constexpr auto hairs = std::to_array<std::uint32_t>(
    {0x4A2E24, 0x241C2B, 0xC9803A, 0x7A4E35, 0xE0C070, 0x9A3C2C, 0xCFCAD6});

std::string cloth_for(std::uint32_t number) {
    return Colour::of(stock_avatars.at(number % stock_avatars.size()).colour).hex();
}

std::string pick(const auto& colours, std::uint32_t number) {
    return Colour::of(colours.at(number % colours.size())).hex();
}

std::map<std::string, Entry> index_of(std::string_view folder) {
    std::map<std::string, Entry> index;
    for (const auto& [path, svg] : files()) {
        const std::string_view heading =
            path.starts_with(folder) ? svg.substr(0, svg.find("-->")) : "";
        const auto colour = heading.find('#');
        for (const std::string& word :
             text::words(heading.substr(0, std::min(colour, heading.find(';'))))) {
            const Entry entry{
                mark + std::string(path),
                colour == std::string_view::npos ? "" : std::string(heading.substr(colour, 7))};
            if (!index.contains(word) || path.substr(folder.size()) == word) {
                index[word] = entry;
            }
        }
    }
    return index;
}

// The noun comes last, but "jar of worms" is a jar.
Words by_importance(const std::string& name) {
    Words words = text::plain_words(name);
    std::reverse(words.begin(), std::ranges::find_if(words, [](const std::string& word) {
                     return word == "of" || word == "with";
                 }));
    return words;
}

const Entry* find(const std::map<std::string, Entry>& index, const Words& words) {
    for (const std::string& word : words) {
        for (const std::string& form :
             {word, word.ends_with('s') ? word.substr(0, word.size() - 1) : word}) {
            if (const auto found = index.find(form); found != index.end()) {
                return &found->second;
            }
        }
    }
    return nullptr;
}

std::optional<std::string> colour_named_in(const Words& words) {
    for (const auto& [name, rgb] : named_colours) {
        if (std::ranges::count(words, name) > 0) {
            return Colour::of(rgb).hex();
        }
    }
    return std::nullopt;
}

Words words_for(const std::string& name, const EntityId& id) {
    Words words = by_importance(name);
    std::ranges::copy(by_importance(id.value), std::back_inserter(words));
    return words;
}

const std::map<std::string, Entry>& props() {
    static const auto index = index_of("props/");
    return index;
}

std::string colour_of_room(const Words& words, const EntityId& id) {
    return colour_named_in(words).value_or(
        Colour::parse(cloth_for(stock_number_of({id}))).mixed(palette::violet, 0.35).hex());
}

std::string_view way_for(const Portal& portal) {
    const auto [least, most] = bounds_of(portal.area);
    if (least.y > usual_screen.y * 3 / 4) {
        return "front";
    }
    if (least.x < usual_screen.x / 10 || most.x > usual_screen.x * 9 / 10) {
        return "left";
    }
    return portal.direction == "up" || portal.direction == "down"
               ? std::string_view(portal.direction)
               : "back";
}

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

std::string icon(std::string_view name) {
    return fmt::format("{}icons/{}", mark, name);
}

std::string badge(const PersonView& person) {
    const std::string path =
        "moods/" + (person.busy && person.busy->asleep ? "asleep" : person.mood);
    return files().contains(path) ? mark + path : "";
}

std::string prop(const std::string& name, const EntityId& id) {
    const Words words = words_for(name, id);
    const Entry* entry = find(props(), words);
    const std::string usual = entry != nullptr && !entry->colour.empty()
                                  ? entry->colour
                                  : cloth_for(stock_number_of({id}));
    return (entry != nullptr ? entry->path : mark + std::string("props/parcel")) +
           colour_named_in(words).value_or(usual);
}

Costume costume(const PersonView& person) {
    constexpr std::uint32_t figures = 4;
    const std::uint32_t number = stock_number_of(person);
    const std::string cloth = cloth_for(number);
    Costume made{.colour = Colour::parse(cloth).mixed(palette::cream, 0.55).hex()};
    // A goose is a goose, but Mrs Bell is no bell.
    const Words words = by_importance(person.name);
    const bool is_common =
        text::starts_in_lower_case(person.name) || person.name.starts_with("The ");
    if (!person.player && is_common && !words.empty() &&
        find(props(), {words.front()}) != nullptr) {
        made.image = prop(person.name, person.id);
        return made;
    }
    made.image = fmt::format("{}people/{}{}{}{}", mark, 1 + (number % figures), cloth,
                             pick(skins, number), pick(hairs, number));
    made.frame = {160, 240};
    made.animations = {{"stand", "down", {0}},
                       {"stand", "right", {1}},
                       {"stand", "up", {2}},
                       {"walk", "right", {3, 4, 5, 6, 7, 8}},
                       {"walk", "down", {9, 10, 11, 12}},
                       {"walk", "up", {13, 14, 15, 16}},
                       {"talk", "down", {17, 18}},
                       {"talk", "right", {19, 20}},
                       {"reach", "right", {21, 22}}};
    return made;
}

Backdrop backdrop(const RoomView& room, const std::map<EntityId, RoomView>& seen) {
    static const auto kinds = index_of("rooms/");
    Backdrop staged = room.backdrop.value_or(Backdrop{});
    if (!staged.background.empty()) {
        return staged;
    }
    const Words words = words_for(room.name, room.id);
    const Entry* kind = find(kinds, words);
    const std::string path = kind != nullptr ? kind->path : mark + std::string("rooms/room");
    const bool is_plain = path.ends_with("/room");
    const bool is_indoors = is_plain || path.ends_with("/stone") || path.ends_with("/cave");
    staged.outdoors = staged.outdoors || !is_indoors;
    staged.background.push_back(
        {path + (is_plain ? colour_of_room(words, room.id)
                          : colour_named_in(words).value_or(kind->colour))});
    for (const Portal& portal : staged.portals) {
        const auto exit = std::ranges::find(room.exits, portal.direction, &ExitView::direction);
        const EntityId beyond = exit != room.exits.end() ? exit->to : room.id;
        const Point corner = bounds_of(portal.area).least;
        const std::string_view way = way_for(portal);
        staged.background.push_back(
            {.image = fmt::format(
                 "{}ways/{}-{}{}", mark, is_indoors ? "in" : "out", way,
                 colour_of_room(
                     words_for(seen.contains(beyond) ? seen.at(beyond).name : "", beyond), beyond)),
             .at = corner,
             .flip = way == "left" && corner.x > usual_screen.x / 2});
    }
    return staged;
}

}  // namespace stanze::graphical::stock
