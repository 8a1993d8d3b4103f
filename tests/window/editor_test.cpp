#include "frontends/editor/window/editor.hpp"

#include "agents/runtime/files.hpp"
#include "frontends/graphical/sdl_window.hpp"
#include "tests/support/catch.hpp"

namespace stanze::editor {
namespace {

// No tool drags a file between two windows, so this is the one gesture that is not made under Xvfb.
TEST_CASE("files that are dropped on a room are imported, and become its picture and its song") {
    const agents::TemporaryFolder folder;
    ::setenv("SDL_VIDEODRIVER", "dummy", 1);
    Project project({folder / "game", folder / "workshop"});
    graphical::SdlWindow display;
    Editor editor(project, display.window(), display.renderer(), {});
    editor.state().section = SectionId::rooms;
    for (std::string file : {"examples/late-moon/art/cast/baker.svg", "README.md",
                             "examples/late-moon/sound/bell.ogg"}) {
        editor.handle({.drop = {.type = SDL_DROPFILE, .file = file.data()}});
        CHECK(editor.state().is_status_bad == (file == "README.md"));
    }
    const auto scene = [&] { return project.root().at({"rooms", "first-room", "scene"}); };
    while (!scene()["song"]) {
        editor.draw_frame();
    }
    CHECK(scene().at({"background", "0", "image"}).text() == "art/baker.svg");
    CHECK(std::filesystem::exists(folder / "game" / scene()["song"].text()));
}

}  // namespace
}  // namespace stanze::editor
