#include "frontends/terminal/cells.hpp"

#include <algorithm>
#include <clocale>
#include <cwchar>
#include <span>
#include <tuple>

#include <langinfo.h>

#include "schema/text/text.hpp"

namespace stanze::terminal {
namespace {

int columns_of(char32_t character) {
    return ::wcwidth(static_cast<wchar_t>(character));
}

std::size_t count_fitting(std::u32string_view text, int width) {
    std::size_t count = 0;
    for (; count < text.size() && (width -= columns_of(text[count])) >= 0; ++count) {
    }
    return count;
}

}  // namespace

void use_utf8_locale() {
    if (std::setlocale(LC_CTYPE, "") == nullptr ||
        std::string_view(::nl_langinfo(CODESET)) != "UTF-8") {
        std::ignore = std::setlocale(LC_CTYPE, "C.UTF-8");
    }
}

std::u32string displayable(std::string_view text) {
    std::u32string characters = text::decode(text::printable(text));
    std::ranges::replace(characters, U'\n', U' ');
    std::ranges::replace_if(characters, [](char32_t c) { return columns_of(c) < 0; }, U'\uFFFD');
    return characters;
}

int width_of(std::u32string_view text) {
    int width = 0;
    for (const char32_t character : text) {
        width += std::max(columns_of(character), 0);
    }
    return width;
}

std::u32string clipped(std::u32string_view text, int width) {
    if (count_fitting(text, width) == text.size()) {
        return std::u32string(text);
    }
    return width < 1 ? U"" : std::u32string(text.substr(0, count_fitting(text, width - 1))) + U'…';
}

TypedLine around_cursor(std::string_view before, std::string_view after, int width) {
    const std::u32string start = displayable(before);
    std::size_t first = start.size();
    int cursor = 0;
    while (first > 0 && cursor + columns_of(start[first - 1]) < width) {
        cursor += columns_of(start[--first]);
    }
    return {clipped(start.substr(first) + displayable(after), width), cursor};
}

std::vector<std::u32string> wrapped(std::u32string_view text, int width, int indent) {
    std::vector<std::u32string> rows;
    for (StyledLine& row : wrapped(StyledLine{std::u32string(text)}, width, indent)) {
        rows.push_back(std::move(row.text));
    }
    return rows;
}

std::vector<StyledLine> wrapped(const StyledLine& line, int width, int indent) {
    std::vector<StyledLine> rows;
    std::u32string_view text = line.text;
    do {
        const int margin = rows.empty() || indent * 2 > width ? 0 : indent;
        std::size_t size = std::max<std::size_t>(count_fitting(text, width - margin), 1);
        if (size < text.size()) {
            const auto space = text.substr(0, size + 1).rfind(U' ');
            size = space != std::u32string_view::npos && space > size / 3 ? space : size;
        }
        StyledLine& row = rows.emplace_back(
            StyledLine{std::u32string(static_cast<std::size_t>(margin), U' '), line.style});
        row.text += text.substr(0, size);
        if (!line.emphases.empty()) {
            const auto own = std::span(line.emphases).last(text.size()).first(size);
            row.emphases.resize(static_cast<std::size_t>(margin));
            row.emphases.insert(row.emphases.end(), own.begin(), own.end());
        }
        text.remove_prefix(std::min(text.find_first_not_of(U' ', size), text.size()));
    } while (!text.empty());
    return rows;
}

}  // namespace stanze::terminal
