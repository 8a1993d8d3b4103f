#include "world/story/play/file_desk.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "schema/limits.hpp"
#include "schema/text/base64.hpp"
#include "schema/text/text.hpp"
#include "world/story/machine/fault.hpp"

namespace stanze::story::file_desk {
namespace {

using glk::Usage;

constexpr std::size_t base64_line_bytes = 76;

// A name with no known suffix is that of a save.
std::string name_for(std::string_view wish) {
    for (const Usage usage : {Usage::data, Usage::transcript}) {
        if (text::folded(wish).ends_with(glk::suffix_of(usage))) {
            return glk::file_name(wish, usage);
        }
    }
    return glk::file_name(wish, Usage::saved_game);
}

// Does the task with the full name of a file that exists.
Event with_file(const glk::Files& files, std::string_view wish, const auto& task) {
    if (wish.empty()) {
        return refusal("Add the name of a file. @files lists yours.");
    }
    for (const std::string& name : {name_for(wish), glk::file_name(wish, Usage::transcript),
                                    glk::file_name(wish, Usage::data)}) {
        if (files.contains(name) &&
            (name == name_for(wish) || wish.find('.') == std::string_view::npos)) {
            return task(name);
        }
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

Event show(const glk::Files& files, std::string_view wish) {
    const std::string transcript = glk::file_name(wish, Usage::transcript);
    return with_file(
        files, files.contains(transcript) ? transcript : wish, [&](const std::string& name) {
            return name == transcript ? Event{.text = text::printable(files.read(name))}
                                      : refusal(fmt::format("{} is no text. Use @export.", name));
        });
}

Event remove(glk::Files& files, std::string_view wish) {
    return with_file(files, wish, [&](const std::string& name) {
        files.remove(name);
        return notice(fmt::format("Deleted {}.", name));
    });
}

Event export_file(const glk::Files& files, std::string_view wish) {
    return with_file(files, wish, [&](const std::string& name) {
        Event event{.kind = EventKind::notice, .text = name + " in Base64:", .cue = name};
        const std::string base64 = text::to_base64(files.read(name));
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
    upload = {name_for(wish)};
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

Event answer(const Wish& wish, glk::Files& files, std::optional<Upload>& upload,
             const Machine& machine) {
    switch (wish.kind) {
        case Wish::Kind::show:
            return show(files, wish.text);
        case Wish::Kind::remove:
            return remove(files, wish.text);
        case Wish::Kind::export_file:
            return export_file(files, wish.text);
        case Wish::Kind::import_file:
            return begin_import(upload, wish.text);
        case Wish::Kind::data:
            return continue_import(upload, wish.text, files, machine);
        default:
            return list(files);
    }
}

}  // namespace stanze::story::file_desk
