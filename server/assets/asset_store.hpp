#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "server/archives/archive.hpp"
#include "world/model/world.hpp"

namespace stanze::server {

// The files that a world names. They are served by hash, so no request can name any other.
class AssetStore {
public:
    AssetStore() = default;
    AssetStore(const std::filesystem::path& folder, const world::World& world);
    AssetStore(std::shared_ptr<const Archive> archive, const world::World& world);

    // For what a story carries within it. The bytes must outlive the store.
    void add(const std::string& name, std::string_view bytes, Medium medium);

    const Catalogue& catalogue() const { return catalogue_; }

    // One for each file that cannot be served.
    const std::vector<world::Problem>& problems() const { return problems_; }

    // Null for one that cannot be served, or that a story carries.
    const Extent* file_of(const AssetEntry& entry) const;

    Chunk read(const Fetch& fetch) const;

private:
    void take_stock(const world::World& world);
    Result<Extent> locate(const std::filesystem::path& name) const;

    Catalogue catalogue_;
    std::vector<world::Problem> problems_;
    std::filesystem::path folder_;
    std::shared_ptr<const Archive> archive_;  // In place of the folder.
    std::map<std::string, Extent> by_hash_;
    std::map<std::string, std::string_view> in_memory_;
};

}  // namespace stanze::server
