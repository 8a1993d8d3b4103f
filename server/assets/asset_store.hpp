#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "schema/lookup.hpp"
#include "server/archives/archive.hpp"
#include "world/model/world.hpp"

namespace stanze::server {

// An Inspection is all that has to be read from a file in order to serve it.
struct Inspection {
    std::string hash;  // It is empty if the file cannot be served.
    std::uint64_t size = 0;
    std::string remark;  // It says what is wrong, and follows the file's name.
};

Inspection inspect_file(const Extent& file, Medium medium);

// This holds the files that a world names. It serves them by hash, so a request can name no other.
class AssetStore {
public:
    AssetStore() = default;

    // Whoever reads one folder again and again can pass an inspector that remembers.
    using Inspector = std::function<Inspection(const Extent&, Medium)>;
    AssetStore(const std::filesystem::path& folder, const world::World& world,
               const Inspector& inspect = inspect_file);
    AssetStore(std::shared_ptr<const Archive> archive, const world::World& world);

    // Adds a picture or sound that lies within a story. The bytes must outlive the store.
    void add(const std::string& name, std::string_view bytes, Medium medium);

    const Catalogue& catalogue() const { return catalogue_; }

    // There is a problem for each file that cannot be served, or that the window draws only in
    // part.
    const std::vector<world::Problem>& problems() const { return problems_; }

    // Returns null for an asset that cannot be served, or that lies within a story.
    const Extent* file_of(const AssetEntry& entry) const {
        return find_under(by_hash_, entry.hash);
    }

    Chunk read(const Fetch& fetch) const;

private:
    void index_files(const world::World& world, const Inspector& inspect);
    Result<Extent> locate(const std::filesystem::path& name) const;

    Catalogue catalogue_;
    std::vector<world::Problem> problems_;
    std::filesystem::path folder_;
    std::shared_ptr<const Archive> archive_;  // If it is set, the folder is not used.
    std::map<std::string, Extent> by_hash_;
    std::map<std::string, std::string_view> in_memory_;
};

}  // namespace stanze::server
