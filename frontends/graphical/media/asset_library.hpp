#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "schema/protocol/assets.hpp"

namespace stanze::graphical {

// Finds every picture and sound by name: a world's files, and the stock pictures.
class AssetLibrary {
public:
    // A source gives nothing while a file is on its way.
    using Source = std::function<std::optional<Result<std::string>>(const std::string& file)>;

    void use(Source source);
    std::optional<Result<std::string>> bytes_of(const std::string& name, Medium medium);

    // Only the first warning about a file is kept.
    void warn(const std::string& file, const std::string& cause);
    std::vector<std::string> take_warnings();

private:
    Source source_;
    std::set<std::string> warned_of_;
    std::vector<std::string> warnings_;
};

}  // namespace stanze::graphical
