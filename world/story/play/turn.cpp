#include "world/story/play/turn.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "schema/limits.hpp"
#include "world/story/base/fault.hpp"
#include "world/story/play/styled_text.hpp"

namespace stanze::story {
namespace {

// A slice takes about a millisecond.
constexpr std::int64_t slice_instructions = 300'000;

// A story that waits only for its timer is hurried on by a line, by so many events at most.
constexpr unsigned most_hurried_events = 2000;
constexpr std::int64_t effort_of_an_event = 200;

constexpr std::size_t most_media = 20;
constexpr std::size_t characters_to_look_for_names_in = 4000;

void add_some(auto& items, const auto& more) {
    for (const auto& item : more) {
        if (items.size() < most_media) {
            items.push_back(item);
        }
    }
}

}  // namespace

bool StoryTurn::advance(Machine& machine) {
    glk::Glk& glk = machine.glk();
    for (std::int64_t left = slice_instructions; left > 0;) {
        if (!glk.is_running() && !feed(glk) && !(keys_ && keys_->feed(machine, text_))) {
            return true;
        }
        const std::int64_t done = machine.run(left) + effort_of_an_event;
        left -= done;
        instructions_ += done;
        collect(std::exchange(glk.layout.output, {}));
        if (instructions_ > limits::story_turn_instructions) {
            throw Fault(fmt::format("took too long: the limit is {} million instructions a turn",
                                    limits::story_turn_instructions / 1'000'000));
        }
    }
    return false;
}

void StoryTurn::collect(const glk::Output& output) {
    if (keys_ && keys_->is_on_trial()) {
        return;
    }
    text_.add(output.runs);
    if (output.has_cleared) {
        media_.illustrations.clear();
        media_.has_cleared = true;
    }
    add_some(media_.illustrations, output.illustrations);
    add_some(media_.sounds, output.sounds);
}

bool StoryTurn::feed(glk::Glk& glk) {
    if (const auto* timer = std::get_if<cause::Timer>(&cause_)) {
        is_delivered_ = true;
        return timer_events_++ < timer->events && glk.fire_timer();
    }
    if (is_delivered_) {
        return false;
    }
    if (const auto* typed = std::get_if<cause::Typed>(&cause_)) {
        is_delivered_ = deliver(glk, plainly_spelled(typed->line));
        return is_delivered_ ? glk.is_running()
                             : timer_events_++ < most_hurried_events && glk.fire_timer();
    }
    if (const auto* named = std::get_if<cause::NamedFile>(&cause_)) {
        is_delivered_ = glk.name_file(named->file);
    } else if (const auto* followed = std::get_if<cause::Followed>(&cause_)) {
        is_delivered_ = glk.follow(followed->link);
    } else if (const auto* clicked = std::get_if<cause::Clicked>(&cause_)) {
        is_delivered_ = glk.click(clicked->across, clicked->down, clicked->type);
    } else if (std::holds_alternative<cause::Declined>(cause_)) {
        is_delivered_ = glk.name_file("") || glk.erase_entered();
    } else {
        is_delivered_ = true;  // A story that starts waits for no event.
        return false;
    }
    return is_delivered_;
}

bool StoryTurn::deliver(glk::Glk& glk, const std::u32string& line) {
    if (glk.type(line)) {
        return true;
    }
    if (const auto key = key_for(line)) {
        return glk.press(*key);
    }
    if (glk.wants(glk::InputRequest::Kind::key)) {
        keys_.emplace(line);
    }
    return keys_.has_value();
}

Clues StoryTurn::clues(const glk::Glk& glk) const {
    Clues clues{.wants_line = glk.wants(glk::InputRequest::Kind::line),
                .headings = text_.headings(),
                .text = printable(text_.tail(characters_to_look_for_names_in))};
    std::ranges::transform(glk.layout.panel_rows(), std::back_inserter(clues.rows), printable);
    return clues;
}

Prompt StoryTurn::prompt(const Prompt& earlier, const glk::Glk& glk, ShownRoom place) const {
    Prompt now = Prompt::after(earlier, glk, media_, std::move(place));
    if (std::holds_alternative<cause::Start>(cause_) && !now.illustration) {
        now.illustration = glk.resources.cover;
    }
    return now;
}

std::vector<ToldEvent> StoryTurn::events(const Prompt& earlier, const Prompt& now,
                                         const glk::Glk& glk) const {
    std::vector<ToldEvent> events;
    if (now.has_page() && now.rows != earlier.rows) {
        events.push_back({now.page()});
    }
    if (std::holds_alternative<cause::Declined>(cause_) && !earlier.entered.empty()) {
        events.push_back(ToldEvent::notice("story.line_erased"_msg));
    }
    for (const glk::Illustration& drawn : media_.illustrations) {
        if (const std::string& words = glk.resources.pictures.at(drawn.image).description;
            !words.empty()) {
            events.push_back(ToldEvent::notice({"story.picture"_msg, {{"words", words}}}));
            events.back().stands_in = true;
        }
    }
    for (const Word sound : media_.sounds) {
        events.push_back({{.kind = EventKind::sound, .cue = glk.resources.sounds.at(sound).name}});
    }
    Event narration =
        text_.narration(glk.resources, glk.wants_link(), now.kind == Prompt::Kind::key);
    if (narration.text.empty() && !narration.spans.empty()) {
        narration.kind = EventKind::picture;
        narration.cue = narration.spans.front().image;
    }
    if (!narration.text.empty() || !narration.spans.empty()) {
        events.push_back({std::move(narration)});
    }
    return events;
}

}  // namespace stanze::story
