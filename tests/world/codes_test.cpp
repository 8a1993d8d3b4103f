#include <string>

#include "tests/support/catch.hpp"
#include "tests/world/overlays.hpp"

namespace stanze::tests {
namespace {

world::World vault_world() {
    return hall_with(R"(
        "things": {
            "safe": {"name": "safe", "in": "hall", "fixed": true},
            "gate": {"name": "gate", "in": "yard", "fixed": true},
            "note": {"name": "note", "in": "hall", "text": ["Dear friend."]},
            "panel": {"name": "panel", "in": "hall", "fixed": true, "close_up": {}},
            "knob": {"name": "knob", "in": "panel", "fixed": true}},
        "rules": [
            {"on": {"verb": "dial", "thing": "safe", "answer": ["0492"]}, "else": "Buzz.",
             "others": "{name} cracks the safe.", "do": [{"tell": "Click."}, {"set": "cracked"}]},
            {"on": {"verb": "dial", "thing": "safe", "answer": ["911"]},
             "do": [{"decide": "Alarm?", "choices": [{"say": "Yes"}]}]},
            {"on": {"verb": "guess", "answer": ["A shadow"], "asks": "What follows you?"},
             "do": [{"tell": "Right."}]},
            {"on": {"verb": "guess"}, "do": [{"tell": "You lose a life."}]},
            {"on": {"verb": "say", "thing": "gate", "answer": ["friend"]}, "else": "It stays shut.",
             "do": [{"tell": "It opens."}]},
            {"on": {"verb": "turn", "thing": "knob"}, "do": [{"tell": "Whirr."}]},
            {"on": {"verb": "remember"}, "do": [{"close_up": "note"}]}])");
}

Command entry(const std::string& text) {
    return {.verb = "answer", .text = text};
}

TEST_CASE("A code is asked for, and nobody else learns it") {
    Table table(vault_world());
    CHECK(has_text(table.type("dial safe"), "What is the code?"));
    CHECK(question_put_to(table).entry == "digits");
    CHECK(table.act(entry("492")) == "Buzz.");
    CHECK(table.last().has_answer);
    table.type("look");
    CHECK(question_put_to(table).entry == "digits");

    SECTION("the right one") {
        CHECK(table.act(entry("0492")) == "Click.");
        CHECK(table.last().has_answer);
        CHECK(table.read_by(1) == "p0 cracks the safe.");
    }
    SECTION("that of another rule") {
        CHECK(has_text(table.type("answer 911"), "Alarm?"));
        CHECK(!has_text(question_put_to(table).options.at(0).command.cue, "answer"));
        table.type("1");
    }
    SECTION("none") {
        table.type("cancel");
        CHECK(!has_text(table.act(entry("0492")), "Click."));
    }
    SECTION("another move") {
        table.type("take note");
    }
    SECTION("after a restart") {
        CHECK(reopened_in(table, vault_world()).act(entry("0492")) == "Click.");
        table.note(*table.game().teleport(Table::id(0), "yard", in_english));
    }
    CHECK(!overlay_seen_by(table).question);
}

TEST_CASE("A later rule without an answer takes the wrong ones") {
    Table table(vault_world());
    CHECK(has_text(table.type("guess"), "What follows you?"));
    CHECK(question_put_to(table).entry == "text");
    CHECK(table.act(entry("a dog")) == "You lose a life.");
    table.type("guess");
    CHECK(table.act(entry(R"("A SHADOW!")")) == "Right.");
}

TEST_CASE("A penalty is only for a wrong answer") {
    Table table(hall_with(R"("things": {"safe": {"name": "safe", "in": "hall", "fixed": true}},
        "rules": [
            {"on": {"verb": "dial", "thing": "safe", "answer": ["0471"]}, "once": true,
             "if": [{"flag": "power"}], "else": "Dead.", "do": [{"tell": "Click."}]},
            {"on": {"verb": "dial", "thing": "safe"}, "do": [{"tell": "Zap."}]},
            {"on": {"verb": "crank"}, "do": [{"set": "power"}]}])"));
    for (const char* line : {"dial safe", "cancel", "dial 0471", "crank", "dial safe", "answer",
                             "skip", "dial safe", "look", "east", "west"}) {
        CAPTURE(line);
        CHECK(!has_text(table.type(line), "Zap."));
    }
    CHECK(table.type("dial 1111") == "Zap.");
    CHECK(table.play({"dial safe", "2222"}) == "Zap.");
    CHECK(table.type("dial 0471") == "Click.");
    CHECK(!has_text(table.type("dial safe"), "Zap."));
}

TEST_CASE("A password is heard as speech before its rule runs") {
    Table table(vault_world());
    CHECK(!has_text(table.type("say friend"), "It "));
    table.type("east", 1);
    CHECK(table.play({"east", "say foe"}).ends_with("foe\nIt stays shut."));
    CHECK(table.type("say Friend!").ends_with("Friend!\nIt opens."));
    CHECK(has_text(table.read_by(1), "Friend!"));
}

TEST_CASE("A close-up stays for as long as the player attends to it") {
    Table table(vault_world());
    const auto shown = [&] {
        return overlay_seen_by(table).close_up.value_or(CloseUpView{}).thing.value;
    };
    CHECK(has_text(table.type("read note"), "Dear friend."));
    CHECK(shown() == "note");
    CHECK(table.type("step back") == "You step back.");
    CHECK(shown().empty());

    table.play({"x panel", "turn knob", "say hello", "x knob", "north"});
    CHECK(shown() == "panel");
    table.type("x safe");
    CHECK(shown().empty());
    table.type("x panel");
    table.act(Command{.verb = "go", .to = Point{300, 600}});
    CHECK(shown().empty());

    table.type("read note");
    table.play({"take note", "east"}, 1);
    CHECK(shown().empty());
    CHECK(has_text(table.type("remember"), "Dear friend."));
    table.let_pass(2);
    CHECK(shown() == "note");
    table.type("east");
    CHECK(shown().empty());
}

}  // namespace
}  // namespace stanze::tests
