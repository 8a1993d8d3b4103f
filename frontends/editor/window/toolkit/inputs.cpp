#include "frontends/editor/window/toolkit/inputs.hpp"

#include <algorithm>

#include <imgui.h>
#include <imgui_stdlib.h>

#include "frontends/editor/model/choices.hpp"
#include "frontends/editor/window/toolkit/backend.hpp"
#include "frontends/editor/window/toolkit/wide_characters.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"
#include "schema/text/text.hpp"

namespace stanze::editor::ui {
namespace {

// ImGui's fields do not wrap. So every "\n" in a prose field is put there by the wrapping, and the
// author's own line breaks show as this sign.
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
    // After Backspace over a wrapped line's end, the cursor stays at the end of the line before.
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
    static std::vector<LabelledId> all;
    static float width = 0;
    static std::size_t marked = 0;  // Enter takes this row, counted from 1. With 0 there is none.
    if (ImGui::IsWindowAppearing()) {
        marked = 0;
        typed.clear();
        all = choices.all();
        width = em(17);
        for (const LabelledId& choice : all) {
            width = std::max(width, std::min(width_of(choice.label), em(36)));
        }
        backend::focus_next();
    }
    if (line_field("find", typed, width,
                   choices.takes_any ? "Choose, or type a new one" : "Type to find")) {
        marked = typed.empty() ? 0 : 1;
    }
    std::vector<LabelledId> found;
    std::ranges::copy_if(all, std::back_inserter(found), [&](const LabelledId& candidate) {
        return matches_search(typed, candidate.label + ' ' + candidate.id);
    });
    found = ranked(std::move(found), typed, choices.takes_any);
    const std::size_t was_marked = marked;
    if (ImGui::IsItemActive()) {
        keep_keyboard();
        if (keys::was_pressed(SDL_SCANCODE_DOWN, true)) {
            ++marked;
        } else if (keys::was_pressed(SDL_SCANCODE_UP, true) && marked > 1) {
            --marked;
        }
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
        text(all.empty() ? "The world has none yet." : "None is called that.", muted);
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
    std::string buffer = escape_wide(value);
    ImGui::SetNextItemWidth(width);
    const bool has_changed = ImGui::InputTextWithHint(hidden(name).c_str(), hint, &buffer,
                                                      ImGuiInputTextFlags_NoUndoRedo);
    test_id(name);
    if (has_changed) {
        value = unescape_wide(buffer);
    }
    return has_changed;
}

bool is_entered() {
    return ImGui::IsItemDeactivated() &&
           (keys::was_pressed(SDL_SCANCODE_RETURN) || keys::was_pressed(SDL_SCANCODE_KP_ENTER));
}

bool prose_field(std::string_view name, std::string& value, float width) {
    constexpr std::size_t spare_bytes = 4096;
    float wrap_width = width - em(1.6);
    std::string buffer = wrapped(text::filled(escape_wide(value), "\n", hard_break), wrap_width);
    const auto lines = static_cast<float>(std::ranges::count(buffer, '\n') + 1);
    buffer.reserve(buffer.size() + spare_bytes);
    ImGui::InputTextMultiline(
        hidden(name).c_str(), &buffer,
        {width, (lines * ImGui::GetTextLineHeight()) + (2 * ImGui::GetStyle().FramePadding.y)},
        ImGuiInputTextFlags_CallbackAlways | ImGuiInputTextFlags_CallbackCharFilter |
            ImGuiInputTextFlags_NoUndoRedo | ImGuiInputTextFlags_NoHorizontalScroll,
        rewrap, &wrap_width);
    test_id(name);
    const std::string typed = unescape_wide(text::filled(flattened(buffer), hard_break, "\n"));
    return ImGui::IsItemEdited() && std::exchange(value, typed) != typed;
}

std::optional<std::string> dropdown(std::string_view name, const std::string& shown, float width,
                                    const Choices& choices) {
    ImGui::SetNextItemWidth(width);
    test_id(name, next_box({width, ImGui::GetFrameHeight()}));
    ImGui::SetNextWindowSizeConstraints({}, {FLT_MAX, em(24)});
    if (!ImGui::BeginCombo(hidden(name).c_str(), shortened(shown, width - em(2.2)).c_str())) {
        return std::nullopt;
    }
    auto chosen = choose_among(choices);
    ImGui::EndCombo();
    return chosen;
}

std::optional<std::string> add_menu(std::string_view name, const std::string& words,
                                    const Choices& choices) {
    std::optional<std::string> chosen;
    const bool opens = flat_button(words, name);
    ImGui::SetNextWindowSizeConstraints({}, {FLT_MAX, em(24)});
    popup(hidden(name), opens, [&] { chosen = choose_among(choices); });
    return chosen;
}

std::optional<std::string> context_menu(std::string_view name, const Choices& choices) {
    std::optional<std::string> chosen;
    const bool opens = ImGui::IsItemClicked(ImGuiMouseButton_Right);
    ImGui::SetNextWindowSizeConstraints({}, {FLT_MAX, em(24)});
    popup(hidden(name), opens, [&] { chosen = choose_among(choices); });
    return chosen;
}

bool matches_search(std::string_view typed, std::string_view text) {
    if (typed.empty()) {
        return true;
    }
    const std::string whole = text::folded(text);
    return std::ranges::all_of(text::words(typed), [&](const std::string& word) {
        return whole.find(word) != std::string::npos;
    });
}

}  // namespace stanze::editor::ui
