#include "world/proof/rehearsal.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "schema/language/pack.hpp"
#include "schema/text/names.hpp"
#include "world/parser/phrasing.hpp"
#include "world/proof/scripts.hpp"
#include "world/rules/decisions.hpp"
#include "world/rules/dialogue.hpp"

namespace stanze::world::proof {
namespace {

constexpr Value longest_wait_of_a_line = 86'400;

EntityId id_of_player(Value number) {
    return EntityId::of_player(CharacterId{number});
}

std::string name_of_player(Value number) {
    return number == 1 ? std::string(default_player_name) : fmt::format("p{}", number);
}

std::string text_read_by(const State& state, Ref reader, const Notification& told) {
    const auto own =
        std::ranges::find(told.personal, state[reader].id, &Notification::Wording::listener);
    const bool is_reached = told.reach == Notification::Reach::everyone ||
                            (told.reach == Notification::Reach::room &&
                             told.room == state.id_of(state.place_of(reader)));
    if (own == told.personal.end() && !is_reached) {
        return {};
    }
    const std::string& text = own != told.personal.end() ? own->text : told.event.text;
    return told.event.kind == EventKind::room ? text.substr(0, text.find('\n')) : text;
}

}  // namespace

Rehearsal::Rehearsal(const World& world, Cast cast)
    : game_(world, {.seed = cast.seed, .waits_move_clock = true, .among_friends = true}) {
    for (Value number = 1; number <= cast.players; ++number) {
        game_.enter(id_of_player(number), name_of_player(number));
        const Ref player = state().find(id_of_player(number));
        first_ = number == 1 ? player : first_;
        note(game_.greet(id_of_player(number)), first_);
        if (number > 1) {
            add_line(player, world.rules.knows(verb::look) ? "" : word_for(verb::look));
        }
    }
    if (cast.pools_purses) {
        pool_purses();
    }
    first_line_of_play_ = lines_.size();
}

std::string Rehearsal::word_for(const std::string& verb) const {
    return verb_as_written(state().world(), verb);
}

void Rehearsal::pool_purses() {
    for (const Ref kind : state().world().counted_things) {
        for (const Ref player : state().present_players()) {
            if (player != first_ && state().is(Aspect::amount, player, index_of(kind)) &&
                state().world().rules.matching(verb::give, kind, first_).empty()) {
                act(player,
                    {.verb = verb::give, .thing = kind, .target = first_, .count = every_one});
            }
        }
    }
}

void Rehearsal::act(Ref player, const Action& action) {
    // Decisions that wait together are asked in turn, so another may have to be made first.
    if (const auto* option = find_option(state().world(), action.choice);
        option != nullptr && std::ranges::count(options_listed_for(state(), player), option) == 0) {
        type(player, word_for(verb::choose) + " 1");
        return;
    }
    if (action.choice != Symbol::empty && find_option(state().world(), action.choice) == nullptr &&
        number_listed_for(state(), player, action.choice) == 0) {
        type(player, word_for(verb::choose));
    }
    // A character asks first, and is then answered.
    if (action.answer && action.verb == verb::talk) {
        Action greeting = action;
        greeting.answer.reset();
        type(player, command_text(state(), player, greeting));
        if (state().peek({Aspect::answering, player}) != 0) {
            type(player, word_for(verb::answer) + ' ' + *action.answer);
            return;
        }
    }
    type(player, command_text(state(), player, action));
}

void Rehearsal::replay(const std::string& line) {
    for (const Ref player : state().present_players()) {
        if (const std::string prefix = state()[player].name + "> ";
            player != first_ && line.starts_with(prefix)) {
            type(player, line.substr(prefix.size()));
            return;
        }
    }
    type(first_, line);
}

void Rehearsal::leave(Ref player) {
    const EntityId id = state()[player].id;
    add_line(player, state().language().pack().table("common_words").first("quit"));
    const Outcome left = game_.leave(id);
    const Ref witness = *state().present_players().begin();
    note(left, witness);
    note(game_.forget(id), witness);
}

void Rehearsal::add_line(Ref player, const std::string& line) {
    waited_ = 0;
    answer_.clear();
    lines_.push_back(player == first_ ? line
                                      : fmt::format("{}>{}{}", state()[player].name,
                                                    line.empty() ? "" : " ", line));
}

void Rehearsal::type(Ref player, const std::string& line) {
    add_line(player, line);
    note(game_.play(state().id_of(player), Line{line}).value_or(Outcome{}), player);
}

// Seconds that follow each other make one line.
void Rehearsal::wait_a_second() {
    const Ref player = *state().present_players().begin();
    const Value seconds = (waited_ % longest_wait_of_a_line) + 1;
    if (seconds > 1) {
        lines_.pop_back();
    }
    add_line(player, fmt::format("{} {}", word_for("wait"), seconds));
    waited_ = seconds;
    note(game_.play(state().id_of(player), Line{word_for("wait") + " 1"}).value_or(Outcome{}),
         player);
}

void Rehearsal::note(const Outcome& outcome, Ref reader) {
    for (const Notification& told : outcome.notifications) {
        if (ending_ == Turn::Ending::open && told.event.kind == EventKind::won) {
            ending_ = Turn::Ending::won;
        } else if (ending_ == Turn::Ending::open && told.event.kind == EventKind::lost) {
            ending_ = Turn::Ending::lost;
        }
        if (const std::string text = text_read_by(state(), reader, told); !text.empty()) {
            answer_ += (answer_.empty() ? "" : "\n") + text;
        }
    }
}

State before_the_start(const World& world, Value players) {
    NativeGame game(world);
    for (Value number = 1; number <= players; ++number) {
        game.enter(id_of_player(number), name_of_player(number));
    }
    return game.state();
}

}  // namespace stanze::world::proof
