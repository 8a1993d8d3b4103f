#include "agents/client/view_mirror.hpp"

#include "schema/language/message.hpp"

namespace stanze::agents {

bool ViewMirror::apply(const Update& update) {
    if (update.welcome) {
        title_ = update.welcome->title;
        language_ = Language::of_locale(update.welcome->language).value_or(in_english);
        verbs_ = update.welcome->verbs;
        map_ = {};
        rooms_seen_.clear();
        for (const RoomView& room : update.welcome->seen) {
            rooms_seen_[room.id] = room;
        }
    }
    const auto take = [](auto& own, const auto& sent) {
        if (sent) {
            own = *sent;
        }
    };
    take(view_, update.view);
    take(view_.inventory, update.inventory);
    take(view_.story, update.story);
    take(view_.situation, update.situation);
    view_.overlay = update.overlay ? update.overlay : view_.overlay;
    take(standing_, update.standing);
    take(lobby_, update.lobby);
    take(map_, update.map);
    take(web_, update.web);
    take(actions_, update.actions);
    if (update.news) {
        if (update.news->room != view_.scene.room.id || update.news->seq != view_.seq + 1) {
            return false;
        }
        view_.seq = update.news->seq;
        apply_change(view_.scene, update.news->change);
    }
    if ((update.view || (update.news && update.news->change.room)) &&
        !view_.scene.room.id.empty()) {
        rooms_seen_[view_.scene.room.id] = view_.scene.room;
        rooms_seen_[view_.scene.room.id].backdrop.reset();
    }
    return true;
}

const Overlay& ViewMirror::overlay() const {
    static const Overlay nothing;
    return view_.overlay ? *view_.overlay : nothing;
}

std::string part_in_party(const Standing& standing, Language language) {
    const char* part = standing.watching.empty() ? "spectator" : "watching";
    return in_words(language, "client.part_in_party"_msg,
                    {{"party", standing.party},
                     {"part", standing.spectator ? part : "actor"},
                     {"actor", standing.watching}});
}

}  // namespace stanze::agents
