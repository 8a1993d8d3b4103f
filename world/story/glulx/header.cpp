#include "world/story/glulx/header.hpp"

#include <fmt/core.h>

#include "schema/limits.hpp"
#include "world/story/base/fault.hpp"

namespace stanze::story::glulx {
namespace {

constexpr Word oldest_version = 0x00020000;
constexpr Word newest_version = 0x000301FF;

Word sum_of(std::string_view image) {
    Word sum = 0;
    for (ByteReader reader(image); !reader.empty();) {
        sum += reader.number<4>();
    }
    return sum;
}

}  // namespace

Header read_header(std::string_view program) {
    ByteReader reader(program);
    if (reader.take(magic.size()) != magic) {
        throw Fault("is damaged: its program is not Glulx");
    }
    if (const Word version = reader.number<4>();
        version < oldest_version || version > newest_version) {
        throw Fault(fmt::format("is for Glulx {}.{}; Stanze plays versions 2.0 to 3.1",
                                version >> 16U, (version >> 8U) & 0xFFU));
    }
    Header header{.ram_start = reader.number<4>()};
    const Word file_size = reader.number<4>();
    header.memory_size = reader.number<4>();
    header.stack_size = reader.number<4>();
    header.start_function = reader.number<4>();
    header.string_table = reader.number<4>();
    const Word checksum = reader.number<4>();

    if (header.ram_start == 0 || header.ram_start > file_size || file_size > header.memory_size ||
        (header.ram_start | file_size | header.memory_size) % page_bytes != 0) {
        throw Fault("is damaged: its header describes no possible memory");
    }
    if (program.size() < file_size) {
        throw Fault(fmt::format("is cut short: its header says {} bytes, and it has {}", file_size,
                                program.size()));
    }
    if (header.memory_size > limits::story_memory_bytes ||
        header.stack_size > limits::story_stack_bytes) {
        throw Fault(fmt::format("is too large: the limit is {} MiB of memory and {} MiB of stack",
                                limits::story_memory_bytes / limits::mebibyte,
                                limits::story_stack_bytes / limits::mebibyte));
    }
    header.image = program.substr(0, file_size);
    if (sum_of(header.image) - checksum != checksum) {
        throw Fault("is damaged: its checksum is wrong");
    }
    return header;
}

}  // namespace stanze::story::glulx
