#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "frontends/editor/model/remedies.hpp"
#include "frontends/editor/model/sentences.hpp"
#include "frontends/editor/window/sections/sections.hpp"
#include "frontends/editor/window/state/dialogs.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"
#include "schema/text/text.hpp"

namespace stanze::editor {
namespace {

using world::Misunderstanding;

// This section lists what players have typed in vain, in a data folder's game and in trial games.
class MisunderstoodSection final : public Section {
public:
    using Section::Section;

    void draw() override {
        if (!std::exchange(is_read_, true)) {
            read();
        }
        const ui::Pane pane("misunderstood");
        draw_source();
        ImGui::Separator();
        const auto& world = state.findings().world;
        if (!world) {
            ui::text(state.are_findings_current()
                         ? "The lines can be shown once the faults below are mended."
                         : "",
                     ui::muted);
            return;
        }
        if (std::exchange(judged_by_, world) != world) {
            std::vector<world::MisunderstandingCount> all = stored_.counts;
            all.insert(all.end(), state.misunderstood_in_trials.begin(),
                       state.misunderstood_in_trials.end());
            open_ = still_misunderstood(*world, all);
            is_any_mended_ = !all.empty();
            remedies_.clear();
        }
        draw_lines();
    }

    void leave() override { is_read_ = false; }

private:
    void read() {
        judged_by_.reset();
        stored_ = {};
        trouble_.clear();
        try {
            stored_ = state.counted_lines.read ? state.counted_lines.read(chosen_) : stored_;
        } catch (const std::runtime_error& failure) {
            trouble_ = text::single_line(failure.what());
        }
        for (const auto& [what, count] : stored_.counts) {
            state.texts_to_show.push_back(what.line);
        }
        for (const auto& [what, count] : state.misunderstood_in_trials) {
            state.texts_to_show.push_back(what.line);
        }
    }

    void draw_source() {
        if (ui::button("Read again", "read again")) {
            read();
        }
        ImGui::SameLine();
        if (ui::button("Another data folder…", "choose folder")) {
            ask_for_folder(state, "Choose a server's data folder", [this](const auto& folder) {
                chosen_ = folder;
                read();
            });
        }
        if (!chosen_.empty()) {
            ImGui::SameLine();
            if (ui::button("The usual one", "usual folder")) {
                chosen_.clear();
                read();
            }
        }
        ImGui::SameLine();
        if (ui::button("Clear…", "clear",
                       !stored_.counts.empty() || !state.misunderstood_in_trials.empty())) {
            ask_to_clear();
        }
        if (!trouble_.empty()) {
            ui::text(trouble_, ui::bad);
            ui::test_id("trouble " + trouble_);
        } else if (stored_.folder.empty()) {
            ui::text("From your trial games. The world has no saved game on this machine.",
                     ui::muted);
        } else if (chosen_.empty()) {
            ui::text("From your trial games, and from the world's saved game.", ui::muted);
            ui::tooltip(stored_.folder.string());
        } else {
            ui::text(fmt::format("From your trial games, and from {}", stored_.folder.string()),
                     ui::muted);
        }
    }

    void ask_to_clear() {
        const auto draw = [this] {
            ui::text("This deletes the counts for good, and Undo does not bring them back.");
            const bool clears = ui::button("Clear", "confirm");
            if (clears) {
                state.misunderstood_in_trials.clear();
                if (!stored_.folder.empty()) {
                    state.attempt([this] { state.counted_lines.clear(stored_.folder); });
                }
                read();
            }
            ImGui::SameLine();
            return is_cancelled() || clears;
        };
        state.dialog = {"Clear the misunderstood lines?", draw};
    }

    // Draws a cell of a row, and goes on to the next.
    static void draw_cell(std::string_view words, float width, Colour colour) {
        const float start = ImGui::GetCursorPosX();
        const std::string shown = ui::shortened(words, width - ui::em(0.6));
        ui::label(shown, colour);
        ui::tooltip(shown == words ? "" : words);
        ImGui::SameLine();
        ImGui::SetCursorPosX(start + width);
    }

    void draw_lines() {
        if (open_.empty()) {
            ui::text(is_any_mended_ ? "The world now understands every line that was kept."
                                    : "No line has been misunderstood yet. Play, and come back.",
                     is_any_mended_ ? ui::good : ui::muted);
            ui::test_id("no lines");
            return;
        }
        const float spare = ui::width_left() - ui::em(14);
        draw_cell("Times", ui::em(3.5), ui::muted);
        draw_cell("Room", spare * 0.18F, ui::muted);
        draw_cell("Language", ui::em(5.5), ui::muted);
        draw_cell("Typed", spare * 0.28F, ui::muted);
        ui::label("Make the unknown word", ui::muted);
        const ui::Pane list("lines", 0, 0, ui::Pane::Style::bare);
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(open_.size()), ImGui::GetFrameHeightWithSpacing());
        while (clipper.Step()) {
            for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
                ImGui::PushID(row);
                draw_line(open_[static_cast<std::size_t>(row)], spare);
                ImGui::PopID();
            }
        }
    }

    void draw_line(const world::MisunderstandingCount& counted, float spare) {
        const Misunderstanding& what = counted.what;
        const Colour colour = what.words.empty() ? ui::muted : ui::plain;
        draw_cell(std::to_string(counted.count), ui::em(3.5), colour);
        ui::test_id(fmt::format("counted {} {} {}", counted.count, what.room.value, what.line));
        draw_cell(state.name_of(what.room.value), spare * 0.18F, colour);
        draw_cell(what.language.name(), ui::em(5.5), colour);
        const auto [known, is_new] = remedies_.try_emplace(what);
        std::vector<Remedy>& remedies = known->second;
        if (is_new) {
            remedies = remedies_for(*judged_by_, what);
        }
        if (remedies.empty()) {
            ui::label(what.line.empty() ? "Other lines, whose words were not kept"
                                        : text::single_line(what.line),
                      colour);
            return;
        }
        draw_cell(text::single_line(what.line), spare * 0.28F, colour);
        draw_cell(text::single_line(what.words), spare * 0.16F, ui::accent);
        const Remedy& remedy = draw_choice(what, remedies, (spare * 0.38F) - ui::em(0.6));
        ImGui::SameLine();
        const std::string advice = advice_on_translation(*judged_by_, what, remedy);
        if (!ui::button(advice.empty() ? "Add" : "How…", "mend " + what.line)) {
            return;
        }
        if (advice.empty()) {
            mend(what.words, remedy);
        } else {
            advise(what, remedy, advice);
        }
    }

    const Remedy& draw_choice(const Misunderstanding& what, const std::vector<Remedy>& remedies,
                              float width) {
        const auto id_of = [](const Remedy& remedy) {
            return (remedy.kind == Remedy::Kind::detail ? "detail of " : "") + remedy.id;
        };
        const auto all = [&] {
            std::vector<LabelledId> choices;
            choices.reserve(remedies.size());
            for (const Remedy& remedy : remedies) {
                choices.push_back({id_of(remedy), remedy.label});
            }
            return choices;
        };
        std::string& pick = picks_[what];
        const auto picked =
            pick.empty() ? remedies.end() : std::ranges::find(remedies, pick, id_of);
        const Remedy& remedy = picked != remedies.end() ? *picked : remedies.front();
        pick = ui::dropdown("remedy " + what.line, remedy.label, width, {all}).value_or(pick);
        return remedy;
    }

    void mend(const std::string& words, const Remedy& remedy) {
        const Result<Json> root = with_remedy(state.root(), words, remedy);
        if (!root) {
            state.set_status(root.error(), true);
            return;
        }
        state.project.history().end_gesture();
        state.edit(fmt::format("Make “{}” {}", words, remedy.label), *root);
        state.set_status(fmt::format("“{}” is now {}. See {}.", words, remedy.label,
                                     whereabouts_of(NameIndex(*root), home_of(*root, remedy))));
    }

    void advise(const Misunderstanding& what, const Remedy& remedy, const std::string& advice) {
        const auto draw = [this, what, remedy, advice] {
            ui::text(fmt::format("This was typed in {}, so its word belongs in that translation.",
                                 what.language.name()));
            ui::text(advice, ui::accent);
            ui::test_id("advice " + advice);
            ui::text(
                "The line leaves the list once that file is saved. A word in the world file works "
                "too, but translators are then asked to translate it.",
                ui::muted);
            const bool adds = ui::button("Add it to the world file", "confirm");
            if (adds) {
                mend(what.words, remedy);
            }
            ImGui::SameLine();
            return is_cancelled("Close") || adds;
        };
        state.dialog = {"A word of a translation", draw};
    }

    std::filesystem::path chosen_;  // It is empty for the usual folder.
    CountedLines::Stored stored_;
    std::string trouble_;
    bool is_read_ = false;
    bool is_any_mended_ = false;
    std::shared_ptr<const world::World> judged_by_;
    std::vector<world::MisunderstandingCount> open_;
    std::map<Misunderstanding, std::vector<Remedy>> remedies_;
    std::map<Misunderstanding, std::string> picks_;  // The author has chosen these remedies.
};

}  // namespace

const Tab misunderstood_tab{
    SectionId::misunderstood, "Misses", make_section<MisunderstoodSection>,
    "These are the lines that the game did not understand, from players and from your own trials.\n"
    "Add teaches the world the unknown word, in the way that the list beside it says. A line "
    "leaves this page once the world understands it.\n"
    "A synonym holds for every thing, so take a verb that means the same anywhere.\n"
    "Only clear commands are kept. Whatever may be chat, a name or a code is just counted."};

}  // namespace stanze::editor
