#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "world/story/glk/unicode.hpp"
#include "world/story/glulx/glk/table.hpp"

namespace stanze::story::glulx {
namespace {

using glk::FileMode;
using glk::FileReference;
using glk::Id;
using glk::Stream;

constexpr Word text_mode = 0x100;
constexpr Word end_of_stream = 0xFFFFFFFF;
constexpr Word effort_of_naming = 500;

glk::FileUsage usage_in(Word flags) {
    return static_cast<glk::FileUsage>(flags & 0x0FU);
}

Id refer_to(const Call& call, const std::string& name, Word flags, Word rock) {
    call.meter.spend(effort_of_naming);
    return call.glk.references.add({0, rock, name, (flags & text_mode) != 0});
}

std::u32string read(const Call& call, Stream& stream, Word most, bool stops_after_a_line) {
    std::u32string text;
    while (text.size() < most && !(stops_after_a_line && text.ends_with('\n'))) {
        call.meter.spend(4);
        const auto character = call.glk.streams.get(stream);
        if (!character) {
            break;
        }
        text += *character;
    }
    return text;
}

void print(const Call& call, std::u32string_view text) {
    call.glk.streams.put(call.glk.streams.current, text);
}

// Each of these exists twice: for Latin-1, and for Unicode.
template <bool IsUnicode>
void add_text_calls(CallTable& table) {
    using Character = std::conditional_t<IsUnicode, char32_t, unsigned char>;
    const auto add = [&](Word latin1, Word unicode, auto lambda) {
        table.add(IsUnicode ? unicode : latin1, lambda);
    };
    add(0x80, 0x128, [](const Call& call, Character one) { print(call, std::u32string(1, one)); });
    add(0x82, 0x129, [](const Call& call, Word string) { print(call, call.string(string)); });
    add(0x84, 0x12A, [](const Call& call, Word array, Word length) {
        print(call, call.array(array, length, IsUnicode));
    });
    add(0x81, 0x12B,
        [](const Call& call, Stream& stream, Character one) { call.glk.streams.put(stream, one); });
    add(0x83, 0x12C, [](const Call& call, Id stream, Word string) {
        call.glk.streams.put(stream, call.string(string));
    });
    add(0x85, 0x12D, [](const Call& call, Id stream, Word array, Word length) {
        call.glk.streams.put(stream, call.array(array, length, IsUnicode));
    });
    add(0x90, 0x130, [](const Call& call, Stream& stream) -> Word {
        const auto character = call.glk.streams.get(stream);
        if (!character) {
            return end_of_stream;
        }
        return IsUnicode ? *character : glk::as_latin1(*character);
    });
    add(0x92, 0x131, [](const Call& call, Stream& stream, Word array, Word capacity) {
        const std::u32string text = read(call, stream, capacity, false);
        call.fill(array, text, IsUnicode);
        return text.size();
    });
    add(0x91, 0x132, [](const Call& call, Stream& stream, Word array, Word capacity) {
        const std::u32string line = read(call, stream, std::max(capacity, 1U) - 1, true);
        call.fill(array, (line + U'\0').substr(0, capacity), IsUnicode);
        return line.size();
    });
    add(0x42, 0x138, [](const Call& call, FileReference& file, FileMode mode, Word rock) {
        call.meter.spend(effort_of_naming);
        return call.glk.streams.open_file(file, mode, rock, IsUnicode);
    });
    add(0x43, 0x139, [](const Call& call, Word array, Word length, FileMode mode, Word rock) {
        return call.glk.streams.open_memory(array, length, mode, rock, IsUnicode);
    });
    add(0x49, 0x13A, [](const Call& call, Word number, Word rock) {
        return call.glk.streams.open_resource(number, rock, IsUnicode);
    });
}

void add_file_calls(CallTable& table) {
    table.add_iterate_and_get_rock<FileReference>(0x64);
    table.add(0x60, [](const Call& call, Word flags, Word rock) {
        const Id id = refer_to(call, "", flags, rock);
        if (FileReference* file = call.glk.references.find(id)) {
            file->name = fmt::format("{}{}", id, glk::temporary_suffix);
        }
        return id;
    });
    table.add(0x61, [](const Call& call, Word flags, Word name, Word rock) {
        std::u32string asked = call.string(name);
        std::ranges::transform(asked, asked.begin(), glk::as_scalar);
        return refer_to(call, glk::file_name(text::encode(asked), usage_in(flags)), flags, rock);
    });
    table.add(0x62, [](const Call& call, Word flags, FileMode mode, Word rock) {
        const std::string name = call.glk.ask_for_file(usage_in(flags), mode).value_or("");
        return name.empty() ? 0 : refer_to(call, name, flags, rock);
    });
    table.add(0x63, [](const Call& call, Id file) { call.glk.references.remove(file); });
    table.add(0x66,
              [](const Call& call, FileReference& file) { call.glk.files.remove(file.name); });
    table.add(0x67, [](const Call& call, FileReference& file) {
        return call.glk.files.contains(file.name);
    });
    table.add(0x68, [](const Call& call, Word flags, FileReference& file, Word rock) {
        std::string name = file.name;
        if (!name.ends_with(glk::temporary_suffix)) {
            name = name.substr(0, name.rfind('.')).append(glk::suffix_of(usage_in(flags)));
        }
        return refer_to(call, name, flags, rock);
    });
}

}  // namespace

void add_stream_calls(CallTable& table) {
    add_text_calls<false>(table);
    add_text_calls<true>(table);
    add_file_calls(table);
    table.add_iterate_and_get_rock<Stream>(0x40);
    table.add(0x44, [](const Call& call, Stream& stream, Word counts) {
        call.give(counts, {stream.read_count, stream.write_count});
        if (stream.kind != Stream::Kind::window) {
            call.glk.streams.close(stream.id);
        }
    });
    table.add(0x45, [](const Call& call, Stream& stream, std::int32_t offset, glk::Whence whence) {
        call.glk.streams.seek(stream, offset, whence);
    });
    table.add(0x46, [](const Call&, Stream& stream) { return glk::Streams::position_of(stream); });
    table.add(0x47, [](const Call& call, Id stream) { call.glk.streams.current = stream; });
    table.add(0x48, [](const Call& call) { return call.glk.streams.current; });
}

}  // namespace stanze::story::glulx
