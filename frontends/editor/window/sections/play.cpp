#include <algorithm>

#include <fmt/core.h>

#include "frontends/editor/model/sentences.hpp"
#include "frontends/editor/window/sections/help.hpp"
#include "frontends/editor/window/sections/player_screens.hpp"
#include "frontends/editor/window/sections/proof_report.hpp"
#include "frontends/editor/window/sections/sections.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

const char* collection_of(world::Kind kind) {
    if (kind == world::Kind::room) {
        return "rooms";
    }
    return kind == world::Kind::thing ? "things" : "characters";
}

// This section plays the world freely, or steps through a proof's route. Leaving it ends the game.
class PlaySection final : public Section {
public:
    using Section::Section;

    void draw() override {
        if (state.route) {
            route_ = std::move(*state.route);
            seed_ = state.findings().proof.value_or(world::Proof{}).seed;
            state.route.reset();
            stop();
        }
        if (!game_ && state.are_findings_current() && state.findings().world) {
            start(state.findings().world, 0);
        }
        if (!game_) {
            ui::notice(state.are_findings_current()
                           ? "The world can be played once the faults below are mended."
                           : "");
            return;
        }
        game_->pass(agents::lasting(ImGui::GetIO().DeltaTime));
        draw_game();
        draw_side_pane(state, play_tab, [this] {
            if (route_.empty()) {
                draw_debug_controls();
            } else {
                draw_route();
            }
            draw_timers();
            draw_flags();
            draw_states();
        });
    }

    void handle(const SDL_Event& event) override {
        if (screens_) {
            screens_->handle(event);
        }
    }

    void leave() override {
        stop();
        route_.clear();
    }

    bool is_animating() const override { return true; }

private:
    void draw_game() {
        const ui::Pane column("play", -side_pane_width(), 0, ui::Pane::Style::holder);
        {
            const ui::Pane pane("game", 0, -ui::em(8.5), ui::Pane::Style::fixed);
            screens_->draw();
        }
        ImGui::NewLine();
        const ui::Pane pane("firings");
        draw_firings();
    }

    void stop() {
        if (game_) {
            std::ranges::copy(game_->misunderstood(),
                              std::back_inserter(state.misunderstood_in_trials));
        }
        screens_.reset();
        game_.reset();
    }

    void start(std::shared_ptr<const world::World> world, std::size_t steps) {
        stop();
        world_ = std::move(world);
        game_ = route_.empty() ? std::make_unique<PreviewGame>(world_, false, 0, language_)
                               : std::make_unique<PreviewGame>(world_, true, seed_);
        screens_ = std::make_unique<PlayerScreens>(*game_, state.ui_context, state.renderer);
        const std::string room = state.selected("rooms");
        if (route_.empty() && world_->find({room}) != world_->start) {
            game_->teleport(screens_->player(), room);
        }
        if (!route_.empty()) {
            clear_messages();
        }
        for (step_ = 0; step_ < steps;) {
            take_step();
        }
    }

    // Drops what was said so far, so that the next step shows only its own messages.
    void clear_messages() {
        for (PreviewGame::Player& player : game_->players()) {
            player.heard.clear();
            std::ranges::for_each(player.updates, [](Update& update) { update.events.clear(); });
        }
    }

    void take_step() {
        clear_messages();
        screens_->show(game_->follow(route_[step_++]));
    }

    // Offers the rooms, or the things that can be carried.
    std::optional<std::string> choose(const char* name, const char* words, world::Kind kind) const {
        const auto all = [&] {
            std::vector<LabelledId> found;
            for (const world::Entity& entity : world_->entities) {
                if (entity.kind == kind && (kind == world::Kind::room || !entity.fixed)) {
                    found.push_back({entity.id.value, entity.name});
                }
            }
            return found;
        };
        return ui::dropdown(name, words, ui::width_left(), {all});
    }

    // A player may also choose a language that the world lacks.
    void draw_language() {
        const auto all = [this] {
            std::vector<LabelledId> found;
            for (const Language language : Language::all()) {
                const bool is_had =
                    language == world_->language || world_->translation_into(language) != nullptr;
                found.push_back(
                    {language.code(), language.name() + (is_had ? "" : " (not translated)")});
            }
            return found;
        };
        if (const auto code = ui::dropdown("language", language_.value_or(world_->language).name(),
                                           ui::width_left(), {all})) {
            language_ = Language::of_locale(*code);
            start(world_, 0);
        }
        ui::tooltip("Start again in another language");
    }

    void draw_debug_controls() {
        if (ui::button("Start again")) {
            start(world_, 0);
        }
        ImGui::SameLine();
        draw_language();
        ImGui::Separator();
        ui::label("Act as", ui::muted);
        for (const PreviewGame::Player& player : game_->players()) {
            ui::same_line_if_fits(ui::em(4));
            if (ui::toggle(player.name, &player == &screens_->player(), "as " + player.name)) {
                screens_->show(player);
            }
        }
        ui::same_line_if_fits(ui::em(6));
        if (ui::flat_button("+ Player", "add player")) {
            const EntityId room = screens_->player().channel.view().scene.room.id;
            const PreviewGame::Player& player =
                game_->player(fmt::format("p{}", game_->players().size() + 1));
            if (player.channel.view().scene.room.id != room) {
                game_->teleport(player, room.value);
            }
            screens_->show(player);
        }
        if (const auto room = choose("teleport", "Teleport to…", world::Kind::room)) {
            game_->teleport(screens_->player(), *room);
        }
        if (const auto thing = choose("take", "Take a thing…", world::Kind::thing)) {
            game_->hand_over(screens_->player(), world_->find({*thing}));
        }
    }

    void draw_route() {
        std::size_t wished = step_;
        if (ui::button("◀ Back", "back", step_ > 0)) {
            --wished;
        }
        ImGui::SameLine();
        if (ui::button("Next ▶", "next", step_ < route_.size())) {
            ++wished;
        }
        ImGui::SameLine();
        ui::label(fmt::format("{} of {}", step_, route_.size()), ui::muted);
        {
            const ui::Pane pane("steps", 0, ui::em(11), ui::Pane::Style::bare);
            const auto draw_row = [&](std::size_t step) {
                if (ui::row(fmt::format("step {}", step + 1), route_[step], step + 1 == step_,
                            step < step_ ? ui::plain : ui::muted)) {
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
        ui::text(screens_->player().heard);
        if (const auto& proof = state.findings().proof; proof && step_ == route_.size()) {
            ui::text(proof->reason, proof->verdict == world::Verdict::sound ? ui::good : ui::bad);
            draw_ruin(state, *proof);
        }
    }

    void draw_timers() {
        if (world_->timers.empty() || !ui::fold("Timers", true)) {
            return;
        }
        const PreviewGame::Player& player = screens_->player();
        for (const auto& [id, timer] : world_->timers) {
            const std::string& name = world_->symbols.name(id);
            const auto [left, is_running] = game_->time_on(player, timer);
            const bool can_hurry = is_running && route_.empty();
            for (const auto& [words, seconds] :
                 {std::pair<std::string, world::Value>("Skip 1 min", 60), {"Run out", left}}) {
                if (ui::button(words, fmt::format("{} {}", words, name), can_hurry)) {
                    game_->set_time_left(player, timer, std::max<world::Value>(left - seconds, 0));
                }
                ImGui::SameLine();
            }
            ui::label(ui::shortened(countdown_text(static_cast<int>(left)) + ' ' + name,
                                    ui::width_left()),
                      is_running ? ui::plain : ui::muted);
        }
    }

    void draw_states() {
        const auto& owners = game_->owners_of_states();
        if (owners.empty() || !ui::fold("States", owners.size() < 4)) {
            return;
        }
        for (const world::Ref owner : owners) {
            const world::Entity& entity = (*world_)[owner];
            const auto own_states = [&] {
                const JsonPath path{collection_of(entity.kind), entity.id.value, "state"};
                auto all = state.names().candidates(*shape_at(state.root(), path), path);
                all.insert(all.begin(), {"", "—"});
                return all;
            };
            const std::string& now = game_->own_state_of(owner);
            if (const auto chosen =
                    ui::dropdown("state of " + entity.id.value, now.empty() ? "—" : now, ui::em(8),
                                 {own_states})) {
                game_->set_own_state(owner, *chosen);
            }
            ImGui::SameLine();
            ui::label(ui::shortened(entity.name, ui::width_left()));
        }
    }

    void draw_flags() {
        if (game_->variables().empty() ||
            !ui::fold("Flags and numbers", game_->variables().size() < 8)) {
            return;
        }
        const PreviewGame::Player& player = screens_->player();
        for (const PreviewGame::Variable& variable : game_->variables()) {
            world::Value value = game_->state().peek(variable.slot.of(game_->body_of(player)));
            ImGui::PushID(&variable);
            if (bool is_set = value != 0; variable.slot.cell.aspect == world::Aspect::flag) {
                if (ui::checkbox(variable.name, is_set, "flag " + variable.name)) {
                    game_->set(player, variable, is_set ? 1 : 0);
                }
            } else {
                ImGui::SetNextItemWidth(ui::em(4));
                if (ImGui::InputScalar("##number", ImGuiDataType_S64, &value)) {
                    game_->set(player, variable,
                               std::clamp(value, world::any_number.least, world::any_number.most));
                }
                ImGui::SameLine();
                ui::label(variable.name);
            }
            ImGui::PopID();
        }
    }

    void draw_firings() {
        ui::text("Rules as they fire", ui::accent);
        const auto& firings = game_->firings();
        ui::rows(firings.size(), [&](std::size_t index) {
            const auto [rule, held, times] = firings[index];
            const std::string words = fmt::format("{} {}{}", held ? "✓" : "✕",
                                                  times > 1 ? fmt::format("{}× ", times) : "",
                                                  heading_of_rule(state.names(), rule));
            if (ui::row(fmt::format("{} {}", held ? "fired" : "held back", rule), words, false,
                        held ? ui::good : ui::muted)) {
                state.go_to(JsonPath{"rules"} / rule);
            }
        });
        if (firings.empty()) {
            ui::text("None has yet.", ui::muted);
        }
    }

    std::shared_ptr<const world::World> world_;
    std::unique_ptr<PreviewGame> game_;
    std::unique_ptr<PlayerScreens> screens_;
    std::vector<std::string> route_;
    std::optional<Language> language_;  // Without one, it is the world's own.
    unsigned seed_ = 0;
    std::size_t step_ = 0;
    std::size_t shown_step_ = 0;
};

}  // namespace

const Tab play_tab{
    SectionId::play, "Play", make_section<PlaySection>,
    "The game starts in the room that is selected, and nothing is saved. What it does not "
    "understand is listed under Misses.\n"
    "Click the game to type into it. F6 gives the keyboard to the panel, and back.\n"
    "The panel adds players, hands you things, hurries timers, and sets flags and states.\n"
    "A ✓ is a rule that fired, and a ✕ one whose conditions did not hold. Click it to go there."};

}  // namespace stanze::editor
