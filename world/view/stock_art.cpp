#include "world/view/stock_art.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include <fmt/core.h>

#include "schema/protocol/avatars.hpp"
#include "schema/text/text.hpp"
#include "world/model/scenery.hpp"
#include "world/view/stock_words.hpp"
#include "world/view/worn.hpp"

namespace stanze::world {
namespace {

using Rgb = std::uint32_t;
using NameWords = std::vector<std::string>;
using StockIndex = std::map<std::string_view, const StockPicture*>;

constexpr auto named_colours = std::to_array<std::pair<std::string_view, Rgb>>({
    {"red", 0xC24A45},    {"crimson", 0xA8324A}, {"orange", 0xE58A3C}, {"yellow", 0xEBC652},
    {"gold", 0xE2B13C},   {"golden", 0xE2B13C},  {"brass", 0xD9A441},  {"green", 0x5E9A5C},
    {"blue", 0x4F7FC4},   {"purple", 0x8A5CB0},  {"violet", 0x8A6CC0}, {"pink", 0xE896B0},
    {"white", 0xEDE8E0},  {"black", 0x45404F},   {"grey", 0x938FA0},   {"gray", 0x938FA0},
    {"silver", 0xC3CAD9}, {"iron", 0x6F7285},    {"tin", 0xAAB2BF},    {"brown", 0x8A5A3C},
    {"wooden", 0xA5723F}, {"copper", 0xC27648},  {"rusty", 0xA65A36},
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

StockIndex index_by_word(std::span<const StockPicture> pictures) {
    StockIndex index;
    for (const StockPicture& picture : pictures) {
        index[picture.name] = &picture;
        for (const std::string_view word : text::split(picture.words, ' ')) {
            index.emplace(word, &picture);
        }
    }
    index.erase("");
    return index;
}

// The noun comes last in a name, but "jar of worms" is a jar. The id's words follow the name's.
NameWords by_importance(const std::string& name, const EntityId& id = {}) {
    NameWords all;
    for (const std::string& phrase : {name, id.value}) {
        NameWords words = text::plain_words(phrase);
        std::reverse(words.begin(), std::ranges::find_if(words, [](const std::string& word) {
                         return word == "of" || word == "with";
                     }));
        all.insert(all.end(), words.begin(), words.end());
    }
    return all;
}

const StockPicture* picture_for(const StockIndex& index, const NameWords& words) {
    for (const std::string_view word : words) {
        for (const auto form :
             {word, word.substr(0, word.size() - (word.ends_with('s') ? 1 : 0))}) {
            if (const auto found = index.find(form); found != index.end()) {
                return found->second;
            }
        }
    }
    return nullptr;
}

const StockPicture* prop_for(const NameWords& words) {
    static const StockIndex index = index_by_word(stock_props);
    return picture_for(index, words);
}

Rgb colour_named_in(const NameWords& words, Rgb otherwise) {
    const auto* named = std::ranges::find_if(
        named_colours, [&](const auto& any) { return std::ranges::count(words, any.first) > 0; });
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
    const NameWords words = by_importance(thing.name, thing.id);
    const StockPicture* prop = prop_for(words);
    // All piles of one thing have one colour.
    const EntityId kind = thing.count > 0 ? EntityId{} : thing.id;
    const Rgb usual =
        prop != nullptr && prop->colour != 0 ? prop->colour : cloth_for(stock_number_of({kind}));
    return fmt::format(":props/{}#{:06x}", picture_name(prop, thing),
                       colour_named_in(words, usual));
}

Rgb wall_colour(const std::string& name, const EntityId& id) {
    constexpr Rgb violet = 0x6A5A9E;
    return colour_named_in(by_importance(name, id),
                           blend(cloth_for(stock_number_of({id})), violet, 0.35));
}

std::string_view doorway_for(const ExitArea& exit_area) {
    const auto [least, most] = bounds_of(exit_area.area);
    if (least.y > usual_screen.y * 3 / 4) {
        return "front";
    }
    if (least.x < usual_screen.x / 10 || most.x > usual_screen.x * 9 / 10) {
        return "left";
    }
    return exit_area.direction == "up" || exit_area.direction == "down"
               ? std::string_view(exit_area.direction)
               : "back";
}

Layer doorway_layer(const RoomView& room, const ExitArea& exit_area, bool is_indoors,
                    const std::map<EntityId, RoomView>& seen) {
    const auto exit = std::ranges::find(room.exits, exit_area.direction, &ExitView::direction);
    const EntityId& beyond = exit != room.exits.end() ? exit->to : room.id;
    const Point corner = bounds_of(exit_area.area).least;
    const std::string_view way = doorway_for(exit_area);
    return {.image =
                fmt::format(":ways/{}-{}#{:06x}", is_indoors ? "in" : "out", way,
                            wall_colour(seen.contains(beyond) ? seen.at(beyond).name : "", beyond)),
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
    const NameWords words = by_importance(person.name);
    const bool is_common =
        text::starts_in_lower_case(person.name) || person.name.starts_with("The ");
    figure.animated =
        person.player || !is_common || words.empty() || prop_for({words.front()}) == nullptr;
    figure.image = figure.animated
                       ? fmt::format(":people/{}#{:06x}#{:06x}#{:06x}", 1 + (number % figures),
                                     cloth_for(number), skins.at(number % skins.size()),
                                     hairs.at(number % hairs.size()))
                       : prop_image({person.id, person.name});
    const std::string mood = person.busy && person.busy->asleep ? "asleep" : person.mood;
    if (std::ranges::count(moods_with_badges, mood) > 0) {
        figure.badge = ":moods/" + mood;
    }
    const bool wears_stock = figure.animated && (person.costume.empty() ||
                                                 std::ranges::count(stock_avatars, person.costume,
                                                                    &StockAvatar::name) > 0);
    person.stock = std::move(figure);
    for (WornView& worn : person.wearing) {
        worn.image = worn.image.empty() ? prop_image({worn.id, worn.name}) : worn.image;
        if (wears_stock) {
            fit_to_stock_figure(worn, number % figures);
        }
    }
}

void add_stock_art(RoomView& room, const std::map<EntityId, RoomView>& seen) {
    static const StockIndex index = index_by_word(stock_rooms);
    const NameWords words = by_importance(room.name, room.id);
    const StockPicture* found = picture_for(index, words);
    const StockPicture& kind = found != nullptr ? *found : *index.at("room");
    const bool is_indoors = kind.name == "room" || kind.name == "stone" || kind.name == "cave";
    const Rgb colour =
        kind.name == "room" ? wall_colour(room.name, room.id) : colour_named_in(words, kind.colour);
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
