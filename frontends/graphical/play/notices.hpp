#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "agents/client/view_mirror.hpp"

namespace stanze::graphical {

// A notice is meant for this player, and stays on screen until it is answered or dismissed.
struct Notice {
    // The more urgent kinds come first.
    enum class Kind : std::uint8_t { offer, question, news, whisper };

    Kind kind = Kind::news;
    std::string key;  // A later notice of its kind with the same key takes its place.
    std::string text;
    std::vector<Option> options;
    std::optional<MenuItem> reply;
    // It cannot be answered until then, so that no click meets an offer that has just been swapped.
    double seconds_until_ready = 0;
};

// Returns the notice that the event leaves with this player, if any.
std::optional<Notice> notice_of(const Event& event, const agents::ViewMirror& mirror);

// Says whether the event only tells that others have come or gone.
bool is_coming_or_going(const Event& event);

class Notices {
public:
    // The mirror must already include the update.
    void receive(const Update& update, const agents::ViewMirror& mirror);

    // Returns whether a notice has become ready.
    bool advance(double seconds);
    void dismiss(Notice::Kind kind, const std::string& key);

    // Offers belong to the game that they were made in.
    void forget_offers();

    // The most urgent comes first, and then the oldest, so that none moves under the pointer.
    const std::vector<Notice>& all() const { return all_; }

private:
    void add(Notice notice);

    std::vector<Notice> all_;
    std::string party_;
};

}  // namespace stanze::graphical
