#include "frontends/bench/chat/raw_client.hpp"

#include <charconv>

#include <fmt/core.h>

namespace stanze::bench {
namespace {

constexpr std::string_view mark = "~~";

}  // namespace

RawClient::RawClient(agents::EventLoop& loop, const HostAndPort& endpoint, Script script,
                     Listener on_remark)
    : script_(std::move(script)),
      on_remark_(std::move(on_remark)),
      socket_(
          loop, endpoint,
          {[this] { send(script_.front().sent); },
           [this](const std::string& bytes) { on_bytes(bytes); },
           [](const std::string& cause) { throw Failure("A client lost its server: " + cause); }}) {
}

std::string RawClient::remark(std::uint64_t number) {
    return fmt::format("{}{:010} and then the ferry came round the point at last", mark, number);
}

void RawClient::on_bytes(const std::string& bytes) {
    unscanned_ += bytes;
    const std::size_t whole = unscanned_.find_last_of(">\n") + 1;
    const std::string_view text(unscanned_.data(), whole);
    for (std::size_t tag = text.find('<'); tag != std::string_view::npos;
         tag = text.find('<', tag + 1)) {
        scan_tag(text.substr(tag + 1));
    }
    scan_remarks(text);
    follow_script(text);
    unscanned_.erase(0, whole);
}

void RawClient::follow_script(std::string_view text) {
    if (is_ready()) {
        return;
    }
    unmatched_ += text;
    if (unmatched_.find(awaited()) == std::string::npos) {
        unmatched_.erase(0, unmatched_.size() - std::min(unmatched_.size(), awaited().size()));
        return;
    }
    unmatched_.clear();
    script_.pop_front();
    if (!is_ready()) {
        send(script_.front().sent);
    }
}

// With stream management (XEP-0198), every request is acknowledged.
void RawClient::scan_tag(std::string_view tag) {
    if (tag.starts_with("message") || tag.starts_with("presence") || tag.starts_with("iq ")) {
        ++stanzas_;
    } else if (tag.starts_with("enabled ")) {
        stanzas_ = 0;
    } else if (tag.starts_with("r ")) {
        send(fmt::format("<a xmlns='urn:xmpp:sm:3' h='{}'/>", stanzas_));
    }
}

void RawClient::scan_remarks(std::string_view text) const {
    for (std::size_t place = text.find(mark); place != std::string_view::npos;
         place = text.find(mark, place + 1)) {
        if (std::uint64_t number = 0;
            std::from_chars(text.data() + place + mark.size(), text.end(), number).ec ==
            std::errc{}) {
            on_remark_(number);
        }
    }
}

}  // namespace stanze::bench
