#include "server/games/recap_log.hpp"

#include <algorithm>
#include <utility>

#include "schema/limits.hpp"
#include "server/games/spectator_filter.hpp"
#include "server/state/wordings.hpp"

namespace stanze::server {
namespace {

using Manner = Remark::Manner;

constexpr std::size_t most_stays = 8;
constexpr int most_deeds_of_the_unwanted = 4;

std::optional<Manner> manner_of(const Event& event) {
    switch (event.kind) {
        case EventKind::said:
            return Manner::speech;
        case EventKind::emoted:
            return Manner::emote;
        case EventKind::took:
        case EventKind::dropped:
        case EventKind::gave:
        case EventKind::acted:
            return Manner::deed;
        default:
            return std::nullopt;
    }
}

Event event_of(const Remark& remark, Language language) {
    const EventKind speech = remark.manner == Manner::speech ? EventKind::said : EventKind::emoted;
    // Unlike a deed, speech can still be worded in a language that was not in use.
    const bool is_worded = remark.manner == Manner::deed || wording_in(remark.text, language);
    const bool is_to_party = remark.room == RecapLog::everywhere();
    return {.kind = remark.manner == Manner::deed ? EventKind::acted : speech,
            .text = is_worded
                        ? best_wording(remark.text, language)
                        : speech_text(speech, remark.name, remark.words, is_to_party).in(language),
            .words = remark.words,
            .name = remark.name,
            .serial = static_cast<std::uint64_t>(remark.serial)};
}

// A verb of a world's own may be a password, such as "say friend", so its deed counts as speech.
bool is_speech(const Remark& remark) {
    return remark.manner != Manner::deed || !remark.words.empty();
}

}  // namespace

RecapLog::RecapLog(Journal& journal, GameId game, const SavedGame& saved, Serials serials)
    : journal_(&journal), game_(game), serials_(std::move(serials)) {
    for (const Remark& remark : saved.remarks) {
        remarks_of(remark.room).push_back(remark);
        last_stored_ = std::max(last_stored_, remark.serial);
    }
    for (const Stay& stay : saved.stays) {
        stays_[stay.account].push_back(stay);
        last_stored_ =
            std::max({last_stored_, stay.since, stay.until == for_ever ? 0 : stay.until});
    }
    // Nobody is here yet, and those who were when the server stopped may not come back.
    for (const auto& [account, stays] : stays_) {
        if (!stays.back().room.empty()) {
            place(account, EntityId(stays.back().room), /*is_away=*/true);
        }
    }
}

RecapLog::Remarks& RecapLog::remarks_of(const EntityId& room) {
    return remarks_.try_emplace(room, limits::remarks_of_a_room).first->second;
}

void RecapLog::note(Event& event, const EntityId& room, const Member& doer, Language language) {
    const auto manner = manner_of(event);
    if (!manner || event.text.empty()) {
        return;
    }
    Remarks& kept = remarks_of(room);
    const std::int64_t serial = serials_(last_stored_);
    // A muted or ignored player must not push the others out of a recap by taking and dropping.
    const bool is_unwanted =
        doer.ignored_by > 0 || doer.muted_until > serial / microseconds_per_second;
    if (is_unwanted && *manner == Manner::deed &&
        std::ranges::count(kept, doer.account, &Remark::account) >= most_deeds_of_the_unwanted) {
        return;
    }
    const bool is_spoken_verb = *manner == Manner::deed && event.cue.starts_with("say ");
    kept.push_back({game_, room, serial, doer.account, *manner, doer.name,
                    is_spoken_verb ? event.cue : event.words});
    add_wording(kept.back().text, language, event.text);
    event.serial = static_cast<std::uint64_t>(kept.back().serial);

    changed_rooms_.insert(room);
}

void RecapLog::reword(const Event& event, const EntityId& room, Language language) {
    Remarks* kept = find_under(remarks_, room);
    if (Remark* remark = kept != nullptr ? find_by(*kept, static_cast<std::int64_t>(event.serial),
                                                   &Remark::serial)
                                         : nullptr) {
        add_wording(remark->text, language, event.text);
    }
}

void RecapLog::place(AccountId account, const EntityId& room, bool is_away) {
    std::vector<Stay>& stays = stays_[account];
    if (!stays.empty() && stays.back().room == room && stays.back().is_away == is_away) {
        return;
    }
    const std::int64_t now = serials_(last_stored_);
    if (!stays.empty()) {
        stays.back().until = now;
    }
    std::erase_if(stays, [this](const Stay& stay) {
        return remarks_during(stay, stay.room).empty() &&
               remarks_during(stay, everywhere()).empty();
    });
    if (stays.size() >= most_stays) {
        stays.erase(stays.begin());
    }
    stays.push_back({account, now, for_ever, room, is_away});
    changed_accounts_.insert(account);
}

void RecapLog::forget(AccountId account) {
    stays_.erase(account);
    changed_accounts_.erase(account);
    for (auto& [room, kept] : remarks_) {
        const auto own = std::ranges::remove(kept, account, &Remark::account);
        kept.erase(own.begin(), own.end());
    }
}

std::int64_t RecapLog::away_since(AccountId account) const {
    return knows(account) && stays_.at(account).back().is_away ? stays_.at(account).back().since
                                                               : for_ever;
}

std::ranges::subrange<RecapLog::Remarks::const_iterator> RecapLog::remarks_during(
    const Stay& stay, const EntityId& room) const {
    const auto kept = remarks_.find(room);
    if (stay.room.empty() || kept == remarks_.end()) {
        return {};
    }
    return {std::ranges::lower_bound(kept->second, stay.since, {}, &Remark::serial),
            std::ranges::lower_bound(kept->second, stay.until, {}, &Remark::serial)};
}

std::vector<Event> RecapLog::recap(const Member& member, std::int64_t deeds_since,
                                   Language language) const {
    std::vector<Event> events;
    for (const Stay& stay :
         knows(member.account) ? stays_.at(member.account) : std::vector<Stay>{}) {
        for (const EntityId& room : std::set{stay.room, everywhere()}) {
            for (const Remark& remark : remarks_during(stay, room)) {
                const bool was_not_heard =
                    stay.is_away && room != everywhere() && is_speech(remark);
                const bool is_old_deed =
                    remark.manner == Manner::deed && remark.serial < deeds_since;
                if (!was_not_heard && !is_old_deed && !member.ignored.contains(remark.account)) {
                    events.push_back(event_of(remark, language));
                }
            }
        }
    }
    std::ranges::sort(events, {}, &Event::serial);
    if (events.size() > limits::remarks_in_a_recap) {
        events.erase(events.begin(), events.end() - limits::remarks_in_a_recap);
    }
    return events;
}

void RecapLog::flush() {
    const std::int64_t stored = last_stored_;
    for (const EntityId& room : std::exchange(changed_rooms_, {})) {
        const Remarks& kept = remarks_.at(room);
        if (kept.size() == limits::remarks_of_a_room) {
            journal_->add(ForgottenRemarks{game_, room, kept.front().serial});
        }
        for (const Remark& remark : remarks_during({.since = stored + 1, .room = room}, room)) {
            journal_->add(remark);
            last_stored_ = std::max(last_stored_, remark.serial);
        }
    }
    for (const AccountId account : std::exchange(changed_accounts_, {})) {
        journal_->add(Stays{game_, account, stays_.at(account)});
    }
}

Event worded_recap(const std::vector<Event>& recap, std::int64_t missed_since, Language language) {
    Event worded{.kind = EventKind::notice, .cue = cues::recap};
    Key heading;
    for (const Event& event : recap) {
        const Key own =
            std::cmp_less(event.serial, missed_since) ? "recap.earlier"_msg : "recap.missed"_msg;
        if (std::exchange(heading, own) != own) {
            (worded.text += worded.text.empty() ? "" : "\n") += in_words(language, own);
        }
        worded.text += "\n  " + event.text;
    }
    return worded;
}

}  // namespace stanze::server
