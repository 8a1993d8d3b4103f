#include "server/assets/asset_store.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "agents/runtime/secrets.hpp"
#include "schema/limits.hpp"
#include "schema/protocol/drawings.hpp"
#include "schema/text/base64.hpp"

namespace stanze::server {
namespace {

namespace fs = std::filesystem;

constexpr const char* outside = "lies outside the world's folder. Copy it in";
constexpr const char* missing = "is missing. Check its spelling and its letter case";

// Links are followed, and must not lead out of the folder.
Result<Extent> locate_in(const fs::path& folder, const fs::path& name) {
    std::error_code error;
    const fs::path path = fs::weakly_canonical(folder / name, error);
    if (!error && std::ranges::mismatch(folder, path).in1 != folder.end()) {
        return fail(outside);
    }
    const std::uint64_t size = fs::file_size(path, error);
    if (error) {
        return fail(missing);
    }
    return Extent{path, 0, size};
}

Result<Extent> locate_in(const Archive& archive, const fs::path& name) {
    const fs::path path = name.lexically_normal();
    if (path.is_absolute() || *path.begin() == "..") {
        return fail(outside);
    }
    const Extent* extent = archive.find(path);
    if (extent == nullptr) {
        return fail(missing);
    }
    return *extent;
}

}  // namespace

Inspection inspect_file(const Extent& file, Medium medium) {
    const std::string bytes = file.read(0, limits::asset_bytes + 1);
    if (bytes.empty() && file.size > 0) {
        return {.remark = "cannot be read. Check its permissions"};
    }
    if (const Result<void> fits = inspect_asset(bytes, medium); !fits) {
        return {.remark = fits.error()};
    }
    return {agents::hash_of(bytes), bytes.size(),
            medium == Medium::image ? remark_on_drawing(bytes) : ""};
}

AssetStore::AssetStore(const fs::path& folder, const world::World& world, const Inspector& inspect)
    : folder_(fs::weakly_canonical(folder)) {
    index_files(world, inspect);
}

AssetStore::AssetStore(std::shared_ptr<const Archive> archive, const world::World& world)
    : archive_(std::move(archive)) {
    index_files(world, inspect_file);
}

void AssetStore::index_files(const world::World& world, const Inspector& inspect) {
    catalogue_.costumes = world.costumes;
    if (world.theme != Theme{}) {
        catalogue_.theme = world.theme;
    }
    for (const auto& [name, use] : world.assets) {
        const auto file = locate(name);
        const auto [hash, size, remark] =
            file ? inspect(*file, use.medium) : Inspection{.remark = file.error()};
        catalogue_.assets.push_back({name, hash, size});
        if (!hash.empty()) {
            by_hash_[hash] = {file->path, file->offset, size};
        }
        if (!remark.empty()) {
            problems_.push_back({use.place, fmt::format(R"(The file "{}" {}.)", name, remark)});
        }
    }
}

Result<Extent> AssetStore::locate(const fs::path& name) const {
    return archive_ ? locate_in(*archive_, name) : locate_in(folder_, name);
}

void AssetStore::add(const std::string& name, std::string_view bytes, Medium medium) {
    AssetEntry& entry = catalogue_.assets.emplace_back(AssetEntry{name});
    if (const auto sound = inspect_asset(bytes, medium); !sound) {
        problems_.push_back({{}, fmt::format(R"(The story's "{}" {}.)", name, sound.error())});
        return;
    }
    entry.hash = agents::hash_of(bytes);
    entry.size = bytes.size();
    in_memory_[entry.hash] = bytes;
}

Chunk AssetStore::read(const Fetch& fetch) const {
    Chunk chunk{.offset = fetch.offset};
    if (const auto held = in_memory_.find(fetch.hash); held != in_memory_.end()) {
        const auto from = std::min<std::uint64_t>(fetch.offset, held->second.size());
        return {fetch.hash, fetch.offset,
                text::to_base64(held->second.substr(from, limits::asset_chunk_bytes))};
    }
    const auto file = by_hash_.find(fetch.hash);
    if (file == by_hash_.end()) {
        return chunk;
    }
    chunk.hash = fetch.hash;
    // It may have been replaced by a link since.
    if (archive_ || locate(file->second.path)) {
        chunk.base64 = text::to_base64(file->second.read(fetch.offset, limits::asset_chunk_bytes));
    }
    return chunk;
}

}  // namespace stanze::server
