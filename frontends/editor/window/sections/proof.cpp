#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "frontends/editor/model/sentences.hpp"
#include "frontends/editor/window/sections/sections.hpp"
#include "frontends/editor/window/toolkit/board.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

using world::Verdict;

constexpr Vec chart_cell_size{11.5, 5.4};
constexpr Vec chart_card_size{10.5, 3.6};

// A row for each stage, and each puzzle as near as can be below those that it needs.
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

class Proof final : public Section {
public:
    using Section::Section;

    void draw() override {
        {
            const ui::Pane pane("verdict", ui::em(21));
            draw_verdict();
        }
        const ui::Pane pane("puzzles", 0, 0, ui::Pane::Style::fixed);
        ImGui::AlignTextToFramePadding();
        ui::heading("What depends on what");
        ImGui::SameLine();
        const bool fits = ui::button("Show all");
        if (desk.findings().puzzles.empty()) {
            ui::text(desk.findings().world ? "Nothing depends on anything else yet."
                                           : "It is drawn once the faults are mended.",
                     ui::quiet);
        } else {
            const ui::Pane canvas("board", 0, 0, ui::Pane::Style::canvas);
            draw_puzzles(fits);
        }
    }

private:
    void draw_verdict() {
        static constexpr std::array headings{"It is sound", "It has faults", "It cannot be won",
                                             "It has a dead end", "Undecided"};
        const Findings& findings = desk.findings();
        if (!findings.proof || !desk.are_findings_current()) {
            const bool has_faults = findings.count_faults() > 0;
            ui::heading(has_faults ? "It has faults" : "Proving…");
            ui::text(has_faults ? "The proof begins once those below are mended."
                                : "You can go on working meanwhile.",
                     ui::quiet);
            return;
        }
        const auto& [verdict, reason, route, players] = *findings.proof;
        ui::heading(headings.at(static_cast<std::size_t>(verdict)));
        ui::text(reason, verdict == Verdict::sound       ? ui::good
                         : verdict == Verdict::undecided ? ui::quiet
                                                         : ui::bad);
        if (route.empty()) {
            return;
        }
        ImGui::Separator();
        ui::label(verdict == Verdict::sound ? "A way to win" : "A way into it", ui::quiet);
        if (ui::button("Show it step by step", "step through")) {
            desk.route = route;
            desk.page = Page::play;
        }
        const auto& lines = route;
        ui::rows(lines.size(), [&](std::size_t step) {
            ui::row("step", fmt::format("{}. {}", step + 1, lines[step]), false);
        });
    }

    void draw_puzzles(bool fits) {
        const std::vector<Puzzle>& puzzles = desk.findings().puzzles;
        board_.begin("board");
        if (ImGui::IsItemActive()) {
            board_.pan();
        }
        const bool is_clicked =
            ImGui::IsItemDeactivated() && ImGui::GetIO().MouseDragMaxDistanceSqr[0] < ui::em(1);
        if (!laid_out_.is_same(desk.findings().root)) {
            laid_out_ = desk.findings().root;
            places_ = places_of(puzzles);
        }
        if (std::exchange(fitted_, puzzles.size()) != puzzles.size() || fits) {
            Polygon middles;
            std::ranges::transform(places_, std::back_inserter(middles), &Vec::rounded);
            const auto [least, most] = bounds_of(middles);
            board_.fit(Box::at(Vec::of(least) - (chart_cell_size * 0.5),
                               Vec::of(most) - Vec::of(least) + chart_cell_size),
                       !fits);
        }
        const auto pointed = static_cast<std::size_t>(
            std::ranges::find_if(places_,
                                 [&](Vec place) {
                                     return ImGui::IsItemHovered() &&
                                            card_at(place).contains(ui::pointer());
                                 }) -
            places_.begin());
        for (std::size_t index = 0; index < puzzles.size(); ++index) {
            for (const std::size_t need : puzzles[index].needs) {
                draw_arrow(need, index, index == pointed || need == pointed);
            }
        }
        for (std::size_t index = 0; index < puzzles.size(); ++index) {
            draw_card(index, index == pointed);
        }
        if (is_clicked && pointed < puzzles.size()) {
            desk.go_to(desk.findings().paths_of_puzzles[pointed]);
        }
    }

    Box card_at(Vec place) const { return board_.to_screen(Box::around(place, chart_card_size)); }

    void draw_arrow(std::size_t from, std::size_t to, bool is_lit) const {
        const Box before = card_at(places_[from]);
        const Vec start{before.middle().x, before.bottom()};
        const Vec end = card_at(places_[to]).top();
        ui::draw_line(start, end, is_lit ? ui::accent : ui::rim, 0.1);
        ui::draw_arrowhead(end, start, is_lit ? ui::accent : ui::rim, ui::em(0.6) * board_.zoom());
    }

    void draw_card(std::size_t index, bool is_pointed) {
        const Box card = card_at(places_[index]);
        if (!card.overlaps(board_.frame())) {
            return;
        }
        const Puzzle& puzzle = desk.findings().puzzles[index];
        const Path& path = desk.findings().paths_of_puzzles[index];
        const std::string words = puzzle.label.empty()
                                      ? heading_of_rule(desk.names(), position_in(path.back()))
                                      : puzzle.label;
        ui::draw_card(card, ui::raised, is_pointed ? ui::accent : puzzle.wins ? ui::good : ui::rim);
        ui::draw_words(card.grown(-ui::em(0.2) * board_.zoom()), words,
                       puzzle.wins ? ui::good : ui::plain, board_.zoom());
        ui::landmark("puzzle " + words, card);
        ui::tip(is_pointed ? words : "");
    }

    Json laid_out_;
    std::vector<Vec> places_;
    std::size_t fitted_ = 0;
    ui::Board board_;
};

}  // namespace

std::unique_ptr<Section> proof_section(Desk& desk) {
    return std::make_unique<Proof>(desk);
}

}  // namespace stanze::editor
