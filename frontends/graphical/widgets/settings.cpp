#include "frontends/graphical/widgets/settings.hpp"

#include <algorithm>
#include <charconv>
#include <fstream>

#include <fmt/core.h>

#include "agents/runtime/files.hpp"
#include "schema/text/text.hpp"

namespace stanze::graphical {

Settings Settings::load(const std::filesystem::path& file) {
    Settings settings;
    std::ifstream lines(file);
    for (std::string line; std::getline(lines, line);) {
        const auto parts = text::split(line, '=');
        const std::string_view value = parts.size() == 2 ? text::trimmed(parts[1]) : "";
        int number = 0;
        if (std::from_chars(value.begin(), value.end(), number).ec != std::errc{}) {
            continue;
        }
        const std::string_view name = text::trimmed(parts[0]);
        if (name == "music" || name == "sounds") {
            (name == "music" ? settings.music : settings.sounds) = std::clamp(number, 0, 100);
        } else if (name == "text_size") {
            settings.text_size = std::clamp(number, smallest_text, largest_text);
        } else if (name == "fullscreen") {
            settings.fullscreen = number != 0;
        }
    }
    return settings;
}

void Settings::save(const std::filesystem::path& file) const {
    agents::make_private_folder(file.parent_path());
    agents::replace_file(file, fmt::format("music={}\nsounds={}\ntext_size={}\nfullscreen={:d}\n",
                                           music, sounds, text_size, fullscreen));
}

}  // namespace stanze::graphical
