#include <algorithm>

#include <fmt/core.h>

#include "frontends/editor/model/sentences.hpp"
#include "frontends/editor/window/sections/play/seats.hpp"
#include "frontends/editor/window/sections/sections.hpp"
#include "frontends/editor/window/toolkit/inputs.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

class Play final : public Section {
public:
    using Section::Section;

    void draw() override {
        if (desk.route) {
            route_ = std::move(*desk.route);
            desk.route.reset();
            stop();
        }
        if (!rehearsal_ && desk.are_findings_current() && desk.findings().world) {
            start(desk.findings().world, 0);
        }
        if (!rehearsal_) {
            const ui::Pane pane("game");
            ui::text(desk.are_findings_current()
                         ? "The world can be played once the faults below are mended."
                         : "",
                     ui::quiet);
            return;
        }
        rehearsal_->pass(std::chrono::duration_cast<agents::Clock::duration>(
            std::chrono::duration<float>(ImGui::GetIO().DeltaTime)));
        {
            const ui::Pane pane("game", -ui::em(20), 0, ui::Pane::Style::fixed);
            seats_->draw();
        }
        const ui::Pane pane("debug");
        route_.empty() ? draw_powers() : draw_route();
        draw_flags();
        draw_firings();
    }

    void handle(const SDL_Event& event) override {
        if (seats_) {
            seats_->handle(event);
        }
    }

    void leave() override {
        stop();
        route_.clear();
    }

    bool is_moving() const override { return true; }

private:
    void stop() {
        seats_.reset();
        rehearsal_.reset();
    }

    void start(std::shared_ptr<const world::World> world, std::size_t steps) {
        stop();
        world_ = std::move(world);
        rehearsal_ = std::make_unique<Rehearsal>(world_, !route_.empty());
        seats_ = std::make_unique<Seats>(*rehearsal_, desk.studio, desk.renderer);
        const std::string room = desk.selected("rooms");
        if (route_.empty() && world_->find({room}) != world_->start) {
            rehearsal_->teleport(seats_->player(), room);
        }
        if (!route_.empty()) {
            hush();
        }
        for (step_ = 0; step_ < steps;) {
            take_step();
        }
    }

    // What was said before is not read out any more.
    void hush() {
        for (Rehearsal::Player& player : rehearsal_->players()) {
            player.heard.clear();
            std::ranges::for_each(player.updates, [](Update& update) { update.events.clear(); });
        }
    }

    void take_step() {
        hush();
        seats_->show(rehearsal_->follow(route_[step_++]));
    }

    ui::Choices entities(bool (*is_wanted)(const world::Entity&)) const {
        return {[this, is_wanted] {
            std::vector<Candidate> all;
            for (const world::Entity& entity : world_->entities) {
                if (is_wanted(entity)) {
                    all.push_back({entity.id.value, entity.name});
                }
            }
            return all;
        }};
    }

    void draw_powers() {
        if (ui::button("Start again")) {
            start(world_, 0);
        }
        ImGui::Separator();
        ui::label("Act as", ui::quiet);
        for (const Rehearsal::Player& player : rehearsal_->players()) {
            ui::flow(ui::em(4));
            if (ui::toggle(player.name, &player == &seats_->player(), "as " + player.name)) {
                seats_->show(player);
            }
        }
        ui::flow(ui::em(6));
        if (ui::quiet_button("+ Player", "add player")) {
            const EntityId room = seats_->player().channel.view().scene.room.id;
            const Rehearsal::Player& player =
                rehearsal_->player(fmt::format("p{}", rehearsal_->players().size() + 1));
            if (player.channel.view().scene.room.id != room) {
                rehearsal_->teleport(player, room.value);
            }
            seats_->show(player);
        }
        if (const auto room = ui::chooser(
                "teleport", "Teleport to…", ui::room_left(),
                entities([](const world::Entity& any) { return any.kind == world::Kind::room; }))) {
            rehearsal_->teleport(seats_->player(), *room);
        }
        if (const auto thing = ui::chooser("take", "Take a thing…", ui::room_left(),
                                           entities([](const world::Entity& any) {
                                               return any.kind == world::Kind::thing && !any.fixed;
                                           }))) {
            rehearsal_->hand_over(seats_->player(), world_->find({*thing}));
        }
    }

    void draw_route() {
        const std::size_t before = step_;
        std::size_t wished = step_;
        wished -= ui::button("◀ Back", "back", step_ > 0) ? 1 : 0;
        ImGui::SameLine();
        wished += ui::button("Next ▶", "next", step_ < route_.size()) ? 1 : 0;
        ImGui::SameLine();
        ui::label(fmt::format("{} of {}", step_, route_.size()), ui::quiet);
        {
            const ui::Pane pane("steps", 0, ui::em(11), ui::Pane::Style::bare);
            const auto draw_row = [&](std::size_t step) {
                if (ui::row(fmt::format("step {}", step + 1), route_[step], step + 1 == before,
                            step < before ? ui::plain : ui::quiet)) {
                    wished = step + 1;
                }
            };
            ui::rows(route_.size(), draw_row,
                     std::exchange(shown_step_, step_) == step_ ? SIZE_MAX : step_ - 1);
        }
        ImGui::NewLine();
        if (wished < step_) {
            start(world_, wished);
        }
        while (step_ < wished) {
            take_step();
        }
        ui::text(seats_->player().heard);
        if (const auto& proof = desk.findings().proof; proof && step_ == route_.size()) {
            ui::text(proof->reason, proof->verdict == world::Verdict::sound ? ui::good : ui::bad);
        }
    }

    void draw_flags() {
        if (rehearsal_->variables().empty() ||
            !ui::fold("Flags and numbers", rehearsal_->variables().size() < 8)) {
            return;
        }
        const Rehearsal::Player& player = seats_->player();
        for (const Rehearsal::Variable& variable : rehearsal_->variables()) {
            world::Value value =
                rehearsal_->state().peek(variable.slot.of(rehearsal_->body_of(player)));
            ImGui::PushID(&variable);
            if (bool is_set = value != 0; variable.slot.cell.aspect == world::Aspect::flag) {
                if (ui::checkbox(variable.name, is_set, "flag " + variable.name)) {
                    rehearsal_->set(player, variable, is_set ? 1 : 0);
                }
            } else {
                ImGui::SetNextItemWidth(ui::em(4));
                if (ImGui::InputScalar("##number", ImGuiDataType_S64, &value)) {
                    rehearsal_->set(
                        player, variable,
                        std::clamp(value, world::any_number.least, world::any_number.most));
                }
                ImGui::SameLine();
                ui::label(variable.name);
            }
            ImGui::PopID();
        }
    }

    void draw_firings() {
        if (!ui::fold("Rules as they fire", true)) {
            return;
        }
        const auto& firings = rehearsal_->firings();
        ui::rows(firings.size(), [&](std::size_t index) {
            const auto [rule, held, times] = firings[index];
            const std::string words = fmt::format("{} {}{}", held ? "✓" : "✕",
                                                  times > 1 ? fmt::format("{}× ", times) : "",
                                                  heading_of_rule(desk.names(), rule));
            if (ui::row(fmt::format("{} {}", held ? "fired" : "held back", rule), words, false,
                        held ? ui::good : ui::quiet)) {
                desk.go_to(Path{"rules"} / rule);
            }
        });
        if (firings.empty()) {
            ui::text("None has yet.", ui::quiet);
        }
    }

    std::shared_ptr<const world::World> world_;
    std::unique_ptr<Rehearsal> rehearsal_;
    std::unique_ptr<Seats> seats_;
    std::vector<std::string> route_;
    std::size_t step_ = 0;
    std::size_t shown_step_ = 0;
};

}  // namespace

std::unique_ptr<Section> play_section(Desk& desk) {
    return std::make_unique<Play>(desk);
}

}  // namespace stanze::editor
