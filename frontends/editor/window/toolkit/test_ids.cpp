#include "frontends/editor/window/toolkit/test_ids.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <utility>

#include <fmt/core.h>

#include "frontends/editor/window/toolkit/theme.hpp"

namespace stanze::editor::ui {
namespace {

const char* const report_file = std::getenv("STANZE_LANDMARKS");
std::string report_lines;

}  // namespace

void test_id(std::string_view name) {
    test_id(name, Box::at(from_im(ImGui::GetItemRectMin()), from_im(ImGui::GetItemRectSize())));
}

void test_id(std::string_view name, const Box& box) {
    if (report_file != nullptr &&
        ImGui::IsRectVisible(im(box.middle()), im(box.middle() + Vec{1, 1}))) {
        report_lines += fmt::format("{:.0f} {:.0f} {:.0f} {:.0f} {}\n", box.x, box.y, box.width,
                                    box.height, name);
    }
}

void publish_test_ids() {
    if (report_file != nullptr) {
        const std::string draft = std::string(report_file) + '~';
        std::ofstream(draft) << ImGui::GetFrameCount() << '\n' << std::exchange(report_lines, {});
        std::error_code ignored;
        std::filesystem::rename(draft, report_file, ignored);
    }
}

}  // namespace stanze::editor::ui
