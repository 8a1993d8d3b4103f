#include "world/story/play/player_files.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "schema/limits.hpp"
#include "schema/text/base64.hpp"
#include "schema/text/text.hpp"
#include "world/model/lists.hpp"
#include "world/story/base/fault.hpp"
#include "world/story/play/typing.hpp"

namespace stanze::story::player_files {
namespace {

// Each stored page of a file carries its name.
constexpr std::size_t longest_characters = 100;

std::string stem_of(std::string_view typed, glk::FileUsage usage) {
    std::string stem = text::single_line(text::folded(text::encode(plainly_spelled(typed))));
    if (const std::string_view suffix = glk::suffix_of(usage);
        stem.size() > suffix.size() && stem.ends_with(suffix)) {
        stem.resize(stem.size() - suffix.size());
    }
    return stem.empty() ? "game" : stem;
}

using glk::FileUsage;

constexpr std::size_t base64_line_bytes = 76;

// The name gets the usage's suffix, whether or not that was typed.
Result<std::string, Message> name_to_write(std::string_view typed, glk::FileUsage usage) {
    std::string stem = stem_of(typed, usage);
    if (text::count_characters(stem) > longest_characters) {
        return fail(Message("story.name_too_long"_msg, {{"limit", longest_characters}}));
    }
    return stem.append(glk::suffix_of(usage));
}

std::optional<std::string> find_file(const SavedPlayer& player, std::string_view typed,
                                     glk::FileUsage usage) {
    const std::string stem = stem_of(typed, usage);
    // A save from another interpreter is known without its ending too.
    for (const char* ending : {"", ".qzl", ".sav"}) {
        if (std::string name = fmt::format("{}{}{}", stem, ending, glk::suffix_of(usage));
            player.copy.files.contains(name)) {
            return name;
        }
    }
    if (std::string name = glk::file_name(typed, usage);
        !typed.empty() && std::ranges::count(player.cut_names, name) > 0) {
        return name;
    }
    return std::nullopt;
}

// A name with no known suffix is that of a save.
FileUsage usage_by_suffix(std::string_view name) {
    for (const FileUsage usage : {FileUsage::data, FileUsage::transcript}) {
        if (name.ends_with(glk::suffix_of(usage))) {
            return usage;
        }
    }
    return FileUsage::saved_game;
}

FileUsage usage_of(std::string_view name_typed) {
    return usage_by_suffix(text::folded(name_typed));
}

const char* name_of_kind(FileUsage usage) {
    if (usage == FileUsage::saved_game) {
        return "save";
    }
    return usage == FileUsage::data ? "data" : "transcript";
}

// Lists the full names of the files that could be meant, the likeliest first.
std::vector<std::string> files_called(const SavedPlayer& player, std::string_view name_typed) {
    const auto typed = name_to_write(name_typed, usage_of(name_typed));
    const bool has_suffix =
        text::folded(name_typed).ends_with(glk::suffix_of(usage_of(name_typed)));
    if (typed && has_suffix && player.copy.files.contains(*typed)) {
        return {*typed};
    }
    std::vector<std::string> names;
    for (const FileUsage usage : {FileUsage::saved_game, FileUsage::transcript, FileUsage::data}) {
        // A cut name has lost what was typed as its suffix, so the suffix must fit the file.
        auto name = find_file(player, name_typed, usage);
        if (name && (!has_suffix || usage == usage_of(name_typed) ||
                     *name == name_to_write(name_typed, usage).value_or(""))) {
            names.push_back(std::move(*name));
        }
    }
    return names;
}

// Does the task with the full names of files that exist.
ToldEvent with_files(const SavedPlayer& player, std::string_view name_typed, const auto& task) {
    if (name_typed.empty()) {
        return ToldEvent::refusal("story.name_a_file"_msg);
    }
    if (const std::vector<std::string> names = files_called(player, name_typed); !names.empty()) {
        return task(names);
    }
    return ToldEvent::refusal({"story.no_such_file"_msg, {{"name", name_typed}}});
}

ToldEvent store(const Upload& upload, glk::Files& files, const Machine& machine) {
    const auto bytes = text::from_base64(upload.base64);
    if (!bytes) {
        return ToldEvent::refusal("story.not_base64"_msg);
    }
    const bool is_save = upload.name.ends_with(glk::suffix_of(FileUsage::saved_game));
    if (is_save && !machine.accepts_save(*bytes)) {
        return ToldEvent::refusal("story.not_a_save"_msg);
    }
    try {
        glk::Files changed = files;
        changed.remove(upload.name);
        changed.write(upload.name, 0, *bytes);
        files = std::move(changed);
    } catch (const Fault& fault) {
        return ToldEvent::refusal({"story.not_stored"_msg, {{"cause", fault.what()}}});
    }
    return ToldEvent::notice({"story.imported"_msg, {{"name", upload.name}, {"save", is_save}}});
}

ToldEvent list(const glk::Files& files) {
    std::vector<Message> lines{"story.files"_msg};
    for (const auto& [name, bytes] : files.all()) {
        if (!name.ends_with(glk::temporary_suffix)) {
            lines.push_back({"story.file"_msg, {{"name", name}, {"bytes", bytes->size()}}});
        }
    }
    return ToldEvent::notice(lines.size() == 1 ? "story.no_files"_msg
                                               : Message::joined(std::move(lines), "\n  "));
}

ToldEvent show(const SavedPlayer& player, std::string_view name_typed) {
    return with_files(player, name_typed, [&](const std::vector<std::string>& names) {
        for (const std::string& name : names) {
            if (usage_of(name) == FileUsage::transcript) {
                return ToldEvent{{.text = text::printable(player.copy.files.read(name))}};
            }
        }
        return ToldEvent::refusal({"story.no_text"_msg, {{"name", names.front()}}});
    });
}

ToldEvent remove(SavedPlayer& player, std::string_view name_typed) {
    return with_files(player, name_typed, [&](const std::vector<std::string>& names) {
        if (names.size() > 1) {
            return ToldEvent::refusal(
                {"story.delete_which"_msg,
                 {{"names", Message::all_of(world::transformed(names, Message::verbatim))}}});
        }
        player.copy.files.remove(names.front());
        return ToldEvent::notice({"story.deleted"_msg, {{"name", names.front()}}});
    });
}

ToldEvent export_file(const SavedPlayer& player, std::string_view name_typed) {
    return with_files(player, name_typed, [&](const std::vector<std::string>& names) {
        const std::string& name = names.front();
        Event event{.kind = EventKind::notice, .cue = name};
        const std::string base64 = text::to_base64(player.copy.files.read(name));
        for (std::size_t at = 0; at < base64.size(); at += base64_line_bytes) {
            event.text.append("\n").append(base64, at, base64_line_bytes);
        }
        return ToldEvent{std::move(event), Message("story.exported"_msg, {{"name", name}})};
    });
}

ToldEvent begin_import(std::optional<Upload>& upload, std::string_view name_typed) {
    if (name_typed.empty()) {
        return ToldEvent::refusal("story.name_the_import"_msg);
    }
    const auto name = name_to_write(name_typed, usage_of(name_typed));
    if (!name) {
        upload.reset();
        return ToldEvent::refusal(name.error());
    }
    upload = {*name};
    return ToldEvent::notice({"story.send_data"_msg, {{"name", upload->name}}});
}

ToldEvent continue_import(std::optional<Upload>& upload, std::string_view piece, glk::Files& files,
                          const Machine& machine) {
    if (!upload) {
        return ToldEvent::refusal("story.import_first"_msg);
    }
    if (piece.empty()) {
        ToldEvent outcome = store(*upload, files, machine);
        upload.reset();
        return outcome;
    }
    std::ranges::remove_copy(piece, std::back_inserter(upload->base64), ' ');
    if (upload->base64.size() / 4 * 3 > limits::story_file_bytes_per_player) {
        upload.reset();
        return ToldEvent::refusal(
            {"story.file_too_large"_msg,
             {{"limit", limits::story_file_bytes_per_player / limits::mebibyte}}});
    }
    return {};
}

}  // namespace

Result<std::string, Message> name_for_prompt(const SavedPlayer& player, std::string_view typed) {
    const auto [usage, mode] = player.prompt.file;
    if (auto name = find_file(player, typed, usage); name && mode == glk::FileMode::read) {
        return std::move(*name);
    }
    return name_to_write(typed, usage);
}

ToldEvent question_for(const glk::Files& files, glk::FilePrompt prompt) {
    const std::string_view suffix = glk::suffix_of(prompt.usage);
    std::vector<std::string_view> names;
    for (const auto& [name, bytes] : files.all()) {
        if (name.ends_with(suffix)) {
            names.push_back(std::string_view(name).substr(0, name.size() - suffix.size()));
        }
    }
    const bool is_reading = prompt.mode == glk::FileMode::read;
    const bool is_save = prompt.usage == FileUsage::saved_game;
    return ToldEvent::notice(
        {is_reading ? "story.name_to_read"_msg : "story.name_to_write"_msg,
         {{"save", is_save}, {"count", names.size()}, {"names", text::join(names, ", ")}}});
}

void describe(const SavedPlayer& player, StoryView& view) {
    for (const auto& [name, bytes] : player.copy.files.all()) {
        if (!name.ends_with(glk::temporary_suffix)) {
            view.files.push_back({name, name_of_kind(usage_by_suffix(name)), bytes->size()});
        }
    }
    if (const auto [usage, mode] = player.prompt.file;
        player.prompt.kind == Prompt::Kind::file_name) {
        view.wants_file = {name_of_kind(usage), mode == glk::FileMode::read};
    }
}

ToldEvent answer(const StoryInput& input, SavedPlayer& player, std::optional<Upload>& upload,
                 const Machine& machine) {
    switch (input.kind) {
        case StoryInput::Kind::show:
            return show(player, input.text);
        case StoryInput::Kind::remove:
            return remove(player, input.text);
        case StoryInput::Kind::export_file:
            return export_file(player, input.text);
        case StoryInput::Kind::import_file:
            return begin_import(upload, input.text);
        case StoryInput::Kind::data:
            return continue_import(upload, input.text, player.copy.files, machine);
        default:
            return list(player.copy.files);
    }
}

}  // namespace stanze::story::player_files
