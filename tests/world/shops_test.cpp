#include "tests/support/catch.hpp"
#include "tests/world/market.hpp"

namespace stanze::tests {

using Catch::Contains;

TEST_CASE("A shop lists its prices, and sells for them") {
    Market table;
    CHECK(table.type("buy") == "Nobody here buys or sells.");
    table.play({"take coins", "east"});
    const std::string prices =
        "The baker sells: a bun for 2 gold coins, a loaf of rye for 3 gold coins (2 left), "
        "the lamp for 10 gold coins.";
    CHECK(table.type("buy") == prices + "\nYou have 14 gold coins.");
    CHECK(table.type("talk to baker") == prices + "\nYou have 14 gold coins.");
    CHECK(table.type("buy from baker") == prices + "\nYou have 14 gold coins.");
    CHECK_THAT(table.type("examine baker"),
               Contains(prices) && Contains("The baker buys: an emerald for 4 gold coins"));
    CHECK_THAT(table.type("examine bun"), Contains("The baker sells a bun for 2 gold coins."));
    CHECK_THAT(table.type("actions"), Contains("\nbuy bun\n") && Contains("\nbuy lamp\n"));
    CHECK(table.type("buy bun") == "You buy a bun from the baker for 2 gold coins.");
    CHECK(table.type("buy 3 buns from baker") == "You buy 3 buns from the baker for 6 gold coins.");
    CHECK(table.type("buy lamp") ==
          "You need 10 gold coins for the lamp, and you have 6 gold coins.");
    CHECK_THAT(table.type("buy all buns"), Contains("Say how many"));
    CHECK(table.type("buy 3 loaves") == "The baker has only 2 loaves of rye.");
    CHECK(table.type("buy all loaves") ==
          "You buy 2 loaves of rye from the baker for 6 gold coins.");
    CHECK(table.type("buy loaf") == "The baker no longer has loaves of rye for sale.");
    CHECK(table.type("buy bun") == "You need 2 gold coins for a bun, and you have no gold coins.");
    CHECK(table.type("i") == "You are carrying: 4 buns, 2 loaves of rye.");
    CHECK(table.play({"insult baker", "buy bun"}) == "The baker turns her back on you.");
}

TEST_CASE("Wares are not to be had without paying") {
    Market table;
    table.type("east");
    for (const char* line : {"take bun", "eat bun", "take buns from baker", "give bun to baker"}) {
        CHECK(table.type(line) == "That is for sale. You can buy a bun for 2 gold coins.");
    }
    CHECK(table.type("light lamp") == "That is for sale. You can buy the lamp for 10 gold coins.");
    CHECK(table.type("take all") == "There is nothing to take.");
    table.play({"buy bun", "drop bun"});
    CHECK(table.type("take bun") == "You take a bun.");
}

TEST_CASE("What a shop buys and also sells can be bought back") {
    Market table;
    table.play({"open chest", "take all", "east", "buy lamp", "buy loaf"});
    CHECK(table.type("sell gem") == "You sell an emerald to the baker for 4 gold coins.");
    CHECK(table.type("sell bun") == "The baker doesn't buy buns.");
    CHECK(table.type("sell lamp to baker") == "You sell the lamp to the baker for 5 gold coins.");
    CHECK_THAT(table.play({"sell loaves", "buy"}), Contains("(2 left), the lamp for"));
    CHECK_THAT(table.type("buy lamp"), Contains("You buy the lamp"));
    CHECK(table.type("buy gem") == "The baker doesn't sell emeralds.");
}

TEST_CASE("A keeper's menu has Buy and Sell, with prices") {
    Market table;
    table.play({"open chest", "take gems", "east"});
    const Option bun = table.item_of({"baker"}, "Buy…").options.at(0);
    CHECK(bun.text == "A bun for 2 gold coins");
    CHECK(table.act(bun.command) == "You buy a bun from the baker for 2 gold coins.");
    const std::vector<Option> sales = table.item_of({"baker"}, "Sell…").options;
    REQUIRE(sales.size() == 1);
    CHECK_THAT(table.act(sales[0].command), Contains("You sell an emerald"));
    CHECK_THAT(table.act(table.item_of({"gem@@0"}, "Sell for 4 gold coins").command),
               Contains("You sell an emerald"));
    table.type("insult baker");
    CHECK(table.act(table.item_of({"baker"}, "Buy…").command) ==
          "The baker turns her back on you.");
}

TEST_CASE("A thing can keep a shop, with its wares shut in or on display") {
    Table table(hall_with(R"("things": {
        "coin": {"name": "coin", "count": {"actor": 9}},
        "machine": {"name": "machine", "in": "hall", "fixed": true, "container": true,
            "locked": true, "shop": {"money": "coin", "buys": {"bag": 1},
                                     "sells": {"map": 2, "hat": 3, "leaflet": 0}}},
        "map": {"name": "map", "in": "machine", "points": 5},
        "hat": {"name": "hat", "in": "hall"}, "leaflet": {"name": "leaflet", "count": 0},
        "bag": {"name": "bag", "in": "hall", "container": true},
        "box": {"name": "box", "in": "hall", "container": true, "key": "hat", "open": true}})"));
    CHECK(table.type("take hat") == "That is for sale. You can buy the hat for 3 coins.");
    CHECK(table.type("take map") == "That is for sale. You can buy the map for 2 coins.");
    CHECK(table.type("buy map") ==
          "You buy the map from the machine for 2 coins.\nYou score 5 points.");
    CHECK(table.type("buy leaflet") == "You buy a leaflet from the machine for nothing.");
    CHECK(table.play({"buy hat", "drop hat", "take hat"}) == "You take the hat.");
    table.play({"take bag", "put map and 3 coins in bag", "sell bag"});
    CHECK(table.type("i") == "You are carrying: map, hat, 5 coins, a leaflet.");
    table.play({"take box", "put 4 coins in box", "lock box"});
    CHECK(table.type("drop coins") == "You drop a coin.");
}

TEST_CASE("A world with no shop plays its own rules for buying as before") {
    Table table(hall_with(R"("things": {"stall": {"name": "stall", "in": "hall"},
        "pin": {"name": "pin", "in": "hall"}},
        "rules": [{"on": {"verb": "buy", "thing": "stall"}, "do": [{"tell": "Sold."}]}])"));
    CHECK(table.type("buy") == "What do you want to buy?");
    CHECK(table.type("stall") == "Sold.");
    CHECK(table.type("buy pin") == R"(You can't buy the pin here. You could try "take pin".)");
    CHECK(table.type("sell pin") == "There is no shop here to sell to.");
    CHECK_THAT(table.type("help"), !Contains("sell"));
}

}  // namespace stanze::tests
