#include "world/story/story.hpp"

#include <boost/crc.hpp>
#include <fmt/core.h>

#include "schema/limits.hpp"
#include "schema/text/text.hpp"
#include "world/story/base/fault.hpp"
#include "world/story/glulx/glulx.hpp"
#include "world/story/glulx/header.hpp"
#include "world/story/zcode/zcode.hpp"

namespace stanze::story {
namespace {

constexpr std::string_view glulx_kind = "GLUL";
constexpr std::string_view zcode_kind = "ZCOD";

// Z-code has no mark but its version, in its first byte.
bool is_zcode(std::string_view start) {
    return !start.empty() && start.front() >= 1 && start.front() <= 8;
}

Blorb contents_of(std::string_view bytes) {
    if (is_blorb(bytes)) {
        return read_blorb(bytes);
    }
    if (!is_story(bytes)) {
        throw Fault("is not an Inform story");
    }
    return {.program = {is_zcode(bytes) ? zcode_kind : glulx_kind, bytes}};
}

std::string format_of(const Resource& program) {
    if (program.kind == glulx_kind) {
        return "Glulx";
    }
    if (program.kind == zcode_kind) {
        return fmt::format("Z-code version {}", ByteReader(program.bytes).number<1>());
    }
    if (program.kind.empty()) {
        throw Fault("holds pictures or sounds, but no story");
    }
    throw Fault(fmt::format("holds a story of the kind \"{}\"; Stanze plays Glulx and Z-code",
                            text::single_line(program.kind)));
}

}  // namespace

bool is_story(std::string_view start) {
    return start.starts_with("FORM") || start.starts_with(glulx::magic) || is_zcode(start);
}

std::unique_ptr<Machine> Story::make_machine() const {
    return (blorb.program.kind == glulx_kind ? glulx::make_machine : zcode::make_machine)(blorb);
}

Result<Story> load_story(std::string bytes) {
    if (bytes.size() > limits::story_file_bytes) {
        return fail(fmt::format("is too large: the limit for a story is {} MiB",
                                limits::story_file_bytes / limits::mebibyte));
    }
    try {
        Story story{std::make_shared<const std::string>(std::move(bytes))};
        if (story.bytes->starts_with("FORM") && !is_blorb(*story.bytes)) {
            throw Fault("is no story, though it may be a saved game or a sound");
        }
        story.blorb = contents_of(*story.bytes);
        story.format = format_of(story.blorb.program);
        story.make_machine();
        boost::crc_32_type checksum;
        checksum.process_bytes(story.blorb.program.bytes.data(), story.blorb.program.bytes.size());
        story.identity = fmt::format("{}{:08x}", identity_start, checksum.checksum());
        return story;
    } catch (const Fault& fault) {
        return fail(fault.what());
    }
}

}  // namespace stanze::story
