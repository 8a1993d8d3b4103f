#include <random>

#include <fmt/core.h>

#include "tests/support/catch.hpp"
#include "tests/world/market.hpp"
#include "world/model/inflection.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;

std::string faults_of_goods(const std::string& keys) {
    std::string faults;
    for (const world::Problem& fault :
         world::read_world(R"({"format": 1, "title": "T", "start": "hall",
             "rooms": {"hall": {"name": "Hall"}}, )" +
                           keys + "}")
             .faults) {
        faults += fault.to_string("world") + '\n';
    }
    return faults;
}

}  // namespace

TEST_CASE("Ordinary English names get their plural") {
    for (const auto& [one, more] :
         std::vector<std::pair<std::string, std::string>>{{"gold coin", "gold coins"},
                                                          {"a match", "matches"},
                                                          {"ruby", "rubies"},
                                                          {"key", "keys"},
                                                          {"loaf of bread", "loaves of bread"},
                                                          {"penknife", "penknives"},
                                                          {"Tooth", "Teeth"},
                                                          {"fish", "fish"},
                                                          {"glass", "glasses"},
                                                          {"potato", "potatoes"},
                                                          {"talisman", "talismans"},
                                                          {"gingerbread man", "gingerbread men"},
                                                          {"box", "boxes"},
                                                          {"die", "dice"},
                                                          {"ticket to Bath", "tickets to Bath"},
                                                          {"photo", "photos"}}) {
        CHECK(world::plural_name(one, in_english) == more);
    }
}

TEST_CASE("Counted things are taken, dropped and put by one, by number and all at once") {
    Market table;
    CHECK_THAT(table.type("look"),
               Contains("Things: bag (with 3 buns), chest (closed), well, 12 gold coins."));
    CHECK(table.type("take a coin") == "You take a gold coin.");
    CHECK(table.read_by(1) == "p0 takes a gold coin.");
    CHECK(table.type("take 3 coins") == "You take 3 gold coins.");
    CHECK(table.type("take twenty-one coins") == "You see only 8 gold coins to take.");
    for (const char* line : {"take 0 coins", "take -1 coins", "drop -2 coins"}) {
        CHECK_THAT(table.type(line), Contains("Say how many"));
    }
    CHECK(table.type("take 99999999999999999999 coins") == "You see only 8 gold coins to take.");
    CHECK(table.type("take 3 cakes") == R"(You see no "cakes" here.)");
    CHECK(table.type("take coins") == "You take 8 gold coins.");
    CHECK(table.type("take bun from bag") == "You take a bun from the bag.");
    CHECK(table.type("inventory") == "You are carrying: 14 gold coins, a bun.");
    CHECK_THAT(table.type("examine coins"), Contains("You have 14 gold coins."));
    CHECK(table.type("drop 15 coins") == "You have only 14 gold coins.");
    CHECK(table.type("put two of the coins in the bag") == "You put 2 gold coins in the bag.");
    CHECK_THAT(table.type("put a dozen coins in chest"), Contains("You put 12 gold coins in"));
    CHECK(table.type("drop coin") == "You have no gold coins.");
    CHECK(table.type("take all from chest") ==
          "You take 17 gold coins from the chest.\nYou take 2 emeralds from the chest.");
    CHECK(table.type("drop all coins") == "You drop 17 gold coins.");
    CHECK(table.type("drop a gem") == "You drop an emerald.");
    CHECK(table.type("take all but gems") == "You take the bag.\nYou take 17 gold coins.");
    CHECK(table.type("drop money") == "You drop 19 gold coins.");
    CHECK(table.type("take them") == "You take 19 gold coins.");
}

TEST_CASE("Counted food is eaten one at a time, and picked up first") {
    Market table;
    CHECK(table.type("eat bun") == "You take a bun from the bag.\nYou eat a bun.");
    CHECK(table.play({"take bag", "eat buns"}) == "You eat a bun.");
    CHECK(table.type("use bun") == "You eat a bun.");
    CHECK_THAT(table.type("eat bun"), Contains(R"(You see no "bun" here.)"));
}

TEST_CASE("Players give and trade counted things, and nobody takes another's") {
    Market table;
    table.play({"take coins", "take bag"});
    CHECK(table.type("give five coins to p1") == "You give 5 gold coins to p1.");
    CHECK(table.read_by(1) == "p0 gives 5 gold coins to you.");
    CHECK(table.type("give p2 a bun") == "You give a bun to p2.");
    CHECK(table.type("take coin from p1") == "p1 has gold coins.");
    CHECK(table.type("eat bun", 1) == "You have no buns.");
    CHECK_THAT(table.type("offer bun for 3 coins"), Contains("Whose do you mean"));
    CHECK(table.type("offer bun to p2 for 3 coins") == "p2 has only 2 gold coins.");
    CHECK(table.type("offer 2 buns to p1 for 3 coins") == "You offer p1 2 buns for 3 gold coins.");
    CHECK(table.type("accept", 2) == "No offer stands.");

    Table restarted(Market::world(), table.facts());
    CHECK(restarted.type("accept", 1) == "p0 gives 2 buns to you.\nYou give 3 gold coins to p0.");
    CHECK(restarted.type("i", 1) == "You are carrying: 4 gold coins, 2 buns.");
    CHECK_THAT(table.type("drop 5 coins", 1), Contains("has lapsed"));
}

TEST_CASE("A rule names the kind, and its effects count what is in a bag") {
    Market table;
    CHECK(table.type("throw coin in well") == "A wish takes three coins.");
    table.play({"take 2 coins", "take bag", "put 3 coins in bag"});
    CHECK_THAT(table.type("throw coins in well"),
               Contains("You part with 3 gold coins.\nYou get an emerald."));
    CHECK(table.type("i") == "You are carrying: bag (with a gold coin, 3 buns), an emerald.");
}

TEST_CASE("A pile is a thing in the scene, with a menu for one, all or a number") {
    Market table;
    const auto pile_in_scene = [&] {
        const Scene scene = table.scene();
        const auto pile = std::ranges::find_if(scene.things, [](const ThingView& thing) {
            return thing.count > 0 && thing.in.empty();
        });
        return pile == scene.things.end() ? ThingView{} : *pile;
    };
    const ThingView pile = pile_in_scene();
    CHECK(pile.name == "12 gold coins");
    CHECK(table.labels_of(pile.id) == "Look, Take all, Take one, Take some…");
    Command some = table.item_of(pile.id, "Take some…").command;
    for (const char* wrong : {"lots", "-3", "2.5", "0"}) {
        some.text = wrong;
        CHECK_THAT(table.act(some), Contains("Say how many"));
    }
    some.text = " 4";
    CHECK(table.act(some) == "You take 4 gold coins.");
    CHECK(pile_in_scene().count == 8);
    CHECK(pile_in_scene().at == pile.at);

    const EntityId purse{"coin@@0"};
    Command gift = table.item_of(purse, "Give one to…").command;
    gift.target = Table::id(1);
    CHECK(table.act(gift) == "You give a gold coin to p1.");
    CHECK(table.item_of(purse, "Give some to p2…").asks == "Give how many gold coins?");
    CHECK(table.act(table.item_of(purse, "Drop all").command) == "You drop 5 gold coins.");
    CHECK(table.act(table.item_of(pile.id, "Take all").command) == "You take 13 gold coins.");
    CHECK(pile_in_scene().id.empty());
    CHECK(table.act(some) == "You see no gold coins to take.");

    table.act(Command{"offer", Table::id(1)});
    CHECK(table.act(table.events(EventKind::options).at(0).options.at(1).command) ==
          "What do you want for 13 gold coins?\noffer 13 gold coins for 1 gold coin with p1\n"
          "offer 13 gold coins for 3 gold coins with p1");
    CHECK(table.act(table.events(EventKind::options).at(0).options.at(1).command) ==
          "You offer p1 13 gold coins for 3 gold coins.");
}

TEST_CASE("Each of a counted thing has its weight") {
    Table table(hall_with(R"("carry": 10, "things": {
        "ingot": {"name": "ingot", "in": "hall", "count": 9, "weight": 3},
        "sack": {"name": "sack", "in": "hall", "container": true}})"));
    CHECK(table.type("take 4 ingots") == "You could not carry 4 ingots as well.");
    CHECK(table.type("take ingots") == "You take 3 ingots.");
    CHECK_THAT(table.type("score"), Contains("9"));
    table.type("take 2 ingots", 1);
    CHECK(table.type("give ingots to p1") == "You give an ingot to p1.");
    CHECK(table.type("give ingot to p1") == "p1 could not carry an ingot as well.");
    table.type("put ingots in sack");
    CHECK_THAT(table.type("take sack", 1), Contains("too heavy"));
    CHECK(table.type("take sack") == "You take the sack.");
}

TEST_CASE("Counted things are not lost with a player") {
    Market table;
    table.type("take 10 coins", 1);
    SECTION("who stays away") {
        table.leave(1);
        CHECK_THAT(table.type("who"), Contains("p1 is away, with: 12 gold coins."));
        CHECK_THAT(table.type("take 5 coins from p1"), Contains("p1 is away"));
        CHECK_THAT(table.let_pass(601), Contains("is left here: 12 gold coins."));
        CHECK(table.type("take coins") == "You take 14 gold coins.");
        CHECK_THAT(table.enter(1), Contains("part with this: some gold coins."));
    }
    SECTION("who is a friend") {
        Table friends(Market::world(), table.facts(), {.among_friends = true});
        friends.leave(1);
        CHECK(friends.type("take 5 coins from p1") == "You take 5 gold coins from p1.");
    }
    SECTION("whose hoard a moderator takes back") {
        CHECK_THAT(table.note(table.game().reclaim("coins", in_english).value()),
                   Contains("has taken 12 gold coins from p1"));
        CHECK_FALSE(table.game().reclaim("coins", in_english));
        CHECK(table.note(table.game().give(Table::id(0), "5 coins", in_english).value()) ==
              "A moderator gives you 5 gold coins.");
        CHECK_FALSE(table.game().give(Table::id(0), "all coins", in_english));
        CHECK(table.type("i") == "You are carrying: 7 gold coins.");
    }
    SECTION("who goes through a portal") {
        CHECK(table.game().keepsakes(Table::id(1)).empty());
        table.note(table.game().depart(Table::id(1)));
        table.note(table.game().arrive(Table::id(1), "", {}));
        CHECK(table.type("i", 1) == "You are carrying: 12 gold coins.");
    }
    SECTION("at a reset") {
        table.note(table.game().reset());
        CHECK(table.type("i", 1) == "You are carrying: 2 gold coins.");
        CHECK(table.type("take coins") == "You take 12 gold coins.");
    }
}

TEST_CASE("Where puzzles are personal, what is used up goes back for the others") {
    Table table(hall_with(R"("puzzles": "personal",
        "things": {"bun": {"name": "bun", "in": "hall", "count": 4, "food": {}}},
        "rules": [{"on": {"verb": "restart"}, "do": [{"reset": true}]}])"));
    table.type("take a bun", 1);
    table.play({"take buns", "eat bun"});
    CHECK_THAT(table.type("look"), Contains("Things: a bun."));
    CHECK_THAT(table.type("restart"), Contains("Things: 3 buns."));
    CHECK(table.type("i", 1) == "You are carrying: a bun.");
}

TEST_CASE("Amounts outlast an edit that takes the thing away for a while") {
    const auto with = [](const std::string& things) { return hall_with(R"("things": )" + things); };
    const std::string counted = R"({"coin": {"name": "coin", "in": "hall", "count": 5}})";
    Table table(with(counted));
    table.type("take 3 coins");
    const auto reloaded = [&](const std::vector<Fact>& facts, const std::string& things) {
        std::vector<Fact> all = facts;
        std::ranges::copy(Table(with(things)).game().carry_over(facts).changes,
                          std::back_inserter(all));
        return Table(with(things), all).facts();
    };
    const std::string single = R"({"coin": {"name": "coin", "in": "hall"}})";
    const std::vector<Fact> meanwhile = reloaded(table.facts(), single);
    CHECK(Table(with(single), meanwhile).type("i") == "You are carrying nothing.");
    CHECK(Table(with(counted), reloaded(meanwhile, counted)).type("i") ==
          "You are carrying: 3 coins.");
}

TEST_CASE("What makes no sense for a counted thing is a fault") {
    for (const char* key : {R"("container": true)", R"("light": true)", R"("fixed": true)",
                            R"("hidden": true)", R"("wearable": true)", R"("open": false)"}) {
        CHECK_THAT(faults_of_goods(
                       fmt::format(R"("things": {{"c": {{"name": "c", "count": 0, {}}}}})", key)),
                   Contains("A counted thing cannot have"));
    }
    const std::string coin = R"("things": {"coin": {"name": "coin", "count": 0})";
    for (const char* use :
         {R"(, "box": {"name": "box", "key": "coin"}})", R"(, "pin": {"name": "p", "in": "coin"}})",
          R"(}, "rules": [{"id": "r", "do": [{"hide": "coin"}]}])",
          R"(}, "rules": [{"id": "r", "do": [{"remove": "coin"}]}])",
          R"(}, "rules": [{"id": "r", "if": [{"wearing": "coin"}], "do": []}])",
          R"(}, "rules": [{"id": "r", "if": [{"in": "hall", "who": "coin"}], "do": []}])"}) {
        CHECK_THAT(faults_of_goods(coin + use), Contains(R"("coin" is counted)"));
    }
    CHECK_THAT(faults_of_goods(coin + R"(, "stall": {"name": "stall", "shop": {"money": "coin",
                   "sells": {"coin": 1, "post": 2}}}, "post": {"name": "post", "fixed": true}})"),
               Contains("its own money") && Contains("cannot be bought or sold"));
}

TEST_CASE("A name with a placeholder follows its variable, for the parser too") {
    Table table(hall_with(R"("things": {"dial": {"name": "dial at {number n}", "in": "hall"}},
        "rules": [{"on": {"verb": "turn", "thing": "dial"}, "do": [{"add": "n", "amount": 7}]}])"));
    CHECK_THAT(table.play({"turn dial", "look"}), Contains("Things: dial at 7."));
    CHECK(table.type("take dial at 7") == "You take the dial at 7.");
}

TEST_CASE("Random commands by several players never lose or double a coin") {
    const std::string keys = R"("carry": 30, "away": 5, "things": {
        "coin": {"name": "coin", "weight": 1, "count": {"hall": 20, "chest": 9, "actor": 4}},
        "bun": {"name": "bun", "count": {"stall": 6, "purse": 2}},
        "purse": {"name": "purse", "in": "hall", "container": true, "open": true},
        "chest": {"name": "chest", "in": "yard", "fixed": true, "container": true, "open": false},
        "stall": {"name": "stall", "in": "yard", "fixed": true, "surface": true,
            "shop": {"money": "coin", "sells": {"bun": 3}, "buys": {"bun": 3}}}},
        "rules": [{"on": {"verb": "die"}, "do": [{"health": "actor", "by": -100}]}])";
    const std::vector<std::string> lines{"take {0} {1}",
                                         "take {0} {1} from purse",
                                         "take {0} {1} from {2}",
                                         "drop {0} {1}",
                                         "put {0} {1} in purse",
                                         "put {0} {1} in chest",
                                         "put {0} {1} on stall",
                                         "give {0} {1} to {2}",
                                         "offer {0} {1} to {2} for a coin",
                                         "offer purse to {2} for {0} {1}",
                                         "offer {0} {1} for purse",
                                         "accept",
                                         "accept",
                                         "buy {0} buns",
                                         "sell {0} buns",
                                         "take all",
                                         "drop all",
                                         "take purse",
                                         "close purse",
                                         "open chest",
                                         "east",
                                         "west",
                                         "die"};
    const std::vector<std::string> amounts{"a", "2", "three", "7", "all", "", "50"};
    std::mt19937 random(GENERATE(1U, 2U, 3U));
    const auto pick = [&](const auto& items) { return items[random() % items.size()]; };
    const world::World loaded = hall_with(keys);
    Table table(hall_with(keys), {}, {.among_friends = true});
    std::size_t deals = 0;
    for (int step = 0; step < 700; ++step) {
        const int player = static_cast<int>(random() % 3);
        const std::string line =
            fmt::format(fmt::runtime(pick(lines)), pick(amounts),
                        random() % 3 == 0 ? "buns" : "coins", fmt::format("p{}", random() % 3));
        INFO("step " << step << ", p" << player << ": " << line);
        if (random() % 40 == 0) {
            table.leave((player + 1) % 3);
            table.type(line, player);
            table.let_pass(static_cast<int>(random() % 9));
            table.enter((player + 1) % 3);
        } else {
            deals += table.type(line, player).starts_with("You buy") ? 1 : 0;
        }
        // The stall pays what it charges, so each bun that it lacks stands for three coins.
        const Holdings saved(loaded, table.facts());
        REQUIRE(saved.total("bun") == 8);
        REQUIRE(saved.total("coin") + (3 * (6 - saved.at("stall", "bun"))) == 41);
    }
    CHECK(deals > 0);
}

}  // namespace stanze::tests
