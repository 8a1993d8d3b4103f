#include "frontends/editor/window/tabs.hpp"

#include <algorithm>
#include <array>

namespace stanze::editor {

std::span<const Tab> tabs() {
    static const std::array all{map_tab,      rooms_tab, things_tab, characters_tab, dialogues_tab,
                                costumes_tab, rules_tab, quests_tab, flags_tab,      images_tab,
                                sounds_tab,   world_tab, proof_tab,  play_tab};
    return all;
}

const Tab& tab_of(SectionId section, std::size_t steps) {
    const auto position = std::ranges::find(tabs(), section, &Tab::section) - tabs().begin();
    return tabs()[(static_cast<std::size_t>(position) + steps) % tabs().size()];
}

}  // namespace stanze::editor
