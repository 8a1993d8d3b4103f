#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/file/document.hpp"

namespace stanze::editor {

// A JsonPath leads from the root to a value, by keys and by list positions in decimal.
using JsonPath = std::vector<std::string>;

JsonPath operator/(JsonPath path, std::string_view key);
JsonPath operator/(JsonPath path, std::size_t position);
JsonPath parent_of(JsonPath path);
bool is_within(const JsonPath& path, const JsonPath& outer);
std::size_t position_in(std::string_view step);

// A Json is a value of a world file with all its spacing and comments. It never changes: an edit
// makes a new one that shares the rest, so a copy is cheap and safe to give to another thread.
class Json {
public:
    using Type = world::Document::Type;
    struct Item;
    using Items = std::vector<std::shared_ptr<const Item>>;
    using Member = std::pair<std::string, Json>;

    struct Body {
        Type type = Type::null;
        std::string text;     // This is a string's content.
        std::string written;  // This is the source text, unless it is a list or an object.
        Items items;
        std::string closing;    // This is the spacing before the closing bracket.
        bool may_wrap = false;  // It is broken into lines if it is too wide.
        // The constructor works these two out.
        bool is_one_line = true;  // It is false for a value with a comment.
        std::size_t width = 0;
    };

    Json() = default;  // This is the absent value. Whatever is looked up in it is absent too.
    explicit Json(Body body);

    static Json of(std::string_view text);
    static Json of(double number);
    static Json boolean(bool value);
    static Json null();
    static Json list(const std::vector<Json>& values = {});
    static Json object(const std::vector<Member>& members = {});

    explicit operator bool() const { return body_ != nullptr; }
    bool is(Type type) const { return body_ && body_->type == type; }
    bool is_same(const Json& other) const { return body_ == other.body_; }
    const Body& body() const;

    const std::string& text() const { return body().text; }
    double number(double absent = 0) const;
    bool is_true() const { return body().written == "true"; }

    const Items& items() const { return body().items; }
    std::size_t size() const { return items().size(); }
    std::optional<std::size_t> find(std::string_view step) const;
    std::string step_to(std::size_t position) const;
    Json operator[](std::string_view step) const;
    Json operator[](std::size_t position) const;
    Json at(const JsonPath& path) const;

    // This ignores spacing and comments, whereas `is_same` compares identity in constant time.
    bool operator==(const Json& other) const;

private:
    std::shared_ptr<const Body> body_;
};

// An Item is written as: before KEY colon VALUE after , trail
struct Json::Item {
    std::string before;
    std::string key;
    std::string written_key;
    std::string colon;
    Json value;
    std::string after;
    std::string trail;  // This is a comment on the rest of its line.

    static Item named(std::string_view key, Json value);
};

}  // namespace stanze::editor
