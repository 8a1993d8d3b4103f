#include "server/games/audiences.hpp"

#include <utility>
#include <vector>

namespace stanze::server {
namespace {

constexpr int seconds_that_a_language_lingers = 15 * 60;

}  // namespace

Audiences::InUse& Audiences::use(Language language) {
    auto found = in_use_.find(language);
    if (found == in_use_.end()) {
        found = in_use_.emplace(language, InUse{Audience(game_, language)}).first;
        tell_the_game();
        found->second.audience.set_paused(is_paused_);
        for (const auto& [character, actor] : actors_) {
            found->second.audience.add(character, *actor);
        }
    }
    found->second.seconds_unread = 0;
    return found->second;
}

void Audiences::tell_the_game() {
    std::vector<Language> languages;
    languages.reserve(in_use_.size());
    for (const auto& [language, used] : in_use_) {
        languages.push_back(language);
    }
    if (!languages.empty()) {
        game_.set_languages(std::move(languages));
    }
}

void Audiences::add(const OnlineUser& user) {
    InUse& own = use(user.language);
    ++own.readers;
    if (user.place.is_watching) {
        return;
    }
    if (!is_in_all(user)) {
        own.audience.add(user.place.character, user);
        return;
    }
    actors_[user.place.character] = &user;
    for (auto& [language, used] : in_use_) {
        used.audience.add(user.place.character, user);
    }
}

void Audiences::remove(const OnlineUser& user) {
    InUse& own = use(user.language);
    --own.readers;
    if (user.place.is_watching) {
        return;
    }
    if (!is_in_all(user)) {
        own.audience.remove(user.place.character);
        return;
    }
    actors_.erase(user.place.character);
    for (auto& [language, used] : in_use_) {
        used.audience.remove(user.place.character);
    }
}

// An actor stays in the old audience, where a spectator may be counting their room's news.
void Audiences::change_language(const OnlineUser& user, Language before) {
    InUse& old = use(before);
    InUse& own = use(user.language);
    --old.readers;
    ++own.readers;
    if (!is_in_all(user)) {
        old.audience.remove(user.place.character);
        own.audience.add(user.place.character, user);
    }
}

void Audiences::count_second() {
    for (auto& [language, used] : in_use_) {
        used.seconds_unread = used.readers > 0 ? 0 : used.seconds_unread + 1;
    }
    if (std::erase_if(in_use_, [](const auto& entry) {
            return entry.second.seconds_unread > seconds_that_a_language_lingers;
        }) > 0) {
        tell_the_game();
    }
}

void Audiences::set_paused(bool is_paused) {
    is_paused_ = is_paused;
    for (auto& [language, used] : in_use_) {
        used.audience.set_paused(is_paused);
    }
}

}  // namespace stanze::server
