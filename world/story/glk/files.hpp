#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "world/story/glk/objects.hpp"

namespace stanze::story::glk {

// Glk gives these two their numbers, and snapshots hold them.
enum class FileUsage : Word { data, saved_game, transcript, input_record };
enum class FileMode : Word { write = 1, read = 2, read_write = 3, append = 5 };

struct FileReference {
    Id id = 0;
    Word rock = 0;
    std::string name;
    bool is_text = false;

    friend void transfer(Serializer& serializer, FileReference& file) {
        serializer(file.id, file.rock, file.name, file.is_text);
    }
};

// This holds one player's files. A name is only a key, and never a path on a disk. Copies share a
// file's bytes until one of them writes. To go past a limit is a Fault.
class Files {
public:
    using Contents = std::map<std::string, std::shared_ptr<std::string>, std::less<>>;

    Files() = default;
    explicit Files(Contents contents) : contents_(std::move(contents)) {}

    const Contents& all() const { return contents_; }
    bool contains(std::string_view name) const { return contents_.contains(name); }

    // A missing file reads as empty.
    std::string_view read(std::string_view name) const;

    // Makes the file if need be. A position past its end stands for the end.
    void write(const std::string& name, std::size_t position, std::string_view bytes);
    void remove(const std::string& name) { contents_.erase(name); }

private:
    Contents contents_;
};

// Such files last until a new game.
inline constexpr std::string_view temporary_suffix = ".glktemp";

std::string_view suffix_of(FileUsage usage);

// Makes a name that the story chooses safe. As the Glk specification advises, it keeps what any
// file system allows, up to the first full stop, and adds the usage's suffix.
std::string file_name(std::string_view wanted, FileUsage usage);

}  // namespace stanze::story::glk
