#include <limits>

#include <fmt/core.h>
#include <rapidcheck.h>

#include "agents/client/completion.hpp"
#include "agents/client/status_line.hpp"
#include "agents/client/story_input_queue.hpp"
#include "agents/client/styled_lines.hpp"
#include "schema/text/text.hpp"
#include "tests/support/catch.hpp"

namespace stanze::agents {
namespace {

using Lines = std::vector<std::vector<Run>>;
using Rows = std::vector<std::string>;

Lines styled(const Event& event) {
    Lines lines;
    for_each_styled_line(event, [&](const std::vector<Run>& runs) { lines.push_back(runs); });
    return lines;
}

Rows fitted(const Rows& status, std::size_t columns) {
    Rows rows;
    std::ranges::transform(fitted_status(status, columns), std::back_inserter(rows), text::encode);
    return rows;
}

TEST_CASE("spans count code points, dropped ones too, and run on over lines") {
    CHECK(
        styled({.text = "é\a語 bold\n\n  on", .spans = {{.from = 4, .length = 9, .bold = true}}}) ==
        Lines{{{"é語 "}, {"bold", {.bold = true}}}, {}, {{"  o", {.bold = true}}, {"n"}}});
}

TEST_CASE("nonsense in spans loses no text") {
    constexpr int most = std::numeric_limits<int>::max();
    const Span odd = GENERATE(Span{most, most, true}, Span{-most, -most, true},
                              Span{-1, most, true}, Span{2, -1, true}, Span{1, 0, true});
    const Lines lines = styled({.text = "abcd", .spans = {{3, 1, true}, odd, {0, 2, true}, odd}});
    std::string read;
    for (const Run& run : lines.at(0)) {
        read += run.text;
    }
    CHECK(read == "abcd");
}

TEST_CASE("the score stays on the right of a status line of any width") {
    const Rows status{fmt::format(" {:<52}Score: 36    Moves: 1", "At End Of Road"), ""};
    CHECK(fitted(status, 80) == Rows{fmt::format("{:<80}", status[0])});
    CHECK(fitted(status, 100) ==
          Rows{fmt::format(" {:<72}Score: 36    Moves: 1      ", "At End Of Road")});
    CHECK(fitted(status, 35) == Rows{"At End Of Road  Score: 36  Moves: 1"});
    CHECK(fitted(status, 30) == Rows{"At End O…  Score: 36  Moves: 1"});
    CHECK(fitted(status, 8) == Rows{"At End …"});
}

TEST_CASE("a centred title stays centred, and a compass keeps its shape") {
    CHECK(fitted({fmt::format("{:^80}", "Help")}, 120) == Rows{fmt::format("{:^120}", "Help")});
    const auto compass = [](int width) {
        return Rows{fmt::format("{:<{}}NW N NE", "The Great Hall", width - 7),
                    fmt::format("{:<{}} W + E ", "Dawn", width - 7)};
    };
    CHECK(fitted(compass(80), 50) == compass(50));
    CHECK(fitted(compass(80), 132) == compass(132));
}

TEST_CASE("no status line is wider than was asked") {
    CHECK(rc::check([](const Rows& status, std::uint8_t columns) {
        for (const std::u32string& row : fitted_status(status, columns)) {
            RC_ASSERT(row.size() <= columns);
        }
    }));
}

struct Keyboard {
    Keyboard() {
        const View view{.self = {"@1"},
                        .scene = {.people = {{{"@1"}, "Ada"}, {{"@2"}, "Wim"}}},
                        .story = StoryView{.wants_key = true}};
        CHECK(mirror.apply({.welcome = Welcome{"T", {"@help", "@who"}}, .view = view}));
    }

    void answer(OrderId order, bool wants_key) {
        const Update update{.story = StoryView{.wants_key = wants_key}, .done = order};
        CHECK(mirror.apply(update));
        typist.on_update(update);
    }

    ViewMirror mirror;
    Rows sent;
    StoryInputQueue typist{mirror, [this](const Input& input) {
                               sent.push_back(std::get<Line>(input).text);
                               return sent.size();
                           }};
};

TEST_CASE_METHOD(Keyboard, "an arrow that is held down does not walk the player off") {
    for (int repeat = 0; repeat < 5; ++repeat) {
        typist.press("down");
    }
    typist.type("look");
    CHECK(sent == Rows{"down"});
    answer(1, true);
    CHECK(sent == Rows{"down", "down"});
    answer(2, false);
    CHECK(sent == Rows{"down", "down", "look"});
}

TEST_CASE_METHOD(Keyboard, "in a story only our own lines are completed") {
    CHECK(completions("@w", mirror) == Rows{"@Wim ", "@who "});
    CHECK(completions("@", mirror) == Rows{"@Wim ", "@everyone ", "@help ", "@who "});
    CHECK(completions("", mirror).empty());
    CHECK(completions("ask W", mirror).empty());
}

}  // namespace
}  // namespace stanze::agents
