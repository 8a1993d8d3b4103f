#include "world/story/play/seat.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "schema/limits.hpp"
#include "world/story/machine/fault.hpp"

namespace stanze::story {
namespace {

constexpr const char* turn_aspect = "story turn";
constexpr const char* undo_aspect = "story undo";  // Its item is the state's number.
constexpr const char* file_aspect = "story file";  // Its item is PAGE/NAME.

// So that a transcript is not written whole each turn.
constexpr std::size_t page_bytes = 4 * limits::kibibyte;

// Even an empty file has one.
std::optional<std::string_view> page_of(const glk::Files& files, const std::string& name,
                                        std::size_t page) {
    const std::string_view bytes = files.read(name);
    if (!files.contains(name) || (page > 0 && page * page_bytes >= bytes.size())) {
        return std::nullopt;
    }
    return bytes.substr(page * page_bytes, page_bytes);
}

// Calls the task for each key whose value is not shared by the two maps.
void for_each_change(const auto& before, const auto& after, const auto& task) {
    for (const auto& [key, value] : before) {
        if (!after.contains(key)) {
            task(key);
        }
    }
    for (const auto& [key, value] : after) {
        if (const auto old = before.find(key); old == before.end() || old->second != value) {
            task(key);
        }
    }
}

std::uint64_t number_at_start(std::string_view item) {
    std::uint64_t number = 0;
    std::from_chars(item.begin(), item.end(), number);
    return number;
}

void add_page(glk::Files::Contents& files, std::string_view item, const std::string& bytes) {
    const std::uint64_t page = number_at_start(item);
    if (page > limits::story_file_bytes_per_player / page_bytes) {
        throw Fault("has a damaged record in the data folder");
    }
    auto& file = files[std::string(item.substr(item.find('/') + 1))];
    file = file ? file : std::make_shared<std::string>();
    file->resize(std::max(file->size(), page * page_bytes));
    file->replace(page * page_bytes, bytes.size(), bytes);
}

}  // namespace

void record_changes(const EntityId& character, const Seat& stored, Seat& seat,
                    std::vector<Fact>& facts) {
    facts.push_back({turn_aspect, character.value, "", archived(seat.copy.snapshot, seat.prompt)});
    const auto& states = seat.copy.undo.states;
    for_each_change(stored.copy.undo.states, states, [&](std::uint64_t number) {
        facts.push_back(
            {undo_aspect, character.value, std::to_string(number),
             states.contains(number) ? std::optional(*states.at(number)) : std::nullopt});
    });
    for_each_change(stored.copy.files.all(), seat.copy.files.all(), [&](const std::string& name) {
        for (std::size_t page = 0;; ++page) {
            const auto before = page_of(stored.copy.files, name, page);
            const auto now = page_of(seat.copy.files, name, page);
            if (!before && !now) {
                return;
            }
            if (before != now) {
                facts.push_back({file_aspect, character.value, fmt::format("{}/{}", page, name),
                                 std::optional<std::string>(now)});
            }
        }
    });
}

std::map<EntityId, Seat> seats_from(std::span<const Fact> facts) {
    std::map<EntityId, Seat> seats;
    std::map<EntityId, glk::Files::Contents> files;
    for (const auto& [aspect, subject, item, value] : facts) {
        if (value && aspect == turn_aspect) {
            Seat& seat = seats[{subject}];
            Archive archive(*value);
            archive(seat.copy.snapshot, seat.prompt);
        } else if (value && aspect == undo_aspect) {
            seats[{subject}].copy.undo.states[number_at_start(item)] =
                std::make_shared<const std::string>(*value);
        } else if (value && aspect == file_aspect) {
            add_page(files[{subject}], item, *value);
        }
    }
    for (auto& [character, contents] : files) {
        seats[character].copy.files = glk::Files(std::move(contents));
    }
    return seats;
}

}  // namespace stanze::story
