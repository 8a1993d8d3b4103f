#include "world/file/document.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "schema/limits.hpp"
#include "schema/text/text.hpp"

namespace stanze::world {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::string_view blanks_and_separators = " \t\r\n,:";

std::size_t skip_gap(std::string_view source, std::size_t offset) {
    while (true) {
        offset = std::min(source.find_first_not_of(blanks_and_separators, offset), source.size());
        if (source.substr(offset).starts_with("//")) {
            offset = std::min(source.find_first_of("\r\n", offset), source.size());
        } else if (const auto end = source.substr(offset).starts_with("/*")
                                        ? source.find("*/", offset + 2)
                                        : std::string_view::npos;
                   end != std::string_view::npos) {
            offset = end + 2;
        } else {
            return offset;
        }
    }
}

std::size_t skip_token(std::string_view source, std::size_t offset) {
    if (source[offset] == '"') {
        for (++offset; source[offset] != '"'; ++offset) {
            offset += source[offset] == '\\' ? 1 : 0;
        }
        return offset + 1;
    }
    const auto end = std::min(source.find_first_of(" \t\r\n,:/[]{}", offset), source.size());
    return std::max(end, offset + 1);
}

// This words the slips that people make in JSON more plainly than the parser does.
std::string explain(std::string_view complaint, std::string_view gap, std::string_view rest) {
    const auto mentions = [&](std::string_view part) {
        return complaint.find(part) != std::string_view::npos;
    };
    if (mentions("UTF-8")) {
        return "This text is not UTF-8. Save the file as UTF-8.";
    }
    if (rest.empty()) {
        return "The file ends too soon: a closing } or ] is missing, or the file is empty.";
    }
    if (rest.starts_with("“") || rest.starts_with("”") || rest.starts_with("‘") ||
        rest.starts_with('\'')) {
        return "JSON needs straight double quotes (\") around text.";
    }
    if (rest.starts_with("\u00A0")) {
        return "This is a no-break space. Put an ordinary space in its place.";
    }
    const bool after_comma = text::trimmed(gap).starts_with(',');
    if (after_comma && (rest.starts_with('}') || rest.starts_with(']'))) {
        return fmt::format("Remove the comma before this {}.", rest.front());
    }
    if (mentions("control character")) {
        return R"(Text must end with " on its own line. Write a line break as \n, a tab as \t.)";
    }
    if (!after_comma && (mentions("expected '}'") || mentions("expected ']'")) &&
        std::string_view("\"{[").find(rest.front()) != std::string_view::npos) {
        return "A comma is missing before this.";
    }
    if (const auto dash = complaint.find(" - "); dash != std::string_view::npos) {
        complaint.remove_prefix(dash + 3);
    }
    return fmt::format("This is not JSON: {}.", complaint.substr(0, complaint.find("; last read")));
}

}  // namespace

// The library checks the text and reports each token; a cursor follows it to learn the places.
class Document::Builder {
public:
    explicit Builder(Document& document) : document_(document) {}

    bool null() { return add_literal(Type::null); }
    bool boolean(bool /*value*/) { return add_literal(Type::boolean); }
    bool number_integer(std::int64_t /*value*/) { return add_literal(Type::number); }
    bool number_unsigned(std::uint64_t /*value*/) { return add_literal(Type::number); }
    bool number_float(double /*value*/, const std::string& /*text*/) {
        return add_literal(Type::number);
    }
    static bool binary(const nlohmann::json::binary_t& /*value*/) { return false; }
    bool key(const std::string& text) { return string(text); }
    bool start_object(std::size_t /*size*/) { return open(Type::object); }
    bool start_array(std::size_t /*size*/) { return open(Type::list); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool string(const std::string& text) {
        add(Type::text);
        document_.texts_ += text;
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const std::exception& error) {
        const std::size_t offset = skip_gap(source(), cursor_);
        return stop(offset, explain(error.what(), source().substr(cursor_, offset - cursor_),
                                    source().substr(offset)));
    }

    const Problem& problem() const { return problem_; }

private:
    std::string_view source() const { return document_.source_; }

    std::string_view add(Type type) {
        const std::size_t offset = skip_gap(source(), cursor_);
        auto& entries = document_.entries_;
        entries.push_back({.offset = static_cast<std::uint32_t>(offset),
                           .text = static_cast<std::uint32_t>(document_.texts_.size()),
                           .next = static_cast<std::uint32_t>(entries.size() + 1),
                           .type = type});
        cursor_ = skip_token(source(), offset);
        return source().substr(offset, cursor_ - offset);
    }

    bool add_literal(Type type) {
        document_.texts_ += add(type);
        return true;
    }

    bool open(Type type) {
        open_.push_back(document_.entries_.size());
        add(type);
        return open_.size() <= limits::world_file_depth ||
               stop(cursor_ - 1, fmt::format("This is nested too deeply: the limit is {} levels.",
                                             limits::world_file_depth));
    }

    bool close() {
        cursor_ = skip_gap(source(), cursor_) + 1;
        auto& entries = document_.entries_;
        entries[open_.back()].next = static_cast<std::uint32_t>(entries.size());
        open_.pop_back();
        return true;
    }

    bool stop(std::size_t offset, std::string message) {
        problem_ = {document_.place_of(offset), std::move(message)};
        return false;
    }

    Document& document_;
    std::size_t cursor_ = 0;
    std::vector<std::size_t> open_;
    Problem problem_;
};

Result<Document, Problem> Document::parse(std::string source) {
    if (source.size() > limits::world_file_bytes) {
        return fail(Problem{.message = fmt::format("The file is too large: the limit is {} MiB.",
                                                   limits::world_file_bytes / limits::mebibyte)});
    }
    Document document;
    document.source_ = std::move(source);
    if (document.source_.starts_with(byte_order_mark)) {
        document.source_.erase(0, byte_order_mark.size());
    }
    const std::string_view text = document.source_;
    document.line_starts_.push_back(0);
    for (std::uint32_t offset = 0; offset < text.size(); ++offset) {
        if (text[offset] == '\n' || (text[offset] == '\r' && text.substr(offset, 2) != "\r\n")) {
            document.line_starts_.push_back(offset + 1);
        }
    }
    // The library would take a zero byte for the end of the file.
    if (const auto zero = text.find('\0'); zero != std::string_view::npos) {
        return fail(Problem{document.place_of(zero),
                            "This is not UTF-8 text (UTF-16, perhaps). Save the file as UTF-8."});
    }
    Builder builder(document);
    if (!nlohmann::json::sax_parse(text, &builder, nlohmann::json::input_format_t::json,
                                   /*strict=*/true, /*ignore_comments=*/true)) {
        return fail(builder.problem());
    }
    document.entries_.push_back({.text = static_cast<std::uint32_t>(document.texts_.size())});
    return document;
}

Node Document::root() const {
    return {*this, 0};
}

SourcePosition Document::place_of(std::size_t offset) const {
    const auto next_line = std::ranges::upper_bound(line_starts_, offset);
    const std::size_t start = *std::prev(next_line);
    // Counting characters along a file that is one long line would make many faults slow.
    constexpr std::size_t longest_counted_line = 1000;
    const auto before = std::string_view(source_).substr(start, offset - start);
    return {static_cast<std::size_t>(next_line - line_starts_.begin()),
            1 + (before.size() > longest_counted_line ? before.size()
                                                      : text::count_characters(before))};
}

std::size_t Node::end() const {
    if (type() != Type::list && type() != Type::object) {
        return skip_token(document_->source_, entry().offset);
    }
    const std::vector<Node> held = items();
    return skip_gap(document_->source_, held.empty() ? entry().offset + 1 : held.back().end()) + 1;
}

std::string_view Node::source() const {
    return document_->source().substr(entry().offset, end() - entry().offset);
}

std::string_view Node::text() const {
    const std::uint32_t end = document_->entries_[index_ + 1].text;
    return std::string_view(document_->texts_).substr(entry().text, end - entry().text);
}

double Node::number() const {
    double value = 0;
    if (type() == Type::number) {
        std::from_chars(text().begin(), text().end(), value);
    }
    return value;
}

std::vector<Node> Node::items() const {
    std::vector<Node> held;
    for (auto index = index_ + 1; index < entry().next; index = document_->entries_[index].next) {
        held.push_back({*document_, index});
    }
    return held;
}

std::vector<Node::Member> Node::members() const {
    std::vector<Member> held;
    for (auto key = index_ + 1; type() == Type::object && key < entry().next;
         key = document_->entries_[key + 1].next) {
        held.push_back({{*document_, key}, {*document_, key + 1}});
    }
    return held;
}

std::optional<Node> Node::find(std::string_view key) const {
    for (const Member& member : members()) {
        if (member.key.text() == key) {
            return member.value;
        }
    }
    return std::nullopt;
}

}  // namespace stanze::world
