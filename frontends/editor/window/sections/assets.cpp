#include <algorithm>

#include <fmt/core.h>

#include "frontends/editor/window/dialogs.hpp"
#include "frontends/editor/window/media/tiles.hpp"
#include "frontends/editor/window/sections/sections.hpp"
#include "frontends/editor/window/toolkit/inputs.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

class Assets final : public Section {
public:
    Assets(Desk& desk, Medium medium) : Section(desk), medium_(medium) {}

    void draw() override {
        for (const std::string& file : desk.dropped) {
            selected_ = medium_of(file) == medium_ ? file : selected_;
        }
        draw_files();
        const ui::Pane pane("preview");
        if (selected_.empty()) {
            ui::text("Drop files on the editor to import them.", ui::quiet);
            return;
        }
        ui::heading(selected_);
        medium_ == Medium::image ? draw_image() : draw_player();
        ImGui::Separator();
        const auto& uses =
            desk.names().mentions_of({medium_ == Medium::image ? "image" : "sound", "", selected_});
        ui::label(uses.empty() ? "It is not used yet." : "Where it is used", ui::quiet);
        draw_mentions(desk, uses);
    }

    void leave() override { play(""); }
    bool is_moving() const override { return !playing_.empty(); }

private:
    void draw_files() {
        const ui::Pane pane("files", ui::room_left() * 0.55F);
        if (ui::button("Import…", "import")) {
            ask_to_import(desk, medium_, [this](const std::string& name) { selected_ = name; });
        }
        ImGui::SameLine();
        ui::line_field("find", typed_, std::min(ui::em(16), ui::room_left()), "Find");
        std::vector<std::string> files;
        std::ranges::copy_if(desk.gallery.files(medium_), std::back_inserter(files),
                             [&](const std::string& file) { return ui::is_sought(typed_, file); });
        selected_ = selected_.empty() && !files.empty() ? files.front() : selected_;
        const ui::Pane list("entries", 0, 0, ui::Pane::Style::bare);
        for (const std::string& file : files) {
            const bool is_chosen = file == selected_;
            if (medium_ == Medium::image ? draw_tile(desk.gallery, file, ui::em(7), is_chosen)
                                         : ui::row("entry " + file, file, is_chosen)) {
                selected_ = file;
                play(playing_.empty() ? "" : file);
            }
        }
    }

    void draw_image() {
        const Box box = Box::at(ui::from_im(ImGui::GetCursorScreenPos()),
                                {ui::room_left(), ui::room_left() * 0.6});
        ImGui::Dummy(ui::im(box.size()));
        desk.gallery.draw(selected_, box);
        const auto& [texture, size, fault] =
            desk.gallery.picture(selected_, Gallery::thumbnail_pixels);
        ui::text(fault.empty() ? fmt::format("{} by {}", size.x, size.y) : fault,
                 fault.empty() ? ui::quiet : ui::bad);
    }

    void draw_player() {
        if (ui::button(playing_.empty() ? "▶ Listen" : "■ Stop", "listen")) {
            play(playing_.empty() ? selected_ : "");
        }
        for (std::string& warning : desk.studio.library.take_warnings()) {
            desk.say(std::move(warning), true);
        }
    }

    void play(const std::string& file) { desk.studio.mixer.play_song(playing_ = file); }

    Medium medium_;
    std::string typed_;
    std::string selected_;
    std::string playing_;
};

}  // namespace

std::unique_ptr<Section> images_section(Desk& desk) {
    return std::make_unique<Assets>(desk, Medium::image);
}

std::unique_ptr<Section> sounds_section(Desk& desk) {
    return std::make_unique<Assets>(desk, Medium::sound);
}

}  // namespace stanze::editor
