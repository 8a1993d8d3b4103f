#include "agents/minds/report.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "schema/text/text.hpp"

namespace stanze::agents {
namespace {

std::string listed(const std::vector<Measure>& measures, bool with_signs = false) {
    std::vector<std::string> parts;
    for (const auto& [of, amount] : measures) {
        if (std::abs(amount) >= 0.5) {
            parts.push_back(with_signs ? fmt::format("{} {:+.0f}", of, amount)
                                       : fmt::format("{} {:.0f}", of, amount));
        }
    }
    return text::join(parts, ", ");
}

std::string bar(double level) {
    const auto filled = static_cast<std::size_t>(std::clamp(std::lround(level / 5), 0L, 20L));
    return fmt::format("[{:#<{}}{:.<{}}]", "", filled, "", 20 - filled);
}

std::string heading_of(const MindState& state) {
    return fmt::format("{}, {}: {}", state.name, state.room.empty() ? "off stage" : state.room,
                       state.pursuit.empty() ? "(dormant, or nobody is playing)" : state.pursuit);
}

std::string mood_of(const MindState& state) {
    const std::string emotions = listed(state.feelings.emotions);
    return fmt::format("mood {:+.0f}{}{}{}{}", state.feelings.mood, state.shows.empty() ? "" : ", ",
                       state.shows, emotions.empty() ? "" : "; ", emotions);
}

}  // namespace

std::string summary_of(const MindState& state) {
    const std::string needs = listed(state.feelings.needs);
    std::string text = fmt::format("{}\n    {}{}{}\n", heading_of(state), needs,
                                   needs.empty() ? "" : "; ", mood_of(state));
    std::vector<Measure> best;
    for (const ScoredChoice& choice : state.choices) {
        if (best.size() < 3) {
            best.push_back({choice.of, choice.score});
        }
    }
    return best.empty() ? text : fmt::format("{}    {}\n", text, listed(best, true));
}

std::string details_of(const MindState& state) {
    std::string text = fmt::format("{}\n  {}\n", heading_of(state), mood_of(state));
    const auto section = [&](std::string_view title, const auto& items, const auto& line_of) {
        text += items.empty() ? "" : fmt::format("  {}\n", title);
        for (const auto& item : items) {
            text += fmt::format("    {}\n", line_of(item));
        }
    };
    if (const auto& assignment = state.assignment) {
        text += fmt::format("  Under orders: {}, for {:.1f} hours more\n",
                            assignment->activity.empty() ? assignment->kind : assignment->activity,
                            assignment->hours_left);
    }
    section("Needs", state.feelings.needs, [](const Measure& need) {
        return fmt::format("{:<10} {} {:3.0f}", need.of, bar(need.amount), need.amount);
    });
    section("Choices", state.choices, [](const ScoredChoice& choice) {
        return fmt::format("{:+5.0f}  {}  ({})", choice.score, choice.of,
                           listed(choice.reasons, true));
    });
    section("Opinions", state.relationships.opinions, [](const Opinion& opinion) {
        return fmt::format("{:+5.0f}  {}", opinion.warmth, opinion.name);
    });
    section("Memories", state.relationships.memories, [](const Memory& memory) {
        return fmt::format("{:+5.0f}  {}{}", memory.weight, text::filled(memory.text, "{me}", "me"),
                           memory.hearsay ? " (hearsay)" : "");
    });
    return text;
}

}  // namespace stanze::agents
