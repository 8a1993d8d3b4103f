#include "frontends/editor/window/state/editor_state.hpp"

#include <algorithm>

#include <imgui_internal.h>

namespace stanze::editor {
namespace {

SectionId section_with(const JsonPath& path) {
    static const std::map<std::string, SectionId> sections{
        {"rooms", SectionId::rooms},           {"things", SectionId::things},
        {"characters", SectionId::characters}, {"costumes", SectionId::costumes},
        {"rules", SectionId::rules},           {"quests", SectionId::quests}};
    if (path.size() > 2 && path[0] == "characters" && path[2] == "dialogue") {
        return SectionId::dialogues;
    }
    return !path.empty() && sections.contains(path[0]) ? sections.at(path[0]) : SectionId::world;
}

}  // namespace

EditorState::EditorState(Project& project, SDL_Renderer& renderer)
    : project(project), renderer(renderer), findings_(checker_.findings()) {
    select({"rooms", root()["start"].text()});
}

bool EditorState::has_faults(const JsonPath& within) const {
    return std::ranges::any_of(findings().problems, [&](const Finding& finding) {
        return !finding.is_warning && is_within(finding.path, within);
    });
}

void EditorState::edit(std::string what, Json root) {
    edit_.emplace(std::move(what), std::move(root));
}

void EditorState::set(const JsonPath& path, const Json& value) {
    const Shape* shape = shape_at(root(), path);
    const bool is_item = position_in(path.back()) != SIZE_MAX || shape == nullptr;
    edit((value ? "Change " : "Remove ") +
             (is_item ? std::string("an item") : label_of(path.back(), *shape)),
         value ? put(root(), path, value) : taken_out(root(), path));
}

void EditorState::add(const std::string& what, const Added& added) {
    edit(what, added.root);
    select(added.path);
    reveal(added.path);
}

void EditorState::set_name(const JsonPath& entry, const std::string& name) {
    const Added named = with_name(names(), entry, name, project.earlier_versions());
    edit("Change Name", named.root);
    next_id_change_ = {entry.back(), named.path.back()};
    if (entry.size() == 2 && selected(entry.front()) == entry.back()) {
        select(named.path);
    }
}

void EditorState::follow_id(JsonPath& path) const {
    if (!path.empty() && !id_change_.first.empty() && path.back() == id_change_.first) {
        path.back() = id_change_.second;
    }
}

std::string EditorState::selected(const std::string& collection) {
    const Json entries = root()[collection];
    const std::string& wished = selections_[collection];
    if (entries.size() == 0) {
        return "";
    }
    const bool was_last = entries.is(Json::Type::list) && !wished.empty();
    return entries.find(wished) ? wished : entries.step_to(was_last ? entries.size() - 1 : 0);
}

void EditorState::go_to(const JsonPath& path) {
    section = section_with(path);
    if (path.size() > 1) {
        select(path);
    }
    reveal(path);
    highlighted_ = path;
    highlight_until_ = ImGui::GetTime() + 2;
}

void EditorState::reveal(JsonPath path, bool is_for_typing) {
    revealed_ = std::move(path);
    wants_typing_ = is_for_typing;
    frames_to_reveal_ = 4;  // Panes need these to open and to learn their sizes.
}

bool EditorState::is_highlighted(const JsonPath& path) const {
    return ImGui::GetTime() < highlight_until_ && path == highlighted_;
}

std::optional<std::string> EditorState::import(const std::filesystem::path& file) {
    std::optional<std::string> name;
    attempt([&] {
        name = project.import(file);
        set_status("Imported " + *name + '.');
        refresh_assets();
    });
    return name;
}

void EditorState::set_status(std::string text, bool is_bad) {
    status = std::move(text);
    is_status_bad = is_bad;
}

bool EditorState::attempt(const std::function<void()>& task) {
    try {
        task();
        return true;
    } catch (const std::runtime_error& failure) {
        set_status(failure.what(), true);
        return false;
    }
}

void EditorState::begin_frame() {
    const bool are_assets_new = std::exchange(are_assets_stale_, false);
    assets.advance(are_assets_new);
    if (!checked_.is_same(root()) || are_assets_new) {
        checked_ = root();
        checker_.submit(project.json_file());
    }
    findings_ = checker_.findings();
    for (std::string& notice : project.take_notices()) {
        set_status(std::move(notice));
    }
}

void EditorState::end_frame() {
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
    id_change_ = std::exchange(next_id_change_, {});
    dropped.clear();
}

bool EditorState::is_animating() const {
    return frames_to_reveal_ > 0 || assets.is_busy() || ui_context.pictures.is_waiting() ||
           findings_ != checker_.findings();
}

}  // namespace stanze::editor
