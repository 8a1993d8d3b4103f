#include "frontends/editor/window/forms/fields.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "frontends/editor/model/sentences.hpp"
#include "frontends/editor/model/text/manuscript.hpp"
#include "frontends/editor/window/dialogs.hpp"
#include "frontends/editor/window/toolkit/backend.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

using Type = Shape::Type;

constexpr const char* nothing = "—";
constexpr const char* by_import = "\n";  // No file is called that.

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
    if (shape.names == std::vector<std::string>{"image"}) {
        return Medium::image;
    }
    return shape.names == std::vector<std::string>{"sound"} ? std::optional(Medium::sound)
                                                            : std::nullopt;
}

// Every value that it can have, if those are few; otherwise none.
std::vector<std::pair<std::string, Json>> options_of(const Shape& shape) {
    std::vector<std::pair<std::string, Json>> options;
    for (const Shape* part : shape.type == Type::either ? shape.parts : std::vector{&shape}) {
        if (part->type == Type::choice) {
            for (const std::string& word : part->words) {
                options.emplace_back(word, Json::of(word));
            }
        } else if (part->type == Type::boolean && part->words.size() == 2) {
            options = {{part->words[0], Json::truth(false)}, {part->words[1], Json::truth(true)}};
        } else if (part->type == Type::boolean && part != &shape) {
            options.emplace_back(part->title, Json::truth(true));
        } else {
            return {};
        }
    }
    return options;
}

Json or_usual(const Slot& slot) {
    return slot.value || slot.shape.usual.empty() ? slot.value : json_from(slot.shape.usual);
}

void draw_options(Desk& desk, const Slot& slot, float width) {
    auto options = options_of(slot.shape);
    if (slot.is_optional && slot.shape.usual.empty()) {
        options.emplace(options.begin(), nothing, Json());
    }
    const auto current =
        std::ranges::find(options, or_usual(slot), &std::pair<std::string, Json>::second);
    ImGui::SetNextItemWidth(width);
    ui::landmark(slot.name(), Box::at(ui::from_im(ImGui::GetCursorScreenPos()),
                                      {width, ImGui::GetFrameHeight()}));
    if (ImGui::BeginCombo(("###" + slot.name()).c_str(),
                          current == options.end() ? nothing : current->first.c_str())) {
        for (const auto& [words, value] : options) {
            if (ui::row("choice " + words, words, value == slot.value)) {
                desk.set(slot.path, value);
            }
        }
        ImGui::EndCombo();
    }
}

void draw_truth(Desk& desk, const Slot& slot) {
    bool is_on = or_usual(slot).is_true();
    if (ui::checkbox("", is_on, slot.name())) {
        desk.set(slot.path, slot.is_optional && is_on == (slot.shape.usual == "true")
                                ? Json()
                                : Json::truth(is_on));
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
    ui::landmark(name);
    number = std::clamp(shape.type == Type::integer ? std::round(number) : number,
                        std::max(shape.least, -largest), std::min(shape.most, largest));
    return has_changed && std::isfinite(number);
}

void draw_number(Desk& desk, const Slot& slot, float width) {
    if (double number = or_usual(slot).number();
        number_field(slot.name(), slot.shape, number, width)) {
        desk.set(slot.path, Json::of(number));
    }
}

void draw_pair(Desk& desk, const Slot& slot, float width) {
    for (const std::size_t position : {0U, 1U}) {
        const Slot half{*shape_within(slot.shape, std::to_string(position)), slot.value[position],
                        slot.path / position};
        draw_number(desk, half,
                    std::min(ui::em(4.5), (width - ImGui::GetStyle().ItemSpacing.x) / 2));
        if (position == 0) {
            ImGui::SameLine();
        }
    }
}

void draw_colour(Desk& desk, const Slot& slot) {
    const ImVec4 old = ImGui::ColorConvertU32ToFloat4(ui::im(Colour::parse(slot.value.text())));
    std::array parts{old.x, old.y, old.z};
    if (ImGui::ColorEdit3(("###" + slot.name()).c_str(), parts.data(),
                          ImGuiColorEditFlags_NoInputs)) {
        const auto byte = [](float part) {
            return static_cast<std::uint8_t>(std::lround(part * 255));
        };
        desk.set(slot.path, Json::of(Colour{byte(parts[0]), byte(parts[1]), byte(parts[2])}.hex()));
    }
}

void draw_text(Desk& desk, const Slot& slot, float width) {
    std::string text = slot.value.text() == unwritten ? "" : slot.value.text();
    if (desk.wants_typing() && desk.revealed() == slot.path && !ImGui::IsAnyItemActive()) {
        backend::focus_next();
    }
    if (slot.shape.format == "prose" ? ui::prose_field(slot.name(), text, width)
                                     : ui::line_field(slot.name(), text, width)) {
        desk.set(slot.path, !text.empty()      ? Json::of(text)
                            : slot.is_optional ? Json()
                                               : Json::of(unwritten));
    }
}

std::string shown_for(Desk& desk, const Slot& slot) {
    return slot.value ? wording_of(desk.names(), slot.shape, slot.value, slot.path) : nothing;
}

void draw_reference(Desk& desk, const Slot& slot, float width) {
    const auto medium = medium_of(slot.shape);
    ui::Choices choices = choices_for(desk, slot.shape, slot.path);
    choices.all = [&, named = choices.all] {
        std::vector<Candidate> all = named();
        if (medium) {
            all.insert(all.begin(), {by_import, "Import a file…"});
        }
        if (slot.is_optional && slot.value) {
            all.insert(all.begin(), {"", nothing});
        }
        return all;
    };
    const auto chosen = ui::chooser(slot.name(), shown_for(desk, slot), width, choices);
    if (medium && chosen == by_import) {
        ask_to_import(desk, *medium, [&desk, path = slot.path](const std::string& name) {
            desk.set(path, Json::of(name));
        });
    } else if (chosen) {
        desk.set(slot.path, chosen->empty() ? Json() : Json::of(*chosen));
    }
}

// The id of a rule, or a role's skill. Once others use it, typing would leave them behind.
void draw_id(Desk& desk, const Slot& slot, float width) {
    const auto name = desk.names().defined_by(slot.path);
    if (!name || ImGui::GetIO().WantTextInput || desk.names().mentions_of(*name).size() < 2) {
        draw_text(desk, slot, width);
    } else if (ui::button(name->id + " …", slot.name())) {
        ask_to_rename(desk, *name);
    }
}

void draw_misfit(Desk& desk, const Slot& slot, float width) {
    const std::string written = Manuscript{.root = slot.value, .after = ""}.text();
    ui::label(ui::shortened(written, width - ui::em(5)), ui::bad);
    ImGui::SameLine();
    if (slot.shape.type != Type::any && ui::button("Replace", slot.name("replace"))) {
        desk.set(slot.path, blank_of(desk.names(), slot.shape, slot.path));
    }
}

}  // namespace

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

float natural_width(Desk& desk, const Slot& slot) {
    if (is_number(slot.shape)) {
        return std::max(ui::em(3), ui::width_of(slot.value.body().written) + ui::em(1.5));
    }
    if (slot.shape.type == Type::text && !is_reference(slot.shape)) {
        return ui::em(slot.shape.format == "prose" ? 16 : 9);
    }
    return is_pair(slot.shape)
               ? ui::em(8)
               : std::min(ui::em(18), ui::width_of(shown_for(desk, slot)) + ui::em(2.6));
}

void draw_field(Desk& desk, const Slot& slot, float width) {
    const Shape& shape = slot.shape;
    const bool needs_a_value = is_number(shape) || is_pair(shape) || shape.format == "colour";
    if (slot.value && fitting(shape, slot.value) == nullptr) {
        draw_misfit(desk, slot, width);
    } else if (needs_a_value && !or_usual(slot)) {
        if (ui::quiet_button("+ Set", slot.name("add"))) {
            desk.set(slot.path, blank_of(desk.names(), shape, slot.path));
        }
    } else if (!options_of(shape).empty()) {
        draw_options(desk, slot, width);
    } else if (shape.type == Type::boolean) {
        draw_truth(desk, slot);
    } else if (shape.type == Type::null) {
        ui::label(shape.title, ui::accent);
    } else if (is_number(shape)) {
        draw_number(desk, slot, width);
    } else if (is_pair(shape)) {
        draw_pair(desk, slot, width);
    } else if (shape.format == "colour") {
        draw_colour(desk, slot);
    } else if (is_reference(shape)) {
        draw_reference(desk, slot, width);
    } else {
        (shape.defines.empty() ? draw_text : draw_id)(desk, slot, width);
    }
}

ui::Choices choices_for(Desk& desk, const Shape& shape, const Path& path) {
    const auto all = [&desk, &shape, path] {
        std::vector<Candidate> candidates;
        if (const auto medium = medium_of(shape)) {
            for (const std::string& file : desk.gallery.files(*medium)) {
                candidates.push_back({file, file});
            }
        } else if (!shape.defines.empty() && shape.within.empty()) {
            for (const std::string& word : shape.words) {
                candidates.push_back({word, word});
            }
        } else if (is_reference(shape)) {
            candidates = desk.names().candidates(shape, path);
        }
        return candidates;
    };
    return {all, is_open_ended(shape) || shape.names.empty()};
}

}  // namespace stanze::editor
