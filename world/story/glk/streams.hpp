#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "world/story/base/memory.hpp"
#include "world/story/file/blorb.hpp"
#include "world/story/glk/files.hpp"
#include "world/story/glk/layout.hpp"

namespace stanze::story::glk {

enum class Whence : Word { start, current, end };

struct Stream {
    enum class Kind : std::uint8_t { window, memory, file, resource };
    enum class Encoding : std::uint8_t { latin1, words, utf8 };

    Id id = 0;
    Word rock = 0;
    Kind kind = Kind::window;
    FileMode mode = FileMode::write;
    Encoding encoding = Encoding::latin1;
    Word source = 0;    // It is the window, the address in memory, or the resource's number.
    Word capacity = 0;  // A stream in memory has one. It counts bytes, as the position does.
    Word filled = 0;
    std::string file;
    Word position = 0;
    Word read_count = 0;
    Word write_count = 0;
};

void transfer(Serializer& serializer, Stream& stream);

// Streams carry characters to and from windows, memory and files. An `open` that fails returns 0.
class Streams {
public:
    Streams(Memory& memory, Layout& layout, Files& files, const Blorb& resources)
        : memory_(memory), layout_(layout), files_(files), resources_(resources) {}

    Objects<Stream> all;
    Id current = 0;

    Id open_memory(Word address, Word length, FileMode mode, Word rock, bool is_unicode);
    Id open_file(const FileReference& file, FileMode mode, Word rock, bool is_unicode);
    Id open_resource(Word number, Word rock, bool is_unicode);
    void close(Id id);

    // Gives each new window its stream, and closes those of windows that are gone.
    void follow_windows();

    void put(Stream& stream, char32_t character);
    void put(Id id, std::u32string_view text);
    std::optional<char32_t> get(Stream& stream);

    // Saves use these, since their bytes are not text.
    bool write_bytes(Stream& stream, std::string_view bytes);
    std::string read_rest(Stream& stream);

    static Word position_of(const Stream& stream);
    void seek(Stream& stream, std::int32_t offset, Whence whence);

    friend void transfer(Serializer& serializer, Streams& streams) {
        serializer(streams.all, streams.current);
    }

private:
    std::string_view contents_of(const Stream& stream) const;
    void put_in_memory(Stream& stream, char32_t character);
    void put_in_file(Stream& stream, char32_t character);

    Memory& memory_;
    Layout& layout_;
    Files& files_;
    const Blorb& resources_;
};

}  // namespace stanze::story::glk
