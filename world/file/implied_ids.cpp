#include "world/file/implied_ids.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "world/file/shape.hpp"

namespace stanze::world {
namespace {

std::string group_of(std::vector<std::string> parts) {
    std::ranges::sort(parts);
    return fmt::format("({})", text::join(parts, ","));
}

// The result is the same for any layout of the file, and for any order of its keys. It has no
// answer, so a rule keeps its progress when its code is changed.
std::string canonical(const std::optional<Node>& node) {
    if (!node) {
        return "";
    }
    std::vector<std::string> parts;
    if (node->type() == Node::Type::object) {
        for (const auto& [key, value] : node->members()) {
            if (key.text() != "answer" && key.text() != "asks") {
                parts.push_back(fmt::format("{}={}", key.text(), canonical(value)));
            }
        }
    } else if (node->type() == Node::Type::list) {
        std::ranges::transform(node->items(), std::back_inserter(parts), canonical);
    } else {
        return text::single_line(node->text());
    }
    return group_of(std::move(parts));
}

using Kinds = std::map<std::string, std::string, std::less<>>;

// Returns each key of a trigger or a condition, with the kind of id that it holds, if any.
const Kinds& kinds_by_key() {
    static const Kinds kinds = [] {
        Kinds found;
        std::vector forms{&shape_named("quantity")};
        for (const char* definition : {"trigger", "condition"}) {
            std::ranges::copy(shape_named(definition).parts, std::back_inserter(forms));
        }
        for (std::size_t next = 0; next < forms.size(); ++next) {
            const Shape& form = *forms[next];
            std::ranges::copy(form.parts, std::back_inserter(forms));
            for (const Shape::Property& property : form.properties) {
                const auto& names = property.shape->names;
                found.try_emplace(property.key, names.empty() ? "" : family_of(names.front()));
            }
        }
        return found;
    }();
    return kinds;
}

// Returns the position just past the bracket that closes the first, or 0 if there is none.
std::size_t end_of_group(std::string_view text) {
    int depth = 0;
    for (std::size_t at = 0; text.starts_with('(') && at < text.size(); ++at) {
        depth += static_cast<int>(text[at] == '(') - static_cast<int>(text[at] == ')');
        if (depth == 0) {
            return at + 1;
        }
    }
    return 0;
}

bool begins_with_key(std::string_view text) {
    const std::size_t end = text.find('=');
    return end != std::string_view::npos && kinds_by_key().contains(text.substr(0, end));
}

// A comma within the value of a key is the author's.
std::vector<std::string_view> parts_of(std::string_view inside) {
    std::vector<std::string_view> parts;
    const bool has_keys = begins_with_key(inside);
    std::size_t start = 0;
    for (std::size_t at = 0; at < inside.size();
         at += std::max<std::size_t>(end_of_group(inside.substr(at)), 1)) {
        if (inside[at] == ',' && (!has_keys || begins_with_key(inside.substr(at + 1)))) {
            parts.push_back(inside.substr(start, at - start));
            start = at + 1;
        }
    }
    parts.push_back(inside.substr(start));
    return parts;
}

std::string changed(std::string_view value, std::string_view kind, const IdChange& change) {
    if (!kind.empty()) {
        return change(kind, std::string(value));
    }
    if (value.empty() || end_of_group(value) != value.size()) {
        return std::string(value);
    }
    std::vector<std::string> parts;
    bool has_changed = false;
    for (const std::string_view part : parts_of(value.substr(1, value.size() - 2))) {
        if (begins_with_key(part)) {
            const std::string_view key = part.substr(0, part.find('='));
            parts.push_back(fmt::format(
                "{}={}", key,
                changed(part.substr(key.size() + 1), kinds_by_key().find(key)->second, change)));
        } else {
            parts.push_back(changed(part, "", change));
        }
        has_changed = has_changed || parts.back() != part;
    }
    return has_changed ? group_of(std::move(parts)) : std::string(value);
}

std::string line_at(const Node& holder, std::string_view key) {
    const auto value = holder.find(key);
    return value ? text::single_line(value->text()) : "";
}

}  // namespace

std::vector<std::string> ids_of_rules(const std::vector<Node>& rules) {
    std::vector<std::string> ids;
    std::map<std::string, int> namesakes;
    for (const Node& rule : rules) {
        if (rule.find("id")) {
            ids.push_back(line_at(rule, "id"));
        } else {
            const std::string stem = canonical(rule.find("on")) + canonical(rule.find("if"));
            ids.push_back(fmt::format("{}#{}", stem, ++namesakes[stem]));
        }
    }
    return ids;
}

std::vector<std::string> ids_of_choices(const std::vector<Node>& choices) {
    std::vector<std::string> ids;
    std::map<std::string, int> namesakes;
    for (const Node& choice : choices) {
        const std::string words = line_at(choice, "say");
        ids.push_back(fmt::format("{}#{}", words, ++namesakes[words]));
    }
    return ids;
}

std::string with_ids_changed(const std::string& rule, const IdChange& change) {
    std::string result;
    std::string_view rest = rule;
    for (std::size_t end = end_of_group(rest); end > 0; end = end_of_group(rest)) {
        result += changed(rest.substr(0, end), "", change);
        rest.remove_prefix(end);
    }
    return rest.starts_with('#') ? result.append(rest) : rule;
}

}  // namespace stanze::world
