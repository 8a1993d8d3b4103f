#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "schema/protocol/scenery.hpp"
#include "schema/result.hpp"

namespace stanze {

enum class Medium : std::uint8_t { image, sound };

struct AssetEntry {
    std::string file;
    std::string hash;  // Empty if the file cannot be served.
    std::uint64_t size = 0;

    bool operator==(const AssetEntry&) const = default;
};

struct Catalogue {
    std::vector<AssetEntry> assets;
    std::vector<Costume> costumes;

    bool operator==(const Catalogue&) const = default;
};

// Asks for a piece of an asset or, with no hash, for the catalogue.
struct Fetch {
    std::string hash;
    std::uint64_t offset = 0;

    bool operator==(const Fetch&) const = default;
};

struct Chunk {
    std::string hash;
    std::uint64_t offset = 0;
    std::string base64;  // Empty if the file has gone.

    bool operator==(const Chunk&) const = default;
};

// What can be told without decoding it: that it is of a known format, whole, and not too large.
// The error goes on from the file's name: "is cut short".
Result<void> inspect_asset(std::string_view bytes, Medium medium);

// In pixels, of an image that passes that inspection.
std::optional<Point> size_of_image(std::string_view bytes);

}  // namespace stanze
