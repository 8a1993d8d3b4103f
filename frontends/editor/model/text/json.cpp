#include "frontends/editor/model/text/json.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace stanze::editor {
namespace {

std::string in_quotes(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

bool is_plain(std::string_view spacing) {
    return spacing.find_first_of("\r\n/") == std::string_view::npos;
}

Json holding(Json::Type type, std::vector<Json::Item> items) {
    Json::Body body{.type = type, .may_wrap = true};
    for (Json::Item& item : items) {
        item.before.resize(body.items.empty() ? 0 : 1, ' ');
        body.items.push_back(std::make_shared<Json::Item>(std::move(item)));
    }
    return Json(std::move(body));
}

}  // namespace

JsonPath operator/(JsonPath path, std::string_view key) {
    path.emplace_back(key);
    return path;
}

JsonPath operator/(JsonPath path, std::size_t position) {
    return std::move(path) / std::to_string(position);
}

JsonPath parent_of(JsonPath path) {
    path.pop_back();
    return path;
}

bool is_within(const JsonPath& path, const JsonPath& outer) {
    return std::ranges::mismatch(outer, path).in1 == outer.end();
}

std::size_t position_in(std::string_view step) {
    std::size_t position = SIZE_MAX;
    std::from_chars(step.begin(), step.end(), position);
    return position;
}

Json::Json(Body body) {
    body.is_one_line = is_plain(body.closing);
    body.width = body.written.empty() ? body.closing.size() + 2 : body.written.size();
    for (const auto& item : body.items) {
        const Body& held = item->value.body();
        body.is_one_line = body.is_one_line && held.is_one_line && is_plain(item->before) &&
                           is_plain(item->colon) && is_plain(item->after) && item->trail.empty();
        body.width += item->before.size() + item->written_key.size() + item->colon.size() +
                      held.width + item->after.size() + (item == body.items.back() ? 0 : 1);
    }
    body_ = std::make_shared<const Body>(std::move(body));
}

Json Json::of(std::string_view text) {
    return Json({.type = Type::text, .text = std::string(text), .written = in_quotes(text)});
}

Json Json::of(double number) {
    const double rounded = (std::round(number * 1000) / 1000) + 0.0;  // The sum is never "-0".
    return Json({.type = Type::number, .written = fmt::format("{}", rounded)});
}

Json Json::boolean(bool value) {
    return Json({.type = Type::boolean, .written = value ? "true" : "false"});
}

Json Json::null() {
    return Json({.type = Type::null, .written = "null"});
}

Json Json::list(const std::vector<Json>& values) {
    std::vector<Item> items;
    std::ranges::transform(values, std::back_inserter(items),
                           [](const Json& value) { return Item{.value = value}; });
    return holding(Type::list, std::move(items));
}

Json Json::object(const std::vector<Member>& members) {
    std::vector<Item> items;
    for (const auto& [key, value] : members) {
        if (value) {
            items.push_back(Item::named(key, value));
        }
    }
    return holding(Type::object, std::move(items));
}

Json::Item Json::Item::named(std::string_view key, Json value) {
    return {.key = std::string(key),
            .written_key = in_quotes(key),
            .colon = ": ",
            .value = std::move(value)};
}

const Json::Body& Json::body() const {
    static const Body absent;
    return body_ ? *body_ : absent;
}

double Json::number(double absent) const {
    if (is(Type::number)) {
        const std::string_view written = body_->written;
        std::from_chars(written.begin(), written.end(), absent);
    }
    return absent;
}

std::optional<std::size_t> Json::find(std::string_view step) const {
    const auto position = is(Type::list)
                              ? position_in(step)
                              : static_cast<std::size_t>(
                                    std::ranges::find(items(), step, &Item::key) - items().begin());
    return position < size() ? std::optional(position) : std::nullopt;
}

std::string Json::step_to(std::size_t position) const {
    return is(Type::list) ? std::to_string(position) : items()[position]->key;
}

Json Json::operator[](std::string_view step) const {
    return (*this)[find(step).value_or(size())];
}

Json Json::operator[](std::size_t position) const {
    return position < size() ? items()[position]->value : Json();
}

Json Json::at(const JsonPath& path) const {
    Json value = *this;
    for (const std::string& step : path) {
        value = value[step];
    }
    return value;
}

bool Json::operator==(const Json& other) const {
    if (is_same(other) || !body_ || !other.is(body_->type)) {
        return is_same(other);
    }
    return text() == other.text() && number() == other.number() && is_true() == other.is_true() &&
           std::ranges::equal(items(), other.items(), [](const auto& ours, const auto& theirs) {
               return ours->key == theirs->key && ours->value == theirs->value;
           });
}

}  // namespace stanze::editor
