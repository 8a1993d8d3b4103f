#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;

world::World mill(const std::string& more = "") {
    return hall_with(R"("characters": {
        "pip": {"name": "Pip", "in": "hall", "shrug": "Dunno.",
          "topics": {
            "treadwheel": {"aliases": ["wheel", "help"], "say": "Off I go.", "do": [{"points": 1}]},
            "moon": {"say": "She sulks."}, "Mr Grice": {"say": "He winds."}, "key": {"say": "In the orchard."}},
          "dialogue": {"a": {"say": "Well?", "choices": [
            {"say": "It isn't your fault, Pip.", "reply": "The crank is."},
            {"say": "I have come a long way. Let me in.", "reply": "Staff only."},
            {"say": "Give me the blue potion.", "reply": "Blue."},
            {"say": "Give me the green potion.", "reply": "Green."},
            {"say": "Can you sing for me?", "reply": "La."},
            {"say": "Yes, I am staff.", "reply": "Good."},
            {"say": "No, thanks.", "reply": "Suit yourself."},
            {"say": "What now?", "reply": "Who knows.", "goto": "end"},
            {"say": "That will do.", "reply": "Right.", "goto": "end"}]}}},
        "cat": {"name": "cat", "in": "yard"},
        "nan": {"name": "Nan", "in": "yard", "wording": {"reply_to_thanks": "Pay up."},
          "topics": {"goodbye": {"say": "Shut the door."}}}})" +
                     more);
}

struct Alone : Table {
    explicit Alone(world::World world = mill()) : Table(std::move(world)) {
        leave(1);
        leave(2);
    }

    bool has_scored() { return type("score").find("Points: 0") == std::string::npos; }

    std::string type_in(const std::string& code, const std::string& line) {
        const Language language = Language::of_locale(code).value_or(in_english);
        game().set_languages({language});
        return note(game().play(id(0), Line{line}, language).value_or(world::Outcome{}));
    }
};

TEST_CASE("a courtesy gets the character's own answer, or else a stock one") {
    Alone table;
    CHECK(table.type("thanks pip") == "You say: thanks pip\nPip says: Don't mention it.");
    CHECK_THAT(table.type("say sorry"), Contains("Pip says: Let's say no more about it."));
    CHECK_THAT(table.type("apologise to pip"), Contains("You say: I am sorry, Pip.\nPip says"));
    CHECK_THAT(table.type("bye"), Contains("Pip says: Goodbye, p0."));
    CHECK_THAT(table.type("say Hello Pip, how are you?"), Contains("Pip says: Well?"));
    table.type("east");
    CHECK_THAT(table.type("thank you very much, Nan"), Contains("Nan says: Pay up."));
    CHECK_THAT(table.type("see you later"), Contains("Nan says: Shut the door."));
    CHECK_THAT(table.type("good morning"), Contains("Nan says: Hello, p0."));
    CHECK_THAT(table.type("hi cat"), Contains("The cat gives no answer."));
    CHECK(table.type("hi Pip!") == R"(Nobody called "Pip" is here.)");
    CHECK(table.type("Pip, where is the key?") == R"(Nobody called "Pip" is here.)");
    CHECK_THAT(table.type("Thanks. Go west"), Contains("Pay up.") && Contains("Hall"));
}

TEST_CASE("a courtesy to nobody is answered, unless the world has a use for the word") {
    Alone table(hall_with(R"("rules": [{"on": {"verb": "cheers"}, "do": [{"tell": "Clink."}]}])"));
    CHECK(table.type("hi") == "You say: hi\nNobody here returns your greeting.");
    CHECK(table.type("say hi") == "You say: hi");
    CHECK_THAT(table.type("yes"), Contains("Nobody is waiting"));
    CHECK(table.type("cheers") == "Clink.");
    CHECK_THAT(table.type_in("es", "¡Buenos días!"), Contains("nadie te devuelve el saludo"));
    CHECK_THAT(table.type_in("de", "Tschuess"), Contains("Niemand hier verabschiedet dich"));
}

TEST_CASE("a sentence reaches a character's topics") {
    const auto [line, answer] = GENERATE(table<std::string, std::string>(
        {{"pip, please go and walk in the treadwheel", "Off I go."},
         {"say Pip, would you walk the wheel?", "Off I go."},
         {"tell pip to walk in the wheel", "Off I go."},
         {"ask pip for help", "Off I go."},
         {"ask pip where the keys are", "In the orchard."},
         {"tell pip about the moon", "She sulks."},
         {"where is the moon?", "She sulks."},
         {"tell me about the moon", "She sulks."},
         {"what does grice do, pip?", "He winds."},
         {"say the moon is gone", "She sulks."},
         {"@pip what about the moon", "She sulks."},
         {"pip, let me in", "Staff only."},
         {"let me in", "Staff only."},
         {"please say hello to pip", "Well?"},
         {"why is the sky green?", "Dunno."},
         {"ask pip for buns", "Pip offers you nothing of the kind."}}));
    INFO(line);
    CHECK_THAT(Alone().type(line), Contains(answer));
}

TEST_CASE("a topic's effects need words that are meant to set them off") {
    Alone table;
    for (const char* line : {"pip, don't walk in the wheel", "pip, stop walking in the wheel",
                             "say that wheel looks heavy"}) {
        CHECK_THAT(table.type(line), Contains(R"(type "ask Pip about treadwheel")"));
    }
    CHECK_THAT(table.type("pip, thanks for your help"), Contains("Don't mention it."));
    CHECK(table.type("say it is cold") == "You say: it is cold");
    world::ParsedInput paused = world::read_input(Line{"say Pip, walk in the wheel"});
    paused.speech.value().is_only_heard = true;  // NOLINT(bugprone-unchecked-optional-access)
    table.note(table.game().respond(Table::id(0), paused).value_or(world::Outcome{}));
    CHECK_FALSE(table.has_scored());
    table.type("can you walk in the wheel?");
    CHECK(table.has_scored());
}

TEST_CASE("players who chat near a character are left alone") {
    Table table(mill());
    for (const std::string words : {"where is the moon?", "Pip is no help with the wheel", "hello",
                                    "p1, ask Pip about the wheel"}) {
        CHECK(table.type("say " + words) == "You say: " + words);
    }
    CHECK(table.type("good morning") == "You say: good morning");
    CHECK(table.read_by(1) == "p0 says: good morning");
    CHECK(table.type("where is the moon?") == "Pip says: She sulks.");
    CHECK(table.read_by(1).empty());
    CHECK_THAT(table.type("say Pip, walk in the wheel"), Contains("Off I go."));
}

TEST_CASE("words pick the one choice that they clearly mean") {
    const auto [line, answer] =
        GENERATE(table<std::string, std::string>({{"It isn't your fault", "The crank is."},
                                                  {"it's not your fault, pip", "The crank is."},
                                                  {"say it is not your fault", "The crank is."},
                                                  {"please let me in", "Staff only."},
                                                  {"I want the blue potion", "Blue."},
                                                  {"could you sing", "La."},
                                                  {"sure", "Good."},
                                                  {"no", "Suit yourself."},
                                                  {"no thank you", "Suit yourself."},
                                                  {"bye", "Right."},
                                                  {"what about the moon?", "She sulks."}}));
    INFO(line);
    Alone table;
    table.type("talk to pip");
    CHECK_THAT(table.type(line), Contains("Pip says: " + answer));
}

TEST_CASE("words that are unclear, or turn a choice round, pick none") {
    const auto [line, listed] = GENERATE(
        table<std::string, std::string>({{"It is your fault", "1. It isn't"},
                                         {"it isn't my fault", "1. It isn't"},
                                         {"don't let me in", "2. I have come"},
                                         {"the potion", "3. Give me the blue potion.\n4. Give"},
                                         {"I want the red potion", "3. Give"},
                                         {"can I sing for you?", "5. Can you"},
                                         {"you are a turnip", "9. That will do."}}));
    INFO(line);
    Alone table;
    table.type("talk to pip");
    CHECK_THAT(table.type(line),
               (Contains("Which answer do you mean?") || Contains("Do you mean this answer?")) &&
                   Contains(listed) && !Contains("Pip says"));
}

world::World inn() {
    return hall_with(R"("things": {"cheese": {"name": "cheese", "in": "hall"},
        "mirror": {"name": "mirror", "in": "hall", "fixed": true},
        "safe": {"name": "safe", "in": "hall", "fixed": true},
        "coin": {"name": "coin", "count": 0}, "oil": {"name": "oil"}},
      "characters": {
        "nan": {"name": "Nan", "in": "hall", "shrug": "Eh?", "likes": ["cheese"],
          "topics": {"moon": "Round.", "lamp": "Ask the smith.", "cheese": "It smells."},
          "dialogue": {"a": {"say": "Well?", "choices": [
            {"say": "How is business?", "reply": "Slow."},
            {"say": "You seem out of sorts.", "reply": "My feet."},
            {"say": "Where do you think the Moon is?", "reply": "Down a well."},
            {"say": "Why did you leave?", "reply": "Taxes.", "goto": "b"},
            {"say": "I'll carry the tea to Marrowfen.", "reply": "Deal.", "do": [{"points": 1}]},
            {"say": "Could I borrow that long paddle?", "reply": "Take it.", "do": [{"points": 1}]},
            {"say": "Good night.", "reply": "Night.", "goto": "end"}]},
            "b": {"say": "So.", "choices": [{"say": "I see.", "goto": "end"}]}}},
        "smith": {"name": "Smith", "in": "yard", "shop": {"money": "coin", "sells": {"oil": 3}}}},
      "rules": [{"on": {"verb": "say", "thing": "mirror", "answer": ["toad"]}, "do": [{"tell": "It clears."}]},
        {"on": {"verb": "dial", "thing": "safe", "answer": ["1492"]}, "do": [{"tell": "Click."}]}])");
}

TEST_CASE("other words for a choice pick it, whether or not the dialogue is open") {
    const auto [line, answer] = GENERATE(table<std::string, std::string>(
        {{"how's business these days?", "Slow."},
         {"you look a bit grumpy, what's wrong?", "My feet."},
         {"any idea where the moon is?", "Down a well."},
         {"what about the moon?", "Round."},
         {"why did you run away?", "Taxes."},
         {"ok, I'll take the tea job", "Deal."},
         {"would you lend me your paddle?", "Take it."},
         {"Nan, I am new here. Can I borrow the paddle?", "Take it."},
         {"have you got a torch?", "Ask the smith."}}));
    const bool is_open = GENERATE(true, false);
    INFO(line << is_open);
    Alone table(inn());
    table.type(is_open ? "talk to nan" : "look");
    CHECK_THAT(table.type(line), Contains("Nan says: " + answer) && !Contains("Well?"));
}

TEST_CASE("a choice with effects is not made by asking about it, refusing it or changing it") {
    Alone table(inn());
    for (const char* line : {"why carry tea to Marrowfen?", "is the tea for Marrowfen?",
                             "I won't carry your tea anywhere", "I'll carry the tea to Highfrost",
                             "what is that long paddle for?", "I polish the paddle"}) {
        INFO(line);
        table.type("talk to nan");
        table.type(line);
        CHECK_FALSE(table.has_scored());
    }
}

TEST_CASE("the one choice that the game asks about can be confirmed or declined") {
    Alone table(inn());
    table.type("talk to nan");
    for (const char* consent : {"yes", "that one", "yes, exactly"}) {
        CHECK_THAT(table.type("I won't carry the tea"), Contains("Do you mean this answer?"));
        CHECK_THAT(table.type(consent), Contains("Deal."));
    }
    table.type("I won't carry the tea");
    CHECK_THAT(table.type("no"), Contains("1. How is business?") && !Contains("Deal."));
    CHECK_THAT(table.type("the second one"), Contains("My feet."));
    table.type("number 4");
    CHECK_THAT(table.type("how is business?"), Contains("Slow."));
    CHECK_THAT(table.type("maybe later, thanks"), Contains("Night."));
}

TEST_CASE("sentences hand things over, ask prices and give passwords") {
    Alone table(inn());
    table.type("take cheese");
    table.type("here's your cheese, Nan");
    CHECK_THAT(table.type("inventory"), !Contains("cheese"));
    for (const char* line : {"toad", "say the password is toad", "say to the mirror toad"}) {
        CHECK_THAT(table.type(line), Contains("It clears."));
    }
    for (const char* line : {"frog", "say frog newt toad", "say it is not toad", "toat"}) {
        CHECK_THAT(table.type(line), !Contains("It clears.") && !Contains(R"("toad")"));
    }
    CHECK_THAT(table.type("1492"), Contains("Click."));
    table.type("east");
    for (const char* line : {"how much is the oil?", "what do you sell?", "ask smith about oil"}) {
        CHECK_THAT(table.type(line), Contains("3 coins"));
    }
}

TEST_CASE("a player who is addressed is the target of the speech") {
    const auto [line, words] = GENERATE(table<std::string, std::string>(
        {{"talk to p1", "p1?"},
         {"p1, where is the telescope? I lost it.", "p1, where is the telescope? I lost it."},
         {"p1 where is it", "p1 where is it"},
         {"where is it, p1?", "where is it, p1?"},
         {"ask p1 about the Telescope", "p1, what can you tell me about the Telescope?"},
         {"tell p1 to go east", "p1, go east"},
         {"hi p1", "hi p1"},
         {"thank p1", "Thank you, p1."},
         {"say P1, come here", "P1, come here"}}));
    INFO(line);
    Table table(mill());
    table.type(line);
    const auto said = table.events(EventKind::said);
    REQUIRE(said.size() == 1);
    CHECK(said.front().target == Table::id(1));
    CHECK(said.front().words == words);
    CHECK(table.read_by(2) == "p0 says: " + words);
}

TEST_CASE("a player who is only mentioned is no target, and one who is told is whispered to") {
    Table table(mill());
    table.type("say p1 has the lamp");
    CHECK(table.events(EventKind::said).at(0).target.empty());
    table.type("tell p1 my secret");
    CHECK(table.read_by(1) == "p0 whispers to you: my secret");
    CHECK(table.read_by(2).empty());
}

TEST_CASE("a world in Spanish or German is talked to in its own words") {
    Alone spanish(hall_with(R"("language": "es", "characters": {"pip": {"name": "Pip", "in": "hall",
        "topics": {"la llave": {"say": "En el huerto."}},
        "dialogue": {"a": {"say": "¿Y bien?", "choices": [
          {"say": "No es culpa tuya.", "reply": "Un poco sí."}, {"say": "Sí, pasa.", "reply": "Paso."}]}}}})"));
    for (const char* line :
         {"Pip, ¿dónde están las llaves?", "pídele a pip la llave", "pide la llave a Pip",
          "pídele la llave", "dile a pip que busque la llave", "¿sabes algo de la llave?"}) {
        CHECK_THAT(spanish.type_in("es", line), Contains("En el huerto."));
    }
    CHECK_THAT(spanish.type_in("es", "hola pip"), Contains("¿Y bien?"));
    CHECK_THAT(spanish.type_in("es", "es culpa tuya"), Contains("¿Te refieres a esta respuesta?"));
    CHECK_THAT(spanish.type_in("es", "no es tu culpa"), Contains("Un poco sí."));
    CHECK_THAT(spanish.type_in("es", "si"), Contains("Paso."));

    Alone german(hall_with(R"("language": "de", "characters": {"pip": {"name": "Pip", "in": "hall",
        "topics": {"Schlüssel": {"say": "Im Garten."}}}})"));
    for (const char* line : {"Pip, wo ist der Schluessel?", "sag Pip, ich suche den Schlüssel",
                             "bitte Pip um den Schlüssel", "frag pip, wo der Schlüssel ist"}) {
        CHECK_THAT(german.type_in("de", line), Contains("Im Garten."));
    }
    CHECK_THAT(german.type_in("de", "danke"), Contains("Keine Ursache."));
}

}  // namespace
}  // namespace stanze::tests
