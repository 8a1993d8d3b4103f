#include <algorithm>

#include "frontends/editor/model/dialogue.hpp"
#include "frontends/editor/model/sentences.hpp"
#include "frontends/editor/window/forms/form.hpp"
#include "frontends/editor/window/sections/entry_list.hpp"
#include "frontends/editor/window/sections/sections.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

constexpr std::size_t steps_to_a_node = 4;
constexpr std::size_t steps_to_a_choice = 6;

// This section shows a character's dialogue as a tree, beside the form of one node or choice.
class DialogueSection final : public Section {
public:
    using Section::Section;

    void draw() override {
        const JsonPath character = list_.draw();
        if (character.empty()) {
            return;
        }
        const std::vector<DialogueRow> tree = tree_of(state.root(), character.back());
        follow_state(character, tree);
        {
            const ui::Pane pane("tree", -std::max(ui::em(27), ui::width_left() * 0.45F));
            ui::title("Talking to " + state.name_of(character.back()));
            std::ranges::for_each(tree, [&](const DialogueRow& row) { draw_row(row); });
            if (tree.empty() && ui::button("Start a conversation", "start")) {
                add("Start a conversation", with_node(state.names(), character.back()));
            }
        }
        const ui::Pane pane("form");
        if (!selected_.empty()) {
            draw_selected();
        }
    }

private:
    void follow_state(const JsonPath& character, const std::vector<DialogueRow>& tree) {
        if (const JsonPath& path = state.revealed();
            is_within(path, character / "dialogue") && path.size() >= steps_to_a_node) {
            const bool is_choice =
                path.size() >= steps_to_a_choice && path[steps_to_a_node] == "choices";
            selected_ = path;
            selected_.resize(is_choice ? steps_to_a_choice : steps_to_a_node);
        }
        if (!is_within(selected_, character) || !state.root().at(selected_)) {
            selected_ = tree.empty() ? JsonPath{} : tree.front().path;
        }
    }

    void add(const std::string& what, const Added& added) {
        state.edit(what, added.root);
        state.reveal(added.path / "say", true);
    }

    void draw_row(const DialogueRow& row) {
        const auto& [kind, path, depth] = row;
        const float indent = (ui::em(1.1) * static_cast<float>(std::min(depth, 12))) + 1;
        const Field field = Field::at(state.root(), path);
        ImGui::Indent(indent);
        if (kind == DialogueRow::Kind::end_of_choices) {
            draw_add_buttons(field);
        } else if (kind == DialogueRow::Kind::link) {
            ImGui::PushID(static_cast<int>(ImGui::GetCursorPosY()));
            draw_line(field, "↩ " + words_of_node(field.value), ui::muted);
            ImGui::PopID();
        } else if (kind == DialogueRow::Kind::choice) {
            draw_choice(field);
        } else {
            if (kind == DialogueRow::Kind::unreachable) {
                ui::text("No choice leads here:", ui::muted);
            }
            draw_line(field, words_of_node(field.value), ui::plain);
        }
        ImGui::Unindent(indent);
    }

    static std::string words_of_node(const Json& node) {
        return "“" + (node["say"] ? node["say"] : node["first"]).text() + "”";
    }

    void draw_line(const Field& field, const std::string& words, Colour colour) {
        if (ui::row(field.name(), words, field.path == selected_,
                    state.has_faults(field.path) ? ui::bad : colour)) {
            selected_ = field.path;
        }
    }

    void draw_choice(const Field& choice) {
        const bool ends = choice.value["goto"].text() == "end";
        draw_line(choice, "▶ " + choice.value["say"].text() + (ends ? "  ■" : ""), ui::cool);
        const ui::Indent indent;
        const auto remark = [&](const char* key, const std::string& lead, Colour colour) {
            if (const Field part = choice / *choice.shape.property(key); part.value) {
                ui::text(ui::shortened(
                             lead + wording_of(state.names(), part.shape, part.value, part.path),
                             ui::width_left() - 2),
                         colour);
            }
        };
        remark("if", "if ", ui::accent);
        remark("reply", "", ui::plain);
        remark("do", "then ", ui::muted);
    }

    void draw_add_buttons(const Field& node) {
        if (ui::flat_button("+ Choice", node.name("add"))) {
            add("New choice", with_choice(state.root(), node.path));
        }
        ui::same_line_if_fits(ui::em(10));
        const JsonPath likes{"characters", node.path[1], "likes", "0"};
        if (const auto thing =
                ui::add_menu(node.name("gift"), "+ Choice after a gift",
                             choices_for(state, *shape_at(state.root(), likes), likes))) {
            add("New choice", with_choice_after_gift(state.root(), node.path, *thing));
        }
        ui::tooltip("It is offered once the character has been given a thing.");
    }

    void draw_selected() {
        const Field field = Field::at(state.root(), selected_);
        const bool is_choice = selected_.size() == steps_to_a_choice;
        ui::title(is_choice ? "A choice" : "A part: " + selected_.back());
        ui::same_line_if_fits(ui::em(11));
        draw_item_button(state, selected_);
        draw_note(state.root().at(parent_of(selected_)), selected_.back());
        draw_faults(state, field, false);
        ImGui::Separator();
        draw_form(state, field, {"choices"});
        if (is_choice && !field.value["goto"] && ui::button("Go on to a new part", "follow up")) {
            add("New part", with_follow_up(state.names(), selected_));
        }
    }

    EntryList list_{state, "characters", "",
                    "Somebody has to do the talking. Make a character first."};
    JsonPath selected_;
};

}  // namespace

const Tab dialogues_tab{
    SectionId::dialogues, "Dialogues", make_section<DialogueSection>,
    "The character speaks in quotes, and each ▶ is a choice for the player. After the reply, the "
    "same choices come again, unless the choice goes on to another part, or ends the talk (■).\n"
    "A choice with a condition is offered only while that holds. \"Choice after a gift\" makes "
    "one that appears once the character has been given a thing."};

}  // namespace stanze::editor
