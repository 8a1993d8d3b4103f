#include "server/games/transcriber.hpp"

#include <algorithm>
#include <utility>

namespace stanze::server {
namespace {

constexpr std::int64_t bytes_of_an_empty_row = 40;

std::string list_of(const std::set<AccountId>& accounts) {
    std::string list = " ";
    for (const AccountId account : accounts) {
        list += std::to_string(static_cast<std::int64_t>(account)) + ' ';
    }
    return list;
}

}  // namespace

void Transcriber::add(std::string text, std::span<const AccountId> readers,
                      bool is_in_full_record) {
    if (text.empty()) {
        return;
    }
    auto draft = std::ranges::find(drafts_, text, &Draft::text);
    if (draft == drafts_.end()) {
        draft = drafts_.insert(draft, {std::move(text)});
    }
    draft->readers.insert(readers.begin(), readers.end());
    draft->is_in_full_record = draft->is_in_full_record || is_in_full_record;
}

bool Transcriber::flush(AccountId cause, bool has_game_ended) {
    const std::int64_t before = last_number_;
    const bool reveals = !std::exchange(is_revealed_, has_game_ended) && has_game_ended;
    if (reveals) {
        journal_->add(RevealedTranscript{game_});
    }
    for (auto& [text, readers, is_in_full_record] : std::exchange(drafts_, {})) {
        if (is_revealed_ && !is_in_full_record) {
            continue;
        }
        std::string list = is_revealed_ ? Passage::every_member : list_of(readers);
        last_number_ += bytes_of_an_empty_row + std::ssize(list) + std::ssize(text);
        journal_->add(Passage{game_, last_number_, cause, std::move(list), is_in_full_record,
                              std::move(text)});
    }
    return reveals || last_number_ > before;
}

}  // namespace stanze::server
