#include "frontends/editor/window/toolkit/inputs.hpp"

#include <algorithm>

#include <imgui.h>
#include <imgui_stdlib.h>

#include "frontends/editor/window/toolkit/backend.hpp"
#include "frontends/editor/window/toolkit/stand_ins.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"
#include "schema/text/text.hpp"

namespace stanze::editor::ui {
namespace {

// ImGui's fields do not wrap. So in a prose field every "\n" is ours, and the author's are these.
constexpr const char* hard_break = "↵";

std::string wrapped(std::string_view flat, float width) {
    const float scale = ImGui::GetFontSize() / ImGui::GetFont()->FontSize;
    std::string lines;
    while (!flat.empty()) {
        const std::size_t hard = flat.find(hard_break);
        const std::string_view paragraph = flat.substr(
            0, hard == std::string_view::npos ? hard : hard + std::string_view(hard_break).size());
        const char* end = ImGui::GetFont()->CalcWordWrapPositionA(scale, paragraph.begin(),
                                                                  paragraph.end(), width);
        auto length =
            std::min(paragraph.find_first_not_of(' ', end - paragraph.begin()), paragraph.size());
        length = length == 0 ? paragraph.size() : length;
        lines += flat.substr(0, length);
        flat.remove_prefix(length);
        lines += flat.empty() && !lines.ends_with(hard_break) ? "" : "\n";
    }
    return lines;
}

std::string flattened(std::string lines) {
    std::erase(lines, '\n');
    return lines;
}

int rewrap(ImGuiInputTextCallbackData* field) {
    if (field->EventFlag == ImGuiInputTextFlags_CallbackCharFilter) {
        field->EventChar = field->EventChar == '\n' ? u'↵' : field->EventChar;
        return 0;
    }
    const std::string old(field->Buf, static_cast<std::size_t>(field->BufTextLen));
    const std::string lines = wrapped(flattened(old), *static_cast<float*>(field->UserData));
    if (lines == old) {
        return 0;
    }
    auto letters = flattened(old.substr(0, static_cast<std::size_t>(field->CursorPos))).size();
    std::size_t cursor = 0;
    for (; letters > 0; ++cursor) {
        letters -= lines[cursor] == '\n' ? 0 : 1;
    }
    // Who has rubbed out one of our breaks is at the end of the line before.
    cursor += lines[cursor] == '\n' && !keys::is_down(SDL_SCANCODE_BACKSPACE) ? 1 : 0;
    if (lines.size() < static_cast<std::size_t>(field->BufSize)) {
        field->DeleteChars(0, field->BufTextLen);
        field->InsertChars(0, lines.c_str());
        field->CursorPos = field->SelectionStart = field->SelectionEnd = static_cast<int>(cursor);
    }
    return 0;
}

std::optional<std::string> choose_among(const Choices& choices) {
    static std::string typed;
    static std::vector<Candidate> all;
    static std::size_t marked = 0;  // The row that Enter takes, from 1. With 0 there is none.
    if (ImGui::IsWindowAppearing()) {
        marked = 0;
        typed.clear();
        all = choices.all();
        backend::focus_next();
    }
    if (line_field("find", typed, em(17),
                   choices.takes_any ? "Choose, or type a new one" : "Type to find")) {
        marked = typed.empty() ? 0 : 1;
    }
    std::vector<Candidate> found;
    std::ranges::copy_if(all, std::back_inserter(found), [&](const Candidate& candidate) {
        return is_sought(typed, candidate.label + ' ' + candidate.id);
    });
    if (const std::string id = text::single_line(typed); choices.takes_any && !id.empty()) {
        std::erase_if(found, [&](const Candidate& candidate) { return candidate.id == id; });
        found.insert(found.begin(), {id, id});
    }
    const std::size_t was_marked = marked;
    if (ImGui::IsItemActive()) {
        keep_keyboard();
        marked += keys::was_pressed(SDL_SCANCODE_DOWN, true) ? 1 : 0;
        marked -= keys::was_pressed(SDL_SCANCODE_UP, true) && marked > 1 ? 1 : 0;
    }
    marked = std::min(marked, found.size());
    std::optional<std::string> chosen;
    if (is_entered() && marked > 0) {
        chosen = found[marked - 1].id;
    }
    const auto draw_row = [&](std::size_t position) {
        if (row("choice " + found[position].id, found[position].label, position + 1 == marked)) {
            chosen = found[position].id;
        }
    };
    rows(found.size(), draw_row, marked != was_marked && marked > 0 ? marked - 1 : SIZE_MAX);
    if (found.empty() && !choices.takes_any) {
        text(all.empty() ? "The world has none yet." : "None is called that.", quiet);
    }
    if (chosen || keys::was_pressed(SDL_SCANCODE_ESCAPE)) {
        ImGui::CloseCurrentPopup();
    }
    return chosen;
}

std::string hidden(std::string_view name) {
    return "###" + std::string(name);
}

}  // namespace

bool line_field(std::string_view name, std::string& value, float width, const char* hint) {
    std::string buffer = with_stand_ins(value);
    ImGui::SetNextItemWidth(width);
    const bool has_changed = ImGui::InputTextWithHint(hidden(name).c_str(), hint, &buffer,
                                                      ImGuiInputTextFlags_NoUndoRedo);
    landmark(name);
    value = has_changed ? without_stand_ins(buffer) : value;
    return has_changed;
}

bool is_entered() {
    return ImGui::IsItemDeactivated() &&
           (keys::was_pressed(SDL_SCANCODE_RETURN) || keys::was_pressed(SDL_SCANCODE_KP_ENTER));
}

bool prose_field(std::string_view name, std::string& value, float width) {
    constexpr std::size_t room_to_type = 4096;
    float wrap_width = width - em(1.6);
    std::string buffer = wrapped(text::filled(with_stand_ins(value), "\n", hard_break), wrap_width);
    const auto lines = static_cast<float>(std::ranges::count(buffer, '\n') + 1);
    buffer.reserve(buffer.size() + room_to_type);
    ImGui::InputTextMultiline(
        hidden(name).c_str(), &buffer,
        {width, (lines * ImGui::GetTextLineHeight()) + (2 * ImGui::GetStyle().FramePadding.y)},
        ImGuiInputTextFlags_CallbackAlways | ImGuiInputTextFlags_CallbackCharFilter |
            ImGuiInputTextFlags_NoUndoRedo | ImGuiInputTextFlags_NoHorizontalScroll,
        rewrap, &wrap_width);
    landmark(name);
    const std::string typed = without_stand_ins(text::filled(flattened(buffer), hard_break, "\n"));
    return ImGui::IsItemEdited() && std::exchange(value, typed) != typed;
}

std::optional<std::string> chooser(std::string_view name, const std::string& shown, float width,
                                   const Choices& choices) {
    ImGui::SetNextItemWidth(width);
    const Box box = Box::at(from_im(ImGui::GetCursorScreenPos()), {width, ImGui::GetFrameHeight()});
    landmark(name, box);
    ImGui::SetNextWindowSizeConstraints({}, {FLT_MAX, em(24)});
    if (!ImGui::BeginCombo(hidden(name).c_str(), shortened(shown, width - em(2.2)).c_str())) {
        return std::nullopt;
    }
    auto chosen = choose_among(choices);
    ImGui::EndCombo();
    return chosen;
}

std::optional<std::string> adder(std::string_view name, const std::string& words,
                                 const Choices& choices) {
    if (quiet_button(words, name)) {
        ImGui::OpenPopup(hidden(name).c_str());
    }
    ImGui::SetNextWindowSizeConstraints({}, {FLT_MAX, em(24)});
    if (!ImGui::BeginPopup(hidden(name).c_str())) {
        return std::nullopt;
    }
    auto chosen = choose_among(choices);
    ImGui::EndPopup();
    return chosen;
}

bool is_sought(std::string_view typed, std::string_view text) {
    if (typed.empty()) {
        return true;
    }
    const std::string whole = text::folded(text);
    return std::ranges::all_of(text::words(typed), [&](const std::string& word) {
        return whole.find(word) != std::string::npos;
    });
}

}  // namespace stanze::editor::ui
