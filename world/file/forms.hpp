#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "world/file/reader.hpp"

namespace stanze::world {

// One way to write a trigger, a condition or an effect, known by its leading key.
template <class Target>
struct Form {
    std::string_view key;
    void (*read)(Target& target, const Node& value, Fields& others);
};

template <class Target>
void read_form(Reader& reader, const Node& node, std::string_view what,
               std::span<const Form<Target>> forms, Target& target) {
    if (!reader.expect(node, Node::Type::object)) {
        return;
    }
    const auto members = node.members();
    // In the order of the table, since one form's key may be an option of an earlier one.
    for (const Form<Target>& form : forms) {
        const auto found = std::ranges::find(members, form.key,
                                             [](const auto& member) { return member.key.text(); });
        if (found != members.end()) {
            const std::string description = fmt::format("the {} \"{}\"", what, form.key);
            Fields fields(reader, node, description);
            fields.optional(form.key);
            form.read(target, found->value, fields);
            return;
        }
    }
    std::vector<std::string_view> keys;
    std::ranges::transform(forms, std::back_inserter(keys), &Form<Target>::key);
    const std::string_view written = members.empty() ? "" : members.front().key.text();
    const std::string remedy = reader.suggestion(written, keys);
    reader.report(node, "There is no {} {}.{}", what, Reader::quote(written),
                  remedy.empty() ? fmt::format(" Use one of: {}.", fmt::join(keys, ", ")) : remedy);
}

}  // namespace stanze::world
