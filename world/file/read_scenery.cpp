#include <algorithm>
#include <array>
#include <cmath>

#include "schema/limits.hpp"
#include "world/file/sections.hpp"
#include "world/model/lists.hpp"
#include "world/model/stock.hpp"

namespace stanze::world {
namespace {

constexpr double least_scale = 0.01;
constexpr double most_scale = 20;

int read_coordinate(Reader& reader, Reader::Maybe node) {
    return static_cast<int>(
        std::lround(reader.number(node, -limits::coordinate, limits::coordinate, 0)));
}

std::optional<Point> read_optional_point(Reader& reader, Reader::Maybe node) {
    return node ? std::optional(read_point(reader, node)) : std::nullopt;
}

Polygon read_polygon(Reader& reader, Reader::Maybe node) {
    Polygon polygon = transformed(reader.items(node),
                                  [&](const Node& corner) { return read_point(reader, corner); });
    if (node && node->type() == Node::Type::list && polygon.size() < 3) {
        reader.report(*node, "Give at least three corners: [[X, Y], [X, Y], [X, Y]].");
    }
    return polygon;
}

class SceneReader {
public:
    SceneReader(Reader& reader, Ref room) : reader_(reader), room_(room) {}

    Scenery read(const Node& node) && {
        Fields fields(reader_, node, "a scene");
        const World& world = reader_.world();
        const auto background = fields.optional("background");
        // Stock pictures have the usual size, whatever the world's own have.
        const Point screen = background ? world.screen : usual_screen;
        const auto width = static_cast<int>(
            reader_.integer(fields.optional("width"), screen.x, limits::coordinate, screen.x));
        if (!background && width != screen.x) {
            reader_.report(node, R"(Only a scene with a "background" can have a "width".)");
        }
        scenery_ = stock::scenery({width, screen.y});
        Backdrop& fixed = scenery_.fixed;
        fixed = {.screen = screen,
                 .width = width,
                 .depth = background ? Depth{} : fixed.depth,
                 .song = read_asset(reader_, fields.optional("song"), Medium::sound),
                 .pixelated = background && world.is_pixelated,
                 .outdoors = reader_.truth(fields.optional("outdoors"))};
        scenery_.background = read_layers(background);
        scenery_.foreground = read_layers(fields.optional("foreground"));
        for (const Node& item : reader_.items(fields.optional("labels"))) {
            Fields label(reader_, item, "a label");
            scenery_.labels.push_back(
                {read_label(reader_, label, {width / 2, screen.y / 4}), read_when(label)});
        }
        scenery_.start =
            read_optional_point(reader_, fields.optional("start")).value_or(scenery_.start);
        read_depth(fields.optional("depth"));
        read_floor(fields.optional("floor"), Symbol::empty);
        for (const auto& [name, floor] : reader_.members(fields.optional("floors"))) {
            reader_.define(id_in_room(reader_, room_, reader_.line(name)), Named::floor);
            read_floor(floor, id_in_room(reader_, room_, reader_.line(name)));
        }
        std::ranges::for_each(reader_.members(fields.optional("portals")),
                              [&](const auto& entry) { read_exit_area(entry); });
        for (const auto& [id, spot] : reader_.members(fields.optional("spots"))) {
            scenery_.spots[reader_.ref(id, {Kind::thing, Kind::character})] =
                read_spot(reader_, spot);
        }
        std::ranges::for_each(reader_.items(fields.optional("weather")),
                              [&](const Node& item) { read_weather(item); });
        return std::move(scenery_);
    }

private:
    Conditions read_when(Fields& fields) {
        Conditions conditions = read_conditions(reader_, fields.optional("if"));
        auto& rooms = reader_.world().changeable_rooms;
        if (!conditions.empty() && (rooms.empty() || rooms.back() != room_)) {
            rooms.push_back(room_);
        }
        return conditions;
    }

    std::vector<Conditional<Layer>> read_layers(Reader::Maybe list) {
        std::vector<Conditional<Layer>> layers;
        for (const Node& item : reader_.items(list)) {
            Fields fields(reader_, item, "a layer");
            layers.push_back(
                {{.image = read_asset(reader_, fields.required("image"), Medium::image),
                  .at = read_point(reader_, fields.optional("at")),
                  .scale = reader_.number(fields.optional("scale"), least_scale, most_scale, 1),
                  .rotate = reader_.number(fields.optional("rotate"), -360, 360, 0),
                  .parallax = reader_.number(fields.optional("parallax"), 0, 10, 1),
                  .flip = reader_.truth(fields.optional("flip")),
                  .glow = reader_.truth(fields.optional("glow")),
                  .motion = read_motion(reader_, fields.optional("animation"))},
                 read_when(fields)});
        }
        return layers;
    }

    void read_depth(Reader::Maybe node) {
        if (!node) {
            return;
        }
        Fields fields(reader_, *node, "the depth");
        const auto read_line = [&](Reader::Maybe line, int& y, double& scale) {
            if (const auto pair = reader_.items(line); pair.size() == 2) {
                y = read_coordinate(reader_, pair[0]);
                scale = reader_.number(pair[1], least_scale, most_scale, 1);
            } else if (line && line->type() == Node::Type::list) {
                reader_.report(*line,
                               "Give a height on the screen and the scale there: [Y, SCALE].");
            }
        };
        Depth& depth = scenery_.fixed.depth;
        read_line(fields.required("far"), depth.far, depth.far_scale);
        read_line(fields.required("near"), depth.near, depth.near_scale);
    }

    void read_floor(Reader::Maybe node, Symbol name) {
        if (!node) {
            return;
        }
        std::vector<Polygon> areas;
        std::vector<Polygon> holes;
        std::size_t corners = 0;
        const auto add = [&](std::vector<Polygon>& polygons, const std::vector<Node>& items) {
            for (const Node& item : items) {
                corners += polygons.emplace_back(read_polygon(reader_, item)).size();
            }
        };
        if (node->type() == Node::Type::object) {
            Fields fields(reader_, *node, "a floor");
            add(areas, reader_.items(fields.required("areas")));
            add(holes, reader_.items(fields.optional("holes")));
        } else {
            add(areas, {*node});
        }
        if (corners > limits::floor_corners) {
            reader_.report(*node, "This floor has too many corners: the limit is {}.",
                           limits::floor_corners);
        } else if (Floor floor(areas, holes); !floor.is_empty()) {
            scenery_.floors.insert_or_assign(name, std::move(floor));
        } else if (!reader_.has_problems()) {
            reader_.report(
                *node, "This floor leaves nowhere to stand. Give it an area that no hole covers.");
        }
    }

    void read_exit_area(const Node::Member& entry) {
        Fields fields(reader_, entry.value, "a portal");
        ExitArea exit{exit_named(reader_, entry.key).direction,
                      read_polygon(reader_, fields.required("area"))};
        exit.stand = read_optional_point(reader_, fields.optional("stand"))
                         .value_or(bounds_of(exit.area).foot());
        reader_.refer_to(id_in_room(reader_, room_, exit.direction), Named::exit, entry.key);
        scenery_.fixed.portals.push_back(std::move(exit));
    }

    void read_weather(const Node& item) {
        const std::vector<std::string_view> kinds{"rain", "smoke", "sparks"};
        Fields fields(reader_, item, "a weather");
        scenery_.weather.push_back(
            {{std::string(kinds[reader_.one_of(fields.required("kind"), kinds)]),
              read_optional_point(reader_, fields.optional("at"))},
             read_when(fields)});
    }

    Reader& reader_;
    Ref room_;
    Scenery scenery_;
};

}  // namespace

Point read_point(Reader& reader, Reader::Maybe node) {
    const auto pair =
        node && node->type() == Node::Type::list ? node->items() : std::vector<Node>{};
    if (pair.size() == 2) {
        return {read_coordinate(reader, pair[0]), read_coordinate(reader, pair[1])};
    }
    if (node) {
        reader.report(*node, "Give a point as two numbers: [X, Y].");
    }
    return {};
}

Spot read_spot(Reader& reader, const Node& node) {
    Fields fields(reader, node, "a spot");
    return {read_optional_point(reader, fields.optional("at")),
            read_polygon(reader, fields.optional("area")),
            read_optional_point(reader, fields.optional("stand"))};
}

std::string read_asset(Reader& reader, Reader::Maybe node, Medium medium) {
    std::string name = reader.line(node);
    std::ranges::replace(name, '\\', '/');
    if (!node || name.empty()) {
        return name;
    }
    const Medium first = reader.world()
                             .assets.try_emplace(name, AssetUse{node->place(), medium})
                             .first->second.medium;
    if (first != medium) {
        constexpr std::array media{"an image", "a sound", "a font"};
        reader.report(*node, "The file {} is named both as {} and as {}.", Reader::quote(name),
                      media.at(index_of(std::min(first, medium))),
                      media.at(index_of(std::max(first, medium))));
    }
    return name;
}

std::shared_ptr<const Scenery> read_scene(Reader& reader, Ref room, const Node& node) {
    return std::make_shared<const Scenery>(SceneReader(reader, room).read(node));
}

}  // namespace stanze::world
