#include "frontends/terminal/panels.hpp"
#include "frontends/terminal/transcript.hpp"
#include "schema/text/text.hpp"
#include "tests/support/catch.hpp"

namespace stanze::terminal {
namespace {

using Rows = std::vector<std::string>;

// What is bold is in capitals.
Rows story_rows_of(const std::vector<StyledLine>& lines) {
    Rows rows;
    for (StyledLine line : lines) {
        for (std::size_t at = 0; at < line.emphases.size(); ++at) {
            line.text[at] -= line.emphases[at].bold && line.text[at] >= U'a' ? U'a' - U'A' : 0;
        }
        rows.push_back(text::encode(line.text));
    }
    return rows;
}

struct Reader {
    Reader() {
        use_utf8_locale();
        transcript.set_size(80, 2);
    }

    void receive(const Update& update) {
        CHECK(mirror.apply(update));
        pager.receive(update);
    }

    Transcript transcript;
    agents::ViewMirror mirror;
    Rows sent;
    agents::StoryPager pager{transcript, mirror, [this](const Input& input) {
                                 sent.push_back(std::get<Line>(input).text);
                                 return sent.size();
                             }};
};

TEST_CASE_METHOD(Reader, "styles, indentation and blank lines last through wrapping") {
    transcript.add({.text = "  one two three four\n\nfive", .spans = {{6, 9, true}}});
    transcript.set_size(10, 9);
    CHECK(story_rows_of(transcript.visible()) == Rows{"  one TWO", "THREE four", "", "five"});
    transcript.set_size(6, 9);
    CHECK(story_rows_of(transcript.visible()) == Rows{"  one", "TWO", "THREE", "four", "", "five"});
}

TEST_CASE_METHOD(Reader, "a long answer is held at its start, and none of it is forgotten") {
    constexpr int lines = 20'000;
    transcript.add({.text = "earlier"});
    transcript.mark_as_read();
    std::string answer = "0";
    for (int line = 1; line < lines; ++line) {
        answer += '\n' + std::to_string(line);
    }
    transcript.add({.text = answer});
    transcript.hold_unread();
    transcript.add({.text = "later"});
    CHECK(story_rows_of(transcript.visible()) == Rows{"0", "1"});
    transcript.turn_pages(lines);
    CHECK(story_rows_of(transcript.visible()) == Rows{"19999", "later"});
}

TEST_CASE_METHOD(Reader, "an answer that fits is not held") {
    transcript.add({.text = "1\n2\n3"});
    transcript.mark_as_read();
    transcript.add({.text = "4\n5"});
    transcript.hold_unread();
    CHECK_FALSE(transcript.is_scrolled());
}

TEST_CASE_METHOD(Reader, "talk scrolls by, but a story's text waits for Space or Escape") {
    receive({.events = {{EventKind::said, "a\nb\nc"}}});
    CHECK(pager.hint().empty());
    receive({.events = {{.text = "1\n2\n3\n4\n5"}}});
    receive({.events = {{EventKind::said, "d"}}});
    CHECK(pager.hint().starts_with("More"));
    CHECK(pager.press("space"));
    CHECK(story_rows_of(transcript.visible()) == Rows{"2", "3"});
    CHECK(pager.press("escape"));
    CHECK(story_rows_of(transcript.visible()) == Rows{"5", "d"});
    CHECK_FALSE(pager.press("space"));
    CHECK(sent.empty());
}

TEST_CASE_METHOD(Reader, "a key that a story wants is sent by name, and has no echo") {
    receive({.story = StoryView{.wants_key = true}, .events = {{.text = "Menu"}}});
    CHECK_FALSE(pager.press("enter"));
    CHECK(pager.press("down"));
    receive({.story = StoryView{}, .events = {{.text = "Chosen"}}, .done = 1});
    CHECK(story_rows_of(transcript.visible()) == Rows{"", "Chosen"});
    pager.submit("look");
    CHECK(story_rows_of(transcript.visible()) == Rows{"", "> look"});
    CHECK(sent == Rows{"down", "look"});
}

TEST_CASE_METHOD(Reader, "a story has no panels for what we cannot know") {
    CHECK(mirror.apply({.view = View{.self = {"@1"},
                                     .scene = {{{"r"}}, {}, {{{"@1"}, "Ada"}, {{"@2"}, "Bo"}}},
                                     .story = StoryView{"Cellar"}}}));
    Rows rows = story_rows_of(draw_panels(mirror, 21, 20));
    std::erase(rows, "");
    CHECK(rows == Rows{"Room", "Cellar", "Here", "Bo"});
}

}  // namespace
}  // namespace stanze::terminal
