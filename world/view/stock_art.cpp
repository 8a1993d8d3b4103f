#include "world/view/stock_art.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include <fmt/core.h>

#include "schema/protocol/avatars.hpp"
#include "world/model/noun.hpp"
#include "world/model/scenery.hpp"
#include "world/view/map_layout.hpp"
#include "world/view/picture_words.hpp"
#include "world/view/stock_pictures.hpp"
#include "world/view/worn.hpp"

namespace stanze::world {
namespace {

using Rgb = std::uint32_t;

constexpr auto named_colours = std::to_array<std::pair<std::string_view, Rgb>>({
    {"red", 0xC24A45},    {"crimson", 0xA8324A}, {"orange", 0xE58A3C}, {"yellow", 0xEBC652},
    {"gold", 0xE2B13C},   {"brass", 0xD9A441},   {"green", 0x5E9A5C},  {"blue", 0x4F7FC4},
    {"purple", 0x8A5CB0}, {"violet", 0x8A6CC0},  {"pink", 0xE896B0},   {"white", 0xEDE8E0},
    {"black", 0x45404F},  {"grey", 0x938FA0},    {"silver", 0xC3CAD9}, {"iron", 0x6F7285},
    {"tin", 0xAAB2BF},    {"brown", 0x8A5A3C},   {"wooden", 0xA5723F}, {"copper", 0xC27648},
    {"rusty", 0xA65A36},
});
constexpr auto skins = std::to_array<Rgb>({0xF2C9A5, 0x9C6644, 0xE3AC82, 0x6F4630, 0xC98D62});
constexpr auto hairs =
    std::to_array<Rgb>({0x4A2E24, 0x241C2B, 0xC9803A, 0x7A4E35, 0xE0C070, 0x9A3C2C, 0xCFCAD6});

constexpr auto moods_with_badges = std::to_array<std::string_view>(
    {"afraid", "asleep", "cheerful", "cross", "glum", "hungry", "tired"});

Rgb cloth_for(std::uint32_t number) {
    return stock_avatars.at(number % stock_avatars.size()).colour;
}

Rgb blend(Rgb own, Rgb other, double share) {
    Rgb result = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        result |=
            static_cast<Rgb>(std::lerp((own >> shift) & 0xFFU, (other >> shift) & 0xFFU, share))
            << shift;
    }
    return result;
}

const StockPicture* picture_called(std::span<const StockPicture> pictures, std::string_view name) {
    const auto found = std::ranges::find(pictures, name, &StockPicture::name);
    return found == pictures.end() ? nullptr : &*found;
}

PictureWords words_of(const auto& view) {
    return PictureWords(as_written(view.name, view.original), view.id);
}

Rgb colour_named_in(const PictureWords& words, Rgb otherwise) {
    const auto* named = std::ranges::find(named_colours, words.first_row(Picked::colour),
                                          &decltype(named_colours)::value_type::first);
    return named != named_colours.end() ? named->second : otherwise;
}

std::string picture_name(const StockPicture* prop, const ThingView& thing) {
    const std::string_view name = prop != nullptr ? prop->name : "parcel";
    if (name == "coin" && thing.count > 1) {
        return "coins";
    }
    const bool looks_open = thing.open && std::ranges::count(stock_props_that_open, name) > 0;
    return std::string(name) + (looks_open ? "-open" : "");
}

std::string prop_image(const ThingView& thing) {
    const PictureWords words = words_of(thing);
    const StockPicture* prop = picture_called(stock_props, words.pick(Picked::prop));
    // All piles of one thing have one colour.
    const EntityId kind = thing.count > 0 ? EntityId{} : thing.id;
    const Rgb usual =
        prop != nullptr && prop->colour != 0 ? prop->colour : cloth_for(stock_number_of({kind}));
    return fmt::format(":props/{}#{:06x}", picture_name(prop, thing),
                       colour_named_in(words, usual));
}

Rgb wall_colour(const RoomView& room) {
    constexpr Rgb violet = 0x6A5A9E;
    return colour_named_in(words_of(room),
                           blend(cloth_for(stock_number_of({room.id})), violet, 0.35));
}

std::string_view doorway_for(const RoomView& room, const ExitArea& exit_area) {
    const auto [least, most] = bounds_of(exit_area.area);
    if (least.y > usual_screen.y * 3 / 4) {
        return "front";
    }
    if (least.x < usual_screen.x / 10 || most.x > usual_screen.x * 9 / 10) {
        return "left";
    }
    const std::string_view way = bearing_of(room, exit_area.direction);
    return way == "up" || way == "down" ? way : "back";
}

Layer doorway_layer(const RoomView& room, const ExitArea& exit_area, bool is_indoors,
                    const std::map<EntityId, RoomView>& seen) {
    const auto exit = std::ranges::find(room.exits, exit_area.direction, &ExitView::direction);
    const EntityId& beyond = exit != room.exits.end() ? exit->to : room.id;
    const Point corner = bounds_of(exit_area.area).least;
    const std::string_view way = doorway_for(room, exit_area);
    return {.image = fmt::format(
                ":ways/{}-{}#{:06x}", is_indoors ? "in" : "out", way,
                seen.contains(beyond) ? wall_colour(seen.at(beyond)) : wall_colour({beyond})),
            .at = corner,
            .flip = way == "left" && corner.x > usual_screen.x / 2};
}

}  // namespace

void add_stock_art(ThingView& thing) {
    if (thing.image.empty() && thing.area.empty()) {
        thing.image = prop_image(thing);
    }
}

void add_stock_art(PersonView& person) {
    constexpr std::uint32_t figures = 4;
    constexpr Rgb cream = 0xFBF0D9;
    const std::uint32_t number = stock_number_of(person);
    StockFigure figure{.colour = fmt::format("#{:06x}", blend(cloth_for(number), cream, 0.55))};
    // A goose is a goose, but Mrs Bell is no bell.
    const OriginalName::Written name = as_written(person.name, person.original);
    figure.animated = person.player ||
                      !Noun(name.text, name.language, Kind::character).is_common() ||
                      PictureWords(name).pick_by_noun(Picked::prop).empty();
    figure.image =
        figure.animated
            ? fmt::format(":people/{}#{:06x}#{:06x}#{:06x}", 1 + (number % figures),
                          cloth_for(number), skins.at(number % skins.size()),
                          hairs.at(number % hairs.size()))
            : prop_image({.id = person.id, .name = person.name, .original = person.original});
    const std::string mood = person.busy && person.busy->asleep ? "asleep" : person.mood;
    if (std::ranges::count(moods_with_badges, mood) > 0) {
        figure.badge = ":moods/" + mood;
    }
    const bool wears_stock = figure.animated && (person.costume.empty() ||
                                                 std::ranges::count(stock_avatars, person.costume,
                                                                    &StockAvatar::name) > 0);
    person.stock = std::move(figure);
    for (WornView& worn : person.wearing) {
        worn.image = worn.image.empty()
                         ? prop_image({.id = worn.id, .name = worn.name, .original = worn.original})
                         : worn.image;
        if (wears_stock) {
            fit_to_stock_figure(worn, number % figures);
        }
    }
}

void add_stock_art(RoomView& room, const std::map<EntityId, RoomView>& seen) {
    const PictureWords words = words_of(room);
    const StockPicture* found = picture_called(stock_rooms, words.pick(Picked::room));
    const StockPicture& kind = found != nullptr ? *found : *picture_called(stock_rooms, "room");
    const bool is_indoors = kind.name == "room" || kind.name == "stone" || kind.name == "cave";
    const Rgb colour =
        kind.name == "room" ? wall_colour(room) : colour_named_in(words, kind.colour);
    std::vector<Layer> layers{{fmt::format(":rooms/{}#{:06x}", kind.name, colour)}};
    Backdrop backdrop = room.backdrop.value_or(Backdrop{});
    for (const ExitArea& exit_area : backdrop.portals) {
        layers.push_back(doorway_layer(room, exit_area, is_indoors, seen));
    }
    if (backdrop.background.empty()) {
        backdrop.background = std::move(layers);
        backdrop.outdoors = backdrop.outdoors || !is_indoors;
    } else if (backdrop.screen == usual_screen) {
        backdrop.fallback = std::move(layers);
    }
    room.backdrop = std::move(backdrop);
}

void add_stock_art(Boxed<Overlay>& overlay) {
    if (!overlay) {
        return;
    }
    if (Overlay shown = *overlay; shown.close_up) {
        std::ranges::for_each(shown.close_up->things,
                              [](ThingView& thing) { add_stock_art(thing); });
        overlay = std::move(shown);
    }
}

void add_stock_art(Scene& scene, const std::map<EntityId, RoomView>& seen) {
    add_stock_art(scene.room, seen);
    std::ranges::for_each(scene.things, [](ThingView& thing) { add_stock_art(thing); });
    std::ranges::for_each(scene.people, [](PersonView& person) { add_stock_art(person); });
}

}  // namespace stanze::world
