#include "frontends/editor/window/sections/proof_report.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "frontends/editor/model/sentences.hpp"
#include "frontends/editor/window/sections/sections.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

void draw_notes(EditorState& state, const std::string& name, const char* heading,
                const std::vector<world::ProofNote>& notes) {
    if (notes.empty()) {
        return;
    }
    ui::label(heading, ui::muted);
    const ui::Indent indent;
    for (std::size_t index = 0; index < notes.size(); ++index) {
        const auto& [message, place] = notes[index];
        ui::text(message);
        if (!place) {
            continue;
        }
        const JsonPath path = state.findings().path_at(*place);
        if (ui::row(fmt::format("{} {}", name, index), whereabouts_of(state.names(), path), false,
                    ui::cool)) {
            state.go_to(path);
        }
    }
}

void draw_sizes(const world::Proof& proof, const world::World& world) {
    constexpr world::Value most_listed = 16;
    if (proof.sizes.empty()) {
        return;
    }
    const world::PartySize party = world.players.value_or(world::PartySize{1, 2});
    const world::Value last =
        std::min(party.max, std::max(party.min, proof.sizes.back()) + most_listed);
    ui::label("Players", ui::muted);
    for (world::Value size = party.min; size <= last; ++size) {
        const bool is_sound = std::ranges::count(proof.sizes, size) > 0;
        const bool fails = !is_sound && size == proof.players &&
                           proof.verdict != world::Verdict::undecided &&
                           proof.verdict != world::Verdict::sound;
        const VerdictLook look = look_of(fails ? proof.verdict : world::Verdict::undecided);
        ui::same_line_if_fits(ui::em(2.5));
        ui::label(fmt::format("{} {}", size,
                              is_sound ? "✓"
                              : fails  ? "✕"
                                       : "?"),
                  is_sound ? ui::good : look.colour);
        ui::test_id(fmt::format("{} for {}", is_sound ? "sound" : look.test_id, size));
        const bool may_leave = std::ranges::count(proof.leaving_sizes, size) > 0;
        ui::tooltip(!is_sound   ? look.heading
                    : may_leave ? "It is sound, even if a player leaves for good."
                                : "It is sound.");
    }
}

void draw_route(EditorState& state, const world::Proof& proof) {
    if (proof.route.empty()) {
        return;
    }
    ImGui::Separator();
    ui::label(proof.verdict == world::Verdict::dead_end ? "A way into it" : "A way to win",
              ui::muted);
    ui::same_line_if_fits(ui::em(11));
    if (ui::button("Show it step by step", "step through")) {
        state.route = proof.route;
        state.section = SectionId::play;
    }
    ui::rows(proof.route.size(), [&](std::size_t step) {
        ui::row("step", fmt::format("{}. {}", step + 1, proof.route[step]), false,
                proof.ruin && proof.ruin->step == step ? ui::bad : ui::plain);
    });
}

}  // namespace

void draw_ruin(EditorState& state, const world::Proof& proof) {
    if (!proof.ruin || proof.ruin->step >= proof.route.size()) {
        return;
    }
    ui::label("The step that ruins it", ui::muted);
    {
        const ui::Indent indent;
        ui::text(fmt::format("{}. {}", proof.ruin->step + 1, proof.route[proof.ruin->step]),
                 ui::bad);
        ui::test_id("ruin " + proof.route[proof.ruin->step]);
        if (!proof.ruin->words.empty()) {
            ui::text(proof.ruin->words);
        }
    }
    draw_notes(state, "need", "What a win needed", proof.ruin->needs);
}

void draw_report(EditorState& state, const world::Proof& proof) {
    draw_sizes(proof, *state.findings().world);
    draw_ruin(state, proof);
    draw_notes(state, "cause", "What could not be decided", proof.undecided);
    draw_notes(state, "proved", "What is proved", proof.proved);
    draw_notes(state, "assumption", "What it assumes", proof.assumptions);
    draw_route(state, proof);
}

}  // namespace stanze::editor
