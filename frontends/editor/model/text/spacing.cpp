#include "frontends/editor/model/text/spacing.hpp"

#include <algorithm>

namespace stanze::editor::spacing {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::string_view line_ends{"\r\n\0", 3};

std::size_t end_of_comment(std::string_view gap, std::size_t start) {
    return gap[start + 1] == '*' ? gap.find("*/", start + 2) + 2
                                 : std::min(gap.find_first_of(line_ends, start), gap.size());
}

std::size_t find_outside_comments(std::string_view gap, std::string_view any_of) {
    for (std::size_t at = 0; at < gap.size();) {
        if (any_of.find(gap[at]) != nowhere) {
            return at;
        }
        at = gap[at] == '/' ? end_of_comment(gap, at) : at + 1;
    }
    return nowhere;
}

}  // namespace

std::vector<std::string_view> comments_in(std::string_view gap) {
    std::vector<std::string_view> comments;
    for (auto start = gap.find('/'); start != nowhere;) {
        const std::size_t end = end_of_comment(gap, start);
        comments.push_back(gap.substr(start, end - start));
        start = gap.find('/', end);
    }
    return comments;
}

std::size_t comma_in(std::string_view gap) {
    return find_outside_comments(gap, ",");
}

std::string_view trail_of(std::string_view gap) {
    const std::size_t end = find_outside_comments(gap, line_ends);
    return end != nowhere && gap.find('/') < end ? gap.substr(0, end) : "";
}

bool has_lines(std::string_view gap) {
    return gap.find_first_of(line_ends) != nowhere;
}

bool starts_a_line(std::string_view gap) {
    return has_lines(gap.substr(0, 1));
}

bool ends_in_comment(std::string_view gap) {
    const auto comments = comments_in(gap);
    return !comments.empty() && comments.back().starts_with("//") &&
           comments.back().end() == gap.end();
}

std::string_view margin_of(std::string_view gap) {
    const std::string_view line = has_lines(gap) ? gap.substr(gap.find_last_of(line_ends) + 1) : "";
    return line.substr(0, line.find_first_not_of(" \t"));
}

}  // namespace stanze::editor::spacing
