#include <algorithm>

#include "frontends/editor/model/dialogue.hpp"
#include "frontends/editor/model/sentences.hpp"
#include "frontends/editor/window/forms/fields.hpp"
#include "frontends/editor/window/forms/form.hpp"
#include "frontends/editor/window/sections/sections.hpp"
#include "frontends/editor/window/sections/shelf.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

constexpr std::size_t steps_to_a_node = 4;
constexpr std::size_t steps_to_a_choice = 6;

class Dialogues final : public Section {
public:
    using Section::Section;

    void draw() override {
        const Path character = shelf_.draw();
        if (character.empty()) {
            const ui::Pane pane("tree");
            ui::text("Somebody has to do the talking. Make a character first.", ui::quiet);
            return;
        }
        const std::vector<Branch> tree = tree_of(desk.root(), character.back());
        follow_desk(character, tree);
        {
            const ui::Pane pane("tree", -std::max(ui::em(27), ui::room_left() * 0.45F));
            ui::heading("Talking to " + desk.names().label_of({"entity", "", character.back()}));
            std::ranges::for_each(tree, [&](const Branch& branch) { draw_branch(branch); });
            if (tree.empty() && ui::button("Start a conversation", "start")) {
                add("Start a conversation", with_node(desk.names(), character.back()));
            }
        }
        const ui::Pane pane("form");
        if (!selected_.empty()) {
            draw_selected();
        }
    }

private:
    void follow_desk(const Path& character, const std::vector<Branch>& tree) {
        if (const Path& path = desk.revealed();
            is_within(path, character / "dialogue") && path.size() >= steps_to_a_node) {
            const bool is_choice =
                path.size() >= steps_to_a_choice && path[steps_to_a_node] == "choices";
            selected_ = path;
            selected_.resize(is_choice ? steps_to_a_choice : steps_to_a_node);
        }
        if (!is_within(selected_, character) || !desk.root().at(selected_)) {
            selected_ = tree.empty() ? Path{} : tree.front().path;
        }
    }

    void add(const std::string& what, const Added& added) {
        desk.edit(what, added.root);
        desk.reveal(added.path / "say", true);
    }

    void draw_branch(const Branch& branch) {
        const auto& [is, path, depth] = branch;
        const float indent = (ui::em(1.1) * static_cast<float>(std::min(depth, 12))) + 1;
        const Slot slot = Slot::at(desk.root(), path);
        ImGui::Indent(indent);
        if (is == Branch::Is::last_twig) {
            draw_adders(slot);
        } else if (is == Branch::Is::link) {
            ImGui::PushID(static_cast<int>(ImGui::GetCursorPosY()));
            draw_line(slot, "↩ " + words_of_node(slot.value), ui::quiet);
            ImGui::PopID();
        } else if (is == Branch::Is::choice) {
            draw_choice(slot);
        } else {
            if (is == Branch::Is::stray) {
                ui::text("No choice leads here:", ui::quiet);
            }
            draw_line(slot, words_of_node(slot.value), ui::plain);
        }
        ImGui::Unindent(indent);
    }

    static std::string words_of_node(const Json& node) {
        return "“" + (node["say"] ? node["say"] : node["first"]).text() + "”";
    }

    void draw_line(const Slot& slot, const std::string& words, Colour colour) {
        if (ui::row(slot.name(), words, slot.path == selected_,
                    has_faults(desk, slot.path) ? ui::bad : colour)) {
            selected_ = slot.path;
        }
    }

    void draw_choice(const Slot& choice) {
        const bool ends = choice.value["goto"].text() == "end";
        draw_line(choice, "▶ " + choice.value["say"].text() + (ends ? "  ■" : ""), ui::cool);
        const ui::Indent indent;
        const auto remark = [&](const char* key, const std::string& lead, Colour colour) {
            if (const Slot part = choice / *choice.shape.property(key); part.value) {
                ui::text(ui::shortened(
                             lead + wording_of(desk.names(), part.shape, part.value, part.path),
                             ui::room_left() - 2),
                         colour);
            }
        };
        remark("if", "if ", ui::accent);
        remark("reply", "", ui::plain);
        remark("do", "then ", ui::quiet);
    }

    void draw_adders(const Slot& node) {
        if (ui::quiet_button("+ Choice", node.name("add"))) {
            add("New choice", with_choice(desk.root(), node.path));
        }
        ui::flow(ui::em(10));
        const Path likes{"characters", node.path[1], "likes", "0"};
        if (const auto thing = ui::adder(node.name("gift"), "+ Choice after a gift",
                                         choices_for(desk, *shape_at(desk.root(), likes), likes))) {
            add("New choice", with_choice_after_gift(desk.root(), node.path, *thing));
        }
        ui::tip("It is offered once the character has been given a thing.");
    }

    void draw_selected() {
        const Slot slot = Slot::at(desk.root(), selected_);
        const bool is_choice = selected_.size() == steps_to_a_choice;
        ImGui::AlignTextToFramePadding();
        ui::heading(is_choice ? "A choice" : "A part: " + selected_.back());
        ui::flow(ui::em(11));
        draw_arrange_button(desk, selected_);
        draw_note(desk.root().at(parent_of(selected_)), selected_.back());
        draw_faults(desk, slot, false);
        ImGui::Separator();
        draw_form(desk, slot, {"choices"});
        if (is_choice && !slot.value["goto"] && ui::button("Go on to a new part", "follow up")) {
            add("New part", with_follow_up(desk.names(), selected_));
        }
    }

    Shelf shelf_{desk, "characters", ""};
    Path selected_;
};

}  // namespace

std::unique_ptr<Section> dialogues_section(Desk& desk) {
    return std::make_unique<Dialogues>(desk);
}

}  // namespace stanze::editor
