#include <algorithm>
#include <charconv>
#include <utility>

#include <fmt/core.h>

#include "schema/limits.hpp"
#include "schema/result.hpp"
#include "schema/text/text.hpp"
#include "world/translation/po_encoding.hpp"
#include "world/translation/po_file.hpp"

namespace stanze::world {
namespace {

constexpr std::size_t most_po_faults = 20;

// Takes what follows a backslash off the text, and returns the byte that it stands for.
Result<char> take_escape(std::string_view& rest) {
    constexpr std::string_view letters = "ntrabfv\"\\'?";
    constexpr std::string_view meanings = "\n\t\r\a\b\f\v\"\\'?";
    if (const auto at = rest.empty() ? std::string_view::npos : letters.find(rest.front());
        at != std::string_view::npos) {
        rest.remove_prefix(1);
        return meanings[at];
    }
    const bool is_hex = rest.starts_with('x');
    const std::string_view digits = is_hex ? rest.substr(1, 2) : rest.substr(0, 3);
    unsigned value = 0;
    const auto [end, error] =
        std::from_chars(digits.data(), digits.data() + digits.size(), value, is_hex ? 16 : 8);
    if (error != std::errc{}) {
        return fail(R"(This backslash begins no escape. Write \\ for a backslash.)");
    }
    rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
    return static_cast<char>(value);
}

// Returns the comment that follows them on their line, if any.
Result<std::string_view> append_strings(std::string_view rest, std::string& whole) {
    for (bool is_first = true; !rest.empty() && !rest.starts_with('#'); is_first = false) {
        if (!rest.starts_with('"')) {
            return fail(is_first ? R"(A text must stand between straight quotes: "like this".)"
                                 : R"(There is more after the closing quote. Write \" for a )"
                                   "quote within a text.");
        }
        for (rest.remove_prefix(1); !rest.starts_with('"');) {
            if (rest.empty()) {
                return fail("The closing quote is missing.");
            }
            const char byte = rest.front();
            rest.remove_prefix(1);
            const Result<char> meant = byte == '\\' ? take_escape(rest) : byte;
            if (!meant) {
                return fail(meant.error());
            }
            whole += *meant;
        }
        rest = text::trimmed(rest.substr(1));
    }
    return rest;
}

// After a fault it carries on with the next entry, so that one slip costs one text.
class PoReader {
public:
    explicit PoReader(PoFile& file) : file_(file) {}

    void read(std::string_view source) {
        while (!source.empty()) {
            const std::size_t end = std::min(source.find_first_of("\r\n"), source.size());
            ++line_;
            read_line(text::trimmed(source.substr(0, end)));
            source.remove_prefix(end);
            source.remove_prefix(source.starts_with("\r\n") ? 2 : (source.empty() ? 0 : 1));
        }
        if (stage_ == Stage::comments) {
            file_.last_comments = std::move(entry_.comments);
        }
        finish_entry();
    }

private:
    enum class Stage : std::uint8_t { comments, context, original, translation };

    void read_line(std::string_view line) {
        const bool is_obsolete = line.starts_with("#~");
        line = is_obsolete ? text::trimmed(line.substr(2)) : line;
        follows_gap_ = std::exchange(is_gap_, line.empty());
        if (line.empty()) {
            return;
        }
        if (line.starts_with(is_obsolete ? "|" : "#|")) {
            read_previous(text::trimmed(line.substr(line.find('|') + 1)));
        } else if (line.starts_with('#')) {
            read_comment(line.substr(1));
        } else if (line.starts_with('"') && field_ != nullptr) {
            append(line);
        } else {
            const std::size_t end = std::min(line.find_first_of(" \t\""), line.size());
            if (begin_field(line.substr(0, end))) {
                entry_.is_obsolete = is_obsolete;
                append(text::trimmed(line.substr(end)));
            }
        }
    }

    void read_comment(std::string_view line) {
        if (stage_ == Stage::translation) {
            finish_entry();
        }
        const std::string_view rest = text::trimmed(line.substr(line.empty() ? 0 : 1));
        if (line.starts_with('.')) {
            entry_.notes.emplace_back(rest);
        } else if (line.starts_with(':')) {
            entry_.references.emplace_back(rest);
        } else if (line.starts_with(',')) {
            for (const std::string_view part : text::split(rest, ',')) {
                const std::string_view flag = text::trimmed(part);
                entry_.is_fuzzy = entry_.is_fuzzy || flag == "fuzzy";
                if (!flag.empty() && flag != "fuzzy") {
                    entry_.flags.emplace_back(flag);
                }
            }
        } else {
            entry_.comments.emplace_back(line.substr(line.starts_with(' ') ? 1 : 0));
        }
    }

    // It is only a reminder, so a fault in it does no harm.
    void read_previous(std::string_view line) {
        if (stage_ == Stage::translation) {
            finish_entry();
        }
        if (!line.starts_with('"')) {
            is_previous_context_ = line.starts_with("msgctxt");
        }
        std::ignore = append_strings(
            line.substr(std::min(line.find('"'), line.size())),
            is_previous_context_ ? entry_.previous_context : entry_.previous_original);
    }

    bool begin_field(std::string_view keyword) {
        const bool is_first_text = keyword == "msgstr" || keyword == "msgstr[0]";
        if (keyword == "msgctxt" || keyword == "msgid") {
            if (stage_ != Stage::comments && (stage_ != Stage::context || keyword != "msgid")) {
                finish_entry();
            }
            stage_ = keyword == "msgid" ? Stage::original : Stage::context;
            field_ = keyword == "msgid" ? &entry_.original : &entry_.context;
            entry_.line = line_;
        } else if (is_first_text && stage_ == Stage::original) {
            stage_ = Stage::translation;
            field_ = &entry_.translation;
        } else if ((keyword == "msgid_plural" && stage_ == Stage::original) ||
                   (keyword.starts_with("msgstr[") && stage_ == Stage::translation)) {
            field_ = &plurals_.emplace_back(fmt::format("{}: ", keyword));
        } else {
            if (stage_ == Stage::translation && follows_gap_) {
                finish_entry();
            }
            report(line_, keyword.starts_with("msgstr")
                              ? "This msgstr has no msgid before it."
                              : "Expected msgid, msgstr, msgctxt, a text in quotes, or a comment "
                                "that begins with # here.");
            return false;
        }
        return true;
    }

    void append(std::string_view strings) {
        if (const auto appended = append_strings(strings, *field_); !appended) {
            report(line_, appended.error());
        } else if (!appended->empty()) {
            entry_.comments.emplace_back(text::trimmed(appended->substr(1)));
        }
    }

    void report(std::size_t line, std::string message) {
        if (!std::exchange(is_spoilt_, true) && file_.faults.size() < most_po_faults) {
            file_.faults.push_back({{line}, std::move(message)});
        }
    }

    void finish_entry() {
        if (stage_ == Stage::context || stage_ == Stage::original) {
            report(entry_.line, "This entry has no msgstr.");
        }
        // A world's texts have no such plurals, but what somebody wrote there is kept.
        for (const std::string& plural : std::exchange(plurals_, {})) {
            entry_.comments.push_back(text::single_line(plural));
        }
        if (stage_ == Stage::translation && !is_spoilt_) {
            for (std::string* field : {&entry_.context, &entry_.original, &entry_.translation}) {
                *field = text::composed(*field);
            }
            file_.entries.push_back(std::move(entry_));
        }
        entry_ = {};
        stage_ = Stage::comments;
        field_ = nullptr;
        is_spoilt_ = false;
    }

    PoFile& file_;
    PoEntry entry_;
    std::vector<std::string> plurals_;
    Stage stage_ = Stage::comments;
    std::string* field_ = nullptr;  // Further strings are added to this.
    std::size_t line_ = 0;
    bool is_gap_ = false;
    bool follows_gap_ = false;  // After a blank line, a slip belongs to the next entry.
    bool is_previous_context_ = false;
    bool is_spoilt_ = false;
};

}  // namespace

PoFile read_po(std::string_view bytes) {
    PoFile file;
    if (bytes.size() > limits::world_file_bytes) {
        file.faults.push_back({{},
                               fmt::format("A translation may have at most {} MiB.",
                                           limits::world_file_bytes / limits::mebibyte)});
    } else if (bytes.starts_with("\xDE\x12\x04\x95") || bytes.starts_with("\x95\x04\x12\xDE")) {
        file.faults.push_back({{}, "This is a compiled .mo file. Use the .po file that made it."});
    } else {
        PoReader(file).read(decoded_po(bytes, file));
    }
    return file;
}

}  // namespace stanze::world
