#pragma once

#include <algorithm>
#include <string>
#include <utility>

#include "server/simulation/simulation.hpp"
#include "tests/support/worlds.hpp"
#include "world/native/native_game.hpp"

namespace stanze::tests {

// Ada's stay in a world whose minds are running.
class Stay final : private agents::Channel::Observer {
public:
    explicit Stay(world::World loaded, unsigned seed = 1, const std::string& language = {})
        : world_(std::move(loaded)),
          simulation_(
              [&](const auto& /*on_wait*/) {
                  return std::make_unique<world::NativeGame>(
                      world_, world::NativeGame::Options{.seed = seed});
              },
              {.minds_seed = seed}),
          ada_(simulation_.channel_for("Ada", {language})) {
        ada_.start(*this);
        simulation_.settle();
    }

    // What she reads at once.
    std::string type(const std::string& line) {
        events_.clear();
        ada_.send(Line{line});
        simulation_.settle();
        return text_of(events_);
    }

    // What she reads meanwhile.
    std::string pass_hours(double hours) {
        events_.clear();
        simulation_.pass(
            agents::lasting(hours * static_cast<double>(world_.clock.seconds_in_an_hour)));
        return text_of(events_);
    }

    bool within_hours(double hours, const std::function<bool()>& has_happened) {
        constexpr double glance = 0.02;
        for (int glances = 0; glances < hours / glance && !has_happened(); ++glances) {
            pass_hours(glance);
        }
        return has_happened();
    }

    const std::vector<Event>& events() const { return events_; }
    MindState mind(const std::string& npc) {
        return simulation_.minds().at({npc}).introspect().value_or(MindState{});
    }
    std::string room_of(const std::string& npc) { return simulation_.game().room_of({npc}).value; }

    Occupation busy(const std::string& npc) {
        const Scene scene = simulation_.game().scene({room_of(npc)}, in_english);
        const PersonView* person = scene.find_person({npc});
        return person != nullptr ? person->busy.value_or(Occupation{}) : Occupation{};
    }

    std::string doing(const std::string& npc) { return busy(npc).activity; }
    double need(const std::string& npc, const std::string& id) {
        return amount_of(mind(npc).feelings.needs, id);
    }
    double emotion(const std::string& npc, const std::string& id) {
        return amount_of(mind(npc).feelings.emotions, id);
    }

    double opinion_of_ada(const std::string& npc) {
        const auto opinions = mind(npc).relationships.opinions;
        const auto found = std::ranges::find(opinions, "Ada", &Opinion::name);
        return found == opinions.end() ? 0 : found->warmth;
    }

    world::Value number(const std::string& name) { return variable(world::Aspect::number, name); }
    std::string text(const std::string& name) {
        return world_.symbols.name(static_cast<world::Symbol>(variable(world::Aspect::text, name)));
    }
    server::Simulation& simulation() { return simulation_; }

private:
    void on_update(const Update& update) override {
        events_.insert(events_.end(), update.events.begin(), update.events.end());
    }

    world::Value variable(world::Aspect aspect, const std::string& name) {
        const auto& game = dynamic_cast<const world::NativeGame&>(simulation_.game());
        return game.state().get(
            {aspect, world::none,
             index_of(world_.symbols.find(name).value_or(world::Symbol::empty))});
    }

    world::World world_;
    server::Simulation simulation_;
    agents::Channel& ada_;
    std::vector<Event> events_;
};

}  // namespace stanze::tests
