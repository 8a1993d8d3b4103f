#pragma once

#include <memory>

#include "frontends/editor/window/desk.hpp"

namespace stanze::editor {

std::unique_ptr<Section> map_section(Desk& desk);
std::unique_ptr<Section> rooms_section(Desk& desk);
std::unique_ptr<Section> things_section(Desk& desk);
std::unique_ptr<Section> characters_section(Desk& desk);
std::unique_ptr<Section> dialogues_section(Desk& desk);
std::unique_ptr<Section> costumes_section(Desk& desk);
std::unique_ptr<Section> rules_section(Desk& desk);
std::unique_ptr<Section> quests_section(Desk& desk);
std::unique_ptr<Section> flags_section(Desk& desk);
std::unique_ptr<Section> images_section(Desk& desk);
std::unique_ptr<Section> sounds_section(Desk& desk);
std::unique_ptr<Section> world_section(Desk& desk);
std::unique_ptr<Section> proof_section(Desk& desk);
std::unique_ptr<Section> play_section(Desk& desk);

}  // namespace stanze::editor
