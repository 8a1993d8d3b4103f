#include <algorithm>

#include <fmt/core.h>

#include "frontends/editor/model/text/splices.hpp"
#include "frontends/editor/window/dialogs.hpp"
#include "frontends/editor/window/forms/fields.hpp"
#include "frontends/editor/window/forms/form.hpp"
#include "frontends/editor/window/media/tiles.hpp"
#include "frontends/editor/window/sections/costumes/cropper.hpp"
#include "frontends/editor/window/sections/sections.hpp"
#include "frontends/editor/window/sections/shelf.hpp"
#include "frontends/editor/window/toolkit/board.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

constexpr int most_frames_shown = 1024;

class Costumes final : public Section {
public:
    using Section::Section;

    void draw() override {
        const Path path = shelf_.draw();
        if (path.empty()) {
            const ui::Pane pane("sheet");
            ui::text(
                "A costume is a sheet of frames that a character or a player wears. With none, "
                "they get a stock "
                "figure. Name one at the left.",
                ui::quiet);
            return;
        }
        take_up(path);
        {
            const ui::Pane pane("sheet", -ui::em(24), 0, ui::Pane::Style::fixed);
            draw_sheet();
            draw_timeline();
        }
        const ui::Pane pane("form");
        draw_title(desk, path);
        draw_form(desk, Slot::at(desk.root(), path), {"animations"});
        const Json portraits = costume_["portraits"];
        for (const auto& portrait : portraits.items()) {
            ImGui::PushID(portrait.get());
            if (draw_tile(desk.gallery, portrait->value.text(), ui::em(6.5), false)) {
                desk.go_to(path / "portraits" / portrait->key);
            }
            ImGui::PopID();
        }
        draw_uses(desk, path);
    }

    bool is_moving() const override { return frames().size() > 1; }

private:
    Path frames_path() const { return path_ / "animations" / animation_ / facing_; }
    Json frames() const { return costume_["animations"][animation_][facing_]; }
    Box cutting(const Json& frame) const {
        return Grid::of(costume_, sheet_)
            .box_of(static_cast<int>(std::clamp(frame.number(), 0.0, 1e4)), sheet_);
    }

    void take_up(const Path& path) {
        path_ = path;
        costume_ = desk.root().at(path);
        image_ = costume_["image"].text();
        sheet_ = desk.gallery.picture(image_, Gallery::sheet_pixels).size;
        if (cropper_ && cropper_->costume() != path) {
            cropper_.reset();
        }
        if (const Path& shown = desk.revealed();
            is_within(shown, path / "animations") && shown.size() > 3) {
            animation_ = shown[3];
        }
        if (const Json all = costume_["animations"]; !all[animation_]) {
            animation_ = all.size() > 0 ? all.step_to(0) : "stand";
        }
        if (!desk.dropped.empty() && medium_of(desk.dropped.back()) == Medium::image) {
            desk.set(path / "image", Json::of(desk.dropped.back()));
        }
    }

    void draw_sheet() {
        if (!cropper_) {
            if (ui::button("Crop into frames…", "crop", sheet_.x > 0)) {
                cropper_.emplace(desk, path_, sheet_);
            }
            ImGui::SameLine();
            ui::label(sheet_.x > 0 ? "Click a frame to put it on the timeline."
                                   : "Choose its image at the right.",
                      ui::quiet);
        } else if (!cropper_->draw_controls()) {
            cropper_.reset();
        }
        const Vec room = ui::from_im(ImGui::GetContentRegionAvail()) - Vec{0, ui::em(12)};
        const Box box = Box::at(ui::from_im(ImGui::GetCursorScreenPos()),
                                {std::max(room.x, 1.0), std::max(room.y, 1.0)});
        ImGui::InvisibleButton("sheet", ui::im(box.size()));
        if (sheet_.x > 0) {
            const Box shown = desk.gallery.draw(image_, box, Box::at({}, sheet_));
            ui::landmark("sheet", shown);
            if (cropper_) {
                cropper_->follow_pointer(shown);
            }
            draw_grid(cropper_ ? cropper_->grid() : Grid::of(costume_, sheet_), shown);
        }
    }

    void draw_grid(const Grid& grid, const Box& shown) {
        const double scale = shown.width / sheet_.x;
        const auto [columns, rows] = grid.extent(sheet_);
        for (int index = 0; index < std::min(columns * rows, most_frames_shown); ++index) {
            const Box part = grid.box_of(index, sheet_);
            const Box cell = Box::at(shown.corner() + (part.corner() * scale), part.size() * scale);
            const bool is_pointed =
                !cropper_ && ImGui::IsItemHovered() && cell.contains(ui::pointer());
            ui::draw_frame(is_pointed ? cell.grown(-2) : cell,
                           is_pointed || cropper_ ? ui::accent : ui::raised);
            ui::landmark(fmt::format("frame {}", index), cell);
            if (is_pointed && ImGui::IsItemClicked()) {
                desk.edit("Add a frame", appended(desk.root(), frames_path(), Json::of(index)));
            }
        }
    }

    void draw_timeline() {
        draw_tracks();
        const Json all = frames();
        const Vec size{ui::em(4), ui::em(6)};
        const auto playing =
            static_cast<std::size_t>(ImGui::GetTime() *
                                     std::clamp(costume_["fps"].number(Costume{}.fps), 1.0, 60.0)) %
            std::max<std::size_t>(all.size(), 1);
        const Box preview =
            Box::at(ui::from_im(ImGui::GetCursorScreenPos()), {ui::em(6), ui::em(7)});
        ImGui::Dummy(ui::im(preview.size()));
        if (sheet_.x > 0) {
            desk.gallery.draw(image_, preview, cutting(all[playing]));
        }
        ImGui::SameLine();
        const ui::Pane pane("timeline", 0, 0, ui::Pane::Style::bare);
        for (std::size_t position = 0; position < all.size() && sheet_.x > 0; ++position) {
            if (draw_cutting(desk.gallery, fmt::format("beat {}", position), image_,
                             cutting(all[position]), size, position == playing)) {
                ImGui::OpenPopup(fmt::format("beat {}", position).c_str());
            }
            arrange(position);
        }
        if (const auto frame =
                ui::adder("add frame", "+ Frame", {[this] { return frame_numbers(); }})) {
            desk.edit("Add a frame", appended(desk.root(), frames_path(),
                                              Json::of(static_cast<double>(position_in(*frame)))));
        }
    }

    std::vector<Candidate> frame_numbers() const {
        const auto [columns, rows] = Grid::of(costume_, sheet_).extent(sheet_);
        std::vector<Candidate> numbers(
            static_cast<std::size_t>(std::min(columns * rows, most_frames_shown)));
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            numbers[index] = {std::to_string(index), std::to_string(index)};
        }
        return numbers;
    }

    void arrange(std::size_t position) {
        if (ImGui::BeginDragDropSource()) {
            ImGui::SetDragDropPayload("beat", &position, sizeof position);
            ui::label("Drop it where it belongs");
            ImGui::EndDragDropSource();
        }
        if (ImGui::BeginDragDropTarget()) {
            if (const ImGuiPayload* beat = ImGui::AcceptDragDropPayload("beat")) {
                desk.edit(
                    "Move a frame",
                    moved(desk.root(), frames_path() / *static_cast<const std::size_t*>(beat->Data),
                          position));
            }
            ImGui::EndDragDropTarget();
        }
        if (ImGui::BeginPopup(fmt::format("beat {}", position).c_str())) {
            offer_arrangements(desk, frames_path() / position);
            ImGui::EndPopup();
        }
    }

    void draw_tracks() {
        const Slot animations = Slot::at(desk.root(), path_ / "animations");
        ui::label("Animation", ui::quiet);
        ImGui::SameLine();
        ui::Choices choices =
            choices_for(desk, *animations.shape.key, animations.path / animation_);
        choices.all = [&, usual = choices.all] {
            std::vector<Candidate> all = usual();
            for (const auto& item : animations.value.items()) {
                std::erase_if(all, [&](const Candidate& any) { return any.id == item->key; });
                all.push_back({item->key, item->key});
            }
            return all;
        };
        if (const auto chosen = ui::chooser("animation", animation_, ui::em(7), choices)) {
            desk.add("Add " + *chosen, with_new_entry(desk.names(), animations.path, *chosen));
        }
        ImGui::SameLine();
        draw_arrange_button(desk, animations.path / animation_, "≡");
        ui::flow(ui::em(17));
        ui::label("facing", ui::quiet);
        for (const Shape::Property& facing : animations.shape.item->properties) {
            ImGui::SameLine();
            const bool has_frames = animations.value[animation_][facing.key].size() > 0;
            if (ui::toggle(facing.key + (has_frames ? " •" : ""), facing.key == facing_,
                           "facing " + facing.key)) {
                facing_ = facing.key;
            }
        }
    }

    Shelf shelf_{desk, "costumes", "costume"};
    Path path_;
    Json costume_;
    std::string image_;
    Vec sheet_;
    std::string animation_;
    std::string facing_ = "down";
    std::optional<Cropper> cropper_;
};

}  // namespace

std::unique_ptr<Section> costumes_section(Desk& desk) {
    return std::make_unique<Costumes>(desk);
}

}  // namespace stanze::editor
