#include <algorithm>
#include <cctype>

#include "world/file/sections.hpp"

namespace stanze::world {
namespace {

constexpr Value most_frames = 10'000;
constexpr Value smallest_screen = 64;
constexpr Value largest_screen = 4096;

void read_animation(Reader& reader, const Node::Member& entry, Costume& costume) {
    reader.define(reader.symbol(entry.key), Named::animation);
    Fields facings(reader, entry.value, "an animation");
    for (const char* facing : {"down", "right", "left", "up"}) {
        Animation animation{reader.line(entry.key), facing};
        for (const Node& frame : reader.items(facings.optional(facing))) {
            animation.frames.push_back(static_cast<int>(reader.integer(frame, 0, most_frames, 0)));
        }
        if (!animation.frames.empty()) {
            costume.animations.push_back(std::move(animation));
        }
    }
}

Costume read_costume(Reader& reader, const Node::Member& entry) {
    Fields fields(reader, entry.value, "a costume");
    const auto frame = fields.optional("frame");
    Costume costume{.id = reader.world().symbols.name(reader.definition(entry.key, Named::costume)),
                    .image = read_asset(reader, fields.required("image"), Medium::image),
                    .frame = read_point(reader, frame),
                    .fps = reader.number(fields.optional("fps"), 1, 60, Costume{}.fps),
                    .colour = read_colour(reader, fields.optional("colour")),
                    .floats = reader.truth(fields.optional("floats"))};
    if (frame && std::min(costume.frame.x, costume.frame.y) < 1) {
        reader.report(*frame, "Give a frame's width and height, both above 0.");
    }
    for (const Node::Member& animation : reader.members(fields.optional("animations"))) {
        read_animation(reader, animation, costume);
    }
    for (const auto& [expression, image] : reader.members(fields.optional("portraits"))) {
        reader.define(reader.symbol(expression), Named::expression);
        costume.portraits.push_back(
            {reader.line(expression), read_asset(reader, image, Medium::image)});
    }
    return costume;
}

void read_theme(Reader& reader, const Node& node) {
    Fields fields(reader, node, "the theme");
    reader.world().theme = {.font = read_asset(reader, fields.optional("font"), Medium::font),
                            .background = read_colour(reader, fields.optional("background")),
                            .panel = read_colour(reader, fields.optional("panel")),
                            .text = read_colour(reader, fields.optional("text")),
                            .accent = read_colour(reader, fields.optional("accent"))};
}

}  // namespace

std::string read_colour(Reader& reader, Reader::Maybe node) {
    std::string colour = reader.line(node);
    const auto digits =
        std::ranges::count_if(colour, [](unsigned char c) { return std::isxdigit(c) != 0; });
    if (node && !colour.empty() && (colour.size() != 7 || colour.front() != '#' || digits != 6)) {
        reader.report(*node,
                      R"(Write a colour as "#" and six hexadecimal digits, such as "#ffd27a".)");
    }
    return colour;
}

void read_looks(Reader& reader, Fields& fields) {
    World& world = reader.world();
    if (const auto node = fields.optional("screen")) {
        Fields screen(reader, *node, "the screen");
        const auto side = [&](const char* key, int usual) {
            return static_cast<int>(
                reader.integer(screen.optional(key), smallest_screen, largest_screen, usual));
        };
        world.screen = {side("width", usual_screen.x), side("height", usual_screen.y)};
        world.is_pixelated = reader.truth(screen.optional("pixelated"));
    }
    if (const auto theme = fields.optional("theme")) {
        read_theme(reader, *theme);
    }
    for (const char* stock : {"stand", "walk", "talk", "reach"}) {
        reader.define(world.symbols.intern(stock), Named::animation);
    }
    for (const Node::Member& costume : reader.members(fields.optional("costumes"))) {
        world.costumes.push_back(read_costume(reader, costume));
    }
    for (const Node& avatar : reader.items(fields.optional("avatars"))) {
        world.avatars.push_back(reader.reference(avatar, Named::costume));
    }
}

}  // namespace stanze::world
