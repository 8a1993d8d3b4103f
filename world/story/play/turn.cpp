#include "world/story/play/turn.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "schema/limits.hpp"
#include "schema/text/text.hpp"
#include "world/story/machine/fault.hpp"
#include "world/story/play/keys.hpp"

namespace stanze::story {
namespace {

// About a millisecond.
constexpr std::int64_t slice_instructions = 300'000;

// A story that waits only for its timer is hurried on by a line, by so many events at most.
constexpr unsigned most_hurried_events = 2000;
constexpr std::int64_t effort_of_an_event = 200;

constexpr std::size_t most_media = 20;
constexpr std::string_view usual_file_name = "game";

void add_some(auto& items, const auto& more) {
    for (const auto& item : more) {
        if (items.size() < most_media) {
            items.push_back(item);
        }
    }
}

}  // namespace

bool Turn::advance(Machine& machine) {
    glk::Glk& glk = machine.glk();
    for (std::int64_t left = slice_instructions; left > 0;) {
        if (!glk.is_running() &&
            !std::visit([&](const auto& cause) { return feed(glk, cause); }, cause_)) {
            return true;
        }
        const std::int64_t done = machine.run(left) + effort_of_an_event;
        left -= done;
        instructions_ += done;
        collect(std::exchange(glk.screen.output, {}));
        if (instructions_ > limits::story_turn_instructions) {
            throw Fault(fmt::format("took too long: the limit is {} million instructions a turn",
                                    limits::story_turn_instructions / 1'000'000));
        }
    }
    return false;
}

void Turn::collect(const glk::Output& output) {
    prose_.add(output.runs);
    if (output.has_cleared) {
        media_.illustrations.clear();
        media_.has_cleared = true;
    }
    add_some(media_.illustrations, output.illustrations);
    add_some(media_.sounds, output.sounds);
}

bool Turn::feed(glk::Glk& /*glk*/, const cause::Start& /*start*/) {
    is_delivered_ = true;
    return false;
}

bool Turn::feed(glk::Glk& glk, const cause::Typed& typed) {
    if (!is_delivered_) {
        is_delivered_ = deliver(glk, typed.line);
        return is_delivered_ || (timer_events_++ < most_hurried_events && glk.fire_timer());
    }
    // Some stories ask for any key, and take only the space bar.
    const auto before = std::exchange(before_guess_, std::nullopt);
    return before && *before == std::pair(prose_.size(), glk.screen.panel_rows()) && glk.press(' ');
}

bool Turn::deliver(glk::Glk& glk, const std::string& line) {
    if (const auto prompt = glk.file_prompt()) {
        return glk.name_file(glk::file_name(line.empty() ? usual_file_name : line, prompt->usage));
    }
    if (glk.type(text::decode(line))) {
        return true;
    }
    const auto [key, is_exact] = key_for(line);
    if (!glk.press(key)) {
        return false;
    }
    if (!is_exact) {
        before_guess_.emplace(prose_.size(), glk.screen.panel_rows());
    }
    return true;
}

bool Turn::feed(glk::Glk& glk, const cause::Declined& /*declined*/) {
    return !is_delivered_ && (is_delivered_ = glk.name_file(""));
}

bool Turn::feed(glk::Glk& glk, const cause::Followed& followed) {
    return !is_delivered_ && (is_delivered_ = glk.follow(followed.link));
}

bool Turn::feed(glk::Glk& glk, const cause::Clicked& clicked) {
    return !is_delivered_ && (is_delivered_ = glk.click(clicked.across, clicked.down));
}

bool Turn::feed(glk::Glk& glk, const cause::Timer& timer) {
    is_delivered_ = true;
    return timer_events_++ < timer.events && glk.fire_timer();
}

Prompt Turn::prompt(const Prompt& earlier, const glk::Glk& glk) const {
    if (!std::holds_alternative<cause::Start>(cause_)) {
        return Prompt::after(earlier, glk, media_, prose_.last_heading());
    }
    Prompt first = Prompt::after({}, glk, media_, prose_.last_heading());
    first.illustration = first.illustration ? first.illustration : glk.resources.cover;
    return first;
}

std::vector<Event> Turn::events(const Prompt& earlier, const Prompt& now,
                                const glk::Glk& glk) const {
    std::vector<Event> events;
    if (now.has_page() && now.rows != earlier.rows) {
        events.push_back(fixed_narration(now.rows));
    }
    for (const glk::Illustration& drawn : media_.illustrations) {
        if (const std::string& words = glk.resources.pictures.at(drawn.image).description;
            !words.empty()) {
            events.push_back(notice(fmt::format("[Picture: {}]", words)));
        }
    }
    for (const Word sound : media_.sounds) {
        events.push_back({.kind = EventKind::sound, .cue = glk.resources.sounds.at(sound).name});
    }
    if (Event narration = prose_.narration(glk.wants_link()); !narration.text.empty()) {
        events.push_back(std::move(narration));
    }
    return events;
}

}  // namespace stanze::story
