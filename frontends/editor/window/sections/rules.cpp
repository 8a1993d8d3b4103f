#include <algorithm>

#include <fmt/core.h>

#include "frontends/editor/model/sentences.hpp"
#include "frontends/editor/window/forms/form.hpp"
#include "frontends/editor/window/sections/sections.hpp"
#include "frontends/editor/window/sections/shelf.hpp"
#include "frontends/editor/window/toolkit/inputs.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

class Rules final : public Section {
public:
    using Section::Section;

    void draw() override {
        const std::size_t selected = position_in(desk.selected("rules"));
        draw_list(selected);
        const ui::Pane pane("form");
        const Slot rule = Slot::at(desk.root(), Path{"rules"} / selected);
        if (!rule.value) {
            ui::text(
                "A rule says: when this happens, if that is so, do these things. Make one at the "
                "left.",
                ui::quiet);
            return;
        }
        ImGui::AlignTextToFramePadding();
        ui::heading(fmt::format("Rule {}", selected + 1));
        ImGui::SameLine();
        draw_arrange_button(desk, rule.path);
        draw_note(desk.root()["rules"], rule.path.back());
        draw_faults(desk, rule, false);
        ImGui::Separator();
        draw_form(desk, rule, {"id"});
        draw_property(desk, rule, "id");
        ImGui::Separator();
        ui::text(sentence_of_rule(desk.names(), selected), ui::quiet);
    }

private:
    void draw_list(std::size_t selected) {
        const ui::Pane pane("shelf", std::max(ui::em(14), ui::room_left() * 0.26F));
        const bool is_new_search =
            ui::line_field("find", typed_, ui::room_left() - ui::em(7), "Find");
        ImGui::SameLine();
        const Json rules = desk.root()["rules"];
        if (ui::button("+ New rule", "new")) {
            const Path path = Path{"rules"} / rules.size();
            desk.add("New rule", {put(desk.root(), path,
                                      blank_of(desk.names(), world::shape_named("rule"), path)),
                                  path});
            typed_.clear();
        }
        if (is_new_search || !rules.is_same(searched_) || typed_.empty()) {
            search(rules);
        }
        const ui::Pane list("entries", 0, 0, ui::Pane::Style::bare);
        const auto draw_row = [&](std::size_t index) {
            const Path path = Path{"rules"} / found_[index];
            if (ui::row("entry " + path.back(), heading_of_rule(desk.names(), found_[index]),
                        found_[index] == selected, has_faults(desk, path) ? ui::bad : ui::plain)) {
                desk.select(path);
            }
            ui::tip(ImGui::IsItemHovered() ? sentence_of_rule(desk.names(), found_[index]) : "");
        };
        const auto position =
            static_cast<std::size_t>(std::ranges::find(found_, selected) - found_.begin());
        ui::rows(found_.size(), draw_row,
                 std::exchange(shown_, selected) == selected ? SIZE_MAX : position);
    }

    void search(const Json& rules) {
        searched_ = rules;
        found_.clear();
        for (std::size_t position = 0; position < rules.size(); ++position) {
            if (typed_.empty() || ui::is_sought(typed_, sentence_of_rule(desk.names(), position) +
                                                            rules[position]["id"].text())) {
                found_.push_back(position);
            }
        }
    }

    std::string typed_;
    Json searched_;
    std::vector<std::size_t> found_;
    std::size_t shown_ = 0;
};

}  // namespace

std::unique_ptr<Section> rules_section(Desk& desk) {
    return std::make_unique<Rules>(desk);
}

}  // namespace stanze::editor
