#include "server/games/crowd.hpp"

#include <algorithm>
#include <utility>

#include "schema/limits.hpp"

namespace stanze::server {
namespace {

constexpr std::size_t least_seconds_between_summaries = 2;
constexpr std::size_t summaries_read_per_second = 100;

}  // namespace

bool Crowd::fills(const Scene& scene) {
    return std::cmp_greater(std::ranges::count_if(scene.people, &PersonView::player),
                            limits::players_short_of_a_crowd);
}

bool Crowd::is_summed_up(const world::Notification& notification) {
    const EventKind kind = notification.event.kind;
    return notification.event.actor.is_player() &&
           (kind == EventKind::arrived || kind == EventKind::departed || kind == EventKind::walked);
}

void Crowd::take_players_out_of(Scene& scene) {
    players_.people = std::exchange(scene.people, {});
    std::ranges::remove_copy_if(players_.people, std::back_inserter(scene.people),
                                &PersonView::player);
    std::erase_if(players_.people, [](const PersonView& person) { return !person.player; });
}

Scene Crowd::held_back(Scene actual, const Scene& shown) {
    take_players_out_of(actual);
    std::ranges::copy_if(shown.people, std::back_inserter(actual.people), &PersonView::player);
    std::ranges::sort(actual.people, {}, &PersonView::id);
    return actual;
}

void Crowd::hold_back(SceneChange& change) {
    const auto is_player = [](const PersonView& person) { return person.player; };
    SceneChange of_players{.gone = change.gone};
    std::ranges::copy_if(change.people, std::back_inserter(of_players.people), is_player);
    apply_change(players_, of_players);
    std::erase_if(change.people, is_player);
    std::erase_if(change.gone, [](const EntityId& id) { return id.is_player(); });
}

Scene Crowd::thinned(Scene actual, const Scene& shown) {
    take_players_out_of(actual);
    std::vector<PersonView> chosen = players_.people;
    std::ranges::stable_partition(
        chosen, [&](const PersonView& person) { return shown.find_person(person.id) != nullptr; });
    chosen.resize(std::min(chosen.size(), limits::players_short_of_a_crowd));
    std::ranges::move(chosen, std::back_inserter(actual.people));
    std::ranges::sort(actual.people, {}, &PersonView::id);
    return actual;
}

void Crowd::count(const Event& event) {
    arrivals_ += event.kind == EventKind::arrived ? 1 : 0;
    departures_ += event.kind == EventKind::departed ? 1 : 0;
}

bool Crowd::is_due() {
    if (++seconds_ < std::max(least_seconds_between_summaries,
                              players_.people.size() / summaries_read_per_second)) {
        return false;
    }
    seconds_ = 0;
    return true;
}

std::optional<Event> Crowd::summary(Language language) {
    const int arrivals = std::exchange(arrivals_, 0);
    const int departures = std::exchange(departures_, 0);
    if (arrivals == 0 && departures == 0) {
        return std::nullopt;
    }
    const std::size_t present = players_.people.size();
    return Event{.text = in_words(
                     language, "crowd.summary"_msg,
                     {{"arrivals", arrivals}, {"departures", departures}, {"present", present}}),
                 .cue = cues::crowd,
                 .amount = static_cast<int>(present)};
}

}  // namespace stanze::server
