#include "frontends/graphical/play/notices.hpp"

#include <algorithm>
#include <utility>

#include "schema/language/message.hpp"
#include "schema/protocol/offers.hpp"

namespace stanze::graphical {
namespace {

constexpr std::size_t most_notices = 200;
constexpr std::size_t most_bytes_of_whispers = 4000;

bool is_own_speech(const Event& event, const agents::ViewMirror& mirror) {
    return event.actor.empty() ? event.name == mirror.standing().name
                               : event.actor == mirror.view().self && !mirror.standing().spectator;
}

// Somebody with no character can only be answered by name.
Notice whisper_notice(const Event& event, const View& view, Language language) {
    const PersonView* speaker = view.scene.find_person(event.actor);
    const std::string& name = speaker != nullptr ? speaker->name : event.name;
    return {
        .kind = Notice::Kind::whisper,
        .key = event.actor.empty() ? name : event.actor.value,
        .text = event.text,
        .reply = MenuItem{.label = in_words(language, "window.reply"_msg),
                          .command = {.verb = "whisper",
                                      .target = event.actor,
                                      .text = event.actor.empty() ? '@' + name + ' ' : ""},
                          .asks = in_words(language, "window.whisper_to"_msg, {{"name", name}})}};
}

}  // namespace

std::optional<Notice> notice_of(const Event& event, const agents::ViewMirror& mirror) {
    if (event.kind == EventKind::whispered && !is_own_speech(event, mirror)) {
        return whisper_notice(event, mirror.view(), mirror.language());
    }
    if (event.cue == cues::offer && !event.options.empty()) {
        return Notice{.kind = Notice::Kind::offer,
                      .key = event.actor.value,
                      .text = event.words,
                      .options = event.options,
                      .seconds_until_ready = event.actor == mirror.view().self ? 0.0 : 1.0};
    }
    if (event.kind != EventKind::notice) {
        return std::nullopt;
    }
    if (!event.options.empty()) {
        return Notice{Notice::Kind::question, event.text, event.text, event.options};
    }
    if (event.cue == cues::hint || event.cue == cues::announcement) {
        return Notice{Notice::Kind::news, event.text, event.text};
    }
    return std::nullopt;
}

bool is_coming_or_going(const Event& event) {
    return event.kind == EventKind::arrived || event.kind == EventKind::departed ||
           (event.kind == EventKind::narration && event.cue == cues::crowd);
}

void Notices::receive(const Update& update, const agents::ViewMirror& mirror) {
    // Joining a party answers the invitations, even if it was typed.
    if (const std::string& party = mirror.standing().party;
        std::exchange(party_, party) != party && !party.empty()) {
        std::erase_if(all_,
                      [](const Notice& notice) { return notice.kind == Notice::Kind::question; });
    }
    for (const Event& event : update.events) {
        if (auto notice = notice_of(event, mirror)) {
            add(std::move(*notice));
        } else if (event.cue == cues::offer_over) {
            dismiss(Notice::Kind::offer, event.actor.value);
        } else if (event.kind == EventKind::whispered) {
            dismiss(Notice::Kind::whisper, event.target.value);
        }
    }
}

bool Notices::advance(double seconds) {
    bool has_changed = false;
    for (Notice& notice : all_) {
        if (notice.seconds_until_ready > 0) {
            notice.seconds_until_ready -= seconds;
            has_changed = has_changed || notice.seconds_until_ready <= 0;
        }
    }
    return has_changed;
}

void Notices::dismiss(Notice::Kind kind, const std::string& key) {
    std::erase_if(all_,
                  [&](const Notice& notice) { return notice.kind == kind && notice.key == key; });
}

void Notices::forget_offers() {
    std::erase_if(all_, [](const Notice& notice) { return notice.kind == Notice::Kind::offer; });
}

// One player's whispers share a notice, so that nobody can flood the screen.
void Notices::add(Notice notice) {
    const auto earlier = std::ranges::find_if(all_, [&](const Notice& other) {
        return other.kind == notice.kind && other.key == notice.key;
    });
    if (earlier == all_.end()) {
        const auto place = std::ranges::upper_bound(all_, notice.kind, {}, &Notice::kind);
        all_.insert(place, std::move(notice));
        all_.resize(std::min(all_.size(), most_notices));
        return;
    }
    if (notice.kind == Notice::Kind::whisper && earlier->text.size() < most_bytes_of_whispers) {
        notice.text = earlier->text + '\n' + notice.text;
    }
    *earlier = std::move(notice);
}

}  // namespace stanze::graphical
