#include "server/xmpp/sending/pacer.hpp"

#include "agents/runtime/manual_scheduler.hpp"
#include "tests/support/catch.hpp"

namespace stanze::tests {
namespace {

using namespace std::chrono_literals;

TEST_CASE("a long text holds up only its own recipients, and reaches each whole and in order") {
    agents::ManualScheduler scheduler;
    std::map<std::string, std::string> got;
    server::Pacer pacer(scheduler, [&](const xmpp::Element& stanza, auto recipients) {
        for (const std::string& jid : recipients) {
            got[jid] += stanza.children.front().text;
        }
    });
    std::string all;
    const auto send = [&](const std::string& text, const std::vector<std::string>& recipients) {
        pacer.send({"message", {}, {xmpp::text_element("body", text)}}, recipients);
        all += text;
    };
    for (int piece = 0; piece < 100; ++piece) {
        send(std::to_string(piece) + std::string(16'000, 'x'), {"ada", "bo"});
    }
    send("Short.", {"ada", "bo", "cy"});
    CHECK(got["cy"] == "Short.");
    CHECK(got["ada"].size() < all.size() / 10);

    scheduler.advance(100ms);
    CHECK(got["ada"].size() < all.size() * 3 / 4);
    CHECK(got["bo"].size() > all.size() / 4);
    scheduler.advance(1s);
    CHECK((got["ada"] == all));
    CHECK((got["bo"] == all));
}

}  // namespace
}  // namespace stanze::tests
