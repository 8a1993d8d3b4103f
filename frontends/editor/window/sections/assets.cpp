#include <algorithm>

#include <fmt/core.h>

#include "frontends/editor/window/sections/sections.hpp"
#include "frontends/editor/window/state/dialogs.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

// This section lists either the images or the sounds of the world's folder, with their uses.
class AssetSection final : public Section {
public:
    AssetSection(EditorState& state, Medium medium) : Section(state), medium_(medium) {}

    void draw() override {
        for (const std::string& file : state.dropped) {
            if (medium_of(file) == medium_) {
                selected_ = file;
            }
        }
        draw_files();
        const ui::Pane pane("preview");
        if (selected_.empty()) {
            ui::text("Drop files on the editor to import them.", ui::muted);
            return;
        }
        ui::heading(selected_);
        if (medium_ == Medium::image) {
            draw_image();
        } else {
            draw_player();
        }
        ImGui::Separator();
        const auto& uses = state.names().mentions_of(
            {medium_ == Medium::image ? "image" : "sound", "", selected_});
        ui::label(uses.empty() ? "It is not used yet." : "Where it is used", ui::muted);
        draw_mentions(state, uses);
    }

    void leave() override { play(""); }
    bool is_animating() const override { return !playing_.empty(); }

private:
    void draw_files() {
        const ui::Pane pane("files", ui::width_left() * 0.55F);
        if (ui::button("Import…", "import")) {
            ask_to_import(state, medium_, [this](const std::string& name) { selected_ = name; });
        }
        ImGui::SameLine();
        ui::line_field("find", typed_, std::min(ui::em(16), ui::width_left()), "Find");
        std::vector<std::string> files;
        std::ranges::copy_if(
            state.assets.files(medium_), std::back_inserter(files),
            [&](const std::string& file) { return ui::matches_search(typed_, file); });
        if (selected_.empty() && !files.empty()) {
            selected_ = files.front();
        }
        const ui::Pane list("entries", 0, 0, ui::Pane::Style::bare);
        for (const std::string& file : files) {
            const bool is_chosen = file == selected_;
            if (medium_ == Medium::image ? state.assets.draw_tile(file, ui::em(7), is_chosen)
                                         : ui::row("entry " + file, file, is_chosen)) {
                selected_ = file;
                play(playing_.empty() ? "" : file);
            }
        }
    }

    void draw_image() {
        state.assets.draw(selected_, ui::reserve({ui::width_left(), ui::width_left() * 0.6}));
        const auto& [texture, size, fault, remark] =
            state.assets.picture(selected_, AssetCache::thumbnail_pixels);
        ui::text(fault.empty() ? fmt::format("{} by {}", size.x, size.y) : fault,
                 fault.empty() ? ui::muted : ui::bad);
        if (!remark.empty()) {
            ui::text("It " + remark + '.', ui::accent);
            ui::test_id("undrawn parts");
        }
    }

    void draw_player() {
        if (ui::button(playing_.empty() ? "▶ Listen" : "■ Stop", "listen")) {
            play(playing_.empty() ? selected_ : "");
        }
        for (std::string& warning : state.ui_context.library.take_warnings()) {
            state.set_status(std::move(warning), true);
        }
    }

    void play(const std::string& file) { state.ui_context.mixer.play_song(playing_ = file); }

    Medium medium_;
    std::string typed_;
    std::string selected_;
    std::string playing_;
};

}  // namespace

const Tab images_tab{
    SectionId::images, "Images", make_section<AssetSection, Medium::image>,
    "These are the PNG, JPEG and SVG files in the world's folder. Importing copies a file there.\n"
    "The usual scene is 1280 by 600. If an SVG has parts that the window will not draw, such as "
    "text, you are told under its preview."};

const Tab sounds_tab{
    SectionId::sounds, "Sounds", make_section<AssetSection, Medium::sound>,
    "These are the sounds and songs in the world's folder. Importing copies a file there.\n"
    "A room's song is under Scene, in Rooms. Rules play sounds."};

}  // namespace stanze::editor
