#pragma once

#include <algorithm>
#include <bit>
#include <optional>
#include <span>
#include <stdexcept>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "world/file/reader.hpp"
#include "world/file/shape.hpp"

namespace stanze::world {

// A Form says how to read one of the triggers, conditions or effects that the schema declares.
template <class Target>
struct Form {
    std::string_view key;
    std::uint64_t kinds;  // It has a bit for each kind of condition or effect that it can make.
    void (*read)(Target& target, const Node& value, Fields& others);
};

template <class Variant, class... Kinds>
inline constexpr std::uint64_t bits_of = 0;

template <class... All, class... Kinds>
inline constexpr std::uint64_t bits_of<std::variant<All...>, Kinds...> =
    ((std::uint64_t{1}
      << std::variant<std::type_identity<All>...>(std::type_identity<Kinds>{}).index()) |
     ...);

template <class Variant>
constexpr bool make_every_kind(const auto& forms) {
    std::uint64_t made = 0;
    for (const auto& form : forms) {
        made |= form.kinds;
    }
    return std::popcount(made) == std::variant_size_v<Variant>;
}

template <class Target>
void read_form(Reader& reader, const Node& node, std::string_view what,
               std::span<const Form<Target>> forms, Target& target) {
    if (!reader.expect(node, Node::Type::object)) {
        return;
    }
    const Shape& declared = shape_named(what);
    if (const Shape* shape = declared.form_with([&](const auto& key) { return node.find(key); })) {
        const std::string& key = shape->leading_key();
        const auto form = std::ranges::find(forms, key, &Form<Target>::key);
        if (form == forms.end() || forms.size() != declared.parts.size()) {
            throw std::logic_error(
                fmt::format("The loader's {}s are not those of world.schema.json.", what));
        }
        const std::string description = fmt::format("the {} \"{}\"", what, key);
        Fields fields(reader, node, description);
        form->read(target, fields.optional(key).value_or(node), fields);
        return;
    }
    const auto members = node.members();
    std::vector<std::string_view> keys;
    std::ranges::transform(declared.parts, std::back_inserter(keys), &Shape::leading_key);
    const std::string_view written = members.empty() ? "" : members.front().key.text();
    const std::string remedy = reader.suggestion(written, keys);
    reader.report(
        node, "There is no {} {}.{}", what, Reader::quote(written),
        remedy.empty() ? fmt::format(" Use one of: {}.", text::join(keys, ", ")) : remedy);
}

}  // namespace stanze::world
