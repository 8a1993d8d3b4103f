#include "frontends/editor/window/state/dialogs.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "frontends/editor/model/sentences.hpp"
#include "frontends/editor/window/toolkit/backend.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

namespace fs = std::filesystem;

fs::path last_folder;

// A FileBrowser is the dialog that chooses a file to import or, with no medium, a folder. It opens
// where it was last left.
class FileBrowser {
public:
    FileBrowser(EditorState& state, std::optional<Medium> medium,
                std::function<void(const std::string&)> then)
        : state_(&state), medium_(medium), then_(std::move(then)) {
        open(last_folder.empty() ? "." : last_folder);
    }

    bool operator()() {
        ui::text(medium_ ? "Choose a file, or drop it on the editor from your file manager."
                         : "Open the folder, or type its path.",
                 ui::muted);
        ui::line_field("path", typed_, ui::width_left());
        std::optional<fs::path> chosen = ui::is_entered() ? std::optional(typed_) : std::nullopt;
        {
            const ui::Pane pane("files", 0, ui::em(18));
            ui::rows(entries_.size(), [&](std::size_t position) {
                const auto& [is_file, name] = entries_[position];
                if (ui::row("file " + name, is_file ? name : name + '/', false,
                            is_file ? ui::plain : ui::cool)) {
                    chosen = last_folder / name;
                }
            });
        }
        ImGui::NewLine();
        if (std::error_code missing; chosen && fs::is_directory(*chosen, missing)) {
            open(*chosen);
        } else if (chosen && medium_) {
            if (const auto name = state_->import(*chosen)) {
                then_(*name);
                return true;
            }
        }
        if (!medium_) {
            if (ui::button("Take this folder", "confirm")) {
                then_(typed_);
                return true;
            }
            ImGui::SameLine();
        }
        return is_cancelled() || !state_->dropped.empty();
    }

private:
    void open(const fs::path& folder) {
        std::error_code unreadable;
        last_folder = fs::weakly_canonical(fs::absolute(folder, unreadable), unreadable);
        typed_ = last_folder;
        entries_ = {{false, ".."}};
        for (fs::directory_iterator entry(last_folder, unreadable); entry != end(entry);
             entry.increment(unreadable)) {
            const std::string name = entry->path().filename();
            const bool is_file = !entry->is_directory(unreadable);
            if (!name.starts_with('.') && (!is_file || (medium_ && medium_of(name) == medium_))) {
                entries_.emplace_back(is_file, name);
            }
        }
        std::ranges::sort(entries_);
    }

    EditorState* state_;
    std::optional<Medium> medium_;
    std::function<void(const std::string&)> then_;
    std::string typed_;
    std::vector<std::pair<bool, std::string>> entries_;
};

bool draw_dependents(EditorState& state, const std::vector<Mention>& dependents,
                     const char* title) {
    if (dependents.empty()) {
        return false;
    }
    ui::text(title);
    const float lines = std::min(8.0F, static_cast<float>(dependents.size())) + 0.6F;
    bool has_left = false;
    {
        const ui::Pane pane(title, 0, lines * ImGui::GetTextLineHeightWithSpacing());
        has_left = draw_mentions(state, dependents);
    }
    ImGui::NewLine();
    return has_left;
}

}  // namespace

bool is_cancelled(const std::string& words) {
    return ui::button(words) || keys::was_pressed(SDL_SCANCODE_ESCAPE);
}

void ask_to_rename(EditorState& state, const Name& name, const JsonPath& entry) {
    const auto draw = [&state, name, entry, typed = name.id, fault = std::string()]() mutable {
        ui::text(
            "An id is how the world refers to it. Every use changes with it, and saved games keep "
            "their progress.",
            ui::muted);
        if (ImGui::IsWindowAppearing()) {
            backend::focus_next();
        }
        ui::line_field("new id", typed, ui::width_left());
        const bool is_entered = ui::is_entered();
        ui::text(fault, ui::bad);
        if (ui::button("Rename", "confirm") || is_entered) {
            const Result<Json> root = renamed(state.names(), name, typed);
            if (root) {
                state.edit("Rename " + name.id, *root);
                if (entry.size() == 2) {
                    state.select(
                        {entry[0], (*root)[entry[0]].step_to(
                                       state.root()[entry[0]].find(entry[1]).value_or(0))});
                }
                return true;
            }
            fault = root.error();
        }
        ImGui::SameLine();
        return is_cancelled();
    };
    state.dialog = {"Rename " + name.id, draw};
}

void ask_to_delete(EditorState& state, const JsonPath& entry) {
    const std::string what = whereabouts_of(state.names(), entry);
    const auto erase = [&state, entry, what] {
        state.edit("Delete " + what, without_entry(state.names(), entry));
    };
    std::vector<Mention> going;
    std::vector<Mention> staying;
    for (const Mention& dependent : state.names().dependents_of(entry)) {
        auto& list = is_deleted_along(state.names(), dependent) ? going : staying;
        list.push_back(dependent);
    }
    if (going.empty() && staying.empty()) {
        erase();
        return;
    }
    const auto draw = [&state, erase, going, staying] {
        bool is_done = draw_dependents(state, going, "These go with it:");
        is_done |= draw_dependents(state, staying, "These depend on it, and will show as faults:");
        if (ui::button("Delete", "confirm")) {
            erase();
            is_done = true;
        }
        ImGui::SameLine();
        return is_cancelled() || is_done;
    };
    state.dialog = {"Delete " + what + '?', draw};
}

void ask_to_import(EditorState& state, Medium medium,
                   std::function<void(const std::string&)> then) {
    const char* other = medium == Medium::font ? "Import a typeface" : "Import a sound";
    state.dialog = {medium == Medium::image ? "Import an image" : other,
                    FileBrowser(state, medium, std::move(then))};
}

void ask_for_folder(EditorState& state, const std::string& title,
                    std::function<void(const fs::path&)> then) {
    state.dialog = {title, FileBrowser(state, std::nullopt, std::move(then))};
}

void show_uses(EditorState& state, const JsonPath& entry) {
    const auto draw = [&state, uses = state.names().dependents_of(entry)] {
        if (uses.empty()) {
            ui::text("Nothing names it yet.", ui::muted);
        }
        const bool has_left = draw_dependents(state, uses, "Click a use to go there.");
        return is_cancelled("Close") || has_left;
    };
    state.dialog = {"Where " + entry.back() + " is used", draw};
}

void show_report(EditorState& state, const std::string& title, const std::string& text) {
    state.dialog = {title, [text] {
                        ui::text(text);
                        return is_cancelled("Close");
                    }};
}

void draw_dialog(EditorState& state) {
    constexpr const char* id = "###dialog";
    if (!state.dialog) {
        return;
    }
    if (!ImGui::IsPopupOpen(id)) {
        ImGui::OpenPopup(id);
    }
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5, 0.5});
    ImGui::SetNextWindowSizeConstraints({ui::em(36), 0}, {ui::em(36), screen.y * 0.9F});
    if (ImGui::BeginPopupModal((state.dialog->title + id).c_str(), nullptr,
                               ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove)) {
        // The dialog may put another in its place while it is drawn.
        EditorState::Dialog dialog = std::move(*state.dialog);
        state.dialog.reset();
        if (dialog.draw()) {
            ImGui::CloseCurrentPopup();
        } else if (!state.dialog) {
            state.dialog = std::move(dialog);
        }
        ImGui::EndPopup();
    }
}

bool draw_mentions(EditorState& state, const std::vector<Mention>& mentions) {
    bool is_clicked = false;
    ui::rows(mentions.size(), [&](std::size_t position) {
        const JsonPath& path = mentions[position].path;
        const Shape* holder = shape_at(state.root(), parent_of(path));
        std::string words = whereabouts_of(state.names(), path);
        if (holder != nullptr && holder->has_forms() && holder->definition != "trigger") {
            words += ": " + wording_of(state.names(), *holder, state.root().at(parent_of(path)),
                                       parent_of(path));
        }
        if (ui::row(fmt::format("use {}", position), words, false, ui::cool)) {
            state.go_to(path);
            is_clicked = true;
        }
    });
    return is_clicked;
}

}  // namespace stanze::editor
