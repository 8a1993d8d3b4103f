#include "server/archives/zipped_story.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <sstream>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "server/archives/archive.hpp"
#include "server/archives/zip.hpp"
#include "world/story/story.hpp"

namespace stanze::server {
namespace {

namespace fs = std::filesystem;

bool starts_like_a_story(zip_t& zip, const zip::ZipEntry& member) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(&zip, member.index, 0), &zip_fclose);
    std::array<char, 4> start{};
    return file && zip_fread(file.get(), start.data(), start.size()) == std::ssize(start) &&
           story::is_story({start.data(), start.size()});
}

std::string bytes_of(zip_t& zip, const zip::ZipEntry& member, const fs::path& archive) {
    std::ostringstream bytes;
    zip::inflate(zip, member, archive, bytes);
    return std::move(bytes).str();
}

Result<story::Story> story_of(zip_t& zip, const zip::ZipEntry& member, const fs::path& archive) {
    if (member.size > limits::story_file_bytes) {
        return fail(fmt::format("is too large: the limit for a story is {} MiB",
                                limits::story_file_bytes / limits::mebibyte));
    }
    return story::load_story(bytes_of(zip, member, archive));
}

}  // namespace

// Saves and sounds start as stories do, so only what loads counts.
std::optional<ZippedStory> ZippedStory::find(const fs::path& archive) {
    const zip::Handle zip = zip::open(archive);
    std::vector<zip::ZipEntry> members = zip::files_in(*zip, archive);
    if (std::ranges::any_of(members, zip::is_world_file)) {
        return std::nullopt;
    }
    // Of several files with one program, the largest has the pictures and sounds.
    std::ranges::sort(members, std::greater{}, &zip::ZipEntry::size);
    std::optional<ZippedStory> found;
    std::string identity;
    std::string cause = fmt::format("it holds no {} and no Inform story", world_file_name);
    for (const zip::ZipEntry& member : members) {
        const bool is_named = is_named_like_a_story(member.name);
        if (!is_named && !starts_like_a_story(*zip, member)) {
            continue;
        }
        const std::string name = text::single_line(member.name);
        const auto story = story_of(*zip, member, archive);
        if (story && !found) {
            found = {archive, name, member.index, member.size};
            identity = story->identity;
        } else if (story && story->identity != identity) {
            zip::refuse(archive, fmt::format(R"(it holds more than one story: "{}" and "{}". )"
                                             "Unpack it, and name one of them",
                                             found->name, name));
        } else if (!story && is_named) {
            cause = fmt::format(R"("{}" {})", name, story.error());
        }
    }
    if (!found) {
        zip::refuse(archive, cause);
    }
    return found;
}

std::string ZippedStory::read() const {
    return bytes_of(*zip::open(archive), {name, index, size}, archive);
}

}  // namespace stanze::server
