#include "frontends/graphical/story/prose.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "schema/text/text.hpp"

namespace stanze::graphical {
namespace {

constexpr double story_columns = 80;
constexpr double prose_spacing = 1.3;
constexpr double fixed_spacing = 1.16;  // With this, the lines of a map join.

struct Letter {
    char32_t character;
    agents::Emphasis emphasis;
    double width;
    bool is_margin;
};

TextStyle type_of(agents::Emphasis emphasis, const ProseMetrics& metrics) {
    return {.size = emphasis.fixed ? metrics.fixed_size : metrics.size,
            .bold = emphasis.bold,
            .italic = emphasis.italic,
            .fixed = emphasis.fixed};
}

// The typeface's own spaces are too narrow to show how deep a list is nested.
std::vector<Letter> letters_of(UiContext& ui, const std::vector<agents::Run>& line,
                               const ProseMetrics& metrics) {
    std::vector<Letter> letters;
    bool is_margin = true;
    for (const auto& [text, emphasis] : line) {
        const std::u32string characters = text::decode(text);
        const auto widths = ui.typesetter.widths_of(characters, type_of(emphasis, metrics));
        for (std::size_t at = 0; at < characters.size(); ++at) {
            is_margin = is_margin && characters[at] == U' ';
            letters.push_back({characters[at], emphasis,
                               is_margin && !emphasis.fixed ? metrics.size * 0.45 : widths[at],
                               is_margin});
        }
    }
    return letters;
}

std::size_t count_in_row(std::span<const Letter> letters, double room) {
    std::size_t last_break = 0;
    for (std::size_t at = 0; at < letters.size(); ++at) {
        const Letter& letter = letters[at];
        room -= letter.width;
        if (room < 0 && letter.character != U' ' && at > 0) {
            return last_break > 0 ? last_break : at;
        }
        last_break = can_break_after(letter.character) && !letter.is_margin ? at + 1 : last_break;
    }
    return letters.size();
}

ProseRow row_of(std::span<const Letter> letters, const ProseMetrics& metrics, double x) {
    ProseRow row;
    const Letter* last = nullptr;
    for (const Letter& letter : letters) {
        if (last == nullptr || last->emphasis != letter.emphasis ||
            last->is_margin != letter.is_margin) {
            row.pieces.push_back({{"", letter.emphasis}, x});
        }
        row.pieces.back().run.text += text::encode({&letter.character, 1});
        row.pieces.back().width += letter.width;
        x += letter.width;
        last = &letter;
    }
    const bool is_fixed = std::ranges::all_of(
        letters, [](const Letter& letter) { return letter.emphasis.fixed || letter.is_margin; });
    row.size = is_fixed ? metrics.fixed_size : metrics.size;
    row.height =
        std::round(row.size * (is_fixed ? fixed_spacing : prose_spacing) * metrics.density) /
        metrics.density;
    return row;
}

}  // namespace

ProseColours colours_of(const agents::Emphasis& emphasis, Colour usual) {
    Colour ink = emphasis.colour ? Colour::of(*emphasis.colour) : usual;
    Colour paper = emphasis.background ? Colour::of(*emphasis.background) : palette::night;
    if (emphasis.reverse) {
        std::swap(ink, paper);
    }
    if (!emphasis.colour && !emphasis.background) {
        return {ink, paper};
    }
    return {ink.readable_on(paper), paper};
}

ProseMetrics metrics_for(UiContext& ui, double width) {
    constexpr double sample_size = 100;
    const double density = ui.canvas.density();
    const double column =
        ui.typesetter.set("0", {.size = sample_size, .fixed = true}).size.x / sample_size;
    const double fixed_size = std::min(ui.prose(16), width / story_columns / std::max(column, 0.1));
    return {width, ui.prose(19), std::max(std::floor(fixed_size * density), 1.0) / density,
            density};
}

std::vector<ProseRow> lay_out(UiContext& ui, const std::vector<agents::Run>& line,
                              const ProseMetrics& metrics, double indent) {
    const std::vector<Letter> letters = letters_of(ui, line, metrics);
    std::vector<ProseRow> rows;
    std::span rest = letters;
    do {
        const double x = rows.empty() ? 0 : indent;
        const std::size_t count = count_in_row(rest, metrics.width - x);
        rows.push_back(row_of(rest.first(count), metrics, x));
        rest = rest.subspan(count);
    } while (!rest.empty());
    return rows;
}

void draw_prose(UiContext& ui, const ProseRow& row, const ProseMetrics& metrics, Vec corner,
                Colour colour) {
    for (const auto& [run, x, width] : row.pieces) {
        const TextStyle type = type_of(run.emphasis, metrics);
        const auto [ink, paper] = colours_of(run.emphasis, colour);
        if (paper != palette::night) {
            ui.canvas.fill({corner.x + x, corner.y, width, row.height}, paper);
        }
        ui.write(run.text, type, corner + Vec{x, (row.size - type.size) * Typesetter::ascent}, ink);
    }
}

}  // namespace stanze::graphical
