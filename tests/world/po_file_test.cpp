#include <algorithm>
#include <regex>
#include <set>

#include <rapidcheck.h>

#include "schema/lookup.hpp"
#include "schema/text/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/worlds.hpp"
#include "world/file/shape.hpp"
#include "world/translation/updating.hpp"

namespace stanze::tests {
namespace {

using world::PoEntry;
using world::PoFile;
using world::read_po;
using world::Shape;
using world::write_po;

std::string po_for(const std::string& source, const std::string& before = "") {
    const PoFile old = read_po(before);
    REQUIRE(old.faults.empty());
    const auto document = world::Document::parse(source).value();
    return write_po(updated_po(old, world_from(source), document.root(),
                               {Language::called("es").value(), "world.json", "2030-01-01"}));
}

PoEntry entry_in(const std::string& po, const std::string& original) {
    const PoFile file = read_po(po);
    const PoEntry* entry = find_by(file.entries, original, &PoEntry::original);
    REQUIRE(entry != nullptr);
    return *entry;
}

std::string all_translated(const std::string& po) {
    PoFile file = read_po(po);
    for (PoEntry& entry : file.entries) {
        entry.translation = entry.is_header() ? entry.translation : "es " + entry.original;
    }
    return write_po(file);
}

void find_unmarked(const Shape& shape, const std::string& path, std::set<const Shape*>& seen,
                   std::vector<std::string>& unmarked) {
    if (!seen.insert(&shape).second) {
        return;
    }
    if (shape.type == Shape::Type::text && shape.names.empty() && shape.defines.empty() &&
        shape.format.empty() && shape.translate.empty()) {
        unmarked.push_back(path);
    }
    for (const Shape::Property& property : shape.properties) {
        find_unmarked(*property.shape, path + '.' + property.key, seen, unmarked);
    }
    std::vector<const Shape*> inner = shape.parts;
    inner.insert(inner.end(), {shape.item, shape.key});
    std::erase(inner, nullptr);
    for (const Shape* part : inner) {
        find_unmarked(*part, path + ".*", seen, unmarked);
    }
}

void gather_strings(const world::Node& node, std::set<std::string>& strings) {
    if (node.type() == world::Node::Type::text) {
        strings.emplace(node.text());
    } else if (node.type() == world::Node::Type::list) {
        for (const world::Node& item : node.items()) {
            gather_strings(item, strings);
        }
    } else if (node.type() == world::Node::Type::object) {
        for (const auto& [key, value] : node.members()) {
            if (key.text() != "forms") {
                gather_strings(value, strings);
            }
        }
    }
}

TEST_CASE("The schema says of every text whether it is translated") {
    std::set<const Shape*> seen;
    std::vector<std::string> unmarked;
    find_unmarked(world::world_shape(), "", seen, unmarked);
    CAPTURE(unmarked);
    CHECK(unmarked.empty());
}

TEST_CASE("Every text of a world with every key has an entry") {
    const std::string source = text_of_file("tests/worlds/everything.json");
    const auto document = world::Document::parse(source).value();
    std::set<std::string> left_out;
    gather_strings(document.root(), left_out);
    std::set<world::TextSort> sorts;
    for (const world::SourceText& found : source_texts_of(world_from(source), document.root())) {
        left_out.erase(found.original);
        sorts.insert(found.sort);
    }
    for (const char* like_an_id : {"frying", "pinch", "needle", "pence", "nail", "hum", "lobby"}) {
        CHECK_FALSE(left_out.contains(like_an_id));
    }
    const std::regex id_or_placeholder(R"([a-z0-9#./_-]*|\{[a-z ]*\})");
    std::erase_if(left_out,
                  [&](const auto& any) { return std::regex_match(any, id_or_placeholder); });
    CAPTURE(left_out);
    CHECK(left_out.empty());
    CHECK(sorts.size() == static_cast<std::size_t>(world::TextSort::order) + 1);
    const std::string done = all_translated(po_for(source));
    CHECK(po_for(source, done) == done);
}

TEST_CASE("An update keeps what is done, and marks what has changed") {
    const std::string source = text_of_file("examples/starter/world.json");
    std::string edited = text::filled(source, "Worth a search.", "It wobbles.");
    edited = text::filled(edited, "Tea, at last.", "Tea, at long last.");
    edited = text::filled(edited, R"("kettle": {)", R"("urn": {)");
    edited = text::filled(edited, R"("thing": "kettle")", R"("thing": "urn")");
    edited = text::filled(edited, R"("intro": "You have locked yourself out again.",)", "");
    const std::string done =
        text::filled(all_translated(po_for(source)), "#. title\n", "# Mine.\n#. title\n") +
        "\nmsgid \"My World\"\nmsgstr \"Otro\"\n\n# The end.\n";

    const std::string updated = po_for(edited, done);
    CHECK(po_for(edited, updated) == updated);
    CHECK(entry_in(updated, "My World").comments ==
          std::vector<std::string>{"Mine.", "Also translated as: Otro"});
    CHECK(updated.ends_with("# The end.\n"));
    for (const auto& [now, then] :
         {std::pair("It wobbles.", "Worth a search."), {"Tea, at long last.", "Tea, at last."}}) {
        const PoEntry changed = entry_in(updated, now);
        CHECK(changed.is_fuzzy);
        CHECK(changed.previous_original == then);
        CHECK(changed.translation == std::string("es ") + then);
    }
    const PoEntry moved = entry_in(updated, "kettle");
    CHECK(std::tuple(moved.context, moved.translation, moved.is_fuzzy) ==
          std::tuple("name of urn", "es kettle", false));
    const std::string intro = "You have locked yourself out again.";
    CHECK(entry_in(updated, intro).is_obsolete);
    const PoEntry back = entry_in(po_for(source, updated), intro);
    CHECK(std::tuple(back.is_obsolete, back.is_fuzzy, back.translation) ==
          std::tuple(false, false, "es " + intro));
}

TEST_CASE("A PO file reads the same however it was saved") {
    const std::string header = "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=";
    const std::string plain = "msgid \"year\"\nmsgstr \"año\"\n";
    const std::string latin = header + "ISO-8859-1\\n\"\n";
    const std::string mac = header + "macintosh\\n\"\n";
    std::string wide = "\xFF\xFE";
    for (const char32_t character : text::decode(plain)) {
        wide += {static_cast<char>(character), '\0'};
    }
    for (const std::string& bytes :
         {plain, "\xEF\xBB\xBF" + plain, text::filled(plain, "\n", "\r\n"),
          text::filled(plain, "\n", "\r"), wide, wide.substr(2),
          text::filled(plain, "ñ", "n\xCC\x83"), text::filled(plain, "ñ", "\"\n  \"\\303\\xB1"),
          latin + text::filled(plain, "ñ", "\xF1"), mac + text::filled(plain, "ñ", "\x96"),
          latin + plain, text::filled(plain, "ñ", "\xF1")}) {
        CAPTURE(bytes);
        CHECK(read_po(bytes).faults.empty());
        CHECK(entry_in(bytes, "year").translation == "año");
    }
}

TEST_CASE("A slip in a PO file costs one entry, and is reported by its line") {
    for (const auto& [slip, cause] : {std::pair(R"(msgstr "dos)", "closing quote is missing"),
                                      {R"(msgstr "el "dos"")", "more after the closing quote"},
                                      {"msgstr “dos”", "straight quotes"},
                                      {R"(msgstr "C:\dos")", "backslash"},
                                      {R"(msgtsr "dos")", "Expected msgid"}}) {
        const PoFile file =
            read_po(std::string("msgid \"one\"\nmsgstr \"uno\"\n\nmsgid \"two\"\n") + slip +
                    "\n\nmsgid \"three\"\nmsgstr \"tres\"");
        REQUIRE(file.faults.size() == 1);
        CHECK(file.faults.front().place.line == 5);
        CHECK(file.faults.front().message.find(cause) != std::string::npos);
        REQUIRE(file.entries.size() == 2);
        CHECK(file.entries.back().translation == "tres");
    }
}

TEST_CASE("Slips in a PO file cost no other entry, however many there are") {
    std::string po = "msgid \"one\"\nmsgstr \"uno\" # Or una?\n\nmsgdi \"two\"\nmsgstr \"dos\"\n";
    for (int slip = 0; slip < 30; ++slip) {
        po += "\nmsgid \"three\"\nmsgstr tres\n";
    }
    const PoFile file = read_po(po + "\nmsgid \"four\"\nmsgstr \"cuatro\"\n");
    CHECK(file.faults.size() == 20);
    REQUIRE(file.entries.size() == 2);
    CHECK(file.entries.front().comments == std::vector<std::string>{"Or una?"});
    CHECK(file.entries.back().translation == "cuatro");
}

TEST_CASE("Any text comes back from a PO file as it went in") {
    CHECK(rc::check([](const std::string& raw, bool is_obsolete) {
        const std::string text = text::composed(text::printable(raw + " \"\\\n" + raw + raw));
        const PoFile file = read_po(write_po(
            {.entries = {{.original = text, .translation = text, .is_obsolete = is_obsolete}}}));
        RC_ASSERT(file.entries.size() == 1U);
        RC_ASSERT(file.entries.front().original == text);
        RC_ASSERT(file.entries.front().translation == text);
        RC_ASSERT(file.entries.front().is_obsolete == is_obsolete);
    }));
}

}  // namespace
}  // namespace stanze::tests
