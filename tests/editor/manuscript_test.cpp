#include "tests/editor/support.hpp"

namespace stanze::editor {
namespace {

std::string after(const std::string& source, const auto& edit) {
    JsonFile json_file = json_file_of(source);
    json_file.root = edit(json_file.root);
    return json_file.text();
}

TEST_CASE("a file that is not edited is written back byte for byte") {
    const std::string source =
        GENERATE(tests::text_of_file("examples/late-moon/world.json"),
                 tests::text_of_file("examples/airship/world.json"),
                 std::string("\xEF\xBB\xBF// top\r\n{\r\n\t\"a\" /* k */ : 1.50 /* , */ , // one, "
                             "two\r\n\t\"\\u00e9\": [ ]\r\n} // end"),
                 std::string("{\r  \"a\": [1 // one\r  ,2],\"a\":{/**/}}"));
    CHECK(json_file_of(source).text() == source);
}

TEST_CASE("a changed value changes nothing else") {
    CHECK(after("{\"a\" : 1.50, // why\n \"b\":2}", [](const Json& root) {
              return replaced(root, {"b"}, Json::of("x\"\n"));
          }) == "{\"a\" : 1.50, // why\n \"b\":\"x\\\"\\n\"}");
}

TEST_CASE("a new key is spaced like its neighbours, with the file's line ends") {
    const auto add = [](const Json& root) { return replaced(root, {"b"}, Json::of(2)); };
    CHECK(after("{\r\n\t\"a\": 1 // about a\r\n}", add) ==
          "{\r\n\t\"a\": 1, // about a\r\n\t\"b\": 2\r\n}");
    CHECK(after(R"({"a": 1})", add) == R"({"a": 1, "b": 2})");
    CHECK(after("{}", add) == R"({"b": 2})");
}

TEST_CASE("the comments of what is deleted or replaced stay") {
    const std::string source = "{\n  // above\n  \"a\": [1 /* within */], // beside\n  \"b\": 2\n}";
    CHECK(after(source, [](const Json& root) { return erased(root, {"a"}); }) ==
          "{\n  // above\n  /* within */\n  // beside\n  \"b\": 2\n}");
    CHECK(after(source, [](const Json& root) { return replaced(root, {"a"}, Json::null()); }) ==
          "{\n  /* within */\n  // above\n  \"a\": null, // beside\n  \"b\": 2\n}");
}

TEST_CASE("comments move with their item") {
    CHECK(after("[\n  // one\n  1,\n  2 // two\n]", [](const Json& root) {
              return moved(root, {"0"}, 1);
          }) == "[\n  2, // two\n  // one\n  1\n]");
}

TEST_CASE("a line that an edit makes too long is broken") {
    const std::string text(90, 'x');
    CHECK(after("{\n  \"room\": {\"name\": \"Hall\"}\n}", [&](const Json& root) {
              return replaced(root, {"room", "d"}, Json::of(text));
          }) == "{\n  \"room\": {\n    \"name\": \"Hall\",\n    \"d\": \"" + text + "\"\n  }\n}");
}

TEST_CASE("a place in the text leads to its path") {
    const auto document = world::Document::parse("{\"a\": [1,\n {\"b\": 2}], \"c\": 3}").value();
    CHECK(path_to(document, {1, 1}).empty());
    CHECK(path_to(document, {1, 2}) == JsonPath{"a"});
    CHECK(path_to(document, {2, 2}) == JsonPath{"a", "1"});
    CHECK(path_to(document, {2, 8}) == JsonPath{"a", "1", "b"});
    CHECK(path_to(document, {2, 18}) == JsonPath{"c"});
}

}  // namespace
}  // namespace stanze::editor
