#include "frontends/graphical/media/asset_library.hpp"

#include <utility>

#include <fmt/core.h>

#include "frontends/graphical/stock/stock.hpp"

namespace stanze::graphical {

void AssetLibrary::use(Source source) {
    source_ = std::move(source);
    warned_of_.clear();
}

std::optional<Result<std::string>> AssetLibrary::bytes_of(const std::string& name, Medium medium) {
    if (name.starts_with(stock::mark)) {
        return stock::svg_of(name);
    }
    auto bytes = source_ ? source_(name) : std::nullopt;
    if (bytes && *bytes) {
        // The server is not taken at its word: a small file can unpack to fill the memory.
        if (const auto inspected = inspect_asset(**bytes, medium); !inspected) {
            return fail(inspected.error());
        }
    }
    return bytes;
}

void AssetLibrary::warn(const std::string& file, const std::string& cause) {
    if (warned_of_.insert(file).second) {
        warnings_.push_back(fmt::format(R"(The file "{}" {}.)", file, cause));
    }
}

std::vector<std::string> AssetLibrary::take_warnings() {
    return std::exchange(warnings_, {});
}

}  // namespace stanze::graphical
