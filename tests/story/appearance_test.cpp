#include "tests/story/blorb.hpp"
#include "tests/story/circle.hpp"
#include "tests/support/catch.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;
using Catch::StartsWith;

// Returns the span of the first of those words in a plain text, without its place.
Span style_of(const std::string& text, const std::vector<Span>& spans, std::string_view words) {
    const auto at = static_cast<int>(text.find(words));
    const auto found = std::ranges::find_if(
        spans, [&](const Span& span) { return span.from <= at && at < span.from + span.length; });
    Span span = found != spans.end() ? *found : Span{};
    span.from = span.length = 0;
    return span;
}

Span style_of(const Event& event, std::string_view words) {
    return style_of(event.text, event.spans, words);
}

struct Viewer : Circle {
    explicit Viewer(std::string bytes) : Circle(std::move(bytes)) { opening = open("ada"); }

    std::vector<Event> events_after(const std::string& line) {
        type("ada", line);
        settle();
        return std::exchange(shown["ada"].updates, {}).back().events;
    }

    Event answer_to(const std::string& line) { return events_after(line).back(); }
    StoryView shows() { return view("ada").story.value_or(StoryView{}); }
    Span status_style(std::string_view words) {
        return style_of(shows().status.at(0), shows().status_spans, words);
    }

    std::string opening;
};

struct Gallery : Viewer {
    Gallery() : Viewer(illustrated(compiled("gallery.ulx"))) {}
};

struct ZColours : Viewer {
    ZColours() : Viewer(compiled("zcolour.z5")) {}
};

}  // namespace

TEST_CASE_METHOD(Gallery, "style hints, headings and links reach the player as spans") {
    CHECK(style_of(answer_to("@new game"), "The Last") ==
          Span{.bold = true, .style = "header", .align = "centre", .zoom = 120});
    start();
    const Event room = answer_to("look");
    CHECK_THAT(room.text, Contains("a small door [@link 7] stands"));
    CHECK(style_of(room, "Long") == Span{.bold = true, .style = "subheader"});
    CHECK(style_of(room, "red cord") == Span{.colour = "#c02020"});
    CHECK(style_of(room, "small door") == Span{.link = 7});
    CHECK(style_of(room, " [@link") == Span{.stand_in = true});
    CHECK(style_of(answer_to("quote"), "A wall") == Span{.style = "quote"});
    CHECK(answer_to("measure").text == "Colour 12591136.");
}

TEST_CASE_METHOD(Gallery, "Gargoyle's calls set colours and reverse video") {
    const Event dusk = answer_to("dusk");
    CHECK(style_of(dusk, "Dusk") == Span{.colour = "#303040", .background = "#101030"});
    CHECK(style_of(dusk, "burns") ==
          Span{.reverse = true, .colour = "#ffd27a", .background = "#101030"});
    CHECK(answer_to("x").spans.empty());
    CHECK(shows().background.empty());
    events_after("night");
    CHECK(shows().background == "#000020");
}

TEST_CASE_METHOD(Gallery, "a picture has its place in the text, and words for plain clients") {
    const std::vector<Event> events = events_after("look");
    CHECK(events.front().text == "[Picture: Hills]");
    CHECK(style_of(events.front(), "[Picture").stand_in);
    CHECK(
        events.back().spans.at(1) ==
        Span{.from = 13, .align = "left", .image = "picture-2", .size = {128, 96}, .alt = "Hills"});
    CHECK(shows().canvas.value_or(Canvas{}).in_text);

    const Event hung = answer_to("hang");
    CHECK(hung.text == "It hangs straight.");
    CHECK(hung.spans ==
          std::vector<Span>{{.align = "alone", .image = "picture-1", .size = {60, 80}}});
    start();
    CHECK(answer_to("@again").spans == hung.spans);

    const Event alone = answer_to("peek");
    CHECK(alone.kind == EventKind::picture);
    CHECK(alone.spans.at(0).image == "picture-2");
}

TEST_CASE_METHOD(Gallery, "a grid has colours and links, and takes clicks") {
    start();
    CHECK(status_style("Long") == Span{.colour = "#ffffff", .background = "#38325f"});
    CHECK(status_style("Help").link == 9);

    events_after("paint");
    const Event page = events_after("menu").front();
    CHECK(page.cue == "page");
    CHECK_THAT(page.text, Contains("\n  [Hills]\n   Harbour"));
    CHECK(style_of(page, "Harbour").fixed);
    CHECK(std::ranges::count_if(page.spans,
                                [](const Span& span) { return span.row.has_value(); }) == 5);
    CHECK(shows().status.size() == 1);
    CHECK(status_style("Catalogue").background == "#38325f");
    CHECK(play("ada", "@click 4 3 grid") == "You point at 4,3.");

    CHECK(shows().wants_click);
    CHECK(shows().canvas.value_or(Canvas{}).alt == "Hills");
    CHECK_THAT(play("ada", "@click 4 3 grid"), Contains("not waiting for that"));
    CHECK_THAT(play("ada", "@click 400 30 picture"), StartsWith("You touch "));
    CHECK_FALSE(shows().wants_click);
}

TEST_CASE_METHOD(ZColours,
                 "Z-code has colours and true colours, which outlast a restart of the server") {
    CHECK_THAT(opening, Contains("Colours: 1"));
    const Event words = answer_to("c");
    CHECK(style_of(words, "red") == Span{.colour = "#ef0000", .background = "#ffffff"});
    CHECK(style_of(words, "blue") == Span{.colour = "#006bb5", .background = "#ffffff"});
    CHECK(style_of(words, "plain") == Span{});
    CHECK(style_of(answer_to("t"), "green") == Span{.colour = "#00ff00"});
    start();
    CHECK(style_of(answer_to("k"), "kept") == Span{.colour = "#00ff00"});
    events_after("w");
    start();
    CHECK(shows().colour == "#ffffff");
    CHECK(shows().background == "#000000");
}

TEST_CASE_METHOD(ZColours, "a heading of two colours names one room") {
    events_after("r");
    CHECK(place("ada") == "Red Room");
}

TEST_CASE_METHOD(ZColours, "what is erased from a status line loses its colours") {
    events_after("s");
    CHECK(status_style("Red") == Span{.reverse = true});
    CHECK(status_style("HP") ==
          Span{.reverse = true, .colour = "#efef00", .background = "#000000"});
    CHECK(shows().status_spans.back() == Span{.from = 74, .reverse = true, .size = {6, 1}});
    events_after("e");
    CHECK(shows().status_spans == std::vector<Span>{{.length = 9, .reverse = true}});
}

TEST_CASE("the view lists a player's files, and says when a name is wanted or the game is over") {
    Viewer tower(compiled("tower.ulx"));
    tower.play("ada", "save");
    CHECK(tower.shows().wants_file == FileQuestion{"save", false});
    tower.play("ada", "Cellar");
    tower.play("ada", "note");
    CHECK_FALSE(tower.shows().wants_file);
    CHECK(tower.shows().files.at(0).name == "cellar.glksave");
    CHECK(tower.shows().files.at(1) == StoryFile{"notes.glkdata", "data", 1});
    tower.play("ada", "restore");
    CHECK(tower.shows().wants_file == FileQuestion{"save", true});
    tower.play("ada", "@delete cellar");
    CHECK(tower.shows().files.size() == 1);
    tower.play("ada", "@cancel");
    CHECK_FALSE(tower.shows().ended);
    tower.play("ada", "quit");
    CHECK(tower.shows().ended);
}

}  // namespace stanze::tests
