#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "schema/protocol/assets.hpp"

namespace stanze::graphical {

// Every picture and sound by name: a world's files, and the stock pictures, whose names begin with
// ":".
class Library {
public:
    // Gives nothing while a file is on its way.
    using Source = std::function<std::optional<Result<std::string>>(const std::string& file)>;

    void use(Source source);
    std::optional<Result<std::string>> bytes_of(const std::string& name, Medium medium);

    // Once for each file.
    void warn(const std::string& file, const std::string& cause);
    std::vector<std::string> take_warnings();

private:
    Source source_;
    std::set<std::string> warned_of_;
    std::vector<std::string> warnings_;
};

}  // namespace stanze::graphical
