#include <algorithm>

#include "frontends/editor/model/sentences.hpp"
#include "frontends/editor/window/sections/proof_report.hpp"
#include "frontends/editor/window/sections/sections.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

using world::Verdict;

constexpr Vec chart_cell_size{11.5, 5.4};
constexpr Vec chart_card_size{10.5, 3.6};

// Gives each stage a row, and puts each puzzle as nearly as it can below those that it needs.
std::vector<Vec> places_of(const std::vector<Puzzle>& puzzles) {
    std::map<std::size_t, std::vector<std::size_t>> stages;
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        stages[puzzles[index].stage].push_back(index);
    }
    std::vector<Vec> places(puzzles.size());
    for (auto& [stage, row] : stages) {
        for (const std::size_t index : row) {
            const auto& needs = puzzles[index].needs;
            for (const std::size_t need : needs) {
                places[index].x += places[need].x / static_cast<double>(needs.size());
            }
        }
        std::ranges::stable_sort(row, {}, [&](std::size_t index) { return places[index].x; });
        double x = -chart_cell_size.x * static_cast<double>(row.size() - 1) / 2;
        for (const std::size_t index : row) {
            places[index] = {std::exchange(x, x + chart_cell_size.x),
                             chart_cell_size.y * static_cast<double>(stage)};
        }
    }
    return places;
}

// This section shows the latest verdict, and the chart of puzzles.
class ProofSection final : public Section {
public:
    using Section::Section;

    void draw() override {
        {
            const ui::Pane pane("verdict", ui::em(23));
            draw_verdict();
        }
        const ui::Pane pane("puzzles", 0, 0, ui::Pane::Style::fixed);
        ui::title("What depends on what");
        ImGui::SameLine();
        const bool fits = ui::button("Show all");
        if (state.findings().puzzles.empty()) {
            ui::text(state.findings().world ? "Nothing depends on anything else yet."
                                            : "It is drawn once the faults are mended.",
                     ui::muted);
        } else {
            const ui::Pane canvas("board", 0, 0, ui::Pane::Style::canvas);
            draw_puzzles(fits);
        }
    }

private:
    void draw_verdict() {
        const Findings& findings = state.findings();
        if (!findings.proof || !state.are_findings_current()) {
            const bool has_faults = findings.count_faults() > 0;
            ui::heading(has_faults ? "It has faults" : "Proving…");
            ui::text(has_faults ? "The proof begins once those below are mended."
                                : "You can go on working meanwhile.",
                     ui::muted);
            return;
        }
        const world::Proof& proof = *findings.proof;
        ui::heading(look_of(proof.verdict).heading);
        ui::text(proof.reason, look_of(proof.verdict).colour);
        draw_report(state, proof);
    }

    void draw_puzzles(bool fits) {
        const std::vector<Puzzle>& puzzles = state.findings().puzzles;
        area_.begin("board");
        if (ImGui::IsItemActive()) {
            area_.pan();
        }
        const bool is_clicked =
            ImGui::IsItemDeactivated() && ImGui::GetIO().MouseDragMaxDistanceSqr[0] < ui::em(1);
        if (!laid_out_.is_same(state.findings().root)) {
            laid_out_ = state.findings().root;
            places_ = places_of(puzzles);
        }
        if (std::exchange(fitted_, puzzles.size()) != puzzles.size() || fits) {
            area_.fit(places_, chart_cell_size, !fits);
        }
        std::size_t pointed = ImGui::IsItemHovered() ? 0 : places_.size();
        while (pointed < places_.size() && !card_at(places_[pointed]).contains(ui::pointer())) {
            ++pointed;
        }
        for (std::size_t index = 0; index < puzzles.size(); ++index) {
            for (const std::size_t need : puzzles[index].needs) {
                draw_arrow(need, index, index == pointed || need == pointed);
            }
        }
        for (std::size_t index = 0; index < puzzles.size(); ++index) {
            draw_card(index, index == pointed);
        }
        if (is_clicked && pointed < puzzles.size()) {
            state.go_to(state.findings().paths_of_puzzles[pointed]);
        }
    }

    Box card_at(Vec place) const { return area_.to_screen(Box::around(place, chart_card_size)); }

    void draw_arrow(std::size_t from, std::size_t to, bool is_lit) const {
        const Box before = card_at(places_[from]);
        const Vec start{before.middle().x, before.bottom()};
        const Vec end = card_at(places_[to]).top_middle();
        ui::draw_line(start, end, is_lit ? ui::accent : ui::rim, 0.1);
        ui::draw_arrowhead(end, start, is_lit ? ui::accent : ui::rim, ui::em(0.6) * area_.zoom());
    }

    void draw_card(std::size_t index, bool is_pointed) {
        const Box card = card_at(places_[index]);
        if (!card.overlaps(area_.frame())) {
            return;
        }
        const Puzzle& puzzle = state.findings().puzzles[index];
        const JsonPath& path = state.findings().paths_of_puzzles[index];
        const std::string words = puzzle.label.empty()
                                      ? heading_of_rule(state.names(), position_in(path.back()))
                                      : puzzle.label;
        ui::draw_card(card, ui::raised, is_pointed ? ui::accent : puzzle.wins ? ui::good : ui::rim);
        ui::draw_words(card.grown(-ui::em(0.2) * area_.zoom()), words,
                       puzzle.wins ? ui::good : ui::plain, area_.zoom());
        ui::test_id("puzzle " + words, card);
        ui::tooltip(is_pointed ? words : "");
    }

    Json laid_out_;
    std::vector<Vec> places_;
    std::size_t fitted_ = 0;
    ui::PanZoomArea area_;
};

}  // namespace

VerdictLook look_of(Verdict verdict) {
    switch (verdict) {
        case Verdict::sound:
            return {"It is sound", "sound", ui::good};
        case Verdict::invalid:
            return {"It has faults", "unsound", ui::bad};
        case Verdict::unwinnable:
            return {"It cannot be won", "unsound", ui::bad};
        case Verdict::dead_end:
            return {"It has a dead end", "unsound", ui::bad};
        case Verdict::undecided:
            break;
    }
    return {"Undecided", "undecided", ui::muted};
}

const Tab proof_tab{
    SectionId::proof, "Proof", make_section<ProofSection>,
    "While you work, the editor tries everything that players could do. A world is sound if it "
    "can be won whatever they have done, or if it has no win.\n"
    "A dead end is a state from which it cannot be won any more. Step through the way there to "
    "see what goes wrong.\n"
    "It tries each size of party. What it assumes or cannot decide has a link to its rule.\n"
    "The chart reads from the top down. Click a card to go to its rule or thing."};

}  // namespace stanze::editor
