#include "frontends/editor/window/toolkit/landmarks.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include <fmt/core.h>

#include "frontends/editor/window/toolkit/theme.hpp"

namespace stanze::editor::ui {
namespace {

struct Landmarks {
    const char* file = std::getenv("STANZE_LANDMARKS");
    std::string lines;
};

Landmarks& landmarks() {
    static Landmarks all;
    return all;
}

}  // namespace

void landmark(std::string_view name) {
    landmark(name, Box::at(from_im(ImGui::GetItemRectMin()), from_im(ImGui::GetItemRectSize())));
}

void landmark(std::string_view name, const Box& box) {
    if (landmarks().file != nullptr &&
        ImGui::IsRectVisible(im(box.middle()), im(box.middle() + Vec{1, 1}))) {
        landmarks().lines += fmt::format("{:.0f} {:.0f} {:.0f} {:.0f} {}\n", box.x, box.y,
                                         box.width, box.height, name);
    }
}

void publish_landmarks() {
    if (auto& [file, lines] = landmarks(); file != nullptr) {
        const std::string draft = std::string(file) + '~';
        std::ofstream(draft) << ImGui::GetFrameCount() << '\n' << std::exchange(lines, {});
        std::error_code ignored;
        std::filesystem::rename(draft, file, ignored);
    }
}

}  // namespace stanze::editor::ui
