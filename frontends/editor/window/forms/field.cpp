#include "frontends/editor/window/forms/field.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/core.h>

#include "frontends/editor/model/choices.hpp"
#include "frontends/editor/model/placeholders.hpp"
#include "frontends/editor/model/sentences.hpp"
#include "frontends/editor/model/text/json_edits.hpp"
#include "frontends/editor/model/text/json_file.hpp"
#include "frontends/editor/window/state/dialogs.hpp"
#include "frontends/editor/window/toolkit/backend.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"
#include "schema/text/text.hpp"

namespace stanze::editor {
namespace {

using Type = Shape::Type;

constexpr const char* nothing = "—";
constexpr const char* by_import = "\n";  // No file has this name.

bool is_number(const Shape& shape) {
    return shape.type == Type::integer || shape.type == Type::number;
}

bool is_pair(const Shape& shape) {
    return shape.most_items == 2 && is_number(*shape_within(shape, "0"));
}

bool is_reference(const Shape& shape) {
    return !shape.names.empty() || shape.defines == "exit";
}

std::optional<Medium> medium_of(const Shape& shape) {
    static const std::map<std::string, Medium> media{
        {"image", Medium::image}, {"sound", Medium::sound}, {"font", Medium::font}};
    const auto found = shape.names.empty() ? media.end() : media.find(shape.names.front());
    return found == media.end() ? std::nullopt : std::optional(found->second);
}

// Returns every value that the shape allows if those are few, and otherwise none.
std::vector<std::pair<std::string, Json>> options_of(const Shape& shape) {
    std::vector<std::pair<std::string, Json>> options;
    for (const Shape* part : shape.type == Type::either ? shape.parts : std::vector{&shape}) {
        if (part->type == Type::choice) {
            for (const std::string& word : part->words) {
                options.emplace_back(word, Json::of(word));
            }
        } else if (part->type == Type::boolean && part->words.size() == 2) {
            options = {{part->words[0], Json::boolean(false)},
                       {part->words[1], Json::boolean(true)}};
        } else if (part->type == Type::boolean && part != &shape) {
            options.emplace_back(part->title, Json::boolean(true));
        } else {
            return {};
        }
    }
    return options;
}

Json or_default(const Field& field) {
    return field.value || field.shape.usual.empty() ? field.value : json_from(field.shape.usual);
}

void draw_options(EditorState& state, const Field& field, float width) {
    auto options = options_of(field.shape);
    if (field.is_optional && field.shape.usual.empty()) {
        options.emplace(options.begin(), nothing, Json());
    }
    const auto current =
        std::ranges::find(options, or_default(field), &std::pair<std::string, Json>::second);
    ImGui::SetNextItemWidth(width);
    ui::test_id(field.name(), ui::next_box({width, ImGui::GetFrameHeight()}));
    if (ImGui::BeginCombo(("###" + field.name()).c_str(),
                          current == options.end() ? nothing : current->first.c_str())) {
        for (const auto& [words, value] : options) {
            if (ui::row("choice " + words, words, value == field.value)) {
                state.set(field.path, value);
            }
        }
        ImGui::EndCombo();
    }
}

void draw_boolean(EditorState& state, const Field& field) {
    bool is_on = or_default(field).is_true();
    if (ui::checkbox("", is_on, field.name())) {
        const bool is_default = field.is_optional && is_on == (field.shape.usual == "true");
        state.set(field.path, is_default ? Json() : Json::boolean(is_on));
    }
}

bool number_field(const std::string& name, const Shape& shape, double& number, float width) {
    constexpr double widest_for_a_slider = 200;
    constexpr double largest = 1e12;
    const char* format = shape.type == Type::integer ? "%.0f" : "%.6g";
    const std::string id = "###" + name;
    ImGui::SetNextItemWidth(width);
    const bool slides = shape.type == Type::integer &&
                        shape.most - shape.least <= widest_for_a_slider && width > ui::em(7);
    const bool has_changed =
        slides ? ImGui::SliderScalar(id.c_str(), ImGuiDataType_Double, &number, &shape.least,
                                     &shape.most, format)
               : ImGui::InputScalar(id.c_str(), ImGuiDataType_Double, &number, nullptr, nullptr,
                                    format, ImGuiInputTextFlags_NoUndoRedo);
    ui::test_id(name);
    number = std::clamp(shape.type == Type::integer ? std::round(number) : number,
                        std::max(shape.least, -largest), std::min(shape.most, largest));
    return has_changed && std::isfinite(number);
}

void draw_number(EditorState& state, const Field& field, float width) {
    if (double number = or_default(field).number();
        number_field(field.name(), field.shape, number, width)) {
        state.set(field.path, Json::of(number));
    }
}

void draw_pair(EditorState& state, const Field& field, float width) {
    for (const std::size_t position : {0U, 1U}) {
        const Field half{*shape_within(field.shape, std::to_string(position)),
                         field.value[position], field.path / position};
        draw_number(state, half,
                    std::min(ui::em(4.5), (width - ImGui::GetStyle().ItemSpacing.x) / 2));
        if (position == 0) {
            ImGui::SameLine();
        }
    }
}

void draw_colour(EditorState& state, const Field& field) {
    const ImVec4 old = ImGui::ColorConvertU32ToFloat4(ui::im(Colour::parse(field.value.text())));
    std::array parts{old.x, old.y, old.z};
    if (ImGui::ColorEdit3(("###" + field.name()).c_str(), parts.data(),
                          ImGuiColorEditFlags_NoInputs)) {
        const auto byte = [](float part) {
            return static_cast<std::uint8_t>(std::lround(part * 255));
        };
        state.set(field.path,
                  Json::of(Colour{byte(parts[0]), byte(parts[1]), byte(parts[2])}.hex()));
    }
    ui::test_id(field.name());
}

// The id may change with every letter, so the widget cannot be known by its path.
void draw_name(EditorState& state, const Field& field, std::string text, float width) {
    if (ui::line_field("name", text, width)) {
        state.set_name(parent_of(field.path), text.empty() ? std::string(unwritten_text) : text);
    }
    ui::test_id(field.name());
}

bool edit_prose(EditorState& state, const Field& field, std::string& text, float width) {
    const bool has_changed = ui::prose_field(field.name(), text, width);
    const auto placeholder = ui::context_menu(
        field.name("insert"), {[&] { return placeholders_of(state.names(), field.path); }});
    if (placeholder) {
        text += (text.empty() || text.ends_with(' ') ? "" : " ") + *placeholder;
    }
    return has_changed || placeholder;
}

// An optional text whose example is empty means something when it is empty.
bool offer_no_text(EditorState& state, const Field& field) {
    bool is_empty = field.value && field.value.text().empty();
    if (ui::checkbox("nothing, or:", is_empty, field.name("nothing"))) {
        state.set(field.path, is_empty ? Json::of("") : Json());
    }
    return is_empty;
}

void draw_text(EditorState& state, const Field& field, float width) {
    std::string text = field.value.text() == unwritten_text ? "" : field.value.text();
    if (field.shape.example == R"("")") {
        if (offer_no_text(state, field)) {
            return;
        }
        width -= ImGui::GetItemRectSize().x + ImGui::GetStyle().ItemSpacing.x;
        ImGui::SameLine();
    }
    if (state.wants_typing() && state.revealed() == field.path && !ImGui::IsAnyItemActive()) {
        backend::focus_next();
    }
    if (is_name_of_entry(state.root(), field.path)) {
        draw_name(state, field, text, width);
    } else if (field.shape.format == "prose" ? edit_prose(state, field, text, width)
                                             : ui::line_field(field.name(), text, width)) {
        const Json if_empty = field.is_optional ? Json() : Json::of(unwritten_text);
        state.set(field.path, text.empty() ? if_empty : Json::of(text));
    }
}

std::string shown_for(EditorState& state, const Field& field) {
    return field.value ? wording_of(state.names(), field.shape, field.value, field.path) : nothing;
}

void draw_reference(EditorState& state, const Field& field, float width) {
    const auto medium = medium_of(field.shape);
    ui::Choices choices = choices_for(state, field.shape, field.path);
    choices.takes_any |= can_make_entry(state.names(), field.shape, field.path);
    choices.all = [&, named = choices.all] {
        std::vector<LabelledId> all = named();
        if (medium) {
            all.insert(all.begin(), {by_import, "Import a file…"});
        }
        if (field.is_optional && field.value) {
            all.insert(all.begin(), {"", nothing});
        }
        return all;
    };
    const auto chosen = ui::dropdown(field.name(), shown_for(state, field), width, choices);
    if (medium && chosen == by_import) {
        ask_to_import(state, *medium, [&state, path = field.path](const std::string& name) {
            state.set(path, Json::of(name));
        });
    } else if (chosen && !chosen->empty()) {
        state.edit("Choose " + *chosen,
                   with_reference(state.names(), field.shape, field.path, *chosen));
    } else if (chosen) {
        state.set(field.path, {});
    }
}

// Draws a rule's id or a role's skill. Once it is used elsewhere, it changes only by renaming.
void draw_id(EditorState& state, const Field& field, float width) {
    const auto name = state.names().defined_by(field.path);
    if (!name || ImGui::GetIO().WantTextInput || state.names().mentions_of(*name).size() < 2) {
        draw_text(state, field, width);
    } else if (ui::button(name->id + " …", field.name())) {
        ask_to_rename(state, *name);
    }
}

void draw_wrong_type(EditorState& state, const Field& field, float width) {
    const std::string written = JsonFile{.root = field.value, .after = ""}.text();
    ui::label(ui::shortened(written, width - ui::em(5)), ui::bad);
    ImGui::SameLine();
    if (field.shape.type != Type::any && ui::button("Replace", field.name("replace"))) {
        state.set(field.path, initial_value(state.names(), field.shape, field.path));
    }
}

}  // namespace

Field Field::at(const Json& root, const JsonPath& path) {
    static const Shape unknown;
    const Shape* shape = shape_at(root, path);
    return {shape != nullptr ? *shape : unknown, root.at(path), path};
}

std::string Field::name(std::string_view part) const {
    return fmt::format("{}{}{}", text::join(path, "/"), part.empty() ? "" : " ", part);
}

void mark(EditorState& state, const Field& field) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 end{corner.x + ui::width_left(), corner.y + ImGui::GetFrameHeight()};
    if (state.revealed() == field.path && !ImGui::IsRectVisible({corner.x, end.y - 1}, end)) {
        ImGui::SetScrollFromPosY(ImGui::GetCursorPosY() - ImGui::GetScrollY());
    }
    if (state.is_highlighted(field.path)) {
        const float margin = ui::em(0.2);
        ImGui::GetWindowDrawList()->AddRectFilled({corner.x - margin, corner.y - margin},
                                                  {end.x + margin, end.y + margin},
                                                  ui::im(ui::accent.faded(0.2)), margin);
        ui::test_id("glow " + field.name(), Box::at(ui::from_im(corner), {margin, margin}));
    }
}

void draw_faults(EditorState& state, const Field& field, bool is_whole) {
    for (const Finding& finding : state.findings().problems) {
        if (finding.elsewhere.empty() &&
            (is_whole ? is_within(finding.path, field.path) : finding.path == field.path)) {
            ui::text(finding.message, finding.is_warning ? ui::accent : ui::bad);
        }
    }
}

void draw_note(const Json& holder, std::string_view step) {
    if (const auto position = holder.find(step)) {
        if (const std::string note = note_on(*holder.items()[*position]); !note.empty()) {
            ui::text(note, ui::good.mixed(ui::panel, 0.25));
        }
    }
}

bool is_one_field(const Shape& shape, const Json& value) {
    const Shape* fit = fitting(shape, value);
    if (value && fit == nullptr) {
        return true;
    }
    if (shape.type == Type::either) {
        return !options_of(shape).empty();
    }
    return is_pair(shape) || (shape.type != Type::object && shape.item == nullptr);
}

float natural_width(EditorState& state, const Field& field) {
    if (is_number(field.shape)) {
        return std::max(ui::em(3), ui::width_of(field.value.body().written) + ui::em(1.5));
    }
    if (field.shape.type == Type::text && !is_reference(field.shape)) {
        return ui::em(field.shape.format == "prose" ? 16 : 9);
    }
    return is_pair(field.shape)
               ? ui::em(8)
               : std::min(ui::em(18), ui::width_of(shown_for(state, field)) + ui::em(2.6));
}

void draw_field(EditorState& state, const Field& field, float width) {
    const Shape& shape = field.shape;
    const bool needs_a_value = is_number(shape) || is_pair(shape) || shape.format == "colour";
    if (field.value && fitting(shape, field.value) == nullptr) {
        draw_wrong_type(state, field, width);
    } else if (needs_a_value && !or_default(field)) {
        if (ui::flat_button("+ Set", field.name("add"))) {
            state.set(field.path, initial_value(state.names(), shape, field.path));
        }
    } else if (!options_of(shape).empty()) {
        draw_options(state, field, width);
    } else if (shape.type == Type::boolean) {
        draw_boolean(state, field);
    } else if (shape.type == Type::null) {
        ui::label(shape.title, ui::accent);
    } else if (is_number(shape)) {
        draw_number(state, field, width);
    } else if (is_pair(shape)) {
        draw_pair(state, field, width);
    } else if (shape.format == "colour") {
        draw_colour(state, field);
    } else if (is_reference(shape)) {
        draw_reference(state, field, width);
    } else if (shape.defines.empty()) {
        draw_text(state, field, width);
    } else {
        draw_id(state, field, width);
    }
}

ui::Choices choices_for(EditorState& state, const Shape& shape, const JsonPath& path) {
    const auto all = [&state, &shape, path] {
        std::vector<LabelledId> candidates;
        if (const auto medium = medium_of(shape)) {
            for (const std::string& file : state.assets.files(*medium)) {
                candidates.push_back({file, file});
            }
        } else if (path.size() == 4 && path[2] == "forms") {
            candidates = forms_of_names(state.root());
        } else if (!shape.defines.empty() && shape.within.empty()) {
            for (const std::string& word : shape.words) {
                candidates.push_back({word, word});
            }
        } else if (is_reference(shape)) {
            candidates = state.names().candidates(shape, path);
        }
        return candidates;
    };
    return {all, is_open_ended(shape) || shape.names.empty()};
}

}  // namespace stanze::editor
