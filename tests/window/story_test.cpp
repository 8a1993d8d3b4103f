#include <thread>

#include "frontends/graphical/screen_runner.hpp"
#include "frontends/graphical/story/prose.hpp"
#include "frontends/graphical/story/story_screen.hpp"
#include "tests/support/catch.hpp"
#include "world/view/presentation.hpp"

namespace stanze::tests {
namespace {

using namespace graphical;
using Lines = std::vector<std::string>;

// The story's screen, with the test in the server's place.
struct Reader {
    Reader() {
        ui.library.use([](const std::string& file) -> Result<std::string> {
            if (file != "picture-3") {
                return fail("is missing");
            }
            return R"(<svg width="8" height="8"><rect width="8" height="8" fill="#00ff00"/></svg>)";
        });
        const Scene scene{{.id = {"r"}, .name = "Cave", .backdrop = Backdrop{}},
                          {},
                          {{.id = {"@1"}, .name = "Ada", .player = true, .at = {400, 520}},
                           {.id = {"@2"}, .name = "Bo", .player = true, .at = {900, 500}}}};
        receive({.welcome = Welcome{"T", {"@help", "@who"}},
                 .view = View{.self = {"@1"}, .scene = scene, .story = StoryView{"Cave"}}});
    }

    void receive(Update update) {
        presentation.add_to(update);
        CHECK(mirror.apply(update));
        screen.receive(update);
        for (int frame = 0; frame < 4; ++frame) {
            runner.tick(screen, 0.25);
            while (ui.pictures.is_waiting()) {
                std::this_thread::sleep_for(std::chrono::milliseconds(2));
                runner.tick(screen, 0);
            }
        }
    }

    void press(SDL_Keycode key) {
        runner.handle(screen, {.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key}}});
    }

    void type(std::string_view text) {
        SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
        text.copy(event.text.text, sizeof event.text.text - 1);
        runner.handle(screen, event);
    }

    void enter(std::string_view line) {
        type(line);
        press(SDLK_RETURN);
    }

    void click(Vec point) {
        const Point pixel = ui.canvas.to_pixels(point).rounded();
        runner.handle(screen, {.button = {.type = SDL_MOUSEBUTTONDOWN,
                                          .button = SDL_BUTTON_LEFT,
                                          .x = pixel.x,
                                          .y = pixel.y}});
    }

    Uint32 colour_at(Vec point) {
        runner.tick(screen, 0);
        SDL_RenderFlush(renderer.get());
        const Point pixel = ui.canvas.to_pixels(point).rounded();
        return row_of(*surface, pixel.y)[static_cast<std::size_t>(pixel.x)] & 0xFFFFFFU;
    }

    Surface surface{SDL_CreateRGBSurfaceWithFormat(0, 1280, 720, 0, SDL_PIXELFORMAT_RGB888)};
    std::unique_ptr<SDL_Renderer, SdlDeleter> renderer{SDL_CreateSoftwareRenderer(surface.get())};
    UiContext ui{*renderer};
    ScreenRunner runner{ui};
    world::Presentation presentation;
    agents::ViewMirror mirror;
    Lines sent;
    StoryScreen screen{ui, mirror,
                       [this](const Input& input) {
                           sent.push_back(std::get<Line>(input).text);
                           return sent.size();
                       },
                       nullptr};
};

TEST_CASE_METHOD(Reader, "every line goes to the story as it was typed") {
    const Lines lines{"", "quit", "say hello", "\"hello\"", "!x", ">", "1"};
    std::ranges::for_each(lines, [this](const std::string& line) { enter(line); });
    CHECK(sent == lines);
}

TEST_CASE_METHOD(Reader, "the arrows recall lines, unless the story wants a key") {
    enter("look");
    press(SDLK_UP);
    press(SDLK_RETURN);
    receive({.story = StoryView{.wants_key = true}, .done = 2});
    for (const SDL_Keycode key : {SDLK_UP, SDLK_ESCAPE, SDLK_RETURN}) {
        press(key);
        receive({.done = sent.size()});
    }
    press(SDLK_SPACE);
    type(" ");
    CHECK(sent == Lines{"look", "look", "up", "escape", "", "space"});
}

TEST_CASE_METHOD(Reader, "talk is a mode, a click on a player, or a name that Tab completes") {
    press(SDLK_F3);
    enter("hello");
    enter("!look");
    press(SDLK_F3);
    const auto bo = std::ranges::find(ui.targets.all(), "person @2", &Target::id);
    REQUIRE(bo != ui.targets.all().end());
    click(bo->box.middle());
    enter("psst");
    type("@b");
    press(SDLK_TAB);
    enter("again");
    CHECK(sent == Lines{"@everyone hello", "look", "@Bo psst", "@Bo again"});
}

TEST_CASE_METHOD(Reader, "nothing that can be clicked types into the story") {
    receive({.story = StoryView{.canvas = Canvas{{4, 3}, {{"picture-3", "", {}, {4, 3}}}}}});
    for (const Target& target : std::vector(ui.targets.all())) {
        if (target.act) {
            target.act();
        }
    }
    CHECK(sent == Lines{"@help", "@who"});
}

TEST_CASE_METHOD(Reader, "a long answer is read from its start, and Enter turns its pages") {
    constexpr int lines = 20'000;
    enter("read book");
    std::string answer = "0";
    for (int line = 1; line < lines; ++line) {
        answer += '\n' + std::to_string(line);
    }
    receive({.events = {{.text = answer}}, .done = 1});
    const Lines first = screen.text().visible();
    CHECK(first.at(0) == "> read book");
    press(SDLK_RETURN);
    CHECK_THAT(screen.text().visible(),
               Catch::VectorContains(first.back()) && !Catch::VectorContains(first.at(1)));
    press(SDLK_ESCAPE);
    CHECK(screen.text().visible().back() == "19999");
    press(SDLK_RETURN);
    CHECK(sent == Lines{"read book", ""});
}

TEST_CASE_METHOD(Reader, "80 fixed columns fit at any size of text, and prose wraps") {
    ui.settings.text_size = GENERATE(Settings::smallest_text, Settings::largest_text);
    const std::string ruler = "  " + std::string(77, '-') + '|';
    receive({.events = {{.text = ruler, .spans = {{.length = 80, .bold = true, .fixed = true}}},
                        {.text = std::string(100'000, 'm')}}});
    CHECK(screen.text().visible().at(0) == ruler);
    CHECK(screen.text().visible().at(1).size() < 80);
}

TEST_CASE_METHOD(Reader, "the canvas is fitted and centred, whatever else is drawn on it") {
    constexpr int far = 1'000'000;
    const Canvas tall{{100, 200},
                      {{"", "#ff0000", {-far / 2, -far / 2}, {far, far}},
                       {"picture-3", "", {0, 100}, {100, 100}},
                       {"picture-3", "", {}, {-5, 0}},
                       {"picture-3", "", {far, far}, {far, far}},
                       {"picture-9", "", {}, {10, 10}}}};
    receive({.story = StoryView{.canvas = tall}});
    CHECK(colour_at({240, 100}) == 0xFF0000);
    CHECK(colour_at({240, 300}) == 0x00FF00);
    CHECK(colour_at({130, 100}) == colour_at({350, 100}));
    CHECK(colour_at({130, 100}) != 0xFF0000);
    press(SDLK_F2);
    CHECK(colour_at({640, 100}) == 0xFF0000);
    receive({.story = StoryView{.canvas = Canvas{{0, -1}, tall.strokes}}});
    CHECK(colour_at({640, 100}) != 0xFF0000);
}

TEST_CASE_METHOD(Reader, "a story's song and sounds are asked for, and missed aloud") {
    receive({.story = StoryView{.song = "sound-3"},
             .events = {{.kind = EventKind::sound, .cue = "sound-4"}}});
    CHECK_THAT(screen.text().visible(),
               Catch::UnorderedEquals(Lines{R"(The file "sound-3" is missing.)",
                                            R"(The file "sound-4" is missing.)"}));
}

TEST_CASE("a story's colours are kept if they can be read, and made clearer if not") {
    CHECK(colours_of({.colour = 0xFFFF00}, palette::cream).ink == Colour::of(0xFFFF00));
    CHECK(colours_of({.colour = 0x000000}, palette::cream).ink.green > 120);
    const auto [ink, paper] = colours_of({.background = 0xFFFFFF}, palette::cream);
    CHECK(paper == palette::white);
    CHECK(ink.green < 120);
}

}  // namespace
}  // namespace stanze::tests
