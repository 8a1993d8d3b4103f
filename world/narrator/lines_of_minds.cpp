#include "world/narrator/lines_of_minds.hpp"

#include <algorithm>
#include <variant>

#include "world/minds/occupation.hpp"
#include "world/model/blanks.hpp"
#include "world/model/inflection.hpp"
#include "world/narrator/crew.hpp"
#include "world/words/mind_lines.hpp"
#include "world/words/placeholders.hpp"
#include "world/words/wording.hpp"

namespace stanze::world {
namespace {

constexpr std::size_t most_sayings = 8;

bool any_line_of(const Society& society, const MindDescription& mind, const auto& holds) {
    const auto any_holds = [&](const Lines& lines) { return std::ranges::any_of(lines, holds); };
    return any_holds(mind.greetings) || std::ranges::any_of(mind.answers, holds, &Answer::say) ||
           std::ranges::any_of(mind.phrases, any_holds, &Phrases::lines) ||
           std::ranges::any_of(society.needs, any_holds, &Need::thoughts) ||
           std::ranges::any_of(society.activities, [&](const auto& entry) {
               const Activity& activity = entry.second.known;
               return any_holds(activity.emotes) || any_holds(activity.remarks) ||
                      any_holds(activity.thoughts) || holds(activity.name);
           });
}

bool is_a_memory(const World& world, const std::string& text) {
    return std::ranges::any_of(world.code, [&](const Effect& effect) {
        const auto* stir = std::get_if<effect::Stir>(&effect);
        return stir != nullptr && stir->memory.text == text;
    });
}

// A mind that only goes to look shows no purpose, but tells it when it is asked.
std::string plan_of(const State& state, Ref speaker, const Saying& saying) {
    const auto& activities = state.world().society.activities;
    const auto told =
        activities.find(state.world().symbols.find(saying.job).value_or(Symbol::empty));
    const std::string shown = describe::purpose(state, speaker);
    return !shown.empty() || told == activities.end()
               ? shown
               : filled_in(state, speaker, in_readers_language(state, told->second.known.name));
}

// A mind asks for the row "doing", and the game knows which of them is so.
std::string_view row_for_doing(const State& state, Ref speaker, bool has_plan) {
    if (const auto busy = occupation_of(state, speaker)) {
        return busy->asleep ? "doing.asleep" : "doing";
    }
    if (!describe::purpose(state, speaker).empty()) {
        return "doing.going";
    }
    return has_plan ? "doing.looking" : "doing.nothing";
}

std::string stock_saying(const State& state, Ref speaker, const Saying& saying,
                         const About& about) {
    const std::string plan = plan_of(state, speaker, saying);
    std::string row = saying.stock == "doing"
                          ? std::string(row_for_doing(state, speaker, !plan.empty()))
                          : saying.stock;
    if (row.starts_with("memory.") && about.target == speaker) {
        row += ".me";
    }
    const auto& jobs = state.world().society.jobs;
    const auto job = std::ranges::find(jobs, state.world().symbols.find(saying.job), &Job::id);
    const Ref room = state.room_of(speaker);
    return worded_as(
        state, stock_line(state, row, static_cast<std::size_t>(std::max(saying.variant, 0))), about,
        {{"job", job == jobs.end() ? "" : filled_in(state, speaker, job->name)},
         {"room", room == none ? "" : listed_name(state[room])},
         {"doing", occupation_of(state, speaker).value_or(Occupation{}).text},
         {"activity", plan}});
}

std::string worded_saying(const State& state, Ref speaker, const MindDescription& mind,
                          const Saying& saying) {
    const About about{.thing = state.find(saying.thing),
                      .target = state.find(saying.other),
                      .person = state.find(saying.person)};
    if (!saying.stock.empty()) {
        return stock_saying(state, speaker, saying, about);
    }
    if (!any_line_of(state.world().society, mind,
                     [&](const std::string& line) { return line == saying.text; }) &&
        !is_a_memory(state.world(), saying.text)) {
        return "";
    }
    return worded_as(
        state, with_names_of_wording(in_readers_language(state, saying.text), /*are_bare=*/true),
        about,
        {{"me", about.target == speaker || about.target == none
                    ? stock_line(state, "me", 0)
                    : listed_name(state[about.target])}});
}

}  // namespace

std::string line_of_mind(const State& state, Ref speaker, std::span<const Saying> sayings,
                         const std::string& words) {
    const Society& society = state.world().society;
    const auto found = society.minds.find(speaker);
    if (found == society.minds.end()) {
        return words;
    }
    const MindDescription& mind = found->second.description;
    std::string line;
    for (const Saying& saying : sayings.first(std::min(sayings.size(), most_sayings))) {
        add_sentence(line, worded_saying(state, speaker, mind, saying));
    }
    const auto fill = [&](std::string_view blank, std::string& whole) {
        const std::string written = '{' + std::string(blank) + '}';
        const auto has_it = [&](const std::string& own) {
            return own.find(written) != std::string::npos ||
                   state.translated(own).find(written) != std::string_view::npos;
        };
        return blank != "name" && any_line_of(society, mind, has_it) &&
               append_placeholder(state, none, blank, whole);
    };
    add_sentence(line, with_blanks_filled(in_readers_language(state, words), fill));
    return line;
}

}  // namespace stanze::world
