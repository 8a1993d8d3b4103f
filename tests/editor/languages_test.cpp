#include "agents/runtime/files.hpp"
#include "frontends/editor/model/checks/background_checker.hpp"
#include "frontends/editor/model/placeholders.hpp"
#include "frontends/editor/model/places/room_map.hpp"
#include "frontends/editor/model/preview_game.hpp"
#include "frontends/editor/model/recipes/adding.hpp"
#include "frontends/editor/model/remedies.hpp"
#include "schema/language/pack.hpp"
#include "tests/editor/support.hpp"
#include "world/words/stock_text.hpp"

namespace stanze::editor {
namespace {

using Catch::Contains;

Json shed(const std::string& language = "en") {
    return json_from(R"({"format": 1, "title": "T", "language": ")" + language +
                     R"(", "start": "shed",
      "rooms": {"shed": {"name": "Shed", "exits": {"north": "inn"}},
                "inn": {"name": "Inn", "exits": {"south": "shed"}},
                "cave": {"name": "Cave", "dark": true}},
      "things": {"lamp": {"name": "lamp", "in": "shed"},
                 "bench": {"name": "bench", "in": "shed", "fixed": true, "surface": true}},
      "rules": [{"on": {"verb": "buff", "thing": "lamp"}, "do": [{"tell": "It shines."}]}]})");
}

std::shared_ptr<const world::World> loaded_from(const Json& root,
                                                const std::filesystem::path& folder = "nowhere") {
    const Findings findings = check_world({.root = root}, folder);
    INFO(faults_of(root));
    REQUIRE(findings.world);
    return findings.world;
}

TEST_CASE("a remedy makes the world understand a line, which then leaves the list") {
    Json root = shed();
    PreviewGame trial(loaded_from(root), true);
    for (const char* line : {"burnish lamp", "burnish lamp", "take lampe", "put lamp on the ledge",
                             "go to the pub", "what a day this is"}) {
        trial.follow(line);
    }
    const auto counts = trial.misunderstood();
    std::vector<std::string> proposed;
    for (std::size_t left = 5; left > 1; --left) {
        const auto world = loaded_from(root);
        const auto open = still_misunderstood(*world, counts);
        REQUIRE(open.size() == left);
        const Remedy remedy = remedies_for(*world, open.front().what).at(0);
        proposed.push_back(open.front().what.words + ": " + remedy.label);
        root = with_remedy(root, open.front().what.words, remedy).value();
        CHECK_FALSE(with_remedy(root, open.front().what.words, remedy));
    }
    CHECK(proposed ==
          std::vector<std::string>{"burnish: a synonym of “buff”", "ledge: a detail of Shed",
                                   "lampe: another name for lamp", "pub: another name for Inn"});
    const auto open = still_misunderstood(*loaded_from(root), counts);
    REQUIRE(open.size() == 1);
    CHECK(remedies_for(*loaded_from(root), open.front().what).empty());
    CHECK(PreviewGame(loaded_from(root), true).follow("burnish lamp").heard == "It shines.");
}

TEST_CASE("darkness does not make a line understood, and a remedy never makes a fault") {
    const std::vector<world::MisunderstandingCount> counts{
        {{world::Misunderstanding::Kind::noun, in_english, {"cave"}, "x moss", "moss"}, 1}};
    CHECK(still_misunderstood(*loaded_from(shed()), counts).size() == 1);
    const Json mended = with_remedy(shed(), "moss", {Remedy::Kind::detail, "cave"}).value();
    CHECK(still_misunderstood(*loaded_from(mended), counts).empty());
    CHECK_THAT(with_remedy(shed(), "north", {Remedy::Kind::synonym, "buff"}).error(),
               Contains("a way to go"));
}

TEST_CASE("a trial game has the world's translations, whose own words belong in their files") {
    const agents::TemporaryFolder folder;
    const auto translate = [&](const std::string& verb) {
        agents::save_document(folder / "translations/es.po",
                              "msgid \"lamp\"\nmsgstr \"lámpara\"\n\nmsgid \"It shines.\"\n"
                              "msgstr \"¡Brilla!\"\n\nmsgid \"buff\"\nmsgstr \"" +
                                  verb + "\"\n");
        return loaded_from(shed(), (folder / "translations").parent_path());
    };
    const auto world = translate("abrillantar");
    CHECK(check_world({.root = shed()}, (folder / "translations").parent_path())
              .problems.back()
              .elsewhere.starts_with("translations/es.po:"));
    PreviewGame trial(world, true, 0, Language::of_locale("es"));
    CHECK(trial.follow("abrillantar la lámpara").heard == "¡Brilla!");
    trial.follow("bruñir la lámpara");
    const auto open = still_misunderstood(*world, trial.misunderstood());
    REQUIRE(open.size() == 1);
    CHECK(advice_on_translation(*world, open[0].what, remedies_for(*world, open[0].what).at(0)) ==
          "In translations/es.po, add “ | bruñir” to the translation of the verb “buff”.");
    CHECK(still_misunderstood(*translate("abrillantar | bruñir"), open).empty());
}

TEST_CASE("every stock text starts in the world's language, and is no fault there") {
    for (const Language language : Language::all()) {
        const Json root = shed(language.code());
        std::vector<Json::Member> wording;
        for (const world::StockText& stock : world::stock_texts()) {
            const std::string plain = stock_wording(root, stock);
            CHECK_THAT(plain, !Contains(", select,") && !Contains(", plural,") && !Contains("0 ") &&
                                  !Contains("9000"));
            wording.emplace_back(stock.key, Json::of(plain));
        }
        CHECK(faults_of(put(root, {"wording"}, Json::object(wording))).empty());
    }
    const Added added = with_new_entry(NameIndex(shed("es")), {"wording"}, "too_dark");
    CHECK(added.root.at(added.path).text() ==
          language_of(added.root).pack().message("too_dark"_msg).source);
}

TEST_CASE("a recipe is in the world's language") {
    for (const Language language : Language::all()) {
        const NameIndex names(shed(language.code()));
        for (const Recipe& recipe : recipes(language)) {
            INFO(language.code() + ' ' + recipe.id);
            const Json root =
                with_recipe(names, recipe, with_defaults(names, recipe, {}, "shed")).value();
            CHECK(faults_of(root).empty());
            if (language != in_english) {
                CHECK_THAT(written(root), !Contains(" the ") && !Contains(" is "));
            }
        }
    }
    const NameIndex names(shed("de"));
    const Recipe& lock = recipes(language_of(names.root())).front();
    const Json root = with_recipe(names, lock, with_defaults(names, lock, {}, "shed")).value();
    CHECK_THAT(PreviewGame(loaded_from(root), true).follow("wähle 1492").heard,
               Contains("Der Tresor schwingt auf."));
}

TEST_CASE("the map knows the compass in the world's language") {
    const Json root = with_key(shed("es"), {"rooms", "shed", "exits", "north"}, "norte");
    CHECK_FALSE(connected(NameIndex(root), "shed", "cave", {0, -1})
                    .at({"rooms", "shed", "exits", "north"}));
}

TEST_CASE("renaming follows a number into a plural") {
    CHECK(with_placeholders_renamed("{plural n|n|ns}, {plural n of player|a|b}",
                                    {"variable", "", "n"},
                                    "m") == "{plural m|n|ns}, {plural m of player|a|b}");
}

}  // namespace
}  // namespace stanze::editor
