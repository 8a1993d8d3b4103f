#include "world/story/glk/files.hpp"

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "world/story/base/fault.hpp"

namespace stanze::story::glk {

std::string_view Files::read(std::string_view name) const {
    const auto file = contents_.find(name);
    return file == contents_.end() ? std::string_view("") : *file->second;
}

void Files::write(const std::string& name, std::size_t position, std::string_view bytes) {
    std::size_t total = bytes.size();
    for (const auto& [other, contents] : contents_) {
        total += contents->size();
    }
    if (total > limits::story_file_bytes_per_player ||
        (contents_.size() >= limits::story_files_per_player && !contains(name))) {
        throw Fault(fmt::format(
            "found no room for \"{}\": the limit is {} files and {} MiB for each player, and "
            "@delete makes room",
            name, limits::story_files_per_player,
            limits::story_file_bytes_per_player / limits::mebibyte));
    }
    std::shared_ptr<std::string>& file = contents_[name];
    if (file.use_count() != 1) {
        file = std::make_shared<std::string>(file ? *file : "");
    }
    file->replace(std::min(position, file->size()), bytes.size(), bytes);
}

std::string_view suffix_of(FileUsage usage) {
    switch (usage) {
        case FileUsage::saved_game:
            return ".glksave";
        case FileUsage::transcript:
        case FileUsage::input_record:
            return ".txt";
        case FileUsage::data:
            break;
    }
    return ".glkdata";
}

std::string file_name(std::string_view wanted, FileUsage usage) {
    constexpr std::size_t longest_bytes = 100;
    constexpr std::string_view forbidden = "/\\<>:\"|?*";
    std::string name = text::folded(text::single_line(wanted.substr(0, limits::kibibyte)));
    std::erase_if(name, [&](char c) { return forbidden.find(c) != std::string_view::npos; });
    name = text::trimmed(text::head(name, longest_bytes));
    name = text::trimmed(name.substr(0, name.find('.')));
    return (name.empty() ? "null" : name).append(suffix_of(usage));
}

}  // namespace stanze::story::glk
