#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "world/model/world.hpp"

namespace stanze::server {

// The files that a world names. They are served by hash, so no request can name any other.
class AssetStore {
public:
    AssetStore() = default;
    AssetStore(const std::filesystem::path& folder, const world::World& world);

    // For what a story carries within it. The bytes must outlive the store.
    void add(const std::string& name, std::string_view bytes, Medium medium);

    const Catalogue& catalogue() const { return catalogue_; }

    // One for each file that cannot be served.
    const std::vector<world::Problem>& problems() const { return problems_; }

    Chunk read(const Fetch& fetch) const;

private:
    struct File {
        std::filesystem::path path;
        std::uint64_t size;
    };

    Catalogue catalogue_;
    std::vector<world::Problem> problems_;
    std::filesystem::path folder_;
    std::map<std::string, File> by_hash_;
    std::map<std::string, std::string_view> in_memory_;
};

}  // namespace stanze::server
