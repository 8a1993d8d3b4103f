#include "world/story/play/saved_player.hpp"

#include <charconv>
#include <set>

#include <fmt/core.h>

#include "schema/limits.hpp"
#include "world/story/base/fault.hpp"

namespace stanze::story {
namespace {

constexpr const char* turn_aspect = "story turn";
constexpr const char* undo_aspect = "story undo";  // Its item is the state's number.
constexpr const char* file_aspect = "story file";  // Its item is PAGE/NAME.

// Files are stored in pages, so that a transcript is not written whole each turn.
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

using Pages = std::map<std::uint64_t, std::string_view>;

// Each byte is copied once, in whatever order the pages were read.
std::shared_ptr<std::string> file_of(const Pages& pages) {
    const auto& [last, tail] = *pages.rbegin();
    if (last > limits::story_file_bytes_per_player / page_bytes) {
        throw Fault("has a damaged record in the data folder");
    }
    auto file = std::make_shared<std::string>();
    file->reserve((last * page_bytes) + tail.size());
    for (const auto& [page, bytes] : pages) {
        file->resize(page * page_bytes);
        file->append(bytes);
    }
    return file;
}

// A save that has been written anew has the name that was typed for it. A transcript only grows.
void forget_replaced_names(const SavedPlayer& stored, SavedPlayer& player) {
    std::erase_if(player.cut_names, [&](const std::string& name) {
        const auto& before = stored.copy.files.all();
        const auto& now = player.copy.files.all();
        return !before.contains(name) || !now.contains(name) ||
               (name.ends_with(glk::suffix_of(glk::FileUsage::saved_game)) &&
                before.at(name) != now.at(name));
    });
}

}  // namespace

void record_changes(const EntityId& character, const SavedPlayer& stored, SavedPlayer& player,
                    std::vector<Fact>& facts) {
    forget_replaced_names(stored, player);
    Serializer serializer;
    serializer(player.copy.snapshot, player.prompt, player.cut_names);
    transfer_appearance(serializer, player.prompt);
    facts.push_back({turn_aspect, character.value, "", serializer.written()});
    const auto& states = player.copy.undo.states;
    for_each_change(stored.copy.undo.states, states, [&](std::uint64_t number) {
        facts.push_back(
            {undo_aspect, character.value, std::to_string(number),
             states.contains(number) ? std::optional(*states.at(number)) : std::nullopt});
    });
    for_each_change(stored.copy.files.all(), player.copy.files.all(), [&](const std::string& name) {
        for (std::size_t page = 0;; ++page) {
            const auto before = page_of(stored.copy.files, name, page);
            const auto now = page_of(player.copy.files, name, page);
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

std::map<EntityId, SavedPlayer> players_from(std::span<const Fact> facts) {
    std::map<EntityId, SavedPlayer> players;
    std::map<EntityId, std::map<std::string_view, Pages>> files;
    std::set<EntityId> of_first_release;
    for (const auto& [aspect, subject, item, value] : facts) {
        if (value && aspect == turn_aspect) {
            SavedPlayer& player = players[{subject}];
            Serializer serializer(*value);
            serializer(player.copy.snapshot, player.prompt);
            if (serializer.is_at_end()) {
                of_first_release.insert(EntityId{subject});
            } else {
                serializer(player.cut_names);
            }
            if (!serializer.is_at_end()) {
                transfer_appearance(serializer, player.prompt);
            }
        } else if (value && aspect == undo_aspect) {
            players[{subject}].copy.undo.states[number_at_start(item)] =
                std::make_shared<const std::string>(*value);
        } else if (value && aspect == file_aspect) {
            const std::string_view name = std::string_view(item).substr(item.find('/') + 1);
            files[{subject}][name][number_at_start(item)] = *value;
        }
    }
    for (const auto& [character, named] : files) {
        SavedPlayer& player = players[character];
        glk::Files::Contents contents;
        for (const auto& [name, pages] : named) {
            contents.emplace(name, file_of(pages));
            if (of_first_release.contains(character)) {
                player.cut_names.emplace_back(name);
            }
        }
        player.copy.files = glk::Files(std::move(contents));
    }
    return players;
}

}  // namespace stanze::story
