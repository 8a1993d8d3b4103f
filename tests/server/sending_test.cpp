#include "agents/runtime/manual_scheduler.hpp"
#include "agents/xmpp/stanzas.hpp"
#include "agents/xmpp/xml.hpp"
#include "schema/limits.hpp"
#include "schema/protocol/addresses.hpp"
#include "server/xmpp/sending/stanza_sender.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fake_link.hpp"

namespace stanze::tests {
namespace {

using xmpp::Element;

constexpr const char* multicast = "http://jabber.org/protocol/address";

struct Post {
    Post() { sender.routes().start_over(); }

    // To the last question.
    void answer(const Element& content) {
        Element result = xmpp::result_for(link.take().back());
        result.children = {{"query", {}, {content}}};
        sender.routes().on_stanza(result);
    }

    // Returns the probe.
    Element offer(const char* feature) {
        answer({"feature", {{"var", feature}}});
        return link.take().back();
    }

    std::vector<Element> send_to(int count, const std::string& resource = "r") {
        std::vector<std::string> jids(count, "player@test/" + resource);
        sender.send(xmpp::stanza("message", "chat", "world.test", ""), jids);
        scheduler.advance();
        return link.take();
    }

    FakeLink link;
    agents::ManualScheduler scheduler;
    server::StanzaSender sender{scheduler, link, "world.test"};
};

TEST_CASE_METHOD(Post, "a service is used only once it has delivered a probe") {
    const Element probe = offer(protocol::fan_out_namespace);
    CHECK(send_to(30).size() == 30);
    const bool is_refused = GENERATE(true, false);
    sender.routes().on_stanza(is_refused ? xmpp::error_for(probe, "auth", "forbidden") : probe);
    CHECK(send_to(30).size() == (is_refused ? 30 : 1));
}

TEST_CASE_METHOD(Post, "XEP-0033 is found among a domain's services, and given twenty at a time") {
    answer({"feature", {{"var", "other"}}});
    answer({"item", {{"jid", "multicast.test"}}});
    sender.routes().on_stanza(offer(multicast));
    const auto sent = send_to(41);
    REQUIRE(sent.size() == 3);
    CHECK(sent[0]["to"] == "multicast.test");
    CHECK(sent[0].find("addresses", multicast)->children.size() == 20);
}

TEST_CASE_METHOD(Post, "nobody else can answer for a domain") {
    Element forged = xmpp::result_for(link.take().back());
    forged.set("from", "eve@test/r");
    forged.children = {{"query", {}, {{"feature", {{"var", multicast}}}}}};
    CHECK_FALSE(sender.routes().on_stanza(forged));
    CHECK(link.take().empty());
}

TEST_CASE_METHOD(Post, "no number or length of addresses makes a stanza too large") {
    sender.routes().on_stanza(offer(protocol::fan_out_namespace));
    const auto sent = send_to(1000, std::string(GENERATE(100, 1000), '&'));
    CHECK(sender.counts().copies == 1000);
    for (const Element& stanza : sent) {
        REQUIRE(xmpp::xml_of(stanza).size() <= limits::stanza_bytes);
    }
}

TEST_CASE_METHOD(Post, "a service that starts to refuse is given up") {
    sender.routes().on_stanza(offer(protocol::fan_out_namespace));
    sender.routes().on_stanza(xmpp::error_for(send_to(2).front(), "cancel", "service-unavailable"));
    CHECK(send_to(2).size() == 2);
}

TEST_CASE_METHOD(Post, "all of one moment is one stanza, which no other overtakes") {
    sender.routes().on_stanza(offer(protocol::fan_out_namespace));
    sender.gather([&] {
        sender.send(xmpp::stanza("presence", "", "game@world.test/x", "a@test/r"));
        sender.send(xmpp::stanza("presence", "", "game@world.test/x", "b@test/r"));
        sender.send(xmpp::stanza("presence", "unavailable", "game@world.test/x", "b@test/r"));
    });
    sender.send(xmpp::ping("world.test", "a@test/r"));
    const auto sent = link.take();
    REQUIRE(sent.size() == 2);
    CHECK_THAT(
        sent[0].find("copies")->text,
        Catch::Matches(
            "a@test/r\nb@test/r\n<presence from.*\nb@test/r\n<presence type='unavailable'.*\n"));
    CHECK(sent[1].name == "iq");
}

}  // namespace
}  // namespace stanze::tests
