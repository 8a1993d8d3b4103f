#include <algorithm>

#include <fmt/core.h>

#include "frontends/editor/model/text/json_edits.hpp"
#include "frontends/editor/window/forms/form.hpp"
#include "frontends/editor/window/sections/cropper.hpp"
#include "frontends/editor/window/sections/entry_list.hpp"
#include "frontends/editor/window/sections/sections.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

constexpr int most_frames_shown = 1024;

// This section shows a costume's sprite sheet, and the timeline of one of its animations.
class CostumeSection final : public Section {
public:
    using Section::Section;

    void draw() override {
        const JsonPath path = list_.draw();
        if (path.empty()) {
            return;
        }
        load(path);
        {
            const ui::Pane pane("sheet", -ui::em(24), 0, ui::Pane::Style::fixed);
            draw_sheet();
            draw_timeline();
        }
        const ui::Pane pane("form");
        draw_title(state, path);
        draw_form(state, Field::at(state.root(), path), {"animations"});
        const Json portraits = costume_["portraits"];
        for (const auto& portrait : portraits.items()) {
            ImGui::PushID(portrait.get());
            if (state.assets.draw_tile(portrait->value.text(), ui::em(6.5), false)) {
                state.go_to(path / "portraits" / portrait->key);
            }
            ImGui::PopID();
        }
        draw_uses(state, path);
    }

    bool is_animating() const override { return frames().size() > 1; }

private:
    JsonPath frames_path() const { return path_ / "animations" / animation_ / facing_; }
    Json frames() const { return costume_["animations"][animation_][facing_]; }
    Box frame_box(const Json& frame) const {
        return FrameGrid::of(costume_, sheet_)
            .box_of(static_cast<int>(std::clamp(frame.number(), 0.0, 1e4)), sheet_);
    }

    void add_frame(double index) {
        state.edit("Add a frame", appended(state.root(), frames_path(), Json::of(index)));
    }

    void load(const JsonPath& path) {
        path_ = path;
        costume_ = state.root().at(path);
        image_ = costume_["image"].text();
        sheet_ = state.assets.picture(image_, AssetCache::sheet_pixels).size;
        if (cropper_ && cropper_->costume() != path) {
            cropper_.reset();
        }
        if (const JsonPath& shown = state.revealed();
            is_within(shown, path / "animations") && shown.size() > 3) {
            animation_ = shown[3];
        }
        if (const Json all = costume_["animations"]; !all[animation_]) {
            animation_ = all.size() > 0 ? all.step_to(0) : "stand";
        }
        if (!state.dropped.empty() && medium_of(state.dropped.back()) == Medium::image) {
            state.set(path / "image", Json::of(state.dropped.back()));
        }
    }

    void draw_sheet() {
        if (!cropper_) {
            if (ui::button("Crop into frames…", "crop", sheet_.x > 0)) {
                cropper_.emplace(state, path_, sheet_);
            }
            ImGui::SameLine();
            ui::label(sheet_.x > 0 ? "Click a frame to put it on the timeline."
                                   : "Choose its image at the right.",
                      ui::muted);
        } else if (!cropper_->draw_controls()) {
            cropper_.reset();
        }
        const Vec room = ui::space_left() - Vec{0, ui::em(12)};
        const Box box = ui::next_box({std::max(room.x, 1.0), std::max(room.y, 1.0)});
        ImGui::InvisibleButton("sheet", ui::im(box.size()));
        if (sheet_.x > 0) {
            const Box shown = state.assets.draw(image_, box, Box::at({}, sheet_));
            ui::test_id("sheet", shown);
            if (cropper_) {
                cropper_->follow_pointer(shown);
            }
            draw_grid(cropper_ ? cropper_->grid() : FrameGrid::of(costume_, sheet_), shown);
        }
    }

    void draw_grid(const FrameGrid& grid, const Box& shown) {
        const double scale = shown.width / sheet_.x;
        const auto [columns, rows] = grid.extent(sheet_);
        for (int index = 0; index < std::min(columns * rows, most_frames_shown); ++index) {
            const Box part = grid.box_of(index, sheet_);
            const Box cell = Box::at(shown.corner() + (part.corner() * scale), part.size() * scale);
            const bool is_pointed =
                !cropper_ && ImGui::IsItemHovered() && cell.contains(ui::pointer());
            ui::draw_frame(is_pointed ? cell.grown(-2) : cell,
                           is_pointed || cropper_ ? ui::accent : ui::raised);
            ui::test_id(fmt::format("frame {}", index), cell);
            if (is_pointed && ImGui::IsItemClicked()) {
                add_frame(index);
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
        const Box preview = ui::reserve({ui::em(6), ui::em(7)});
        if (sheet_.x > 0) {
            state.assets.draw(image_, preview, frame_box(all[playing]));
        }
        ImGui::SameLine();
        const ui::Pane pane("timeline", 0, 0, ui::Pane::Style::bare);
        for (std::size_t position = 0; position < all.size() && sheet_.x > 0; ++position) {
            const std::string name = fmt::format("beat {}", position);
            const bool is_clicked = state.assets.draw_frame_tile(
                name, image_, frame_box(all[position]), size, position == playing);
            let_drag(position);
            ui::popup(name, is_clicked,
                      [&] { offer_item_actions(state, frames_path() / position); });
        }
        if (const auto frame =
                ui::add_menu("add frame", "+ Frame", {[this] { return frame_numbers(); }})) {
            add_frame(static_cast<double>(position_in(*frame)));
        }
    }

    std::vector<LabelledId> frame_numbers() const {
        const auto [columns, rows] = FrameGrid::of(costume_, sheet_).extent(sheet_);
        std::vector<LabelledId> numbers(
            static_cast<std::size_t>(std::min(columns * rows, most_frames_shown)));
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            numbers[index] = {std::to_string(index), std::to_string(index)};
        }
        return numbers;
    }

    void let_drag(std::size_t position) {
        if (ImGui::BeginDragDropSource()) {
            ImGui::SetDragDropPayload("beat", &position, sizeof position);
            ui::label("Drop it where it belongs");
            ImGui::EndDragDropSource();
        }
        if (ImGui::BeginDragDropTarget()) {
            if (const ImGuiPayload* beat = ImGui::AcceptDragDropPayload("beat")) {
                const std::size_t from = *static_cast<const std::size_t*>(beat->Data);
                state.edit("Move a frame", moved(state.root(), frames_path() / from, position));
            }
            ImGui::EndDragDropTarget();
        }
    }

    void draw_tracks() {
        const Field animations = Field::at(state.root(), path_ / "animations");
        ui::label("Animation", ui::muted);
        ImGui::SameLine();
        ui::Choices choices =
            choices_for(state, *animations.shape.key, animations.path / animation_);
        choices.all = [&, usual = choices.all] {
            std::vector<LabelledId> all = usual();
            for (const auto& item : animations.value.items()) {
                std::erase_if(all, [&](const LabelledId& any) { return any.id == item->key; });
                all.push_back({item->key, item->key});
            }
            return all;
        };
        if (const auto chosen = ui::dropdown("animation", animation_, ui::em(7), choices)) {
            state.add("Add " + *chosen, with_new_entry(state.names(), animations.path, *chosen));
        }
        ImGui::SameLine();
        draw_item_button(state, animations.path / animation_, "≡");
        ui::same_line_if_fits(ui::em(17));
        ui::label("facing", ui::muted);
        for (const Shape::Property& facing : animations.shape.item->properties) {
            ImGui::SameLine();
            const bool has_frames = animations.value[animation_][facing.key].size() > 0;
            if (ui::toggle(facing.key + (has_frames ? " •" : ""), facing.key == facing_,
                           "facing " + facing.key)) {
                facing_ = facing.key;
            }
        }
    }

    EntryList list_{state, "costumes", "costume",
                    "A costume is a sheet of frames that a character or a player wears. With none, "
                    "they get a stock figure. Name one at the left."};
    JsonPath path_;
    Json costume_;
    std::string image_;
    Vec sheet_;
    std::string animation_;
    std::string facing_ = "down";
    std::optional<Cropper> cropper_;
};

}  // namespace

const Tab costumes_tab{
    SectionId::costumes, "Costumes", make_section<CostumeSection>,
    "Choose a sprite sheet as the image, and crop it into frames. If it has margins or gaps, "
    "cropping makes a copy without them.\n"
    "Choose an animation and a facing, and click frames to put them on the timeline. Drag them to "
    "change their order. A missing side is the other one mirrored.\n"
    "A portrait shows in conversations. Its name is the expression that a line asks for."};

}  // namespace stanze::editor
