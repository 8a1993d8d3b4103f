#include <algorithm>

#include <fmt/core.h>

#include "frontends/editor/model/sentences.hpp"
#include "frontends/editor/window/forms/form.hpp"
#include "frontends/editor/window/sections/entry_list.hpp"
#include "frontends/editor/window/sections/sections.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

// This section edits the rules, which have no names and are searched by their sentences.
class RuleSection final : public Section {
public:
    using Section::Section;

    void draw() override {
        const std::size_t selected = position_in(state.selected("rules"));
        draw_list(selected);
        const ui::Pane pane("form");
        const Field rule = Field::at(state.root(), JsonPath{"rules"} / selected);
        if (!rule.value) {
            ui::text(
                "A rule says: when this happens, if that is so, do these things. Make one at the "
                "left, or start from a ready-made puzzle under Recipes.",
                ui::muted);
            return;
        }
        ui::title(fmt::format("Rule {}", selected + 1));
        ImGui::SameLine();
        draw_item_button(state, rule.path);
        draw_note(state.root()["rules"], rule.path.back());
        draw_faults(state, rule, false);
        ImGui::Separator();
        draw_form(state, rule, {"id"});
        draw_property(state, rule, "id");
        ImGui::Separator();
        ui::text(sentence_of_rule(state.names(), selected), ui::muted);
    }

private:
    void draw_list(std::size_t selected) {
        const ui::Pane pane("shelf", std::max(ui::em(14), ui::width_left() * 0.26F));
        const bool is_new_search =
            ui::line_field("find", typed_, ui::width_left() - ui::em(7), "Find");
        ImGui::SameLine();
        const Json rules = state.root()["rules"];
        if (ui::button("+ New rule", "new")) {
            const JsonPath path = JsonPath{"rules"} / rules.size();
            state.add("New rule",
                      {put(state.root(), path,
                           initial_value(state.names(), world::shape_named("rule"), path)),
                       path});
            typed_.clear();
        }
        if (is_new_search || !rules.is_same(searched_) || typed_.empty()) {
            search(rules);
        }
        const ui::Pane list("entries", 0, 0, ui::Pane::Style::bare);
        const auto draw_row = [&](std::size_t index) {
            const JsonPath path = JsonPath{"rules"} / found_[index];
            if (ui::row("entry " + path.back(), heading_of_rule(state.names(), found_[index]),
                        found_[index] == selected, state.has_faults(path) ? ui::bad : ui::plain)) {
                state.select(path);
            }
            ui::tooltip(ImGui::IsItemHovered() ? sentence_of_rule(state.names(), found_[index])
                                               : "");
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
            if (typed_.empty() ||
                ui::matches_search(typed_, sentence_of_rule(state.names(), position) +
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

const Tab rules_tab{
    SectionId::rules, "Rules", make_section<RuleSection>,
    "When its trigger comes about and all its conditions hold, a rule does its effects in order. "
    "For a command, the first such rule takes the place of what would have happened.\n"
    "+ Add offers every condition and effect. The + at the end of a sentence offers its optional "
    "words, and ≡ moves, copies or deletes it."};

}  // namespace stanze::editor
