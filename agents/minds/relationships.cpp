#include "agents/minds/relationships.hpp"

#include <algorithm>
#include <cmath>

#include "schema/limits.hpp"
#include "schema/lookup.hpp"
#include "schema/text/text.hpp"

namespace stanze::agents::relationships {
namespace {

constexpr double opinion_half_life = 5 * 24;
constexpr double memory_half_life = 2 * 24;
constexpr double faintest_memory = 2;
constexpr double worth_telling = 15;
constexpr std::size_t longest_text_bytes = 160;

std::string shortened(const std::string& text) {
    return std::string(text::head(text, longest_text_bytes));
}

// A saying cannot be cut, and a memo has to hold every one.
Saying if_short(const Saying& saying) {
    const std::size_t size = saying.stock.size() + saying.text.size() + saying.job.size() +
                             saying.person.value.size() + saying.other.value.size() +
                             saying.thing.value.size();
    return size <= 3 * longest_text_bytes ? saying : Saying{};
}

Opinion& entry_for(MindContext& mind, const EntityId& who, const std::string& name) {
    auto& opinions = mind.state.relationships.opinions;
    auto found = std::ranges::find(opinions, who, &Opinion::of);
    if (found == opinions.end()) {
        const Opinion first{.of = who, .warmth = amount_of(mind.description().opinions, who.value)};
        if (opinions.size() >= limits::opinions_of_a_mind) {
            opinions.erase(std::ranges::min_element(
                opinions, {}, [](const Opinion& any) { return std::abs(any.warmth); }));
        }
        found = opinions.insert(opinions.end(), first);
    }
    found->name = shortened(name);
    return *found;
}

void remember(MindContext& mind, Memory memory) {
    auto& memories = mind.state.relationships.memories;
    const auto strength = [](const Memory& any) { return std::abs(any.weight); };
    if (Memory* known = find_by(memories, memory.text, &Memory::text)) {
        // Hearing it again keeps nothing alive, or no rumour would ever die.
        if (!memory.hearsay) {
            *known = std::move(memory);
        }
        return;
    }
    memories.push_back(std::move(memory));
    if (memories.size() > limits::memories_of_a_mind) {
        memories.erase(std::ranges::min_element(memories, {}, strength));
    }
}

}  // namespace

double opinion_of(const MindContext& mind, const EntityId& who) {
    const Opinion* own = find_by(mind.state.relationships.opinions, who, &Opinion::of);
    return own != nullptr ? own->warmth : amount_of(mind.description().opinions, who.value);
}

void shift_opinion(MindContext& mind, const EntityId& who, const std::string& name, double by,
                   const std::string& memory, const Saying& saying) {
    if (who == mind.view.self) {
        return;
    }
    if (!who.empty()) {
        double& warmth = entry_for(mind, who, name).warmth;
        warmth =
            std::clamp(warmth + (by * (1 - (std::copysign(1, by) * warmth / 100))), -100.0, 100.0);
    }
    if (!memory.empty()) {
        remember(mind, {who, shortened(memory), std::clamp(2 * by, -100.0, 100.0),
                        /*hearsay=*/false, if_short(saying)});
    }
}

void fade(MindContext& mind, double hours) {
    auto& [opinions, memories] = mind.state.relationships;
    for (Opinion& opinion : opinions) {
        const double usual = amount_of(mind.description().opinions, opinion.of.value);
        opinion.warmth = usual + faded(opinion.warmth - usual, hours, opinion_half_life);
    }
    for (Memory& memory : memories) {
        memory.weight = faded(memory.weight, hours, memory_half_life);
    }
    std::erase_if(memories,
                  [](const Memory& memory) { return std::abs(memory.weight) < faintest_memory; });
}

std::optional<Rumour> rumour_for(MindContext& mind, const EntityId& listener) {
    const auto& [opinions, memories] = mind.state.relationships;
    std::optional<Rumour> best;
    double best_interest = worth_telling;
    const auto weigh = [&](const Opinion& opinion, double strength, const Memory& memory) {
        const double interest =
            std::abs(strength) * mind.between(0.2, 1.8) * (opinion.of.is_player() ? 2 : 1);
        if (opinion.of != listener && interest > best_interest) {
            best_interest = interest;
            best = {opinion, memory.text, memory.saying};
        }
    };
    for (const Opinion& opinion : opinions) {
        weigh(opinion, opinion.warmth / 3, {});
        for (const Memory& memory : memories) {
            if (memory.about == opinion.of) {
                weigh(opinion, memory.weight, memory);
            }
        }
    }
    return best;
}

void hear(MindContext& mind, const EntityId& teller, const Rumour& rumour) {
    const auto& [who, name, warmth] = rumour.opinion;
    if (who == mind.view.self) {
        return;
    }
    const double trust = std::clamp(
        0.2 + (opinion_of(mind, teller) / 400) + (0.08 * mind.trait(&Personality::agreeableness)),
        0.0, 0.5);
    double& own = entry_for(mind, who, name).warmth;
    own += (warmth - own) * trust;
    if (!rumour.memory.empty()) {
        remember(mind, {who, shortened(rumour.memory), warmth * trust, /*hearsay=*/true,
                        if_short(rumour.saying)});
    }
}

}  // namespace stanze::agents::relationships
