#include "frontends/editor/model/text/json_file.hpp"

#include <algorithm>

#include "frontends/editor/model/text/spacing.hpp"

namespace stanze::editor {
namespace {

using Type = Json::Type;

constexpr std::size_t line_width = 100;

std::string_view between(const char* from, const char* to) {
    return {from, static_cast<std::size_t>(to - from)};
}

Json convert(const world::Node& node, std::string_view source, bool may_wrap) {
    Json::Body body{.type = node.type(), .may_wrap = may_wrap};
    if (node.type() != Type::list && node.type() != Type::object) {
        body.text = node.type() == Type::text ? node.text() : "";
        body.written = source;
        return Json(std::move(body));
    }
    std::vector<Json::Item> items;
    const char* cursor = source.begin() + 1;
    // The part of a gap that belongs to the item before it is given to that item.
    const auto gap_until = [&](const char* end) {
        std::string_view gap = between(cursor, end);
        if (!items.empty()) {
            if (const auto comma = spacing::comma_in(gap); comma != std::string_view::npos) {
                items.back().after = gap.substr(0, comma);
                gap.remove_prefix(comma + 1);
            }
            items.back().trail = spacing::trail_of(gap);
            gap.remove_prefix(items.back().trail.size());
        }
        return std::string(gap);
    };
    const std::vector<world::Node> held = node.items();
    for (auto next = held.begin(); next != held.end(); ++next) {
        std::string_view written = next->source();
        Json::Item item{.before = gap_until(written.begin())};
        if (node.type() == Type::object) {
            item.key = next->text();
            item.written_key = written;
            cursor = written.end();
            written = (++next)->source();
            item.colon = between(cursor, written.begin());
        }
        item.value = convert(*next, written, may_wrap);
        cursor = written.end();
        items.push_back(std::move(item));
    }
    body.closing = gap_until(source.end() - 1);
    for (Json::Item& item : items) {
        body.items.push_back(std::make_shared<Json::Item>(std::move(item)));
    }
    return Json(std::move(body));
}

// A Writer writes each value with the spacing that it has, and lays out only what an edit made.
class Writer {
public:
    explicit Writer(const JsonFile& json_file) : style_(json_file) {}

    std::string write() && {
        put(style_.before);
        write(style_.root.body());
        put(style_.after);
        return std::move(text_);
    }

private:
    void put(std::string_view piece) {
        text_ += piece;
        if (const auto end = piece.find_last_of("\r\n"); end != std::string_view::npos) {
            line_start_ = text_.size() - (piece.size() - end - 1);
        }
    }

    bool fits(std::size_t width) const { return text_.size() - line_start_ + width < line_width; }

    // An edit marks a line end as spacing::new_line, and may have removed the one after a comment.
    void put_spacing(std::string_view gap) {
        if (std::exchange(is_in_comment_, false) && !spacing::starts_a_line(gap)) {
            put(style_.newline);
        }
        for (const char letter : gap) {
            put(letter == spacing::new_line ? std::string_view(style_.newline)
                                            : std::string_view(&letter, 1));
        }
    }

    void write(const Json::Body& body) {
        if (!body.written.empty()) {
            text_ += body.written;
            return;
        }
        text_ += body.type == Type::list ? '[' : '{';
        if (body.may_wrap && body.is_one_line && !body.items.empty() && !fits(body.width)) {
            write_broken(body);
        } else {
            for (const auto& item : body.items) {
                put_spacing(item->before);
                write(*item, item == body.items.back());
            }
            put_spacing(body.closing);
        }
        text_ += body.type == Type::list ? ']' : '}';
    }

    void write(const Json::Item& item, bool is_last) {
        text_ += item.written_key;
        put(item.colon);
        write(item.value.body());
        put(item.after);
        text_ += is_last ? "" : ",";
        put(item.trail);
        is_in_comment_ = spacing::ends_in_comment(item.trail);
    }

    // Numbers and points fill their lines; anything else has one of its own.
    void write_broken(const Json::Body& body) {
        const std::string margin =
            text_.substr(line_start_, text_.find_first_not_of(" \t", line_start_) - line_start_);
        for (const auto& item : body.items) {
            const Json& value = item->value;
            const bool is_small =
                body.type == Type::list && (value.is(Type::number) || value["0"].is(Type::number));
            const bool joins =
                is_small && item != body.items.front() && fits(value.body().width + 2);
            put(joins ? " " : style_.newline + margin + style_.indent);
            write(*item, item == body.items.back());
        }
        put(style_.newline + margin);
    }

    const JsonFile& style_;
    std::string text_;
    std::size_t line_start_ = 0;
    bool is_in_comment_ = false;
};

}  // namespace

Result<JsonFile, world::Problem> JsonFile::parse(const std::string& source) {
    return world::Document::parse(source).map([&](const world::Document& document) {
        const std::string_view whole = document.source();
        const std::string_view root = document.root().source();
        JsonFile json_file{
            .before = source.substr(0, source.size() - between(root.begin(), whole.end()).size()),
            .root = convert(document.root(), root, false),
            .after = std::string(between(root.end(), whole.end()))};
        if (const auto end = whole.find_first_of("\r\n"); end != std::string_view::npos) {
            json_file.newline = whole.substr(end, whole.substr(end).starts_with("\r\n") ? 2 : 1);
        }
        const auto& items = json_file.root.items();
        if (!items.empty() && !spacing::margin_of(items.front()->before).empty()) {
            json_file.indent = spacing::margin_of(items.front()->before);
        }
        return json_file;
    });
}

std::string JsonFile::text() const {
    return Writer(*this).write();
}

Json json_from(const std::string& source) {
    const world::Document document = world::Document::parse(source).value();
    return convert(document.root(), document.root().source(), true);
}

JsonPath path_to(const world::Document& document, world::SourcePosition place) {
    JsonPath path;
    for (world::Node node = document.root(); node.place() < place;) {
        const std::vector<world::Node> held = node.items();
        const auto after = std::ranges::upper_bound(held, place, {}, &world::Node::place);
        if (after == held.begin()) {
            break;
        }
        const auto position = static_cast<std::size_t>(after - held.begin()) - 1;
        path.emplace_back(node.type() == Type::list ? std::to_string(position)
                                                    : held[position - (position % 2)].text());
        node = held[position];
    }
    return path;
}

}  // namespace stanze::editor
