#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "schema/boxed.hpp"
#include "schema/protocol/scenery.hpp"
#include "schema/result.hpp"

namespace stanze {

enum class Medium : std::uint8_t { image, sound, font };

struct AssetEntry {
    std::string file;
    std::string hash;  // It is empty if the file cannot be served.
    std::uint64_t size = 0;

    bool operator==(const AssetEntry&) const = default;
};

// The catalogue lists a world's files and costumes, and has its theme.
struct Catalogue {
    std::vector<AssetEntry> assets;
    std::vector<Costume> costumes;
    Boxed<Theme> theme;

    bool operator==(const Catalogue&) const = default;
};

// A fetch asks for a piece of an asset or, with no hash, for the catalogue.
struct Fetch {
    std::string hash;
    std::uint64_t offset = 0;

    bool operator==(const Fetch&) const = default;
};

struct Chunk {
    std::string hash;
    std::uint64_t offset = 0;
    std::string base64;  // It is empty if the file has gone.

    bool operator==(const Chunk&) const = default;
};

// Checks, without decoding it, that a file is of a known format, whole, and not too large. The
// error is worded to follow the file's name: "is cut short".
Result<void> inspect_asset(std::string_view bytes, Medium medium);

// Returns the size in pixels of an image that passes that check.
std::optional<Point> size_of_image(std::string_view bytes);

}  // namespace stanze
