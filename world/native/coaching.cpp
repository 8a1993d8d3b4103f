#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "schema/language/pack.hpp"
#include "schema/limits.hpp"
#include "schema/text/text.hpp"
#include "world/chat/chat.hpp"
#include "world/model/directions.hpp"
#include "world/model/inflection.hpp"
#include "world/model/lists.hpp"
#include "world/native/native_game.hpp"
#include "world/rules/conditions.hpp"
#include "world/rules/progress.hpp"
#include "world/rules/solving.hpp"
#include "world/words/phrases.hpp"
#include "world/words/placeholders.hpp"
#include "world/words/shown_verbs.hpp"

// These functions show a moderator how far players have got, and help them on.
namespace stanze::world {
namespace {

// Only goals that have no parts count. One is done if a goal that it is a part of is.
void count_goals_among(const State& state, Ref player, const std::vector<Symbol>& goals,
                       bool are_done, GoalCount& count) {
    for (const Symbol id : goals) {
        const bool is_done = are_done || is_complete(state, player, id);
        const std::vector<Symbol>& parts = state.world().goals.at(id).parts;
        count.all += parts.empty() ? 1 : 0;
        count.done += parts.empty() && is_done ? 1 : 0;
        count_goals_among(state, player, parts, is_done, count);
    }
}

void list_goals(const State& state, const std::vector<Ref>& players,
                const std::vector<Symbol>& goals, int depth, std::vector<GoalView>& views) {
    for (const Symbol id : goals) {
        const Goal& goal = state.world().goals.at(id);
        views.push_back({state.world().symbols.name(id),
                         filled_in(state, players.empty() ? none : players.front(), goal.name),
                         depth, std::ranges::all_of(players, [&](Ref player) {
                             return is_complete(state, player, id);
                         })});
        list_goals(state, players, goal.parts, depth + 1, views);
    }
}

Result<Symbol> goal_called(const State& state, const std::string& name) {
    const World& world = state.world();
    if (const auto id = world.symbols.find(name); id && world.goals.contains(*id)) {
        return *id;
    }
    const std::vector<std::string> words = text::plain_words(name);
    std::vector<Symbol> found;
    for (const auto& [id, goal] : world.goals) {
        const std::vector<std::string> own = text::plain_words(state.translated(goal.name));
        if (own == words || text::plain_words(goal.name) == words) {
            return id;
        }
        if (!words.empty() && text::has_phrase(own, words)) {
            found.push_back(id);
        }
    }
    if (found.size() == 1) {
        return found.front();
    }
    return fail(stock_worded(state,
                             found.empty() ? "moderating.no_goal"_msg : "moderating.which_goal"_msg,
                             {}, {{"name", name}, {"count", std::to_string(found.size())}}));
}

struct DueHint {
    Ref player = none;
    Symbol goal = Symbol::empty;
    Value number = 0;  // It counts from 1.
};

// Players with the same goal get the same hint: the one after the last that any of them has had.
std::vector<DueHint> hints_due(const State& state, const std::vector<Ref>& players) {
    std::vector<DueHint> due;
    std::map<Symbol, Value> numbers;
    for (const Ref player : players) {
        if (const Symbol goal = goal_to_hint_at(state, player); goal != Symbol::empty) {
            due.push_back({player, goal});
            numbers[goal] =
                std::max(numbers[goal], state.get({Aspect::hints, player, index_of(goal)}) + 1);
        }
    }
    for (DueHint& hint : due) {
        hint.number = std::min<Value>(numbers[hint.goal],
                                      std::ssize(state.world().goals.at(hint.goal).hints));
    }
    return due;
}

std::string text_of_hint(const State& state, const DueHint& hint) {
    const Goal& goal = state.world().goals.at(hint.goal);
    return filled_in(state, hint.player, goal.hints[static_cast<std::size_t>(hint.number - 1)]);
}

std::vector<Ref> refs_of_players(const State& state, std::span<const EntityId> characters) {
    return transformed(characters, [&](const EntityId& id) { return state.find(id); });
}

}  // namespace

GoalCount NativeGame::count_goals(const EntityId& character) const {
    const World& world = state_.world();
    GoalCount count{.are_personal = world.has_personal_puzzles};
    count_goals_among(state_, state_.find(character), world.quests, /*are_done=*/false, count);
    return count;
}

Aids NativeGame::aids(std::span<const EntityId> characters, Language language) const {
    const InLanguage moderating(state_, language);
    const World& world = state_.world();
    const std::vector<Ref> players = refs_of_players(state_, characters);
    Aids aids;
    if (const std::vector<DueHint> due = hints_due(state_, players); !due.empty()) {
        aids.hint = text_of_hint(state_, due.front());
    }
    list_goals(state_, players, world.quests, 0, aids.goals);
    for (std::size_t index = world.room_count;
         index < world.entities.size() && aids.things.size() < limits::things_offered_as_gifts;
         ++index) {
        if (const Entity& thing = state_[ref_at(index)]; is_portable(thing)) {
            const Ref place = state_.place_of(ref_at(index));
            aids.things.push_back({thing.id.value, listed_name(thing),
                                   place == none ? "" : listed_name(state_[place])});
        }
    }
    return aids;
}

Outcome NativeGame::hint(std::span<const EntityId> characters) {
    const std::vector<DueHint> due = hints_due(state_, refs_of_players(state_, characters));
    Outcome outcome = take_turn(none, [&](Turn& turn) {
        for (const DueHint& hint : due) {
            turn.set({Aspect::hints, hint.player, index_of(hint.goal)}, hint.number);
        }
    });
    in_each_language(outcome.notifications, [&](Language readers) {
        const InLanguage wording(state_, readers);
        for (const DueHint& hint : due) {
            outcome.notifications.push_back(chat::to(
                state_.id_of(hint.player), hint_event(text_of_hint(state_, hint), readers)));
        }
    });
    return outcome;
}

Result<Outcome> NativeGame::complete(std::span<const EntityId> characters, const std::string& goal,
                                     Language language) {
    const InLanguage moderating(state_, language);
    const auto id = goal_called(state_, goal);
    if (!id) {
        return fail(id.error());
    }
    const auto about_goal = [&](Key key) {
        return stock_worded(state_, key, {},
                            {{"goal", filled_in(state_, none, state_.world().goals.at(*id).name)}});
    };
    const std::vector<Ref> players = refs_of_players(state_, characters);
    if (std::ranges::all_of(players,
                            [&](Ref player) { return is_complete(state_, player, *id); })) {
        return fail(about_goal("moderating.goal_is_done"_msg));
    }
    Outcome outcome = take_turn(none, [&](Turn& turn) {
        for (const Ref player : players) {
            if (!is_complete(state_, player, *id)) {
                turn.ending = Turn::Ending::open;  // With personal puzzles, each has their own.
                turn.act_as(player, [&] { solve_goal(turn, *id); });
            }
        }
    });
    std::vector<Notification> news;
    in_each_language(news, [&](Language readers) {
        const InLanguage wording(state_, readers);
        Notification& told = news.emplace_back();
        told.event = notice(about_goal("moderating.completes_goal"_msg));
        for (const EntityId& character : characters) {
            told.personal.push_back({character, told.event.text});
        }
    });
    outcome.notifications.insert(outcome.notifications.begin(), news.begin(), news.end());
    return outcome;
}

std::string NativeGame::words_for(const Command& command, Language language) const {
    const InLanguage moderating(state_, language);
    const auto name_of = [&](const EntityId& id) {
        const Ref ref = state_.find(id);
        if (ref != none && !state_[ref].name.empty()) {
            return listed_name(state_[ref]);
        }
        return id.is_player() ? language.pack().table("stand_ins").first("somebody") : id.value;
    };
    std::string link;
    if (!command.target.empty()) {
        static const std::map<std::string, std::string> links{
            {verb::go, "to"},  {verb::give, "to"},   {"show", "to"},      {verb::put, "in"},
            {verb::use, "on"}, {verb::offer, "for"}, {verb::ask, "about"}};
        link = preposition_in_deed(state_, command.verb,
                                   links.contains(command.verb) ? links.at(command.verb) : "with");
    }
    const Direction* compass = compass_of(command.direction, state_.world().language);
    return text::single_line(
        fmt::format("{} {} {} {} {} {}", shown_verb(state_, command.verb).words,
                    compass != nullptr ? world::name_of(*compass, language) : command.direction,
                    name_of(command.thing), link, name_of(command.target), command.text));
}

// Those who are away count too, since a phone may only have been locked.
Outcome NativeGame::assign_role(const EntityId& character) {
    const Ref player = state_.find(character);
    const std::vector<Role>& roles = state_.world().roles;
    if (roles.empty() || role_of(state_, player) != nullptr) {
        return {};
    }
    std::vector<Ref> players = state_.absent_players();
    players.insert(players.end(), state_.present_players().begin(), state_.present_players().end());
    const Role& rarest = *std::ranges::min_element(roles, {}, [&](const Role& role) {
        return std::ranges::count(players, &role, [&](Ref any) { return role_of(state_, any); });
    });
    return take_turn(player, [&](Turn& turn) {
        turn.set({Aspect::role, player}, index_of(rarest.id));
        turn.note(happening::ChoseRole{&rarest});
    });
}

}  // namespace stanze::world
