#include "world/story/glk/streams.hpp"

#include <algorithm>
#include <vector>

#include "schema/text/text.hpp"
#include "world/story/glk/unicode.hpp"

namespace stanze::story::glk {
namespace {

using Kind = Stream::Kind;
using Encoding = Stream::Encoding;

constexpr int longest_chain_of_echoes = 4;

Word unit_of(const Stream& stream) {
    return stream.encoding == Encoding::words ? sizeof(Word) : 1;
}

bool is_readable(const Stream& stream) {
    return stream.mode == FileMode::read || stream.mode == FileMode::read_write;
}

Encoding encoding_of(bool is_unicode, bool is_text) {
    if (!is_unicode) {
        return Encoding::latin1;
    }
    return is_text ? Encoding::utf8 : Encoding::words;
}

}  // namespace

Id Streams::open_memory(Word address, Word length, FileMode mode, Word rock, bool is_unicode) {
    Stream stream{.rock = rock,
                  .kind = Kind::memory,
                  .mode = mode,
                  .encoding = encoding_of(is_unicode, false),
                  .source = address};
    const std::uint64_t bytes = address == 0 ? 0 : std::uint64_t{length} * unit_of(stream);
    stream.capacity = static_cast<Word>(std::min<std::uint64_t>(bytes, memory_.size()));
    stream.filled = mode == FileMode::write ? 0 : stream.capacity;
    return all.add(std::move(stream));
}

Id Streams::open_file(const FileReference& file, FileMode mode, Word rock, bool is_unicode) {
    if (!all.has_room_for(1) || (mode == FileMode::read && !files_.contains(file.name))) {
        return 0;
    }
    if (mode == FileMode::write) {
        files_.remove(file.name);
    }
    if (!files_.contains(file.name)) {
        files_.write(file.name, 0, "");
    }
    // A transcript is for people to read, so it is UTF-8 however the story opens it.
    const bool is_for_people =
        file.is_text && file.name.ends_with(suffix_of(FileUsage::transcript));
    return all.add({.rock = rock,
                    .kind = Kind::file,
                    .mode = mode,
                    .encoding = encoding_of(is_unicode || is_for_people, file.is_text),
                    .file = file.name,
                    .position = mode == FileMode::append
                                    ? static_cast<Word>(files_.read(file.name).size())
                                    : 0});
}

Id Streams::open_resource(Word number, Word rock, bool is_unicode) {
    const auto resource = resources_.data.find(number);
    if (resource == resources_.data.end()) {
        return 0;
    }
    return all.add({.rock = rock,
                    .kind = Kind::resource,
                    .mode = FileMode::read,
                    .encoding = encoding_of(is_unicode, resource->second.kind == "TEXT"),
                    .source = number});
}

void Streams::close(Id id) {
    all.remove(id);
    if (current == id) {
        current = 0;
    }
    for (auto& [other, window] : layout_.windows) {
        if (window.echo == id) {
            window.echo = 0;
        }
    }
}

void Streams::follow_windows() {
    std::vector<Id> orphans;
    for (const auto& [id, stream] : all) {
        if (stream.kind == Kind::window && layout_.windows.find(stream.source) == nullptr) {
            orphans.push_back(id);
        }
    }
    for (const Id id : orphans) {
        close(id);
    }
    for (auto& [id, window] : layout_.windows) {
        if (window.stream == 0) {
            window.stream = all.add({.source = id});
        }
    }
}

void Streams::put(Stream& stream, char32_t character) {
    Stream* next = &stream;
    for (int echoes = 0; next != nullptr && next->mode != FileMode::read; ++echoes) {
        ++next->write_count;
        if (next->kind == Kind::memory) {
            return put_in_memory(*next, character);
        }
        if (next->kind == Kind::file) {
            return put_in_file(*next, character);
        }
        Window& window = layout_.windows.at(next->source);
        layout_.put(window, character);
        next =
            window.echo != 0 && echoes < longest_chain_of_echoes ? all.find(window.echo) : nullptr;
    }
}

void Streams::put(Id id, std::u32string_view text) {
    if (Stream* stream = all.find(id)) {
        for (const char32_t character : text) {
            put(*stream, character);
        }
    }
}

void Streams::put_in_memory(Stream& stream, char32_t character) {
    if (stream.position + unit_of(stream) > stream.capacity) {
        return;
    }
    if (stream.encoding == Encoding::words) {
        memory_.write<4>(stream.source + stream.position, character);
    } else {
        memory_.write<1>(stream.source + stream.position, as_latin1(character));
    }
    stream.position += unit_of(stream);
    stream.filled = std::max(stream.filled, stream.position);
}

void Streams::put_in_file(Stream& stream, char32_t character) {
    std::string bytes;
    if (stream.encoding == Encoding::utf8) {
        bytes = text::encode(std::u32string(1, as_scalar(character)));
    } else if (stream.encoding == Encoding::words) {
        append_number<4>(bytes, character);
    } else {
        append_number<1>(bytes, as_latin1(character));
    }
    files_.write(stream.file, stream.position, bytes);
    stream.position += static_cast<Word>(bytes.size());
}

std::string_view Streams::contents_of(const Stream& stream) const {
    switch (stream.kind) {
        case Kind::memory:
            return memory_.view(stream.source, stream.filled);
        case Kind::file:
            return files_.read(stream.file);
        case Kind::resource:
            if (const auto found = resources_.data.find(stream.source);
                found != resources_.data.end()) {
                return found->second.bytes;
            }
            break;
        case Kind::window:
            break;
    }
    return "";
}

std::optional<char32_t> Streams::get(Stream& stream) {
    const std::string_view contents = contents_of(stream);
    if (!is_readable(stream) || std::size_t{stream.position} + unit_of(stream) > contents.size()) {
        return std::nullopt;
    }
    const std::string_view rest = contents.substr(stream.position);
    ++stream.read_count;
    if (stream.encoding == Encoding::utf8) {
        const auto [character, size] = text::first_character(rest);
        stream.position += size;
        return character;
    }
    stream.position += unit_of(stream);
    return stream.encoding == Encoding::words ? load_number<4>(&rest.front())
                                              : load_number<1>(&rest.front());
}

bool Streams::write_bytes(Stream& stream, std::string_view bytes) {
    if (stream.mode == FileMode::read || stream.kind == Kind::window) {
        return false;
    }
    if (stream.kind == Kind::file && stream.encoding == Encoding::latin1) {
        files_.write(stream.file, stream.position, bytes);
        stream.position += static_cast<Word>(bytes.size());
        stream.write_count += static_cast<Word>(bytes.size());
        return true;
    }
    for (const unsigned char byte : bytes) {
        put(stream, byte);
    }
    return true;
}

std::string Streams::read_rest(Stream& stream) {
    std::string bytes;
    while (const auto character = get(stream)) {
        bytes += static_cast<char>(*character);
    }
    return bytes;
}

Word Streams::position_of(const Stream& stream) {
    return stream.position / unit_of(stream);
}

void Streams::seek(Stream& stream, std::int32_t offset, Whence whence) {
    const auto size = static_cast<std::int64_t>(
        stream.kind == Kind::memory ? stream.filled : contents_of(stream).size());
    std::int64_t position = std::int64_t{offset} * unit_of(stream);
    if (whence != Whence::start) {
        position += whence == Whence::current ? stream.position : size;
    }
    stream.position = static_cast<Word>(std::clamp<std::int64_t>(position, 0, size));
}

void transfer(Serializer& serializer, Stream& stream) {
    serializer(stream.id, stream.rock, stream.kind, stream.mode, stream.encoding, stream.source,
               stream.capacity, stream.filled, stream.file, stream.position, stream.read_count,
               stream.write_count);
}

}  // namespace stanze::story::glk
