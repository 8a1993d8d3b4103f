#include <fmt/format.h>

#include "agents/client/completion.hpp"
#include "agents/client/line_editor.hpp"
#include "agents/client/line_prefixes.hpp"
#include "frontends/terminal/gauge_rows.hpp"
#include "frontends/terminal/map.hpp"
#include "frontends/terminal/panels.hpp"
#include "frontends/terminal/transcript.hpp"
#include "schema/text/text.hpp"
#include "tests/support/catch.hpp"

namespace stanze::terminal {
namespace {

using agents::LineEditor;
using Edit = LineEditor::Edit;
using Rows = std::vector<std::string>;

Rows rows_of(const std::vector<std::u32string>& rows) {
    Rows encoded;
    std::ranges::transform(rows, std::back_inserter(encoded), text::encode);
    return encoded;
}

Rows rows_of(const std::vector<StyledLine>& lines) {
    std::vector<std::u32string> rows;
    std::ranges::transform(lines, std::back_inserter(rows), &StyledLine::text);
    return rows_of(rows);
}

struct Terminal {
    Terminal() {
        use_utf8_locale();
        const View view{{"@1"},
                        {{{"hall"}, "Hall", "", {{"north", {"attic"}}}},
                         {{{"lamp"}, "brass lamp"}, {{"ladder"}, "ladder"}},
                         {{{"@1"}, "Ada"}, {{"@2"}, "Bo"}}}};
        CHECK(mirror.apply({.welcome = Welcome{"T", {"take", "talk"}},
                            .view = view,
                            .map = MapView{{{{"hall"}, "Hall"}}}}));
    }

    void type(std::u32string_view text) {
        for (const char32_t character : text) {
            editor.insert(text::encode({&character, 1}));
        }
    }

    agents::ViewMirror mirror;
    LineEditor editor;
};

TEST_CASE_METHOD(Terminal, "text wraps by columns and not by characters") {
    CHECK(rows_of(wrapped(U"one two three", 7, 0)) == Rows{"one two", "three"});
    CHECK(rows_of(wrapped(U"日本語の文章", 7, 2)) == Rows{"日本語", "  の文", "  章"});
    CHECK(rows_of(wrapped(U"日本", 1, 2)) == Rows{"日", "本"});
    CHECK(text::encode(clipped(U"日本語", 5)) == "日本…");
}

TEST_CASE_METHOD(Terminal, "gauges share rows, and a countdown goes on by itself") {
    const std::vector<GaugeView> gauges{
        {.kind = "countdown", .label = "Time", .value = 61, .running = true},
        {.kind = "bar", .label = "Air", .text = "1 of 50", .fill = 2},
        {.kind = "text", .text = "Find\nthe key"}};
    CHECK(rows_of(gauge_rows(gauges, 2, 40)) ==
          Rows{" Time 0:59  │  Air ■········· 1 of 50", " Find the key"});
    CHECK(rows_of(gauge_rows({gauges[0]}, 70, 40)) == Rows{" Time 0:00"});
}

TEST_CASE_METHOD(Terminal, "a player's words never start a row") {
    Transcript transcript;
    transcript.set_size(14, 5);
    transcript.add({.kind = EventKind::said, .text = "Bo says: aaaaa You die.", .words = "x"});
    CHECK(rows_of(transcript.visible()) == Rows{"Bo says: aaaaa", "  You die."});
}

TEST_CASE_METHOD(Terminal, "what is being read stays in place while more arrives") {
    Transcript transcript;
    transcript.add({.text = "1\n2\n3\n4"});
    transcript.set_size(80, 2);
    transcript.turn_pages(-100);
    transcript.add({.text = "5"});
    CHECK(rows_of(transcript.visible()) == Rows{"1", "2"});
    transcript.catch_up();
    CHECK(rows_of(transcript.visible()) == Rows{"4", "5"});
}

TEST_CASE_METHOD(Terminal, "editing keeps an accent with its letter") {
    type(U"say cafe\u0301 now");
    editor.apply(Edit::erase_word);
    editor.apply(Edit::left);
    editor.apply(Edit::erase_before);
    type(U"語");
    CHECK(around_cursor(editor.before_cursor(), editor.after_cursor(), 40).cursor == 9);
    CHECK(around_cursor(editor.before_cursor(), editor.after_cursor(), 4).cursor == 3);
    CHECK(editor.take() == "say caf語 ");
}

TEST_CASE_METHOD(Terminal, "history gives back the unfinished line") {
    type(U"look");
    editor.take();
    type(U"dra");
    editor.apply(Edit::older);
    editor.apply(Edit::older);
    CHECK(editor.before_cursor() == "look");
    editor.apply(Edit::newer);
    CHECK(editor.take() == "dra");
}

TEST_CASE_METHOD(Terminal, "Tab offers in turn what suits the place in the line") {
    CHECK(completions("no", mirror) == Rows{"north "});
    CHECK(completions("@", mirror) == Rows{"@Bo ", "@everyone "});
    CHECK(completions("take BR", mirror) == Rows{"take brass lamp "});
    type(U"take la");
    for (const char* expected : {"take ladder ", "take lamp ", "take ladder "}) {
        editor.complete([&](const std::string& typed) { return completions(typed, mirror); });
        CHECK(editor.before_cursor() == expected);
    }
}

TEST_CASE_METHOD(Terminal, "the map shows one level, with the rooms seen and hints at the others") {
    const MapView map{{{.name = "Atrium", .down = true},
                       {.name = "The Buttery", .at = {1, 0}},
                       {.at = {-1, 1}},
                       {.at = {1, -1}},
                       {.at = {0, 1}, .off_level = true}},
                      {{{{0, 0}, {100, 0}}},
                       {{{0, 0}, {-100, 100}}},
                       {{{100, 0}, {100, -100}}},
                       {{{0, 0}, {0, 100}}, true},
                       {{{-100, 100}, {100, -100}}}}};
    CHECK(rows_of(draw_map(map, 11, 5, in_english)) ==
          Rows{"         ? ", "         │ ", "    [@]─[B]", "   ╱  ↓    ", " ?         "});
}

TEST_CASE("a prefix says whether a line is a command or speech, except to a story") {
    using enum agents::LineMode;
    for (const agents::LineMode mode : {command, chat}) {
        CHECK(line_to_send("!look", mode) == "look");
        CHECK(line_to_send(">look", mode) == "look");
        CHECK(line_to_send(R"("hi")", mode) == "@everyone hi");
        CHECK(line_to_send("@Bo psst", mode) == "@Bo psst");
        CHECK(line_to_send("", mode).empty());
    }
    CHECK(line_to_send("hi", command) == "hi");
    CHECK(line_to_send("hi", chat) == "@everyone hi");
    CHECK(line_to_send("!x", story) == "!x");
}

TEST_CASE_METHOD(Terminal, "a crowd does not push the other panels off the screen") {
    View view = mirror.view();
    view.scene.people.resize(300, {{"@3"}, "Somebody"});
    CHECK(mirror.apply({.view = view}));
    const Rows rows = rows_of(draw_panels(mirror, 21, 20));
    CHECK(rows.size() == 20);
    CHECK_THAT(rows, Catch::Contains(Rows{"Room", "Exits", "Here", "Inventory", "Map"}));
}

}  // namespace
}  // namespace stanze::terminal
