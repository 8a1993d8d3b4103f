#include "world/story/play/file_desk.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "schema/limits.hpp"
#include "schema/text/base64.hpp"
#include "schema/text/text.hpp"
#include "world/story/machine/fault.hpp"
#include "world/story/play/file_names.hpp"

namespace stanze::story::file_desk {
namespace {

using glk::Usage;

constexpr std::size_t base64_line_bytes = 76;

// A name with no known suffix is that of a save.
Usage usage_of(std::string_view wish) {
    for (const Usage usage : {Usage::data, Usage::transcript}) {
        if (text::folded(wish).ends_with(glk::suffix_of(usage))) {
            return usage;
        }
    }
    return Usage::saved_game;
}

// Lists the full names of the files that could be meant, the likeliest first.
std::vector<std::string> files_called(const Seat& seat, std::string_view wish) {
    const auto typed = file_names::to_write(wish, usage_of(wish));
    const bool has_suffix = text::folded(wish).ends_with(glk::suffix_of(usage_of(wish)));
    if (typed && has_suffix && seat.copy.files.contains(*typed)) {
        return {*typed};
    }
    std::vector<std::string> names;
    for (const Usage usage : {Usage::saved_game, Usage::transcript, Usage::data}) {
        // A cut name has lost what was typed as its suffix, so the suffix must fit the file.
        auto name = file_names::find(seat, wish, usage);
        if (name && (!has_suffix || usage == usage_of(wish) ||
                     *name == file_names::to_write(wish, usage).value_or(""))) {
            names.push_back(std::move(*name));
        }
    }
    return names;
}

// Does the task with the full names of files that exist.
Event with_files(const Seat& seat, std::string_view wish, const auto& task) {
    if (wish.empty()) {
        return refusal("Add the name of a file. @files lists yours.");
    }
    if (const std::vector<std::string> names = files_called(seat, wish); !names.empty()) {
        return task(names);
    }
    return refusal(fmt::format("You have no file called \"{}\". @files lists yours.", wish));
}

Event store(const Upload& upload, glk::Files& files, const Machine& machine) {
    const auto bytes = text::from_base64(upload.base64);
    if (!bytes) {
        return refusal("That was not Base64, so nothing was imported.");
    }
    const bool is_save = upload.name.ends_with(glk::suffix_of(Usage::saved_game));
    if (is_save && !machine.accepts_save(*bytes)) {
        return refusal(
            "That is not a Quetzal save of this release of the story, so nothing was imported.");
    }
    try {
        glk::Files changed = files;
        changed.remove(upload.name);
        changed.write(upload.name, 0, *bytes);
        files = std::move(changed);
    } catch (const Fault& fault) {
        return refusal(fmt::format("The server {}.", fault.what()));
    }
    return notice(
        fmt::format("Imported {}.{}", upload.name, is_save ? " RESTORE can now load it." : ""));
}

Event list(const glk::Files& files) {
    std::string text;
    for (const auto& [name, bytes] : files.all()) {
        if (!name.ends_with(glk::temporary_suffix)) {
            text += fmt::format("\n  {} ({} bytes)", name, bytes->size());
        }
    }
    return notice(text.empty() ? "You have no files yet. SAVE and SCRIPT make them."
                               : "Your files:" + text);
}

Event show(const Seat& seat, std::string_view wish) {
    return with_files(seat, wish, [&](const std::vector<std::string>& names) {
        for (const std::string& name : names) {
            if (usage_of(name) == Usage::transcript) {
                return Event{.text = text::printable(seat.copy.files.read(name))};
            }
        }
        return refusal(fmt::format("{} is no text. Use @export.", names.front()));
    });
}

Event remove(Seat& seat, std::string_view wish) {
    return with_files(seat, wish, [&](const std::vector<std::string>& names) {
        if (names.size() > 1) {
            return refusal(fmt::format("You have {}. Send @delete with the whole name.",
                                       fmt::join(names, " and ")));
        }
        seat.copy.files.remove(names.front());
        return notice(fmt::format("Deleted {}.", names.front()));
    });
}

Event export_file(const Seat& seat, std::string_view wish) {
    return with_files(seat, wish, [&](const std::vector<std::string>& names) {
        const std::string& name = names.front();
        Event event{.kind = EventKind::notice, .text = name + " in Base64:", .cue = name};
        const std::string base64 = text::to_base64(seat.copy.files.read(name));
        for (std::size_t at = 0; at < base64.size(); at += base64_line_bytes) {
            event.text.append("\n").append(base64, at, base64_line_bytes);
        }
        return event;
    });
}

Event begin_import(std::optional<Upload>& upload, std::string_view wish) {
    if (wish.empty()) {
        return refusal("Add a name for the file: @import NAME.");
    }
    const auto name = file_names::to_write(wish, usage_of(wish));
    if (!name) {
        upload.reset();
        return refusal(name.error());
    }
    upload = {*name};
    return notice(fmt::format("Send {} in Base64, as lines of @data TEXT, and then @data alone.",
                              upload->name));
}

Event continue_import(std::optional<Upload>& upload, std::string_view piece, glk::Files& files,
                      const Machine& machine) {
    if (!upload) {
        return refusal("Start with @import NAME.");
    }
    if (piece.empty()) {
        Event outcome = store(*upload, files, machine);
        upload.reset();
        return outcome;
    }
    std::ranges::remove_copy(piece, std::back_inserter(upload->base64), ' ');
    if (upload->base64.size() / 4 * 3 > limits::story_file_bytes_per_player) {
        upload.reset();
        return refusal(fmt::format("That file is too large: the limit is {} MiB.",
                                   limits::story_file_bytes_per_player / limits::mebibyte));
    }
    return {};
}

}  // namespace

Event question_for(const glk::Files& files, glk::FilePrompt prompt) {
    const std::string_view suffix = glk::suffix_of(prompt.usage);
    std::vector<std::string_view> names;
    for (const auto& [name, bytes] : files.all()) {
        if (name.ends_with(suffix)) {
            names.push_back(std::string_view(name).substr(0, name.size() - suffix.size()));
        }
    }
    const bool is_reading = prompt.mode == glk::Mode::read;
    const bool is_save = prompt.usage == Usage::saved_game;
    return notice(fmt::format(
        "{} {}, or @cancel. {}", is_reading ? "Send the name of the" : "Send a name for the",
        is_save ? "save" : "file",
        names.empty() ? "You have none so far."
                      : fmt::format("You have: {}.", fmt::join(names, ", "))));
}

Event answer(const Wish& wish, Seat& seat, std::optional<Upload>& upload, const Machine& machine) {
    switch (wish.kind) {
        case Wish::Kind::show:
            return show(seat, wish.text);
        case Wish::Kind::remove:
            return remove(seat, wish.text);
        case Wish::Kind::export_file:
            return export_file(seat, wish.text);
        case Wish::Kind::import_file:
            return begin_import(upload, wish.text);
        case Wish::Kind::data:
            return continue_import(upload, wish.text, seat.copy.files, machine);
        default:
            return list(seat.copy.files);
    }
}

}  // namespace stanze::story::file_desk
