#include "frontends/terminal/link_page.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "frontends/sharing/qr_code.hpp"
#include "schema/text/text.hpp"

namespace stanze::terminal {
namespace {

// The margin gives way before the code does. It returns nothing if that is not enough.
std::vector<std::string> code_within(const std::string& url, int width, int height) {
    const auto code = sharing::QrCode::of(url);
    const int margin = code ? std::min((std::min(width, 2 * height) - code->side()) / 2,
                                       sharing::QrCode::quiet_zone)
                            : 0;
    return code && margin > 0 ? code->rows_of_half_blocks(margin) : std::vector<std::string>{};
}

std::vector<StyledLine> paragraphs_about(const agents::BrowserLink& link, const std::string& remark,
                                         bool lacks_room) {
    const std::string keys = link.change ? fmt::format("Shift+O: {}", link.change->text) : "";
    return {{U"Play in a browser", Style::heading},
            {displayable(lacks_room ? "Make the terminal larger to see the QR code."
                                    : link.explanation)},
            {displayable(link.caution), Style::notice},
            {displayable(remark), Style::refusal},
            {displayable(keys), Style::typed},
            {U"Escape: Back to the game", Style::typed}};
}

}  // namespace

std::vector<PlacedLine> draw_link_page(const agents::BrowserLink& link, const std::string& remark,
                                       int width, int height) {
    constexpr int gap = 2;
    constexpr int narrowest_text = 16;
    const std::vector<std::u32string> url = wrapped(displayable(link.url), width, 0);
    const int rows_above_url = height - static_cast<int>(url.size());
    const std::vector<std::string> code =
        link.is_for_phones ? code_within(link.url, width - gap - narrowest_text, rows_above_url)
                           : std::vector<std::string>{};
    std::vector<PlacedLine> lines;
    int code_rows = 0;
    for (const std::string& row : code) {
        lines.push_back({code_rows++, 0, {text::decode(row), Style::picture}});
    }
    const int column = code.empty() ? 0 : width_of(lines.front().line.text) + gap;
    int row = 0;
    for (const StyledLine& paragraph :
         paragraphs_about(link, remark, link.is_for_phones && code.empty())) {
        if (paragraph.text.empty()) {
            continue;
        }
        for (StyledLine& line : wrapped(paragraph, width - column, 0)) {
            if (row < rows_above_url) {
                lines.push_back({row++, column, std::move(line)});
            }
        }
        ++row;
    }
    row = std::min(std::max(row, code_rows + 1), rows_above_url);
    for (const std::u32string& part : url) {
        lines.push_back({row++, 0, {part}});
    }
    return lines;
}

std::string link_in_words(const std::optional<agents::BrowserLink>& link) {
    if (!link) {
        return "This game has no browser link that you can share.";
    }
    std::string words =
        fmt::format("This link opens the game in a browser{}:\n{}",
                    link->is_for_phones ? "" : ", on the host's machine only", link->url);
    if (link->change) {
        words += fmt::format("\n{} by typing: {} {}", link->change->text,
                             link->change->command.verb, link->change->command.text);
    }
    return link->caution.empty() ? words : words + '\n' + link->caution;
}

}  // namespace stanze::terminal
