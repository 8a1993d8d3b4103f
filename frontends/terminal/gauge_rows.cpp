#include "frontends/terminal/gauge_rows.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "frontends/terminal/cells.hpp"
#include "schema/language/message.hpp"
#include "schema/text/text.hpp"

namespace stanze::terminal {
namespace {

std::u32string text_of_gauge(const GaugeView& gauge, int seconds_since) {
    constexpr std::size_t cells = 10;
    std::u32string text = displayable(text::single_line(gauge.label));
    text += text.empty() ? U"" : U" ";
    if (gauge.kind == "bar") {
        // What is not quite empty shows a cell.
        const auto filled =
            ((static_cast<std::size_t>(std::clamp(gauge.fill, 0, 100)) * cells) + 99) / 100;
        text.append(filled, U'■').append(cells - filled, U'·') += U' ';
    }
    return text + displayable(gauge.running ? countdown_text(gauge.value - seconds_since)
                                            : text::single_line(gauge.text));
}

}  // namespace

std::vector<std::u32string> gauge_rows(const std::vector<GaugeView>& gauges, int seconds_since,
                                       int width) {
    constexpr std::u32string_view gap = U"  │  ";
    std::vector<std::u32string> rows;
    for (const GaugeView& gauge : gauges) {
        const std::u32string text = text_of_gauge(gauge, seconds_since);
        if (!rows.empty() && width_of(rows.back()) + width_of(gap) + width_of(text) <= width) {
            rows.back().append(gap).append(text);
        } else {
            rows.push_back(U' ' + text);
        }
    }
    return rows;
}

std::string hint_about(const Overlay& overlay, Language language) {
    if (overlay.question) {
        const QuestionView& question = *overlay.question;
        return question.entry.empty() ? in_words(language, "terminal.answer_by_number"_msg,
                                                 {{"last", question.options.size()}})
                                      : in_words(language, "terminal.answer_or_cancel"_msg);
    }
    if (!overlay.cutscene) {
        return "";
    }
    if (overlay.cutscene->skipping) {
        return in_words(language, "terminal.waiting_to_skip"_msg);
    }
    return overlay.cutscene->skip ? in_words(language, "terminal.scene_can_be_skipped"_msg)
                                  : in_words(language, "terminal.scene"_msg);
}

}  // namespace stanze::terminal
