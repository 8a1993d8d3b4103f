#include "frontends/editor/window/toolkit/widgets.hpp"

#include "schema/text/text.hpp"

namespace stanze::editor::ui {
namespace {

std::string with_id(const std::string& words, std::string_view name) {
    return text::filled(words, "##", "# #") + "###" + std::string(name.empty() ? words : name);
}

void write(std::string_view words, Colour colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, im(colour));
    ImGui::TextUnformatted(words.begin(), words.end());
    ImGui::PopStyleColor();
}

}  // namespace

void text(std::string_view words, Colour colour) {
    ImGui::PushTextWrapPos();
    write(words.empty() ? " " : words, colour);
    ImGui::PopTextWrapPos();
}

void label(std::string_view words, Colour colour) {
    ImGui::AlignTextToFramePadding();
    write(words.empty() ? " " : words, colour);
}

void heading(std::string_view words) {
    ImGui::PushFont(fonts.heading);
    text(words, accent);
    ImGui::PopFont();
}

void title(std::string_view words, float spare_width) {
    ImGui::AlignTextToFramePadding();
    ImGui::PushFont(fonts.heading);
    const std::string shown = shortened(words, width_left() - spare_width);
    write(shown.empty() ? " " : shown, accent);
    ImGui::PopFont();
    tooltip(shown == words ? "" : words);
}

void tooltip(std::string_view words) {
    if (!words.empty() && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) &&
        !ImGui::IsAnyItemActive()) {
        ImGui::BeginTooltip();
        ImGui::PushTextWrapPos(em(26));
        write(words, plain);
        ImGui::PopTextWrapPos();
        ImGui::EndTooltip();
    }
}

bool button(const std::string& words, std::string_view name, bool is_enabled) {
    ImGui::BeginDisabled(!is_enabled);
    ImGui::PushStyleVar(ImGuiStyleVar_FrameRounding, em(0.25));
    const bool is_clicked = ImGui::Button(with_id(words, name).c_str());
    ImGui::PopStyleVar();
    ImGui::EndDisabled();
    test_id(name.empty() ? words : name);
    return is_clicked;
}

bool flat_button(const std::string& words, std::string_view name) {
    ImGui::PushStyleColor(ImGuiCol_Button, 0U);
    ImGui::PushStyleColor(ImGuiCol_Text, im(cool));
    const bool is_clicked = button(words, name);
    ImGui::PopStyleColor(2);
    return is_clicked;
}

bool toggle(const std::string& words, bool is_on, std::string_view name) {
    ImGui::PushStyleColor(ImGuiCol_Button, im(is_on ? accent : raised));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, im(is_on ? accent : rim));
    ImGui::PushStyleColor(ImGuiCol_Text, im(is_on ? background : plain));
    const bool is_clicked = button(words, name);
    ImGui::PopStyleColor(3);
    return is_clicked;
}

bool checkbox(std::string_view words, bool& is_on, std::string_view name) {
    const bool has_changed = ImGui::Checkbox(with_id(std::string(words), name).c_str(), &is_on);
    test_id(name.empty() ? words : name);
    return has_changed;
}

bool menu_item(const std::string& words, bool is_enabled) {
    const bool is_chosen = ImGui::MenuItem(words.c_str(), nullptr, false, is_enabled);
    test_id("menu " + words);
    return is_chosen;
}

bool fold(const std::string& words, bool is_open_at_first) {
    const bool is_open = ImGui::CollapsingHeader(
        words.c_str(), is_open_at_first ? ImGuiTreeNodeFlags_DefaultOpen : 0);
    test_id("fold " + words.substr(words.rfind('#') + 1));
    return is_open;
}

void popup(const std::string& name, bool opens, const std::function<void()>& draw) {
    if (opens) {
        ImGui::OpenPopup(name.c_str());
    }
    if (ImGui::BeginPopup(name.c_str())) {
        draw();
        ImGui::EndPopup();
    }
}

void menu_button(const std::string& words, const std::string& name,
                 const std::function<void()>& draw) {
    popup(name, flat_button(words, name), draw);
}

void notice(std::string_view words) {
    const Pane pane("notice");
    text(words, muted);
}

bool row(std::string_view name, std::string_view words, bool is_chosen, Colour colour,
         float width) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const std::string shown = shortened(words, width > 0 ? width : width_left());
    const bool is_clicked = ImGui::Selectable(with_id("", name).c_str(), is_chosen, 0, {width, 0});
    test_id(name);
    ImGui::GetWindowDrawList()->AddText(corner, im(is_chosen ? accent : colour), shown.c_str());
    tooltip(shown == words ? "" : words);
    return is_clicked;
}

void rows(std::size_t count, const std::function<void(std::size_t)>& draw, std::size_t shown) {
    const float height = ImGui::GetTextLineHeightWithSpacing();
    if (const float y =
            ImGui::GetCursorPosY() + (height * static_cast<float>(shown)) - ImGui::GetScrollY();
        shown < count && (y < 0 || y + height > ImGui::GetWindowHeight())) {
        ImGui::SetScrollFromPosY(y);
    }
    ImGuiListClipper clipper;
    for (clipper.Begin(static_cast<int>(count), height); clipper.Step();) {
        for (int position = clipper.DisplayStart; position < clipper.DisplayEnd; ++position) {
            ImGui::PushID(position);
            draw(static_cast<std::size_t>(position));
            ImGui::PopID();
        }
    }
}

void same_line_if_fits(float width) {
    ImGui::SameLine();
    if (width_left() < width) {
        ImGui::NewLine();
    }
}

float width_of(std::string_view words) {
    return words.empty() ? 0 : ImGui::CalcTextSize(words.begin(), words.end()).x;
}

float width_left() {
    return ImGui::GetContentRegionAvail().x;
}

Vec space_left() {
    return from_im(ImGui::GetContentRegionAvail());
}

Box next_box(Vec size) {
    return Box::at(from_im(ImGui::GetCursorScreenPos()), size);
}

Box reserve(Vec size) {
    const Box box = next_box(size);
    ImGui::Dummy(im(size));
    return box;
}

bool is_pressed(SDL_Scancode key, bool repeats) {
    return !ImGui::GetIO().WantTextInput && keys::was_pressed(key, repeats);
}

bool is_control_down() {
    return ImGui::GetIO().KeyCtrl;
}

void keep_keyboard() {
    ImGui::GetIO().ConfigFlags &= ~ImGuiConfigFlags_NavEnableKeyboard;
}

std::string shortened(std::string_view words, float width) {
    words = words.substr(0, words.find('\n'));
    if (words.empty()) {
        return "";
    }
    const auto end_within = [&](float most) {
        const char* end = nullptr;
        ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), most, 0, words.begin(), words.end(),
                                        &end);
        return end;
    };
    return end_within(width + 1) == words.end()
               ? std::string(words)
               : std::string(words.begin(), end_within(width - em(1))) + "…";
}

Pane::Pane(const char* name, float width, float height, Style style) {
    const bool has_margin = style == Style::panel || style == Style::fixed;
    const bool scrolls = style == Style::panel || style == Style::bare;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, has_margin               ? im(panel)
                                            : style == Style::canvas ? im(background)
                                                                     : 0);
    ImGui::BeginChild(
        name, {width, height}, false,
        ImGuiWindowFlags_NavFlattened | (has_margin ? ImGuiWindowFlags_AlwaysUseWindowPadding : 0) |
            (scrolls ? 0 : ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse));
    ImGui::PopStyleColor();
}

Pane::~Pane() {
    ImGui::EndChild();
    ImGui::SameLine();
}

Indent::Indent() : top_(ImGui::GetCursorScreenPos()) {
    ImGui::Indent();
}

Indent::~Indent() {
    ImGui::Unindent();
    const float x = top_.x + em(0.3);
    if (const float bottom = ImGui::GetCursorScreenPos().y - em(0.4); bottom > top_.y) {
        ImGui::GetWindowDrawList()->AddRectFilled({x, top_.y}, {x + em(0.12), bottom}, im(raised));
    }
}

}  // namespace stanze::editor::ui
