#include "frontends/graphical/play/event_presenter.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "frontends/graphical/play/notices.hpp"
#include "schema/text/text.hpp"

namespace stanze::graphical {
namespace {

constexpr std::size_t most_bytes_in_a_caption = 340;

bool needs_pages(const Event& event) {
    using enum EventKind;
    const bool is_prose = event.kind == narration || event.kind == EventKind::notice ||
                          event.kind == EventKind::refusal;
    return event.aside || (event.kind == acted && !event.options.empty()) ||
           event.kind == picture || event.kind == won || event.kind == lost ||
           (is_prose && event.text.size() > most_bytes_in_a_caption);
}

// With no portrait, the figure itself will do.
ImageFrame portrait_of(const Costume& costume, const PersonView& speaker, const std::string& cue) {
    for (const std::string& expression : {cue, speaker.expression, std::string("neutral")}) {
        if (const auto found =
                std::ranges::find(costume.portraits, expression, &Portrait::expression);
            found != costume.portraits.end()) {
            return {found->image};
        }
    }
    return costume.portraits.empty()
               ? ImageFrame{costume.image, costume.frame, agents::pose_of({}, costume).frame}
               : ImageFrame{costume.portraits.front().image};
}

// Text players are told in words what the overlay shows.
bool repeats_overlay(const Event& event, const Overlay& overlay) {
    if (event.cue == "overlay") {
        return event.kind != EventKind::options;  // The cue of that kind is its title.
    }
    return overlay.question && !overlay.question->text.empty() &&
           (event.kind == EventKind::narration || event.kind == EventKind::choices) &&
           event.text.starts_with(overlay.question->text);
}

}  // namespace

// A whisper has a bubble as well as its notice, to show who it comes from.
bool EventPresenter::is_shown_elsewhere(const Event& event) const {
    return event.kind != EventKind::whispered &&
           (is_coming_or_going(event) || notice_of(event, parts_.mirror) ||
            repeats_overlay(event, parts_.mirror.overlay()));
}

// A bubble would lie over what hides its speaker.
bool EventPresenter::is_scene_hidden() const {
    const Overlay& overlay = parts_.mirror.overlay();
    return overlay.close_up || (overlay.question && overlay.question->options.empty()) ||
           parts_.dialogue.is_passing();
}

void EventPresenter::follow_cutscene() {
    if (!is_in_cutscene()) {
        parts_.dialogue.drop_passing_pages();
        if (std::exchange(is_skipping_, false)) {
            parts_.ui.mixer.play_voice("");
            parts_.speech.clear_bubbles();
        }
    }
}

void EventPresenter::add_page(DialogueBox::Page page) {
    page.voice = page.text.empty() ? "" : std::exchange(voice_, {});
    page.is_passing = is_in_cutscene() && !page.picture.empty();
    parts_.dialogue.add(page);
}

int EventPresenter::weight_of(bool is_prose) const {
    return (is_answer_ ? 2 : 0) + (is_prose ? 1 : 0);
}

void EventPresenter::present(std::vector<Event> events) {
    for (const Event& event : events) {
        if (event.kind != EventKind::options && event.kind != EventKind::choices) {
            parts_.pages.log(event.text, colour_of(event));
        }
    }
    std::erase_if(events, [this](const Event& event) { return is_shown_elsewhere(event); });
    const bool is_watching = !parts_.mirror.standing().watching.empty();
    // An actor's dialogue goes on without waiting for a spectator to turn its pages.
    is_in_dialogue_box_ = std::ranges::any_of(events, [&](const Event& event) {
        return needs_pages(event) && !(is_watching && event.aside);
    });
    // The intro, which comes before the first room, must wait for its reader. So must more prose
    // than the captions hold.
    const auto narrations = std::ranges::count(events, EventKind::narration, &Event::kind);
    is_in_dialogue_box_ =
        is_in_dialogue_box_ ||
        (!is_skipping_ &&
         std::cmp_greater(narrations, room_.empty() ? 0 : SpeechOverlay::most_captions));
    picture_.clear();
    for (const Event& event : events) {
        is_answer_ = std::ranges::find(answer_, event) != answer_.end();
        voice_ = event.voice;
        show(event);
        if (!voice_.empty()) {
            parts_.ui.mixer.play_voice(voice_);
        }
    }
    if (!picture_.empty() && !is_picture_shown_) {
        add_page({.picture = picture_});
    }
}

void EventPresenter::show(const Event& event) {
    switch (event.kind) {
        case EventKind::said:
        case EventKind::whispered:
            show_speech(event);
            return;
        case EventKind::thought:
            parts_.speech.speak(event.actor, event.words, palette::white, /*is_thought=*/true);
            return;
        case EventKind::room:
            show_room(event);
            return;
        case EventKind::choices:
            show_choices(event);
            return;
        case EventKind::options:
            show_options(event);
            return;
        case EventKind::won:
        case EventKind::lost:
            show_ending(event);
            return;
        case EventKind::picture:
            if (!std::exchange(is_picture_shown_, false) && !picture_.empty()) {
                add_page({.picture = picture_});
            }
            picture_ = event.cue;
            break;
        case EventKind::sound: {
            const auto source = parts_.animator.place_of(event.actor);
            parts_.ui.mixer.play_sound(
                event.cue,
                source ? (parts_.camera.to_window(*source).x / scene_area.middle().x) - 1 : 0);
            break;
        }
        case EventKind::silence:
            parts_.ui.mixer.silence(event.cue);
            break;
        case EventKind::shake:
            parts_.camera.shake(event.cue == "hard" ? 18 : 8);
            break;
        case EventKind::notice:
            if (!needs_pages(event) && !event.text.empty()) {
                parts_.speech.caption(event.text, colour_of(event), weight_of(/*is_prose=*/false));
                return;
            }
            break;
        default:
            break;
    }
    tell(event.text, colour_of(event), event.kind == EventKind::narration);
    show_choices(event);
}

void EventPresenter::tell(const std::string& text, Colour colour, bool is_prose) {
    if (text.empty()) {
        return;
    }
    if (is_in_dialogue_box_ && !picture_.empty() && !is_picture_shown_ && !is_in_cutscene()) {
        add_page({.picture = picture_});  // It shows first with no text.
    }
    if (is_in_dialogue_box_) {
        add_page({.text = text, .colour = colour, .picture = picture_});
        is_picture_shown_ = true;
    } else {
        const std::string_view start = text::head(text, most_bytes_in_a_caption);
        parts_.speech.caption(std::string(start) + (start == text ? "" : "…"), colour,
                              weight_of(is_prose));
    }
}

// An ending's verdict is the line between rows of stars.
void EventPresenter::show_ending(const Event& event) {
    const std::string& text = event.text;
    const auto start = text.rfind("\n*** ");
    const auto end = text.rfind(" ***");
    if (start == std::string::npos || end == std::string::npos || end < start + 5) {
        tell(text, colour_of(event));
        return;
    }
    tell(text.substr(0, start), colour_of(event));
    add_page({.text = text.substr(start + 5, end - start - 5),
              .colour = event.kind == EventKind::won ? palette::lamp : palette::rose,
              .picture = picture_,
              .is_verdict = true});
    is_picture_shown_ = true;
    tell(text.substr(end + 4), palette::silver);
}

void EventPresenter::show_speech(const Event& event) {
    const PersonView* speaker = parts_.animator.last_seen(event.actor);
    const bool is_own = event.actor == parts_.animator.view().self;
    if (speaker == nullptr ||
        (!is_in_dialogue_box_ &&
         (parts_.animator.sprite(event.actor) == nullptr || is_scene_hidden()))) {
        tell(event.text, colour_of(event));
    } else if (!is_in_dialogue_box_) {
        parts_.speech.speak(event.actor,
                            event.kind == EventKind::whispered
                                ? parts_.ui.say("window.whispered"_msg, {{"words", event.words}})
                                : event.words,
                            colour_of(event));
    } else if (!is_own || !event.aside || !event.voice.empty()) {
        add_page(
            {event.words, speaker->name, colour_of(event), stage_of(event, *speaker), picture_});
    }
}

// The speaker is on stage, whether the line names them or not.
std::vector<DialogueBox::Figure> EventPresenter::stage_of(const Event& event,
                                                          const PersonView& speaker) const {
    std::vector<StagePortrait> cast = event.stage;
    if (std::ranges::count(cast, speaker.id, &StagePortrait::id) == 0) {
        cast.push_back({speaker.id});
    }
    std::vector<DialogueBox::Figure> stage;
    for (const auto& [id, side, expression] : cast) {
        const bool is_speaking = id == speaker.id;
        if (const PersonView* person = parts_.animator.last_seen(id)) {
            stage.push_back(
                {portrait_of(parts_.costumes.costume_of(*person), *person,
                             is_speaking && !event.cue.empty() ? event.cue : expression),
                 side == "right", is_speaking});
        }
    }
    return stage;
}

// The picture shows who and what is there, so the author's words are enough, and once is.
void EventPresenter::show_room(const Event& event) {
    const RoomView& room = parts_.animator.view().scene.room;
    const std::string_view heading = std::string_view(event.text).substr(0, event.text.find('\n'));
    if (heading != room.name && !room.dark) {
        return;  // The player only passed through that room.
    }
    const bool was_here = std::exchange(room_, room.id) == room.id;
    parts_.speech.announce(std::string(heading));
    if (room.dark) {
        const auto lines = text::split(event.text, '\n');
        tell(std::string(lines.size() > 1 ? lines[1] : ""), palette::silver);
    } else if (described_.insert(room.id).second || was_here) {
        is_in_dialogue_box_ =
            is_in_dialogue_box_ || room.description.size() > most_bytes_in_a_caption;
        tell(room.description, palette::cream, /*is_prose=*/true);
    }
}

void EventPresenter::show_choices(const Event& event) {
    std::vector<Row> rows;
    rows.reserve(event.options.size());
    for (const Option& option : event.options) {
        rows.push_back({fmt::format("{}.  {}", rows.size() + 1, option.text), palette::cream,
                        [this, command = option.command] { send_(command); }});
    }
    if (!rows.empty()) {
        parts_.dialogue.offer(std::move(rows));
    }
}

void EventPresenter::show_options(const Event& event) {
    if (parts_.picker.take_verbs(event)) {
        return;
    }
    if (event.options.empty()) {
        tell(event.text, palette::cream);
    } else if (event.options.front().command.verb == "become") {
        parts_.pages.open_options(parts_.ui.say("window.choose_role"_msg), event.options);
    } else if (event.options.front().command.verb.starts_with('@')) {
        parts_.pages.open_options(event.cue, event.options, event.text);
    } else {
        parts_.pages.open_options(
            event.cue.empty() ? parts_.ui.say("window.you_could"_msg) : event.cue, event.options);
    }
}

Colour EventPresenter::colour_of(const Event& event) {
    using enum EventKind;
    const PersonView* actor = parts_.animator.last_seen(event.actor);
    if (actor != nullptr &&
        (event.kind == said || event.kind == whispered || event.kind == emoted)) {
        return parts_.costumes.colour_of(*actor);
    }
    if (event.kind == EventKind::refusal || event.kind == lost) {
        return palette::rose;
    }
    if (event.kind == EventKind::notice || event.kind == room) {
        return palette::lamp;
    }
    return event.kind == arrived || event.kind == departed ? palette::silver : palette::cream;
}

}  // namespace stanze::graphical
