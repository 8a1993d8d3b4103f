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
        transcript.mark_as_read();
    }

    Transcript transcript;
};

TEST_CASE_METHOD(Reader, "styles, indentation and blank lines last through wrapping") {
    transcript.add({.text = "  one two three four\n\nfive", .spans = {{6, 9, true}}});
    transcript.set_width(10);
    CHECK(story_rows_of(transcript.visible(9)) == Rows{"  one TWO", "THREE four", "", "five"});
    transcript.set_width(6);
    CHECK(story_rows_of(transcript.visible(9)) ==
          Rows{"  one", "TWO", "THREE", "four", "", "five"});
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
    transcript.hold_unread(2);
    transcript.add({.text = "later"});
    CHECK(story_rows_of(transcript.visible(2)) == Rows{"0", "1"});
    transcript.scroll_back(-lines, 2);
    CHECK(story_rows_of(transcript.visible(2)) == Rows{"19999", "later"});
}

TEST_CASE_METHOD(Reader, "an answer that fits is not held") {
    transcript.add({.text = "1\n2\n3"});
    transcript.mark_as_read();
    transcript.add({.text = "4\n5"});
    transcript.hold_unread(2);
    CHECK_FALSE(transcript.is_scrolled());
}

TEST_CASE_METHOD(Reader, "a story has no panels for what we cannot know") {
    agents::ViewMirror mirror;
    CHECK(mirror.apply({.view = View{.self = {"@1"},
                                     .scene = {{{"r"}}, {}, {{{"@1"}, "Ada"}, {{"@2"}, "Bo"}}},
                                     .story = StoryView{"Cellar"}}}));
    Rows rows = story_rows_of(draw_panels(mirror, 21, 20));
    std::erase(rows, "");
    CHECK(rows == Rows{"Room", "Cellar", "Here", "Bo"});
}

}  // namespace
}  // namespace stanze::terminal
