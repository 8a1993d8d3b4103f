#include "frontends/cli/input/world_source.hpp"

#include <fmt/core.h>

#include "agents/runtime/files.hpp"
#include "frontends/cli/input/paths.hpp"
#include "schema/limits.hpp"
#include "schema/text/text.hpp"
#include "world/story/story.hpp"

namespace stanze::cli {
namespace {

// The name only chooses the message about a file whose content we do not know.
bool is_named_like_an_archive(const std::filesystem::path& file) {
    const std::string ending = text::folded(file.extension().string());
    return ending == server::archive_ending || ending == ".zip";
}

bool could_be_json(std::string_view bytes) {
    const auto first = bytes.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    return first != std::string_view::npos && (bytes[first] == '{' || bytes[first] == '/');
}

}  // namespace

WorldSource::WorldSource(std::string path) : path_(std::move(path)) {
    if (!server::is_archive(world_file(path_))) {
        return;
    }
    story_ = server::ZippedStory::find(world_file(path_));
    if (!story_) {
        archive_ = std::make_shared<server::Archive>(world_file(path_));
    }
}

std::string WorldSource::file_name() const {
    if (story_) {
        return world_file(path_) / story_->name;
    }
    return archive_ ? world_file(path_) / server::world_file_name : world_file(path_);
}

server::Extent WorldSource::extent() const {
    return archive_ ? archive_->files().at(std::string(server::world_file_name))
                    : server::Extent{world_file(path_), 0, file_size(world_file(path_))};
}

std::string WorldSource::read() const {
    if (story_) {
        return story_->read();
    }
    if (archive_) {
        return extent().read(0, limits::world_file_bytes + 1);
    }
    std::string bytes = agents::read_file(world_file(path_), limits::world_file_bytes + 1);
    if (bytes.size() > limits::world_file_bytes && story::is_story(bytes)) {
        bytes = agents::read_file(world_file(path_), limits::story_file_bytes + 1);
    }
    if (is_named_like_an_archive(world_file(path_)) && !could_be_json(bytes) &&
        !story::is_story(bytes)) {
        throw Failure(fmt::format(
            "{} is damaged, or no archive: it does not start as a zip file does.", path_));
    }
    return bytes;
}

server::AssetStore WorldSource::assets_of(const world::World& world) const {
    return archive_ ? server::AssetStore(archive_, world)
                    : server::AssetStore(folder_of_world(path_), world);
}

server::TranslationExtents WorldSource::translations() const {
    return archive_ ? server::find_translations(*archive_)
                    : server::find_translations(folder_of_world(path_));
}

std::string WorldSource::name_of(const std::string& file) const {
    return std::filesystem::path(file_name()).parent_path() / file;
}

}  // namespace stanze::cli
