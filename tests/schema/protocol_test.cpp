#include <nlohmann/json.hpp>

#include "schema/protocol/codec.hpp"
#include "schema/protocol/invitation.hpp"
#include "tests/support/catch.hpp"

namespace stanze::protocol {
namespace {

// The order of an object's keys means nothing.
std::string parsed(const std::string& json) {
    return nlohmann::json::parse(json).dump();
}

// These texts are the promise to other programs: they may gain keys, but must not change.
TEST_CASE("requests are written as the protocol says") {
    const auto [request, json] = GENERATE(table<Request, std::string>({
        {Hello{"c1", "Ada", true}, R"({"hello":{"client":"c1","name":"Ada","resume":true}})"},
        {Order{1, Line{"look"}}, R"({"id":1,"line":"look"})"},
        {Order{1, Line{}}, R"({"id":1,"line":""})"},
        {Order{2, Command{"give", {"lamp"}, {"@2"}, "up", "hi"}},
         R"({"command":{"direction":"up","target":"@2","text":"hi","thing":"lamp","verb":"give"},"id":2})"},
    }));
    CHECK(parsed(encode(request)) == parsed(json));
    CHECK(decode_request(json).value() == request);
}

TEST_CASE("updates are written as the protocol says") {
    const RoomView room{{"hall"}, "Hall", "Bare.", {{"up", {"attic"}}}};
    const std::string room_json =
        R"({"description":"Bare.","exits":[{"direction":"up","to":"attic"}],"id":"hall","name":"Hall"})";
    const ThingView key{{"key"}, "key", {"box"}, true};
    const std::string key_json = R"({"fixed":true,"id":"key","in":"box","name":"key"})";
    const auto [update, json] = GENERATE_COPY(table<Update, std::string>({
        {{.welcome = Welcome{"T", {"go"}, {room}}},
         R"({"welcome":{"seen":[)" + room_json + R"(],"title":"T","verbs":["go"]}})"},
        {{.view = View{{"@1"}, {room, {key}, {{{"@1"}, "Ada", true}}}, {key}, 7}},
         R"({"view":{"inventory":[)" + key_json +
             R"(],"people":[{"id":"@1","name":"Ada","player":true}],"room":)" + room_json +
             R"(,"self":"@1","seq":7,"things":[)" + key_json + "]}}"},
        {{.news = News{{"hall"}, 8, {.gone = {{"key"}}}}, .inventory = std::vector<ThingView>{}},
         R"({"inventory":[],"news":{"change":{"gone":["key"]},"room":"hall","seq":8}})"},
        {{.events = {{EventKind::said, "t", {"a"}, {"b"}, {"c"}, "up", "w"}}, .done = 3},
         R"({"done":3,"events":[{"actor":"a","direction":"up","kind":"said","target":"c","text":"t","thing":"b","words":"w"}]})"},
        {{.again = true, .bye = true}, R"({"again":true,"bye":true})"},
    }));
    CHECK(parsed(encode(update)) == parsed(json));
    CHECK(decode_update(json).value() == update);
}

TEST_CASE("keys and kinds from a newer server are passed over") {
    CHECK(decode_update(R"({"weather":1,"events":[{"kind":"sang","text":"La.","pitch":3}]})")
              .value() == Update{.events = {{EventKind::narration, "La."}}});
}

TEST_CASE("a faulty request is refused with its cause") {
    CHECK(decode_request("{").error() == "The payload is not JSON.");
    CHECK(decode_request(R"({"id":1,"line":5})").error() == R"("line" must be text.)");
    for (const std::string& json :
         {std::string("[]"), std::string(R"({"line":"x"})"), std::string(R"({"id":-1,"line":"x"})"),
          std::string(R"({"hello":{}})"), std::string(50'000, '[') + std::string(50'000, ']')}) {
        CHECK_FALSE(decode_request(json));
    }
}

TEST_CASE("a line may have 2000 characters of any size") {
    std::string line;
    for (int count = 0; count < 2000; ++count) {
        line += "語";
    }
    CHECK(cleaned(Line{line}));
    CHECK_THAT(cleaned(Line{line + "!"}).error(), Catch::Contains("2000 characters"));
    CHECK_FALSE(cleaned(Command{.verb = "say", .text = line + "!"}));
}

TEST_CASE("an invitation is read back from its word") {
    const std::string key = std::string(27, 'f') + std::string(16, 't');
    const auto server = [](const char* domain, const char* host) {
        return Invitation::Server{domain, {host, 5322}, std::string(27, 'f'), std::string(16, 't')};
    };
    const auto [invitation, word] = GENERATE_COPY(table<Invitation, std::string>({
        {{"world.localhost", server("localhost", "localhost")}, "stanze://localhost:5322/" + key},
        {{"world.a.test", server("a.test", "::1")}, "stanze://a.test@[::1]:5322/" + key},
        {{"games.a.test", std::nullopt}, "xmpp:play@games.a.test"},
    }));
    CHECK(invitation.to_string() == word);
    CHECK(Invitation::parse(word + "\r\n").value() == invitation);
}

TEST_CASE("a damaged invitation is refused") {
    const std::string key(43, 'k');
    for (const std::string& word : {"stanze://localhost:5322/" + key.substr(1),
                                    "stanze://localhost/" + key, "stanze://localhost:99999/" + key,
                                    "stanze://h:1/.." + key.substr(2), std::string("xmpp:play@")}) {
        CHECK(Invitation::resembles(word));
        CHECK_FALSE(Invitation::parse(word));
    }
}

TEST_CASE("a measure that is a whole number is still written as JSON") {
    Update update{.view = View{}};
    update.view->scene.room.backdrop = Backdrop{.background = {{.scale = 2}}};
    const std::string json = protocol::encode(update);
    CHECK_THAT(json, Catch::Contains(R"("scale":2.0)"));
    CHECK(protocol::decode_update(json) == update);
}

}  // namespace
}  // namespace stanze::protocol
