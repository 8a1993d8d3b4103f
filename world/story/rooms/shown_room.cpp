#include "world/story/rooms/shown_room.hpp"

#include <algorithm>
#include <optional>

#include "schema/text/text.hpp"

namespace stanze::story {
namespace {

using Source = ShownRoom::Source;

constexpr std::size_t npos = std::string_view::npos;

bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

char lower(char byte) {
    return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}

bool is_letter(char byte) {
    return (lower(byte) >= 'a' && lower(byte) <= 'z') || static_cast<unsigned char>(byte) > 0x7F;
}

bool is_in_word(char byte) {
    return is_letter(byte) || is_digit(byte);
}

bool are_alike(std::string_view one, std::string_view other) {
    return std::ranges::equal(one, other, {}, lower, lower);
}

// It matches whole words, in either case.
std::size_t find_words(std::string_view text, std::string_view words) {
    for (std::size_t at = 0; !words.empty() && at + words.size() <= text.size(); ++at) {
        const std::size_t end = at + words.size();
        if ((at == 0 || !is_in_word(text[at - 1])) &&
            (end == text.size() || !is_in_word(text[end])) &&
            are_alike(text.substr(at, words.size()), words)) {
            return at;
        }
    }
    return npos;
}

// Each field becomes a room that is named by the whole of it.
std::vector<ShownRoom> fields_of(const std::vector<std::string>& rows) {
    std::vector<ShownRoom> fields;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        std::string_view rest = text::trimmed(rows[row]);
        for (std::size_t field = 0; !rest.empty(); ++field) {
            const std::string_view words = rest.substr(0, rest.find("  "));
            fields.push_back({std::string(words), Source::status, {row, field}});
            rest = text::trimmed(rest.substr(words.size()));
        }
    }
    return fields;
}

ShownRoom narrowed(ShownRoom field, std::size_t from, std::size_t size) {
    field.position.before = field.name.substr(0, from);
    field.position.after = field.name.substr(from + size);
    field.name = field.name.substr(from, size);
    return field;
}

// Picks the field that has least beside the name, since another may list it among the exits.
std::optional<ShownRoom> find_field(const std::vector<ShownRoom>& fields, const std::string& name) {
    const ShownRoom* best = nullptr;
    for (const ShownRoom& field : fields) {
        if (find_words(field.name, name) != npos &&
            (best == nullptr || field.name.size() < best->name.size())) {
            best = &field;
        }
    }
    if (best == nullptr) {
        return std::nullopt;
    }
    return narrowed(*best, find_words(best->name, name), name.size());
}

// Counts the bytes at a field's start that are like the label: up to as many of its last separator.
std::size_t size_of_label(std::string_view field, std::string_view label) {
    const auto last_word = std::find_if(label.rbegin(), label.rend(), is_in_word);
    const std::string_view separator =
        label.substr(static_cast<std::size_t>(label.rend() - last_word));
    std::size_t size = 0;
    for (std::size_t at = label.find(separator); !separator.empty() && at != npos;
         at = label.find(separator, at + separator.size())) {
        const std::size_t found = field.find(separator, size);
        if (found == npos) {
            return 0;
        }
        size = found + separator.size();
    }
    return size;
}

std::string backwards(std::string_view text) {
    return {text.rbegin(), text.rend()};
}

// Returns what stands where the earlier name stood, which may be nothing.
std::string name_at(const std::vector<ShownRoom>& fields, const ShownRoom::Position& position) {
    for (const ShownRoom& field : fields) {
        if (field.position.row == position.row && field.position.field == position.field) {
            std::string_view name = field.name;
            name.remove_prefix(size_of_label(name, position.before));
            name.remove_suffix(size_of_label(backwards(name), backwards(position.after)));
            return std::string(name);
        }
    }
    return {};
}

// Finds a name that the objects or the text vouch for, and that the status line has too.
std::optional<ShownRoom> confirmed(const ShownRoom& earlier, const Clues& clues,
                                   const std::vector<ShownRoom>& fields) {
    const bool is_settled = earlier.source == Source::status;
    std::vector<std::string> names{clues.object_name};
    if (!is_settled || !clues.knows_room || clues.has_moved) {
        names.insert(names.end(), clues.headings.rbegin(), clues.headings.rend());
    }
    if (earlier.source == Source::text && !clues.has_moved) {
        names.push_back(earlier.name);
    }
    for (const std::string& name : names) {
        auto found = find_field(fields, name);
        if (!found) {
            continue;
        }
        // The object of the Deep Forest may be called Forest.
        std::vector<std::string> longer = clues.headings;
        longer.push_back(earlier.name);
        for (const std::string& other : longer) {
            if (auto whole = find_field(fields, other);
                whole && other.size() > name.size() && find_words(other, name) != npos) {
                return whole;
            }
        }
        return found;
    }
    return std::nullopt;
}

// Finds a field that abridges the last heading, as "End of Road" does "At the end of a road".
std::optional<ShownRoom> abridged(const Clues& clues, const std::vector<ShownRoom>& fields) {
    const auto is_in_heading = [&](std::string_view word) {
        return find_words(clues.headings.back(), word) != npos;
    };
    for (const ShownRoom& field : fields) {
        if (!clues.headings.empty() && std::ranges::any_of(field.name, is_letter) &&
            std::ranges::all_of(text::split(field.name, ' '), is_in_heading)) {
            return field;
        }
    }
    return std::nullopt;
}

bool has_line(const Clues& clues, const std::string& name) {
    const auto is_name = [&](std::string_view line) {
        return are_alike(text::trimmed(line), name);
    };
    return !name.empty() && (std::ranges::any_of(clues.headings, is_name) ||
                             std::ranges::any_of(text::split(clues.text, '\n'), is_name));
}

// A sentence in bold is no room, nor is a banner of stars.
bool could_name_room(const std::string& heading) {
    return !heading.empty() && is_in_word(heading.front()) &&
           std::string_view(".:!?").find(heading.back()) == npos;
}

std::optional<ShownRoom> named_in_text(const ShownRoom& earlier, const Clues& clues) {
    if (has_line(clues, clues.object_name)) {
        return ShownRoom{clues.object_name, Source::text};
    }
    const bool has_nothing_better = !earlier.is_in_status() && clues.object_name.empty();
    const auto heading =
        std::find_if(clues.headings.rbegin(), clues.headings.rend(), could_name_room);
    if (heading != clues.headings.rend() &&
        (clues.has_moved || earlier.name.empty() || has_nothing_better)) {
        return ShownRoom{*heading, Source::text};
    }
    return std::nullopt;
}

// Picks a field, less its label, that the text mentions, or else one that counts nothing.
std::optional<ShownRoom> likeliest(const std::vector<ShownRoom>& fields, const Clues& clues) {
    std::optional<ShownRoom> first;
    for (const ShownRoom& field : fields) {
        const std::size_t colon = field.name.find(": ");
        const std::size_t from = colon == npos ? 0 : colon + 2;
        ShownRoom place = narrowed(field, from, field.name.size() - from);
        place.source = Source::likely_status;
        if (place.name.ends_with(':') || std::ranges::none_of(place.name, is_letter)) {
            continue;
        }
        if (find_words(clues.text, place.name) != npos) {
            return place;
        }
        if (!first && std::ranges::none_of(place.name, is_digit)) {
            first = std::move(place);
        }
    }
    return first;
}

}  // namespace

bool Clues::show(const std::string& name) const {
    return has_line(*this, name) || find_field(fields_of(rows), name).has_value();
}

ShownRoom place_after(const ShownRoom& earlier, const Clues& clues) {
    if (!clues.wants_line) {
        const bool is_due = earlier.source == Source::text && clues.has_moved;
        return is_due ? named_in_text(earlier, clues).value_or(earlier) : earlier;
    }
    const std::vector<ShownRoom> fields = fields_of(clues.rows);
    if (auto place = confirmed(earlier, clues, fields)) {
        return std::move(*place);
    }
    const std::string in_status = earlier.is_in_status() ? name_at(fields, earlier.position) : "";
    if (!in_status.empty() && earlier.source == Source::status) {
        return {in_status, earlier.source, earlier.position};
    }
    if (auto place = abridged(clues, fields)) {
        return std::move(*place);
    }
    if (!in_status.empty() && in_status != earlier.name && !has_line(clues, clues.object_name)) {
        return {in_status, earlier.source, earlier.position};
    }
    if (auto place = named_in_text(earlier, clues)) {
        return std::move(*place);
    }
    const bool is_due =
        earlier.source == Source::unknown || (earlier.source == Source::text && clues.has_moved);
    return is_due ? likeliest(fields, clues).value_or(earlier) : earlier;
}

}  // namespace stanze::story
