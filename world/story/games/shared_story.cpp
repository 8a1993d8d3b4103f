#include "world/story/games/shared_story.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "schema/limits.hpp"

namespace stanze::story {
namespace {

namespace chat = world::chat;
using world::Outcome;
using Rule = world::KeyboardPolicy::Rule;

constexpr std::size_t most_proposals_offered = 6;
const EntityId everybody;

bool changes_files(const StoryInput& asked) {
    return asked.kind == StoryInput::Kind::import_file || asked.kind == StoryInput::Kind::data ||
           asked.kind == StoryInput::Kind::remove;
}

std::string shown(const std::string& line, Language language) {
    return line.empty() ? in_words(language, "story.empty_line"_msg) : line;
}

}  // namespace

void SharedStory::restore(std::span<const Fact> facts, std::chrono::sys_seconds now) {
    SingleRoomGame::restore(facts, now);
    copy_.restore(facts, now);
    copy_.enter(reader_, "");
    ballot_ = {};
    turn_.reset();
}

Outcome SharedStory::leave(const EntityId& character) {
    ballot_.withdraw(character);
    if (turn_ && turn_->typist == character) {
        turn_->typist = {};
    }
    return SingleRoomGame::leave(character);
}

void SharedStory::set_keyboard(const world::KeyboardPolicy& keyboard) {
    if (keyboard.rule != Rule::vote) {
        ballot_ = {};
    }
    has_new_keyboard_ = has_new_keyboard_ || keyboard.rule != keyboard_.rule ||
                        keyboard.holder_name != keyboard_.holder_name;
    keyboard_ = keyboard;
}

bool SharedStory::is_silent(const world::ParsedInput& input) const {
    using enum StoryInput::Kind;
    return std::ranges::count(std::array{quit, who, help, again, status},
                              story_input_of(input).kind) > 0;
}

std::optional<Outcome> SharedStory::respond(const EntityId& character,
                                            const world::ParsedInput& input) {
    const auto answer = [&](const auto& word) { return chat::answer(*this, character, word); };
    copy_.set_languages(languages());
    if (input.speech) {
        return chat::speak(*this, occupancy(), character, *input.speech);
    }
    const StoryInput asked = story_input_of(input);
    switch (asked.kind) {
        case StoryInput::Kind::quit:
            return Outcome{.quit = true};
        case StoryInput::Kind::who:
            return answer(
                [&](Language language) { return chat::who(occupancy(), character, language); });
        case StoryInput::Kind::help:
            return answer(
                [](Language language) { return help("story.help_shared_copy"_msg, language); });
        default:
            break;
    }
    if (turn_) {
        return turn_->typist == character ? type(character, input) : std::nullopt;
    }
    if (!may_type(character, asked)) {
        return answer([&](Language language) {
            return refusal(
                in_words(language, "story.may_not_type"_msg, {{"rule", rule_of_the_keyboard()}}));
        });
    }
    if (!sets_story_going(asked)) {
        auto outcome = copy_.respond(reader_, input);
        return outcome ? std::optional(told_to(character, std::move(*outcome))) : std::nullopt;
    }
    return keyboard_.rule == Rule::vote ? vote(character, world::as_line(input.input))
                                        : type(character, input);
}

bool SharedStory::may_type(const EntityId& character, const StoryInput& asked) const {
    return character == keyboard_.holder ||
           (!changes_files(asked) && (keyboard_.rule != Rule::seat || !sets_story_going(asked)));
}

Message SharedStory::rule_of_the_keyboard() const {
    return keyboard_.holder.empty()
               ? Message("story.nobody_holds"_msg)
               : Message("story.holder"_msg, {{"name", keyboard_.holder_name}});
}

std::optional<Outcome> SharedStory::type(const EntityId& character,
                                         const world::ParsedInput& input) {
    turn_ = Typing{input, character};
    auto finished = copy_.respond(reader_, input);
    if (!finished) {
        return std::nullopt;
    }
    turn_.reset();
    Outcome outcome = told_to(everybody, std::move(*finished));
    const std::string line = world::as_line(input.input);
    Outcome echoes;
    chat::add(echoes, *this, [&](Language language) {
        world::Notification echo =
            to_all({.kind = EventKind::typed,
                    .text = fmt::format("{}> {}", occupancy().person(character).name,
                                        shown(line, language)),
                    .actor = character,
                    .words = line});
        echo.personal = {{character}};
        return echo;
    });
    outcome.notifications.insert(outcome.notifications.begin(), echoes.notifications.begin(),
                                 echoes.notifications.end());
    return outcome;
}

Outcome SharedStory::vote(const EntityId& character, const std::string& line) {
    const Key message = ballot_.proposals().empty() ? "story.first_vote"_msg : "story.vote"_msg;
    const std::size_t votes = ballot_.cast(character, line);
    Outcome decided;
    count_votes(decided);
    const auto& open = ballot_.proposals();
    Outcome outcome;
    chat::add(outcome, *this, [&](Language language) {
        Event event{.kind = EventKind::typed,
                    .text = in_words(language, message,
                                     {{"name", occupancy().person(character).name},
                                      {"votes", votes},
                                      {"voters", occupancy().ids_in(room_of(character)).size()},
                                      {"seconds", limits::vote_seconds},
                                      {"line", shown(line, language)}}),
                    .actor = character,
                    .words = line};
        for (const auto& proposal :
             std::span(open).first(std::min(open.size(), most_proposals_offered))) {
            event.options.push_back({shown(proposal.line, language), {.text = proposal.line}});
        }
        return to_all(std::move(event));
    });
    std::ranges::move(decided.notifications, std::back_inserter(outcome.notifications));
    return outcome;
}

void SharedStory::count_votes(Outcome& outcome) {
    if (turn_ || ballot_.proposals().empty()) {
        return;
    }
    if (auto line = ballot_.decide(occupancy().everybody().size())) {
        chat::add(outcome, *this, [&](Language language) {
            return to_all({.kind = EventKind::typed,
                           .text = in_words(language, "story.vote_decided"_msg,
                                            {{"line", shown(*line, language)}}),
                           .words = *line});
        });
        turn_ = Typing{world::read_input(Line{std::move(*line)}, this)};
    }
}

Outcome SharedStory::tick(std::chrono::sys_seconds now) {
    Outcome outcome = copy_.tick(now);
    ballot_.pass_second();
    count_votes(outcome);
    return outcome;
}

Outcome SharedStory::work() {
    copy_.set_languages(languages());
    if (std::exchange(has_new_keyboard_, false)) {
        return {.characters = occupancy().everybody()};
    }
    if (copy_.has_work() || !turn_ || !turn_->typist.empty()) {
        return told_to(everybody, copy_.work());
    }
    auto finished = copy_.respond(reader_, turn_->input);
    if (!finished) {
        return {};
    }
    turn_.reset();
    return told_to(everybody, std::move(*finished));
}

// Passes on what the copy has told its one reader.
Outcome SharedStory::told_to(const EntityId& listener, Outcome outcome) const {
    Outcome told{.facts = std::move(outcome.facts), .is_secret = outcome.is_secret};
    for (world::Notification& notification : outcome.notifications) {
        if (notification.reach == world::Notification::Reach::personal) {
            notification.event.text = std::move(notification.personal.front().text);
            told.notifications.push_back(listener == everybody
                                             ? to_all(std::move(notification.event))
                                             : chat::to(listener, std::move(notification.event)));
            told.notifications.back().language = notification.language;
        }
    }
    if (!outcome.characters.empty()) {
        told.characters = occupancy().everybody();
    }
    return told;
}

std::vector<Event> SharedStory::opening(const EntityId& character, bool newcomer,
                                        Language language) const {
    Message rule = rule_of_the_keyboard();
    if (keyboard_.rule != Rule::seat) {
        rule =
            keyboard_.rule == Rule::vote ? "story.lines_are_votes"_msg : "story.anybody_types"_msg;
    }
    std::vector<Event> events = copy_.opening(reader_, newcomer, language);
    events.front() = chat::welcome(title(), occupancy().person(character).name, newcomer, language);
    events.front().text +=
        ' ' + in_words(language, "story.shared_copy"_msg, {{"rule", std::move(rule)}});
    return events;
}

world::PrivateView SharedStory::private_view(const EntityId& /*character*/,
                                             Language language) const {
    constexpr auto rules = std::to_array({"seat", "everybody", "vote"});
    world::PrivateView view = copy_.private_view(reader_, language);
    if (view.story) {
        view.story->keyboard = {rules.at(static_cast<std::size_t>(keyboard_.rule)),
                                keyboard_.holder.empty() ? "" : keyboard_.holder_name};
    }
    return view;
}

std::vector<std::string> SharedStory::actions(const EntityId& character, Language language) {
    return may_type(character, {}) ? copy_.actions(reader_, language)
                                   : std::vector<std::string>{"@again"};
}

}  // namespace stanze::story
