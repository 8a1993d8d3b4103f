#include "frontends/editor/window/state/editor_state.hpp"

#include <algorithm>

#include <imgui_internal.h>

namespace stanze::editor {
namespace {

Page section_with(const Path& path) {
    static const std::map<std::string, Page> pages{
        {"rooms", Page::rooms},       {"things", Page::things}, {"characters", Page::characters},
        {"costumes", Page::costumes}, {"rules", Page::rules},   {"quests", Page::quests}};
    if (path.size() > 2 && path[0] == "characters" && path[2] == "dialogue") {
        return Page::dialogues;
    }
    return !path.empty() && pages.contains(path[0]) ? pages.at(path[0]) : Page::world;
}

}  // namespace

Desk::Desk(Project& project, SDL_Renderer& renderer)
    : project(project), renderer(renderer), findings_(checker_.findings()) {
    select({"rooms", root()["start"].text()});
}

bool Desk::has_faults(const Path& within) const {
    return std::ranges::any_of(findings().problems, [&](const Finding& finding) {
        return !finding.is_warning && is_within(finding.path, within);
    });
}

void Desk::edit(std::string what, Json root) {
    edit_.emplace(std::move(what), std::move(root));
}

void Desk::set(const Path& path, const Json& value) {
    const Shape* shape = shape_at(root(), path);
    const bool is_item = position_in(path.back()) != SIZE_MAX || shape == nullptr;
    edit((value ? "Change " : "Remove ") +
             (is_item ? std::string("an item") : label_of(path.back(), *shape)),
         value ? put(root(), path, value) : taken_out(root(), path));
}

void Desk::add(const std::string& what, const Added& added) {
    edit(what, added.root);
    select(added.path);
    reveal(added.path);
}

std::string Desk::selected(const std::string& collection) {
    const Json entries = root()[collection];
    const std::string& wished = selections_[collection];
    if (entries.size() == 0) {
        return "";
    }
    const bool was_last = entries.is(Json::Type::list) && !wished.empty();
    return entries.find(wished) ? wished : entries.step_to(was_last ? entries.size() - 1 : 0);
}

void Desk::go_to(const Path& path) {
    page = section_with(path);
    if (path.size() > 1) {
        select(path);
    }
    reveal(path);
    highlighted_ = path;
    highlight_until_ = ImGui::GetTime() + 2;
}

void Desk::reveal(Path path, bool is_for_typing) {
    revealed_ = std::move(path);
    wants_typing_ = is_for_typing;
    frames_to_reveal_ = 4;  // Panes need these to open and to learn their sizes.
}

bool Desk::is_highlighted(const Path& path) const {
    return ImGui::GetTime() < highlight_until_ && path == highlighted_;
}

std::optional<std::string> Desk::import(const std::filesystem::path& file) {
    std::optional<std::string> name;
    attempt([&] {
        name = project.import(file);
        set_status("Imported " + *name + '.');
        refresh_assets();
    });
    return name;
}

void Desk::set_status(std::string text, bool is_bad) {
    status = std::move(text);
    is_status_bad = is_bad;
}

bool Desk::attempt(const std::function<void()>& task) {
    try {
        task();
        return true;
    } catch (const std::runtime_error& failure) {
        set_status(failure.what(), true);
        return false;
    }
}

void Desk::begin_frame() {
    const bool are_assets_new = std::exchange(are_assets_stale_, false);
    assets.advance(are_assets_new);
    if (!checked_.is_same(root()) || are_assets_new) {
        checked_ = root();
        checker_.submit(project.manuscript());
    }
    findings_ = checker_.findings();
    for (std::string& notice : project.take_notices()) {
        set_status(std::move(notice));
    }
}

void Desk::end_frame() {
    const ImGuiID active = ImGui::GetActiveID();
    if (std::exchange(active_widget_, active) != active && active != 0) {
        project.history().end_gesture();
    }
    if (auto edit = std::exchange(edit_, std::nullopt)) {
        project.edit(std::move(edit->first), std::move(edit->second));
    }
    if (active == 0) {
        project.history().end_gesture();
    }
    frames_to_reveal_ = std::max(frames_to_reveal_ - 1, 0);
    if (frames_to_reveal_ == 0) {
        revealed_.clear();
        wants_typing_ = false;
    }
    dropped.clear();
}

bool Desk::is_animating() const {
    return frames_to_reveal_ > 0 || assets.is_busy() || ui_context.pictures.is_waiting() ||
           findings_ != checker_.findings();
}

}  // namespace stanze::editor
