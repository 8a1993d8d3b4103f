#include <algorithm>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "world/translation/po_file.hpp"

namespace stanze::world {
namespace {

// gettext's own tools wrap here too, so a file changes little as it goes back and forth.
constexpr std::size_t po_columns = 79;

std::string po_escaped(std::string_view raw) {
    constexpr std::string_view special = "\n\t\r\"\\";
    constexpr std::string_view letters = "ntr\"\\";
    std::string escaped;
    for (const char byte : raw) {
        if (const std::size_t at = special.find(byte); at != std::string_view::npos) {
            escaped += {'\\', letters[at]};
        } else if (static_cast<unsigned char>(byte) < ' ') {
            escaped += fmt::format("\\{:03o}", static_cast<unsigned>(byte));
        } else {
            escaped += byte;
        }
    }
    return escaped;
}

// Each row is escaped, and ends after a space or a line break.
std::vector<std::string> wrapped_rows(std::string_view raw, std::size_t width) {
    std::vector<std::string> rows;
    std::size_t used = 0;
    for (bool is_row_over = true; !raw.empty();) {
        const std::string_view word =
            raw.substr(0, std::min(raw.find_first_of(" \n"), raw.size() - 1) + 1);
        const std::string escaped = po_escaped(word);
        const std::size_t length = text::count_characters(escaped);
        if (is_row_over || used + length > width) {
            rows.emplace_back();
            used = 0;
        }
        rows.back() += escaped;
        used += length;
        is_row_over = word.ends_with('\n');
        raw.remove_prefix(word.size());
    }
    return rows;
}

void write_field(std::string& out, std::string_view prefix, std::string_view keyword,
                 std::string_view value) {
    const std::size_t width = po_columns - prefix.size() - 2;
    const std::vector<std::string> rows = wrapped_rows(value, width);
    if (rows.size() == 1 && text::count_characters(rows.front()) + keyword.size() < width) {
        out += fmt::format("{}{} \"{}\"\n", prefix, keyword, rows.front());
        return;
    }
    out += fmt::format("{}{} \"\"\n", prefix, keyword);
    for (const std::string& row : rows) {
        out += fmt::format("{}\"{}\"\n", prefix, row);
    }
}

void write_comments(std::string& out, std::string_view mark,
                    const std::vector<std::string>& lines) {
    for (const std::string& line : lines) {
        out += fmt::format("{}{}{}\n", mark, line.empty() ? "" : " ", line);
    }
}

void write_entry(std::string& out, const PoEntry& entry) {
    write_comments(out, "#", entry.comments);
    write_comments(out, "#.", entry.notes);
    write_comments(out, "#:", entry.references);
    std::vector<std::string> flags = entry.flags;
    if (entry.is_fuzzy) {
        flags.insert(flags.begin(), "fuzzy");
    }
    if (!flags.empty()) {
        out += fmt::format("#, {}\n", text::join(flags, ", "));
    }
    if (!entry.previous_original.empty()) {
        const std::string_view mark = entry.is_obsolete ? "#~| " : "#| ";
        if (!entry.previous_context.empty()) {
            write_field(out, mark, "msgctxt", entry.previous_context);
        }
        write_field(out, mark, "msgid", entry.previous_original);
    }
    const std::string_view prefix = entry.is_obsolete ? "#~ " : "";
    if (!entry.context.empty()) {
        write_field(out, prefix, "msgctxt", entry.context);
    }
    write_field(out, prefix, "msgid", entry.original);
    write_field(out, prefix, "msgstr", entry.translation);
}

}  // namespace

std::string write_po(const PoFile& file) {
    std::string out;
    for (const PoEntry& entry : file.entries) {
        out += out.empty() ? "" : "\n";
        write_entry(out, entry);
    }
    out += file.last_comments.empty() ? "" : "\n";
    write_comments(out, "#", file.last_comments);
    return out;
}

}  // namespace stanze::world
