#include "server/xmpp/sending/pacer.hpp"

#include <algorithm>
#include <utility>

#include "schema/limits.hpp"

namespace stanze::server {
namespace {

constexpr std::size_t large_bytes = limits::stanza_piece_bytes / 4;
constexpr std::size_t most_burst_bytes = 128 * limits::kibibyte;

// Prosody takes about 2 ms for so much.
constexpr std::size_t bytes_in_a_round = 64 * limits::kibibyte;
constexpr auto time_between_sends = std::chrono::milliseconds(5);

std::size_t bytes_of(const xmpp::Element& stanza) {
    constexpr std::size_t bytes_around_the_text = 256;
    std::size_t bytes = bytes_around_the_text;
    for (const xmpp::Element& child : stanza.children) {
        bytes += child.text.size();
    }
    return bytes;
}

// The server's parser stops at each escape and line break, which costs it as much as many letters.
std::size_t work_of(const xmpp::Element& stanza) {
    constexpr std::size_t bytes_of_a_stop = 24;
    const auto is_stop = [](char c) {
        return c == '\n' || c == '<' || c == '>' || c == '&' || c == '"' || c == '\'';
    };
    std::size_t work = bytes_of(stanza);
    for (const xmpp::Element& child : stanza.children) {
        work +=
            bytes_of_a_stop * static_cast<std::size_t>(std::ranges::count_if(child.text, is_stop));
    }
    return work;
}

}  // namespace

void Pacer::send(const xmpp::Element& stanza, std::span<const std::string> recipients) {
    const std::size_t bytes = bytes_of(stanza);
    if (bytes < large_bytes && lanes_.empty()) {
        send_(stanza, recipients);
        return;
    }
    std::vector<std::string> at_once;
    std::shared_ptr<const xmpp::Element> copy;
    for (const std::string& jid : recipients) {
        const auto lane = bytes < large_bytes ? lanes_.find(jid) : lanes_.try_emplace(jid).first;
        if (lane == lanes_.end()) {
            at_once.push_back(jid);
        } else if (lane->second.waiting.empty() && lane->second.burst_bytes < most_burst_bytes) {
            lane->second.burst_bytes += bytes;
            at_once.push_back(jid);
        } else {
            copy = copy ? copy : std::make_shared<const xmpp::Element>(stanza);
            lane->second.waiting.push_back(copy);
        }
    }
    if (!at_once.empty()) {
        send_(stanza, at_once);
    }
    if (!next_round_) {
        next_round_ = scheduler_.after(time_between_sends, [this] { send_some(); });
    }
}

// The lanes take turns.
void Pacer::send_some() {
    next_round_.reset();
    std::erase_if(lanes_, [](const auto& lane) { return lane.second.waiting.empty(); });
    std::size_t work = 0;
    while (work < bytes_in_a_round && !lanes_.empty()) {
        auto lane = lanes_.upper_bound(last_served_);
        lane = lane == lanes_.end() ? lanes_.begin() : lane;
        last_served_ = lane->first;
        const auto stanza = std::move(lane->second.waiting.front());
        lane->second.waiting.pop_front();
        if (lane->second.waiting.empty()) {
            lanes_.erase(lane);
        }
        work += work_of(*stanza);
        send_(*stanza, {&last_served_, 1});
    }
    if (!lanes_.empty()) {
        const double rounds = static_cast<double>(work) / bytes_in_a_round;
        next_round_ = scheduler_.after(
            std::chrono::ceil<agents::Clock::duration>(time_between_sends * rounds),
            [this] { send_some(); });
    }
}

}  // namespace stanze::server
