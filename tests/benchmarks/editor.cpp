// How long the editor takes to open a world of 1,000 rooms, and over each frame. It needs a
// display.

#include "frontends/editor/window/editor.hpp"

#include <algorithm>
#include <chrono>
#include <iostream>

#include <fmt/core.h>

#include "agents/runtime/files.hpp"
#include "frontends/editor/model/places/scene_edits.hpp"
#include "frontends/graphical/sdl_window.hpp"

namespace stanze::editor {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int columns = 40;
constexpr int rooms = 1000;

// A thing and a rule in each room, and somebody to talk to in every tenth.
std::string large_world() {
    std::vector<Json::Member> places;
    std::vector<Json::Member> things;
    std::vector<Json::Member> people;
    std::vector<Json> rules;
    for (int room = 0; room < rooms; ++room) {
        const auto way = [&](bool exists, int step) {
            return exists ? Json::of(fmt::format("r{}", room + step)) : Json();
        };
        places.emplace_back(
            fmt::format("r{}", room),
            Json::object(
                {{"name", Json::of(fmt::format("Room {}", room))},
                 {"description", Json::of("Four walls, a floor, and a draught from somewhere.")},
                 {"exits", Json::object({{"north", way(room >= columns, -columns)},
                                         {"south", way(room + columns < rooms, columns)},
                                         {"west", way(room % columns > 0, -1)},
                                         {"east", way((room + 1) % columns > 0, 1)}})}}));
        things.emplace_back(fmt::format("t{}", room),
                            json_from(fmt::format(
                                R"({{"name": "lever {0}", "in": "r{0}", "fixed": true}})", room)));
        rules.push_back(json_from(fmt::format(
            R"({{"on": {{"verb": "pull", "thing": "t{0}"}}, "do": [{{"set": "f{0}"}}, {{"tell": "Click."}}]}})",
            room)));
        if (room % 10 == 0) {
            people.emplace_back(
                fmt::format("c{}", room),
                json_from(fmt::format(
                    R"({{"name": "Warden {0}", "in": "r{0}", "dialogue": {{"hi": {{"say": "Yes?", "choices": [{{"say": "No."}}]}}}}}})",
                    room)));
        }
    }
    return JsonFile{.root = Json::object({{"format", Json::of(1)},
                                          {"title", Json::of("Warren")},
                                          {"start", Json::of("r0")},
                                          {"rooms", Json::object(places)},
                                          {"things", Json::object(things)},
                                          {"characters", Json::object(people)},
                                          {"rules", Json::list(rules)}})}
        .text();
}

double milliseconds_since(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

void measure(Editor& editor, const std::string& what, const std::function<void(int)>& before_each) {
    constexpr int warm_up = 60;
    constexpr int frames = 240;
    std::vector<double> times;
    for (int frame = -warm_up; frame < frames; ++frame) {
        const auto start = Clock::now();
        before_each(frame);
        editor.draw_frame();
        if (frame % 60 == 0) {
            editor.sync_files();
        }
        times.push_back(milliseconds_since(start));
    }
    times.erase(times.begin(), times.begin() + warm_up);
    std::ranges::sort(times);
    fmt::print("{:28} median {:5.1f} ms, 95th percentile {:5.1f} ms, worst {:5.1f} ms\n", what,
               times[frames / 2], times[frames * 95 / 100], times.back());
}

void run() {
    const agents::TemporaryFolder folder;
    agents::save_document(folder / "world.json", large_world());
    const auto start = Clock::now();
    Project project({folder / "world.json", folder / ".workshop"});
    graphical::SdlWindow display;
    Editor editor(project, display.window(), display.renderer(), {});
    EditorState& state = editor.state();
    editor.draw_frame();
    fmt::print("First frame after {:.0f} ms", milliseconds_since(start));
    while (!state.are_findings_current()) {
        editor.draw_frame();
    }
    fmt::print(", checked after {:.0f} ms, with {} faults\n", milliseconds_since(start),
               state.findings().count_faults());
    for (const Tab& tab : tabs()) {
        state.section = tab.section;
        measure(editor, tab.name, [](int /*frame*/) {});
    }
    state.section = SectionId::rooms;
    measure(editor, "Rooms, dragging a thing", [&](int frame) {
        state.edit("Move", placed(state.root(), {"things", "t0"}, "r0", {500 + frame, 500}));
    });
    state.section = SectionId::map;
    measure(editor, "Map, a letter in each frame", [&](int frame) {
        state.set({"rooms", "r0", "name"}, Json::of(std::to_string(frame)));
    });
    // Zoomed out by the wheel, as an author would.
    SDL_WarpMouseInWindow(&display.window(), 400, 400);
    measure(editor, "Map, all rooms in view", [&](int frame) {
        for (SDL_Event event; display.poll(event);) {
            editor.handle(event);
        }
        ImGui::GetIO().MouseWheel = frame < 0 ? -1 : 0;
    });
}

}  // namespace
}  // namespace stanze::editor

int main() try { stanze::editor::run(); } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
