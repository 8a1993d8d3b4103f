#include <set>
#include <string>

#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"
#include "world/file/shape.hpp"
#include "world/file/text_warnings.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;
using world::Node;
using world::Shape;

constexpr const char* every_text = "tests/worlds/every-text.json";

// A text is known by the object that it stands in, and its key there.
std::string place_in(const Shape& owner, const std::string& key) {
    return (owner.definition.empty() ? owner.leading_key() : owner.definition) + '/' + key;
}

void gather_prose(const Shape& shape, const std::string& place,
                  std::set<std::pair<const Shape*, std::string>>& seen,
                  std::set<std::string>& places) {
    if (!seen.emplace(&shape, place).second) {
        return;
    }
    if (shape.format == "prose") {
        places.insert(place);
    }
    for (const Shape::Property& property : shape.properties) {
        // Each occasion of a mind has the same kind of lines.
        gather_prose(
            *property.shape,
            property.shape->definition == "lines" ? "lines" : place_in(shape, property.key), seen,
            places);
    }
    for (const Shape* part : shape.parts) {
        gather_prose(*part, place, seen, places);
    }
    if (shape.item != nullptr) {
        gather_prose(*shape.item, shape.definition == "wording" ? "wording" : place, seen, places);
    }
}

// Notes where the file has a text with a variable, and each text's mark.
void gather_marks(const Shape& shape, const Node& node, const std::string& place,
                  std::set<std::string>& places, std::set<std::string>& marks) {
    if (const auto end = node.text().find("={number n}");
        node.type() == Node::Type::text && end != std::string::npos) {
        const std::string_view start = node.text().substr(0, end + 1);
        marks.emplace(start.substr(start.rfind(' ') + 1));
        places.insert(place);
        return;
    }
    for (const Shape* part : shape.parts) {
        gather_marks(*part, node, place, places, marks);
    }
    if (node.type() == Node::Type::list && shape.type == Shape::Type::list) {
        for (const Node& item : node.items()) {
            gather_marks(*shape.item, item, place, places, marks);
        }
    }
    if (node.type() != Node::Type::object ||
        (!shape.sentence.empty() && !node.find(shape.leading_key()))) {
        return;
    }
    for (const auto& [key, value] : node.members()) {
        if (const Shape::Property* property = shape.property(key.text())) {
            gather_marks(
                *property->shape, value,
                property->shape->definition == "lines" ? "lines" : place_in(shape, property->key),
                places, marks);
        } else if (shape.type == Shape::Type::map) {
            gather_marks(*shape.item, value, shape.definition == "wording" ? "wording" : place,
                         places, marks);
        }
    }
}

// This collects all that any client is sent.
class Transcript {
public:
    explicit Transcript(Table& table) : table_(table) {}

    void play(std::initializer_list<const char*> lines) {
        for (const char* line : lines) {
            table_.type(line);
            note();
        }
    }

    void note() {
        for (const world::Notification& notification : table_.last().notifications) {
            add(notification.event);
            for (const auto& own : notification.personal) {
                add(own.text);
            }
        }
        const Scene scene = table_.scene();
        add(scene.room.name + '\n' + scene.room.description);
        for (const ThingView& thing : scene.things) {
            add(thing.name);
        }
        const Boxed<Overlay> overlay = table_.game().private_view(Table::id(0), in_english).overlay;
        if (overlay && overlay->question) {
            add(overlay->question->text);
        }
    }

    void add(const Event& event) {
        add(event.text + '\n' + event.words);
        for (const Option& option : event.options) {
            add(option.text);
        }
    }

    void add(const std::string& more) { text += more + '\n'; }

    std::string text;

private:
    Table& table_;
};

TEST_CASE("variables work in every text that the schema has") {
    const auto document = world::Document::parse(text_of_file(every_text));
    std::set<std::pair<const Shape*, std::string>> seen;
    std::set<std::string> wanted;
    gather_prose(world::world_shape(), "", seen, wanted);
    std::set<std::string> places;
    std::set<std::string> marks;
    gather_marks(world::world_shape(), document->root(), "", places, marks);
    CHECK(wanted.size() > 40);
    for (const std::string& place : wanted) {
        INFO("Give " << place << " a marked text in " << every_text);
        CHECK(places.contains(place));
    }

    Table table(world_from(text_of_file(every_text)));
    table.note(table.game().enter({"tom"}, "Tom"));
    Transcript transcript(table);
    for (const Event& event : table.game().opening(Table::id(0), true, in_english)) {
        transcript.add(event);
    }
    transcript.play({"wait",
                     "status",
                     "roles",
                     "actions",
                     "become cook",
                     "score",
                     "journal",
                     "hint",
                     "look",
                     "north",
                     "south",
                     "x beams",
                     "x blot",
                     "x beard",
                     "x note",
                     "x book",
                     "x panel",
                     "x lamp",
                     "buy bun",
                     "x tom",
                     "ask tom about rain",
                     "ask tom about sun",
                     "ask tom about fog",
                     "talk to tom",
                     "actions",
                     "1",
                     "fail",
                     "dial",
                     "cancel",
                     "perform",
                     "1",
                     "east",
                     "west"});
    // A mind sends its lines as the author wrote them.
    for (const char* mark :
         {"greeting", "mind-answer", "mind-line", "emote", "remark", "thought", "need-thought"}) {
        const Command line{.verb = "say", .text = std::string(mark) + "={number n}"};
        table.note(table.game().play({"tom"}, line).value_or(world::Outcome{}));
        transcript.note();
    }
    table.let_pass(31);
    transcript.play({"look", "triumph"});
    Table loser(world_from(text_of_file(every_text)));
    transcript.add(loser.type("despair"));

    CHECK_THAT(transcript.text, !Contains("{number"));
    for (const std::string& mark : marks) {
        CAPTURE(mark);
        CHECK(transcript.text.find(mark + '7') != std::string::npos);
    }
}

TEST_CASE("each kind of placeholder is filled in for its reader") {
    Table table(hall_with(R"("timers": {"fuse": {"seconds": 90, "running": true}},
        "things": {"coin": {"name": "coin", "count": {"actor": 3}},
          "slate": {"name": "slate", "in": "hall", "description":
            "{name} {number n} {number n of player} {text t of player} {timer fuse} {count coin} {nonsense} {"}},
        "characters": {"tom": {"name": "Tom", "in": "hall", "mind": {"greetings": ["{number n}"]}}},
        "rules": [{"on": {"verb": "scrawl"}, "do": [{"add": "n", "amount": 2}, {"add": "n", "amount": 5, "of": "player"},
                                                    {"set": "t", "to": "{text t of player}", "of": "player"}]}])"));
    table.type("scrawl");
    table.let_pass(5);
    CHECK(table.type("x slate") == "p0 2 5 {text t of player} 1:25 3 {nonsense} {");
    CHECK(table.type("x slate", 1) == "p1 2 0  1:25 3 {nonsense} {");
    CHECK(table.type("say {number n}") == "You say: {number n}");

    // A mind may repeat a player's words, so only the placeholders of its own lines count.
    table.note(table.game().enter({"tom"}, "Tom"));
    const Command line{.verb = "say", .text = "{number n} {timer fuse}"};
    CHECK(table.note(table.game().play({"tom"}, line).value_or(world::Outcome{})) ==
          "Tom says: 2 {timer fuse}");
}

TEST_CASE("check warns of a placeholder that names nothing") {
    const auto warnings_with = [](const std::string& keys) {
        const std::string source =
            R"({"format": 1, "title": "T", "start": "a", "timers": {"fuse": {"seconds": 9}},
                "rooms": {"a": {"name": "A"}}, "things": {"it": {"in": "a", )" +
            keys + R"(}},
                "rules": [{"on": {"start": true}, "do": [{"add": "coins", "amount": 1}, {"set": "mood", "to": "sad", "of": "player"}]}]})";
        const auto document = world::Document::parse(source);
        std::string all;
        for (const world::Problem& warning :
             world::warnings_about_texts(world_from(source), document->root())) {
            all += warning.message;
        }
        return all;
    };
    const auto warnings_about = [&](const std::string& text) {
        return warnings_with(R"("name": "it", "description": ")" + text + '"');
    };
    CHECK_THAT(warnings_about("{number coin}"),
               Contains(R"(nothing sets. Did you mean "{number coins}"?)"));
    CHECK_THAT(warnings_about("{text mood}"), Contains(R"("{text mood of player}"?)"));
    CHECK_THAT(warnings_about("{text coins}"), Contains(R"("{number coins}"?)"));
    CHECK_THAT(warnings_about("{coins}"), Contains(R"("{number coins}"?)"));
    CHECK_THAT(warnings_about("{timer fuze}"), Contains(R"(names no timer. Did you mean "fuse"?)"));
    CHECK_THAT(warnings_about("{count it}"), Contains("names no counted thing"));
    CHECK_THAT(warnings_with(R"("name": "{name}'s hat")"), Contains("a name is the same for all"));
    CHECK_THAT(warnings_with(R"("name": "hat", "wording": {"dawn": "Yawn."})"),
               Contains("never about a thing"));
    CHECK(warnings_about("{name} {number coins} {text mood of player} {timer fuse} {x | x > 0} }{")
              .empty());
}

TEST_CASE("text players read all that the pictures show") {
    Table table(hall_with(R"("timers": {"fuse": {"seconds": 90}},
        "gauges": {"a": {"label": "Fuse", "timer": "fuse"}, "b": {"label": "Air", "number": "air", "most": 10}, "c": {"text": "Run!"}},
        "things": {"hat": {"name": "hat", "in": "hall", "wearable": true},
          "sign": {"name": "sign", "in": "hall", "label": {"text": "NO\nWAY"}},
          "chest": {"name": "chest", "in": "hall", "container": true, "open": false, "description": "Shut.",
                    "states": {"open": {"description": "It gapes."}}},
          "book": {"name": "book", "in": "hall", "text": ["One.", "Two."]},
          "panel": {"name": "panel", "in": "hall", "fixed": true, "description": "Brass.", "close_up": {"labels": [{"text": "PUMP"}]}},
          "knob": {"name": "knob", "in": "panel", "fixed": true}})"));
    CHECK(table.type("status") ==
          "Fuse: 1:30 (not running)\nAir: 0 of 10\nRun!\nPoints: 0. Health: 100.");
    table.play({"wear hat", "open chest"}, 1);
    CHECK_THAT(table.type("look"),
               Contains(R"(sign (reading "NO WAY"))") && Contains("p1 is wearing: hat."));
    CHECK(table.type("x sign") == R"(The sign reads "NO WAY".)");
    CHECK(table.type("x chest") == "It gapes.\nThe chest is open.");
    CHECK(table.type("read book") == "Page 1 of 2:\nOne.\nPage 2 of 2:\nTwo.");
    CHECK(table.type("x panel") == "Brass.\nYou can read: \"PUMP\".\nOn the panel you see: knob.");
    CHECK(table.events(EventKind::narration).back().cue == "overlay");
}

TEST_CASE("a line of dialogue comes with its speaker, its recording and the portraits on stage") {
    Table table(hall_with(R"("characters": {"ann": {"name": "Ann", "in": "hall"},
        "tom": {"name": "Tom", "in": "hall", "topics": {"rain": {"say": "Wet.", "voice": "wet.ogg"}},
          "dialogue": {"start": {"say": "Hush.", "as": "ann", "voice": "hush.ogg", "stage": ["actor", "ann", "tom"]}}}},
        "rules": [{"on": {"verb": "sigh"}, "do": [{"say": "Poor {name}.", "as": "actor", "voice": "sigh.ogg"},
                                                  {"tell": "Wind.", "voice": "wind.ogg"}]}])"));
    CHECK(table.type("talk to tom") == "Ann says: Hush.");
    const Event line = table.events(EventKind::said).at(0);
    CHECK(line.actor == EntityId{"ann"});
    CHECK(line.voice == "hush.ogg");
    REQUIRE(line.stage.size() == 3);
    CHECK(line.stage[0].id == Table::id(0));
    table.type("ask tom about rain");
    CHECK(table.events(EventKind::said).at(0).voice == "wet.ogg");
    CHECK(table.type("sigh") == "You say: Poor p0.\nWind.");
    CHECK(table.read_by(1) == "p0 says: Poor p0.");
    CHECK(table.events(EventKind::said).at(0).voice == "sigh.ogg");
    CHECK(table.events(EventKind::narration).at(0).voice == "wind.ogg");
}

}  // namespace
}  // namespace stanze::tests
