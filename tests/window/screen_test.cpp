#include <random>
#include <set>

#include <rapidcheck.h>

#include "agents/runtime/files.hpp"
#include "frontends/graphical/media/fonts.hpp"
#include "frontends/graphical/stock/stock.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/mill_commands.hpp"
#include "tests/window/seat.hpp"
#include "tests/world/table.hpp"
#include "world/verbs/verbs.hpp"
#include "world/view/stock_art.hpp"
#include "world/view/stock_pictures.hpp"

namespace stanze::tests {
namespace {

using namespace graphical;
using Catch::Contains;

world::World hall_with_a_lamp(const std::string& more = "") {
    return hall_with(
        R"("things": {"lamp": {"name": "lamp", "description": "Dented.", "in": "hall")" + more +
        "}}");
}

TEST_CASE("what a text player takes stays in view until they have walked over to it") {
    Seat seat(hall_with_a_lamp(), "");
    seat.rig.coordinator->open(Rig::caller("bo"));
    seat.rig.send("bo", Command{.verb = "go", .to = Point{100, 570}});
    seat.settle();
    seat.rig.type("bo", "take lamp");
    seat.tick(0.1);
    CHECK(seat.find("thing lamp") != nullptr);
    CHECK_THAT(seat.backlog(), !Contains("takes the lamp"));
    seat.settle();
    CHECK(seat.find("thing lamp") == nullptr);
    CHECK_THAT(seat.backlog(), Contains("bo takes the lamp."));
}

TEST_CASE("somebody who leaves as they answer is still shown speaking") {
    Seat seat(hall_with(R"("characters": {"cat": {"name": "cat", "in": "hall",
        "topics": {"mice": {"say": "Where?", "do": [{"move": "cat", "to": "yard"}]}}}})"),
              "");
    seat.rig.type("ada", "ask cat about mice");
    seat.settle();
    CHECK(seat.screen.animator().sprite({"cat"}) == nullptr);
    REQUIRE(seat.screen.animator().last_seen({"cat"}) != nullptr);
    CHECK(seat.find("go on") != nullptr);
}

TEST_CASE("the ring gives an order and changes a shift") {
    Seat seat(hall_with(R"("shifts": {"late": {"name": "late shift", "hours": [22, 6]}},
        "characters": {"tom": {"name": "Tom", "in": "hall", "mind": {"obeys": []}}})"),
              "");
    seat.rig.coordinator->open(
        {.connection = {server::EndpointKind::agent, "tom"}, .address = "tom", .body = {"tom"}});
    const auto choose = [&](std::initializer_list<const char*> targets) {
        for (const char* id : targets) {
            seat.settle();
            const Target* target = seat.find(id);
            REQUIRE(target != nullptr);
            seat.click(target->box.middle());
        }
        seat.settle();
    };
    choose({"thing tom", "verb Order", "follow me"});
    CHECK_THAT(seat.backlog(), Contains("You say: Tom, follow me."));
    choose({"thing tom", "verb Order", "change shift", "take the late shift"});
    CHECK(seat.rig.game.private_view({"tom"}, in_english).situation.value_or(Situation{}).shift ==
          Hours{22, 6});
}

TEST_CASE("once all is still, the animator shows the server's view, and all has been told") {
    CHECK(rc::check([](unsigned seed) {
        std::mt19937 random(seed);
        Rig rig;
        rig.join({"p1", "p2"});
        rig.coordinator->open(Rig::caller("p0"));
        agents::ViewMirror mirror;
        SceneAnimator animator;
        std::ptrdiff_t untold = 0;
        const auto tick = [&](double seconds) {
            rig.disk.finish_all();
            for (const Update& update : std::exchange(rig.shown["p0"].updates, {})) {
                RC_ASSERT(mirror.apply(update));
                untold += std::ranges::count_if(update.events, [](const Event& event) {
                    return event.kind != EventKind::walked;
                });
                animator.receive(update, mirror.view());
            }
            animator.advance(seconds, true);
            for (const auto& events : animator.take_events()) {
                untold -= std::ssize(events);
            }
        };
        for (int step = 0; step < 60; ++step) {
            const Command stroll{.verb = "go", .to = Point{static_cast<int>(random() % 1280), 500}};
            rig.send('p' + std::to_string(random() % 3),
                     random() % 4 == 0 ? Input(stroll) : Line{any_mill_command(random)});
            tick(static_cast<double>(random() % 8) / 16);
        }
        for (int step = 0; step < 100; ++step) {
            tick(0.25);
        }
        RC_ASSERT(untold == 0);
        RC_ASSERT(animator.view().scene ==
                  rig.game.scene(rig.game.room_of(mirror.view().self), in_english));
        RC_ASSERT(animator.view().inventory == mirror.view().inventory);
        for (const auto& [id, actor] : animator.sprites()) {
            RC_ASSERT(actor.at.rounded() == actor.person.at);
        }
    }));
}

TEST_CASE("bubbles and captions never overlap, or leave the scene") {
    Seat seat(hall_with_a_lamp(), "");
    CHECK(rc::check([&](unsigned seed) {
        std::mt19937 random(seed);
        SpeechOverlay remarks;
        std::vector<Hotspot> speakers;
        remarks.announce("Hall");
        remarks.caption("Something happens.", palette::cream);
        for (int count = 0; count < 5; ++count) {
            const Vec at =
                Vec::of({static_cast<int>(random() % 1280), static_cast<int>(random() % 600)});
            speakers.push_back({{std::to_string(count)}, "", "Name", Box::at(at, {80, 200})});
            remarks.speak(speakers.back().id, std::string(1 + (random() % 60), 'a'), palette::rose);
        }
        const std::vector<Box> boxes = remarks.draw(seat.ui, speakers, {});
        RC_ASSERT(boxes.size() == 7U);
        for (const Box& box : boxes) {
            RC_ASSERT(box.kept_within(scene_area).corner() == box.corner());
            RC_ASSERT(std::ranges::count_if(
                          boxes, [&](const Box& other) { return other.overlaps(box); }) == 1);
        }
    }));
}

TEST_CASE("the line takes commands, chat, and what an input method has composed") {
    Seat seat(hall_with_a_lamp(), "");
    seat.rig.coordinator->open(Rig::caller("bo"));
    seat.type("\"");
    seat.handle({.edit = {.type = SDL_TEXTEDITING, .text = "ni"}});
    seat.press(SDLK_RETURN);
    seat.type("你好");
    seat.press(SDLK_RETURN);
    seat.type("take lamp");
    seat.press(SDLK_RETURN);
    seat.settle();
    CHECK_THAT(seat.rig.read("bo"), Contains("ada says: 你好\nada takes the lamp."));
}

void choose(Seat& seat, const std::string& id) {
    seat.settle();
    INFO(seat.backlog());
    REQUIRE(seat.find(id) != nullptr);
    seat.click(seat.find(id)->box.middle());
    seat.settle();
}

TEST_CASE("any of many choices can be reached by number and by arrow") {
    std::string choices = R"({"say": "Pick 1"})";
    for (int number = 2; number <= 15; ++number) {
        choices += R"(, {"say": "Pick )" + std::to_string(number) + R"("})";
    }
    Seat seat(
        hall_with(
            R"("characters": {"sage": {"name": "sage", "in": "hall", "dialogue": {"a": {"say": "Well?", "choices": [)" +
            choices + "]}}}}"),
        "");
    seat.rig.type("ada", "talk to sage");
    seat.settle();
    seat.type("1");
    seat.type("2");
    seat.press(SDLK_RETURN);
    seat.settle();
    for (int press = 0; press < 15; ++press) {
        seat.press(SDLK_DOWN);
        seat.settle();
    }
    seat.press(SDLK_RETURN);
    seat.settle();
    CHECK_THAT(seat.backlog(),
               Contains("Pick 12\n") && Contains("Pick 15\n") && !Contains("Pick 1\n"));
}

TEST_CASE("the map goes to the very room that is clicked") {
    Seat seat(world_from(R"({"format": 1, "title": "T", "start": "a", "rooms": {
        "a": {"name": "St. Mary's", "exits": {"east": "b"}}, "b": {"name": "St. Mary's", "exits": {"west": "a", "east": "c"}},
        "c": {"name": "Pit", "exits": {"west": "b"}}}})"),
              "");
    seat.rig.type("ada", "east");
    seat.rig.type("ada", "east");
    choose(seat, "Map");
    choose(seat, "room a");
    CHECK(seat.mirror.view().scene.room.id == EntityId{"a"});
}

TEST_CASE("the window is letterboxed, and a click finds its target at any size") {
    const Point size = GENERATE(Point{500, 900}, Point{1500, 400});
    Seat seat(hall_with_a_lamp(), "", size);
    CHECK((row_of(*seat.surface, 0)[0] & 0xFFFFFFU) == 0);
    CHECK((row_of(*seat.surface, size.y / 2)[size.x / 2] & 0xFFFFFFU) != 0);
    seat.click(seat.find("thing lamp")->box.middle(), SDL_BUTTON_RIGHT);
    seat.settle();
    CHECK_THAT(seat.backlog(), Contains("Dented."));
}

TEST_CASE("a broken picture is a placeholder that can be clicked, and a warning") {
    Seat seat(hall_with_a_lamp(R"(, "image": "README.md")"), ".");
    CHECK(seat.find("thing lamp") != nullptr);
    CHECK_THAT(seat.backlog(), Contains(R"(The file "README.md" is not a PNG)"));
}

TEST_CASE("nothing is drawn while nothing moves") {
    Seat seat(hall_with_a_lamp(), "");
    seat.tick(60);
    CHECK_FALSE(seat.runner.tick(seat.screen, 1));
}

TEST_CASE("there is a font for accents, Cyrillic and Chinese") {
    const Fonts fonts(FontStyle{.bold = GENERATE(false, true)});
    for (const char32_t character : {U'é', U'ő', U'Ж', U'語', U'✓', U'▲'}) {
        CHECK(fonts.has(fonts.font_for(character), character));
    }
}

TEST_CASE("right-to-left text is set in its order, among Latin words and over several lines") {
    Seat seat(hall_with_a_lamp(), "", {1280, 720});
    const auto as_seen = [&](const std::string& text, double width) {
        auto glyphs = seat.ui.typesetter.set(text, {.size = 20, .width = width}).glyphs;
        std::ranges::sort(glyphs, {}, [](const TextLayout::Glyph& glyph) {
            return std::pair(glyph.at.y, glyph.at.x);
        });
        std::vector<std::size_t> positions(glyphs.size());
        std::ranges::transform(glyphs, positions.begin(), &TextLayout::Glyph::character);
        return positions;
    };
    using Positions = std::vector<std::size_t>;
    CHECK(as_seen("\u05D0\u05D1 ok \u05D2\u05D3", 500) == Positions{7, 6, 3, 4, 1, 0});
    CHECK(as_seen("ok \u05D0\u05D1 12 \u05D2", 500) == Positions{0, 1, 9, 6, 7, 4, 3});
    CHECK(as_seen("\u05D0\u05D1 \u05D2\u05D3", 35) == Positions{1, 0, 4, 3});
}

TEST_CASE("every stock picture can be drawn, and the server names just those that there are") {
    std::set<std::string> named;
    for (const world::StockPicture& prop : world::stock_props) {
        named.insert("props/" + std::string(prop.name));
    }
    for (const std::string_view prop : world::stock_props_that_open) {
        named.insert("props/" + std::string(prop) + "-open");
    }
    for (const world::StockPicture& room : world::stock_rooms) {
        named.insert("rooms/" + std::string(room.name));
    }
    for (const world::Verb& verb : world::verbs()) {
        CHECK(stock::svg_of(":icons/" + std::string(verb.icon)));
    }
    for (const auto& [path, svg] : stock::files()) {
        INFO(path);
        CHECK(decode(std::string(svg), {}).value().bytes > 0);
        CHECK(named.erase(std::string(path)) ==
              (path.starts_with("props/") || path.starts_with("rooms/") ? 1U : 0U));
        if (path.starts_with("moods/")) {
            PersonView person{.mood = std::string(path.substr(6))};
            world::add_stock_art(person);
            CHECK(person.stock.value_or(StockFigure{}).badge == ':' + std::string(path));
        }
    }
    CHECK(named.empty());
}

TEST_CASE("a short intro waits for its reader, however many others arrive") {
    Seat seat(hall_with(R"("intro": "You have twenty minutes.")"), "");
    for (const char* name : {"bo", "cy", "di", "ed", "flo"}) {
        seat.rig.coordinator->open(Rig::caller(name));
    }
    for (int second = 0; second < 60; ++second) {
        seat.tick(1);
    }
    REQUIRE(seat.find("go on") != nullptr);
    seat.press(SDLK_ESCAPE);
    seat.settle();
    CHECK(seat.find("go on") == nullptr);
    CHECK_THAT(seat.backlog(), Contains("You have twenty minutes."));
}

TEST_CASE("long text is cut between paragraphs and sentences, and none is lost") {
    const std::string sentence = std::string(250, 'a') + '.';
    CHECK(passages_of("One.\n\n" + sentence + ' ' + sentence) ==
          std::vector<std::string>{"One.", sentence, sentence});
}

TEST_CASE("settings come back as they were saved") {
    const agents::TemporaryFolder folder;
    CHECK(Settings::load(folder / "window.conf") == Settings{});
    const Settings chosen{0, 100, 150, true};
    chosen.save(folder / "window.conf");
    CHECK(Settings::load(folder / "window.conf") == chosen);
}

}  // namespace
}  // namespace stanze::tests
