#include "frontends/editor/model/history.hpp"

#include <fmt/core.h>
#include <rapidcheck/catch.h>

#include "frontends/editor/model/checks/background_checker.hpp"
#include "frontends/editor/model/dialogue.hpp"
#include "frontends/editor/model/places/room_map.hpp"
#include "frontends/editor/model/places/scene_edits.hpp"
#include "frontends/editor/model/sentences.hpp"
#include "tests/editor/support.hpp"

namespace stanze::editor {
namespace {

std::size_t below(std::size_t count) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, count));
}

void gather_paths(const Json& value, const JsonPath& path, std::vector<JsonPath>& paths) {
    for (std::size_t position = 0; position < value.size(); ++position) {
        paths.push_back(path / value.step_to(position));
        gather_paths(value[position], JsonPath(paths.back()), paths);
    }
}

Json grown(const NameIndex& names, const Shape& shape, const JsonPath& path) {
    const Json& root = names.root();
    if (shape.key != nullptr) {
        return with_new_entry(names, path, "Née " + std::to_string(below(3))).root;
    }
    if (shape.item != nullptr) {
        const Shape& item = shape.item->has_forms()
                                ? *shape.item->parts[below(shape.item->parts.size())]
                                : *shape.item;
        return appended(root, path, initial_value(names, item, path / root.at(path).size()));
    }
    if (shape.properties.empty()) {
        return put(root, path, initial_value(names, shape, path));
    }
    const Shape::Property& property = shape.properties[below(shape.properties.size())];
    return put(root, path / property.key,
               initial_value(names, *property.shape, path / property.key));
}

// Whatever the editor can do, anywhere, whether or not it makes sense there.
Json any_edit(const Json& root) {
    std::vector<JsonPath> paths{{"title"}};
    gather_paths(root, {}, paths);
    const JsonPath path = paths[below(paths.size())];
    const NameIndex names(root);
    const Json rooms = root["rooms"];
    const auto room = [&] {
        return rooms.size() == 0 ? "nowhere" : rooms.step_to(below(rooms.size()));
    };
    const Shape* shape = shape_at(root, path);
    const auto name = names.defined_by(path);
    switch (below(8)) {
        case 0:
            return without_entry(names, path);
        case 1:
            return moved(root, path, below(3));
        case 2:
            return name ? renamed(names, *name, "other " + std::to_string(below(9))).value_or(root)
                        : root;
        case 3:
            return (name && shape->defines.empty()) || root.at(parent_of(path)).is(Json::Type::list)
                       ? with_copy(names, path).root
                       : root;
        case 4:
            return put(root, path, Json::of("// \"no\" /* comment */\n😀"));
        case 5:
            return with_exit_areas(names, {room(), rectangle({9, 9}, {50, 50}), {30, 60}},
                                   {room(), rectangle({}, {5, 5}), {}});
        default:
            return shape != nullptr ? grown(names, *shape, path) : root;
    }
}

// With a comment in many a gap.
std::pair<std::string, int> annotated(const std::string& source) {
    std::string text;
    int count = 0;
    bool is_in_text = false;
    for (const char letter : written(copy_of(json_file_of(source).root))) {
        text += letter;
        is_in_text = is_in_text != (letter == '"');
        if (!is_in_text && std::string_view(",:[]{}").find(letter) != std::string_view::npos &&
            below(6) == 0) {
            text += below(2) == 0 ? fmt::format(" // <{}>\n", count++)
                                  : fmt::format("/* <{}> */", count++);
        }
    }
    return {text, count};
}

TEST_CASE("any edits, undone, give back the first world") {
    const std::string plain = tests::text_of_file(
        GENERATE("examples/starter/world.json", "tests/worlds/everything.json"));
    rc::prop("and each state is a file that reads back, with every comment", [&] {
        const auto [source, comments] = annotated(plain);
        History history(json_file_of(source));
        std::vector<std::string> texts{source};
        for (std::size_t count = 1 + below(6); count > 0; --count) {
            JsonFile next = history.now();
            next.root = any_edit(next.root);
            if (!next.root.is_same(history.now().root)) {
                texts.push_back(next.text());
                history.record("edit", next);
                history.end_gesture();
            }
        }
        const auto reread = JsonFile::parse(texts.back());
        RC_ASSERT(reread && reread->root == history.now().root);
        for (int comment = 0; comment < comments; ++comment) {
            RC_ASSERT(texts.back().find(fmt::format("<{}>", comment)) != std::string::npos);
        }
        for (std::size_t step = texts.size() - 1; step > 0; --step) {
            history.undo();
            RC_ASSERT(history.now().text() == texts[step - 1]);
        }
        RC_ASSERT(history.to_undo().empty());
        std::ranges::for_each(texts, [&](const auto& /*step*/) { history.redo(); });
        RC_ASSERT(history.now().text() == texts.back());
    });
}

TEST_CASE("a world in any state of editing can be shown") {
    const Json first = root_of("tests/worlds/everything.json");
    rc::prop("with each room on the map, and each fault at a place that exists", [&] {
        Json root = first;
        for (std::size_t count = 1 + below(12); count > 0; --count) {
            root = any_edit(root);
        }
        const RoomMap map = RoomMap::of(root);
        for (const RoomMap::Room& room : map.rooms) {
            RC_ASSERT(map.room_at(room.cell) == &room);
            RC_ASSERT(ScenePreview::of(root, room.id).backdrop().width > 0);
        }
        const NameIndex names(root);
        for (const Finding& finding : check_world({.root = root}, "tests/worlds").problems) {
            RC_ASSERT(root.at(finding.path) && !whereabouts_of(names, finding.path).empty());
        }
    });
}

TEST_CASE("a drag is one step, and an edit after an undo ends the redoing") {
    History history({.root = Json::of(0)});
    for (const int place : {1, 2, 3}) {
        history.record("Move", {.root = Json::of(place)});
    }
    history.end_gesture();
    history.record("Move", {.root = Json::of(4)});
    history.undo();
    CHECK(history.now().root.number() == 3);
    history.undo();
    CHECK(history.now().root.number() == 0);
    CHECK(history.to_redo() == "Move");
    history.record("Other", {.root = Json::of(5)});
    CHECK(history.to_redo().empty());
}

}  // namespace
}  // namespace stanze::editor
