#include "world/story/play/file_names.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "world/story/play/spelling.hpp"

namespace stanze::story::file_names {
namespace {

// Each stored page of a file carries its name.
constexpr std::size_t longest_characters = 100;

std::string stem_of(std::string_view typed, glk::Usage usage) {
    std::string stem = text::single_line(text::folded(text::encode(plainly_spelled(typed))));
    if (const std::string_view suffix = glk::suffix_of(usage);
        stem.size() > suffix.size() && stem.ends_with(suffix)) {
        stem.resize(stem.size() - suffix.size());
    }
    return stem.empty() ? "game" : stem;
}

}  // namespace

Result<std::string> to_write(std::string_view typed, glk::Usage usage) {
    std::string stem = stem_of(typed, usage);
    if (text::count_characters(stem) > longest_characters) {
        return fail(
            fmt::format("That name is too long: the limit is {} characters.", longest_characters));
    }
    return stem.append(glk::suffix_of(usage));
}

std::optional<std::string> find(const Seat& seat, std::string_view typed, glk::Usage usage) {
    const std::string stem = stem_of(typed, usage);
    // A save from another interpreter is known without its ending too.
    for (const char* ending : {"", ".qzl", ".sav"}) {
        if (std::string name = fmt::format("{}{}{}", stem, ending, glk::suffix_of(usage));
            seat.copy.files.contains(name)) {
            return name;
        }
    }
    if (std::string name = glk::file_name(typed, usage);
        !typed.empty() && std::ranges::count(seat.cut_names, name) > 0) {
        return name;
    }
    return std::nullopt;
}

Result<std::string> for_prompt(const Seat& seat, std::string_view typed) {
    const auto [usage, mode] = seat.prompt.file;
    if (auto name = find(seat, typed, usage); name && mode == glk::Mode::read) {
        return std::move(*name);
    }
    return to_write(typed, usage);
}

}  // namespace stanze::story::file_names
