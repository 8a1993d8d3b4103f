#include "server/assets/asset_store.hpp"

#include <algorithm>
#include <fstream>

#include <fmt/core.h>

#include "agents/runtime/files.hpp"
#include "agents/runtime/secrets.hpp"
#include "schema/limits.hpp"
#include "schema/text/base64.hpp"

namespace stanze::server {
namespace {

namespace fs = std::filesystem;

// With every link followed.
Result<fs::path> locate(const fs::path& folder, const fs::path& name) {
    std::error_code error;
    fs::path path = fs::weakly_canonical(folder / name, error);
    if (!error && std::ranges::mismatch(folder, path).in1 != folder.end()) {
        return fail("lies outside the world's folder. Copy it in");
    }
    if (!fs::is_regular_file(path, error)) {
        return fail("is missing. Check its spelling and its letter case");
    }
    return path;
}

Result<std::string> read_whole(const fs::path& path, Medium medium) {
    try {
        std::string bytes = agents::read_file(path, limits::asset_bytes + 1);
        return inspect_asset(bytes, medium).map([&] { return std::move(bytes); });
    } catch (const Failure&) {
        return fail("cannot be read. Check its permissions");
    }
}

}  // namespace

AssetStore::AssetStore(const fs::path& folder, const world::World& world)
    : catalogue_{.costumes = world.costumes}, folder_(fs::weakly_canonical(folder)) {
    for (const auto& [name, use] : world.assets) {
        AssetEntry& entry = catalogue_.assets.emplace_back(AssetEntry{name});
        const auto path = locate(folder_, name);
        const auto bytes = path ? read_whole(*path, use.medium) : fail(path.error());
        if (bytes) {
            entry.hash = agents::hash_of(*bytes);
            entry.size = bytes->size();
            by_hash_[entry.hash] = {*path, entry.size};
        } else {
            problems_.push_back(
                {use.place, fmt::format(R"(The file "{}" {}.)", name, bytes.error())});
        }
    }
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
    const auto& [path, size] = file->second;
    // It may have been replaced by a link since.
    if (fetch.offset < size && locate(folder_, path)) {
        std::string bytes(std::min<std::uint64_t>(size - fetch.offset, limits::asset_chunk_bytes),
                          '\0');
        std::ifstream stream(path, std::ios::binary);
        stream.seekg(static_cast<std::streamoff>(fetch.offset))
            .read(bytes.data(), std::ssize(bytes));
        chunk.base64 = stream ? text::to_base64(bytes) : "";
    }
    return chunk;
}

}  // namespace stanze::server
