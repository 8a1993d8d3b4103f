#include "frontends/editor/window/sections/selection_form.hpp"

#include "frontends/editor/window/forms/form.hpp"
#include "frontends/editor/window/sections/entry_list.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

void offer_states(ToolContext& context, const JsonPath& thing) {
    std::vector<std::string> states = states_to_show(context.state.root().at(thing));
    if (states.empty()) {
        return;
    }
    states.insert(states.begin(), "");
    ui::label("Show it", ui::muted);
    for (const std::string& name : states) {
        const std::string words = name.empty() ? "as it starts" : ui::shortened(name, ui::em(10));
        ui::same_line_if_fits(ui::width_of(words) + ui::em(1));
        if (ui::toggle(words, name == context.view.state_shown(thing.back()), "show " + words)) {
            context.view.show_in_state(thing.back(), name);
        }
    }
}

void draw_crossing_form(EditorState& state, const Field& region) {
    if (!ui::fold("Trap or barrier", static_cast<bool>(region.value["crossing"]))) {
        return;
    }
    draw_property(state, region, "crossing");
    if (ui::flat_button("New rule for stepping in ›", "rule for entering")) {
        const Json trigger = Json::object({{"enter", Json::of(region.path.back())}});
        const JsonPath rule = JsonPath{"rules"} / state.root()["rules"].size();
        state.edit("New rule",
                   put(state.root(), rule, Json::object({{"on", trigger}, {"do", Json::list()}})));
        state.go_to(rule);
    }
}

void draw_owner(ToolContext& context, const JsonPath& path) {
    EditorState& state = context.state;
    const Field owner = Field::at(state.root(), path);
    const bool is_thing = path.front() == "things";
    draw_title(state, path);
    draw_property(state, owner, "name");
    draw_property(state, owner, "description");
    if (is_thing) {
        draw_property(state, owner, "label");
        offer_states(context, path);
    }
    if (ui::flat_button("All about it ›", "owner")) {
        state.go_to(path);
    }
    if (is_thing && owner.value["fixed"].is_true() && !context.view.preview().close_up) {
        draw_crossing_form(state, owner);
    }
    ImGui::Separator();
}

}  // namespace

void draw_selection(ToolContext& context, const std::string& back) {
    EditorState& state = context.state;
    const JsonPath selection = context.selection;
    if (ui::flat_button("‹ " + back, "room")) {
        context.selection.clear();
    }
    if (const JsonPath owner = owner_of_spot(state.root(), selection); !owner.empty()) {
        draw_owner(context, owner);
    } else if (selection[3] == "start") {
        ui::heading("A player");
        draw_property(state, Field::at(state.root(), parent_of(selection)), "start");
        return;
    } else if (selection[3] == "portals") {
        ui::title("The way " + selection.back());
    } else {
        ui::heading(selection[3] == "labels" ? "A label" : "A picture in the " + selection[3]);
    }
    draw_form(state, Field::at(state.root(), selection));
}

void draw_contents(ToolContext& context) {
    const JsonPath& scene = context.view.scene();
    const ScenePreview& preview = context.view.preview();
    const auto offer = [&](const JsonPath& path, const std::string& words) {
        if (ui::row("select " + path[3] + ' ' + path[4], words, path == context.selection)) {
            context.selection = path;
        }
    };
    for (const JsonPath& layer : context.view.layers()) {
        offer(layer, context.state.root().at(layer / "image").text() + ", in the " + layer[3]);
    }
    for (std::size_t position = 0; position < preview.backdrop().labels.size(); ++position) {
        offer(scene / "labels" / position, "“" + preview.backdrop().labels[position].text + "”");
    }
    for (const ThingView& thing : preview.scene.things) {
        offer(scene / "spots" / thing.id.value, thing.name);
    }
    for (const PersonView& person : preview.scene.people) {
        offer(scene / "spots" / person.id.value, person.name);
    }
}

}  // namespace stanze::editor
