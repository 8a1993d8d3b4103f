#pragma once

#include <map>
#include <string>
#include <string_view>

namespace stanze {

// Both return the texts of the packs' files, by paths such as "es/messages/parties".
const std::map<std::string_view, std::string_view>& built_in_pack_files();
// The files in the folder that STANZE_LANGUAGES names join those, or take their places.
const std::map<std::string, std::string, std::less<>>& pack_files();

}  // namespace stanze
