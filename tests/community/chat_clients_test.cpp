#include <fmt/core.h>

#include "agents/runtime/secrets.hpp"
#include "agents/xmpp/stanzas.hpp"
#include "schema/text/base64.hpp"
#include "server/host/game_info.hpp"
#include "server/xmpp/xmpp_service.hpp"
#include "tests/community/club.hpp"
#include "tests/support/fake_link.hpp"

namespace stanze::tests {
namespace {

using xmpp::Element;
using Stanzas = std::vector<Element>;
using Texts = std::vector<std::string>;
namespace ns = xmpp::ns;

std::string room_address(const std::string& nick = "") {
    return "game@world.test" + (nick.empty() ? nick : '/' + nick);
}

// ada and bo are in the group chat of the mill.
struct Chat {
    Chat() {
        disk.is_prompt = true;
        start();
        join("ada");
        join("bo");
        got.clear();
    }

    void start() {
        service.reset();
        service = std::make_unique<server::XmppService>(
            scheduler, link, game, disk,
            server::XmppService::Options{
                "world.test", {.game_info = server::game_info_of(world), .has_lobby = false}});
        link.listener->on_link_up();
    }

    // What its sender gets back.
    Stanzas send(const Element& stanza) {
        got.erase(stanza["from"]);
        link.listener->on_stanza(stanza);
        collect();
        return got[stanza["from"]];
    }

    void collect() {
        scheduler.advance();
        for (Element& sent : link.take()) {
            if (!xmpp::is_ping(sent)) {
                got[sent["to"]].push_back(std::move(sent));
            }
        }
    }

    static std::string jid(const std::string& name) { return name + "@test/a"; }

    static Element message(const std::string& from, const std::string& body, Stanzas more = {},
                           const std::string& to = room_address()) {
        Element stanza =
            xmpp::stanza("message", to == room_address() ? "groupchat" : "chat", jid(from), to);
        stanza.children = std::move(more);
        stanza.children.push_back(xmpp::text_element("body", body));
        return stanza;
    }

    Stanzas join(const std::string& name, Stanzas wishes = {}) {
        Element presence = xmpp::stanza("presence", "", jid(name), room_address(name));
        presence.children.push_back({"x", {{"xmlns", ns::muc}}, std::move(wishes)});
        return send(presence);
    }

    Element ask(const std::string& from, const char* type, const std::string& to, Element query) {
        Element request = xmpp::stanza("iq", type, jid(from), to);
        request.children.push_back(std::move(query));
        const Stanzas answers = send(request);
        REQUIRE(std::ranges::count(answers, "iq", &Element::name) == 1);
        return *std::ranges::find(answers, "iq", &Element::name);
    }

    void console(const std::string& line) {
        service->coordinator().moderate("", line, [](const Update& /*update*/) {});
        collect();
    }

    Stanzas take(const std::string& name) { return std::exchange(got[jid(name)], {}); }
    bool has_scoop() const { return !game.private_view({"@1"}, in_english).inventory.empty(); }

    const world::World world = mill();
    world::NativeGame game{world};
    agents::ManualScheduler scheduler;
    FakeLink link;
    SlowDisk disk;
    std::unique_ptr<server::XmppService> service;
    std::map<std::string, Stanzas> got;
};

// "<nick> body", "# subject", or a presence's nick, type and status codes.
Texts summary(const Stanzas& stanzas) {
    Texts lines;
    for (const Element& stanza : stanzas) {
        const std::string nick =
            stanza["from"].substr(std::min(room_address().size() + 1, stanza["from"].size()));
        if (stanza["type"] == "error") {
            lines.push_back("error " + xmpp::error_condition(stanza));
        } else if (const Element* body = stanza.find("body")) {
            lines.push_back(fmt::format("{}<{}> {}", stanza["type"] == "chat" ? "private " : "",
                                        nick, body->text.substr(0, body->text.find('\n'))));
        } else if (const Element* subject = stanza.find("subject")) {
            lines.push_back("# " + subject->text);
        } else {
            lines.push_back((stanza["type"].empty() ? "+" : "-") + nick);
            for (const Element& detail : stanza.children.at(0).children) {
                lines.back() += detail.name == "status" ? ' ' + detail["code"] : "";
            }
        }
    }
    return lines;
}

std::string id_in(const Element& stanza, const char* name) {
    return stanza.find(name) != nullptr ? (*stanza.find(name))["id"] : "";
}

TEST_CASE_METHOD(Chat,
                 "joining gives the others, oneself, history with the same ids, and the subject") {
    send(message("bo", "Hello."));
    const Element heard = take("ada").at(0);
    const Stanzas joined = join("ada");
    CHECK(summary(joined) == Texts{"+bo", "+ada 110", "<bo> Hello.", "# Yard",
                                   "<Narrator> Welcome back to The Mill, ada."});
    CHECK((*joined[2].find("delay", ns::delay))["stamp"] == "1970-01-01T01:00:00Z");
    CHECK(id_in(joined[2], "stanza-id") == id_in(heard, "stanza-id"));
    CHECK(id_in(joined[0], "occupant-id") == id_in(heard, "occupant-id"));
    CHECK(id_in(joined[1], "occupant-id") != id_in(heard, "occupant-id"));
    CHECK((*joined[0].find("x", ns::muc_user)->find("item"))["jid"].empty());
    for (const auto& [limit, value] :
         {std::pair{"maxstanzas", "0"}, {"maxchars", "0"}, {"since", "1970-01-01T01:00:01Z"}}) {
        CHECK(summary(join("ada", {{"history", {{limit, value}}}})).at(2) == "# Yard");
    }
}

TEST_CASE_METHOD(Chat, "a nick change renames the player, and keeps the occupant's id") {
    const std::string id = id_in(join("ada").at(1), "occupant-id");
    CHECK(summary(send(xmpp::stanza("presence", "", jid("ada"), room_address("BO")))).at(0) ==
          "error conflict");
    const Texts own =
        summary(send(xmpp::stanza("presence", "", jid("ada"), room_address("Adele"))));
    CHECK_THAT(own, Catch::Contains(Texts{"-ada 110 303", "+Adele 110"}));
    const Stanzas seen = take("bo");
    CHECK(summary(seen) == Texts{"<Narrator> ada is now called Adele.", "-ada 303", "+Adele"});
    CHECK(id_in(seen.back(), "occupant-id") == id);
}

TEST_CASE_METHOD(Chat, "private messages are whispers, both ways") {
    CHECK(send(message("ada", "psst", {}, room_address("bo"))).empty());
    CHECK(summary(take("bo")) ==
          Texts{"private <ada> psst", "<Narrator> ada whispers to you: psst"});
    send(message("bo", "@ada yes?"));
    CHECK(summary(take("ada")) == Texts{"private <bo> yes?"});
    CHECK(summary(send(message("ada", "psst", {}, room_address("cy")))).at(0) ==
          "error item-not-found");
}

TEST_CASE_METHOD(Chat, "a whisper of several lines stays a whisper") {
    join("cy");
    got.clear();
    send(message("ada", GENERATE("@bo the code is\n4711", "!whisper bo the code is\n4711")));
    CHECK(summary(take("bo")).at(0) == "private <ada> the code is 4711");
    CHECK(take("cy").empty());
}

TEST_CASE_METHOD(
    Chat, "a spectator is an occupant of their own group chat, and speaks under their own nick") {
    join("cy");
    send(message("ada", "!party new x"));
    send(message("bo", "!party join x"));
    send(message("cy", "!party watch x"));
    CHECK(summary(send(message("ada", "!party start"))).at(0) == "<ada> !party start");
    got.clear();
    const Element cheer = message("cy", "/me cheers");
    CHECK(send(cheer).at(0)["id"] == cheer["id"]);
    CHECK(summary(take("bo")) == Texts{"<cy> /me cheers"});
    send(message("ada", "Thanks."));
    CHECK(summary(take("cy")) == Texts{"<cy> /me cheers", "<ada> Thanks."});
    CHECK(summary(join("cy")).at(2) == "+cy 110");
}

TEST_CASE_METHOD(Chat, "a repeated message is carried out once, even after a restart") {
    const Element take_it = message("ada", "!take scoop");
    const Element directly = message("ada", "take scoop", {}, "play@world.test");
    for (const Element& first : {take_it, directly}) {
        send(first);
        CHECK(has_scoop());
        send(message("ada", "!drop scoop"));
        start();
        send(first);
        CHECK_FALSE(has_scoop());
    }
}

TEST_CASE_METHOD(
    Chat, "a delayed, corrected, quoted or encrypted command is not run, and gets one reply") {
    const auto [mark, reply] = GENERATE(table<Element, std::string>(
        {{{"delay", {{"xmlns", ns::delay}}}, "held up"},
         {{"replace", {{"xmlns", ns::corrections}, {"id", "1"}}}, "corrected"},
         {{"encrypted", {{"xmlns", "eu.siacs.conversations.axolotl"}}}, "Switch encryption off"},
         {{"x", {{"xmlns", "jabber:x:encrypted"}}}, "Switch encryption off"}}));
    for (const auto& [to, body] :
         {std::pair<std::string, const char*>{room_address(), "!take scoop"},
          {"play@world.test", "take scoop"},
          {room_address("Narrator"), "take scoop"}}) {
        const Stanzas answers = send(message("ada", body, {mark}, to));
        REQUIRE(answers.size() == 1);
        CHECK_THAT(answers[0].find("body")->text, Contains(reply));
    }
    send(message("ada", "> take scoop\nWhy?",
                 {{"fallback",
                   {{"xmlns", "urn:xmpp:fallback:0"}},
                   {{"body", {{"start", "0"}, {"end", "13"}}}}}}));
    CHECK(summary(take("bo")) == Texts{"<ada> Why?"});
    CHECK_FALSE(has_scoop());
}

TEST_CASE_METHOD(Chat, "a quotation that was typed by hand is never carried out") {
    const std::string body =
        GENERATE("> take scoop", ">take scoop\nWhy would I?", "> take scoop\n\nNo.",
                 ">> take scoop", "Bo said\n>take scoop", "> !take scoop");
    for (const std::string& to :
         {room_address(), room_address("Narrator"), std::string("play@world.test")}) {
        CHECK_FALSE(send(message("ada", body, {}, to)).empty());
        CHECK_FALSE(has_scoop());
    }
    CHECK_THAT(summary(take("bo")).at(0), Catch::StartsWith("<ada> ") && Contains("take scoop"));
}

TEST_CASE_METHOD(Chat, "a > straight before a word still starts a command") {
    send(message("ada", ">take scoop"));
    CHECK(has_scoop());
}

TEST_CASE_METHOD(Chat, "choices come with buttons that work") {
    const Element list = send(message("ada", "!actions scoop")).back();
    const auto button = std::ranges::find(list.children, "take tin scoop",
                                          [](const Element& any) { return any["label"]; });
    REQUIRE(button != list.children.end());
    CHECK((*button)["xmlns"] == ns::quick_responses);
    send(message("ada", (*button)["value"]));
    CHECK(has_scoop());
}

TEST_CASE_METHOD(
    Chat, "an occupant has a picture, or the photo of their own vCard and nothing else of it") {
    const Element vcard{"vCard", {{"xmlns", ns::vcard}}};
    const std::string hash = join("ada").at(0).find("x", ns::vcard_update)->find("photo")->text;
    const Element answer = ask("ada", "get", room_address("bo"), vcard);
    CHECK(
        agents::sha1_of(text::from_base64(answer.find("vCard")->find("PHOTO")->find("BINVAL")->text)
                            .value_or("")) == hash);

    Element presence = xmpp::stanza("presence", "", jid("bo"), room_address("bo"));
    presence.children.push_back(
        {"x", {{"xmlns", ns::vcard_update}}, {xmpp::text_element("photo", std::string(40, 'f'))}});
    got.clear();
    send(presence);
    CHECK(take("ada").at(0).find("x", ns::vcard_update)->find("photo")->text ==
          std::string(40, 'f'));
    Element request = xmpp::stanza("iq", "get", jid("ada"), room_address("bo"));
    request.children = {vcard};
    send(request);
    Element own = xmpp::result_for(got["bo@test"].at(0));
    own.children = {{"vCard", {{"xmlns", ns::vcard}}, {{"EMAIL"}, {"PHOTO"}}}};
    send(own);
    const Element relayed = take("ada").at(0);
    CHECK(relayed["id"] == request["id"]);
    CHECK(relayed.find("vCard")->children.size() == 1);
}

TEST_CASE_METHOD(Chat, "a client's own menus mute, kick and ban, for moderators only") {
    const auto admin = [&](const std::string& from, const char* key, const char* value) {
        return xmpp::error_condition(
            ask(from, "set", room_address(),
                {"query",
                 {{"xmlns", ns::muc_admin}},
                 {{"item", {{"nick", "bo"}, {"jid", "bo@test"}, {key, value}}}}}));
    };
    CHECK(admin("ada", "role", "none") == "forbidden");
    console("rank ada moderator");
    CHECK((*take("bo").at(0).find("x", ns::muc_user)->find("item"))["role"] == "moderator");
    CHECK(admin("ada", "affiliation", "owner") == "not-allowed");
    CHECK(admin("ada", "role", "visitor").empty());
    CHECK(summary(send(message("bo", "spam"))).at(0) == "error forbidden");
    CHECK(admin("ada", "role", "none").empty());
    CHECK(summary(take("bo")).back() == "-bo 110 307");
    join("bo");
    CHECK(admin("ada", "affiliation", "outcast").empty());
    CHECK(summary(take("bo")).back() == "-bo 110 301");
    CHECK(summary(join("bo")) == Texts{"error forbidden"});
    CHECK(ask("ada", "get", room_address(),
              {"query", {{"xmlns", ns::muc_admin}}, {{"item", {{"affiliation", "outcast"}}}}})
              .children.at(0)
              .children.at(0)["jid"] == "bo@test");
}

TEST_CASE_METHOD(Chat, "ad-hoc commands are listed and run for moderators only") {
    const Element list{"query", {{"xmlns", ns::disco_items}, {"node", ns::commands}}};
    Element command{"command", {{"xmlns", ns::commands}, {"node", "announce"}}};
    CHECK(ask("ada", "get", room_address(), list).children.at(0).children.empty());
    CHECK(xmpp::error_condition(ask("ada", "set", room_address(), command)) == "forbidden");
    console("rank ada moderator");
    CHECK(ask("ada", "get", room_address(), list).children.at(0).children.size() == 33);
    CHECK((*ask("ada", "set", room_address(), command)
                .children.at(0)
                .find("x")
                ->find("field"))["var"] == "text");
    command.children = {
        {"x",
         {{"xmlns", ns::data_forms}, {"type", "submit"}},
         {{"field", {{"var", "text"}}, {xmpp::text_element("value", "Hear ye.")}}}}};
    CHECK(ask("ada", "set", room_address(), command).children.at(0)["status"] == "completed");
    CHECK(summary(take("bo")).back() == "<Narrator> Announcement: Hear ye.");
}

}  // namespace
}  // namespace stanze::tests
