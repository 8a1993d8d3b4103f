#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// These tables list the props and rooms of frontends/graphical/stock, and the words that pick each.
namespace stanze::world {

struct StockPicture {
    std::string_view name;
    std::uint32_t colour;    // It is 0 if the picture has no usual colour.
    std::string_view words;  // A word that two rows have belongs to the first.
};

inline constexpr auto stock_props = std::to_array<StockPicture>({
    {"apple", 0xC9483F, "apples fruit tomato peach plum cherry orange"},
    {"axe", 0xB9C4E0, "hatchet pickaxe pick"},
    {"bag", 0xCFA96F, "bags sack sacks purse pouch satchel rucksack backpack flour grain seeds"},
    {"barrel", 0xA9713F, "barrels cask casks keg"},
    {"basket", 0xC98D4B, "baskets hamper picnic"},
    {"bed", 0x5A74B4, "beds cot bunk cradle mattress hammock"},
    {"bell", 0xD9A441, "bells handbell gong"},
    {"bench", 0x2F6F7A, "sofa couch pew settee"},
    {"bird", 0x5F84C4, "birds crow raven parrot owl robin sparrow pigeon dove magpie"},
    {"boat", 0xB4574A, "boats ship raft canoe dinghy ferry barge"},
    {"bone", 0xF1E6CC, "bones"},
    {"book", 0xB4574A,
     "books notebook diary journal tome ledger manual volume log bible atlas spellbook logbook "
     "logbooks handbook guidebook textbook cookbook sketchbook scrapbook album dictionary almanac "
     "novel booklet"},
    {"boots", 0x96593A, "boot shoes shoe slippers wellingtons sandals socks"},
    {"bottle", 0x4F8055, "bottles wine rum beer ale whisky milk water cider grog"},
    {"bread", 0xD99A50, "loaf loaves sandwich food biscuit"},
    {"broom", 0xC98D4B, "brush mop besom"},
    {"bucket", 0x9AA3BD, "buckets pail tub"},
    {"bun", 0xD99A50, "buns roll rolls scone muffin doughnut"},
    {"bush", 0x5F9455, "bushes shrub hedge bramble brambles thicket"},
    {"button", 0xC9483F, "buttons buzzer doorbell"},
    {"cake", 0xE8919A, "cakes cupcake sweets"},
    {"can", 0xC9483F,
     "oil oilcan tin canister grease fuel petrol battery batteries jerrycan extinguisher"},
    {"candle", 0xFBF0D9, "candles candlestick taper"},
    {"carrot", 0xE8853A, "carrots vegetable turnip parsnip"},
    {"cart", 0xA9713F, "wagon barrow wheelbarrow carriage trolley"},
    {"cat", 0xDD9048, "cats kitten kitty"},
    {"chain", 0x9AA3BD, "chains shackles manacles"},
    {"chair", 0xA9713F, "chairs seat stool throne armchair"},
    {"cheese", 0xF2C552, "cheeses butter wedge"},
    {"chest", 0x9A5F3A, "chests trunk coffer treasure strongbox casket toolbox lockbox footlocker"},
    {"clock", 0xC9483F, "clocks watch timer compass hourglass stopwatch"},
    {"cloth", 0xD5707A,
     "towel blanket sheet rag handkerchief napkin linen rug carpet curtain curtains doormat mat"},
    {"coat", 0x2F6F7A, "cloak jacket robe cape shirt dress gown uniform clothes jumper costume"},
    {"coin", 0xD9A441, "penny pennies gold shilling doubloon token medal sovereign"},
    {"coins", 0xD9A441, "money cash change savings"},
    {"crank", 0x8582A0, "handle spanner wrench screwdriver pliers corkscrew"},
    {"crate", 0xC98D4B, "box boxes crates case carton suitcase briefcase matchbox shoebox"},
    {"crown", 0xD9A441, "tiara coronet"},
    {"cup", 0x3F8FA0, "cups mug tankard goblet chalice glass tea coffee grail teacup"},
    {"cupboard", 0xA9713F, "wardrobe cabinet closet locker drawer drawers"},
    {"dial", 0xD9A441, "dials knob gauge meter barometer thermometer"},
    {"dog", 0xC08A52, "dogs puppy hound wolf fox terrier"},
    {"door", 0x9A5F3A, "doors doorway hatch trapdoor portal"},
    {"dragon", 0xC4564A, "dragons wyrm wyvern dinosaur lizard"},
    {"egg", 0xF5E6CC, "eggs"},
    {"feather", 0xEEF3FF, "quill pen pencil"},
    {"fire", 0xEE7A35, "campfire bonfire flame flames hearth fireplace embers logs"},
    {"fish", 0x6FA9BD, "fishes herring trout salmon kipper cod"},
    {"flower", 0xE8718A, "flowers rose daisy tulip blossom geranium bouquet poppy lily"},
    {"fountain", 0xB5ADBD, "spring basin font"},
    {"frog", 0x79A850, "frogs toad"},
    {"gate", 0x5F5C7D,
     "gates fence portcullis grate grille bars railings sluice cage vent grating"},
    {"gear", 0x9088A6,
     "gears cog cogs cogwheel sprocket paddle ratchet fuse fuses bolt screw pulley"},
    {"gem", 0xD6456A, "gems jewel jewels diamond ruby emerald sapphire crystal"},
    {"ghost", 0xDFE8FA, "ghosts spirit phantom spectre wraith spook"},
    {"glasses", 0xD9A441, "spectacles goggles monocle"},
    {"glove", 0x96593A, "gloves gauntlet mitten"},
    {"goose", 0xF6F0E4, "geese duck ducks swan hen chicken gull seagull"},
    {"grave", 0xB5ADBD, "gravestone tombstone tomb headstone"},
    {"hammer", 0x8582A0, "mallet club tool tools"},
    {"hat", 0x6A5A9E, "hats cap bonnet helmet hood"},
    {"horse", 0x9C8676, "horses donkey mule pony ass unicorn"},
    {"jar", 0xDC8A35, "jars jam honey marmalade pickles preserves vase urn"},
    {"key", 0xD9A441, "keys lockpick"},
    {"keypad", 0x8582A0, "keyboard combination padlock lock cryptex calculator"},
    {"knife", 0xB9C4E0, "knives dagger razor scissors chisel cutters penknife"},
    {"ladder", 0xC98D4B, "ladders stepladder steps stairs"},
    {"lamp", 0xD9A441, "lamps lantern lanterns light flashlight bulb lightbulb blacklight beacon"},
    {"lever", 0xC9483F, "levers switch brake"},
    {"lute", 0xC98D4B, "guitar fiddle violin harp banjo instrument"},
    {"machine", 0x4F8F96,
     "machines engine winch contraption device generator pump mechanism apparatus computer "
     "console terminal radio telephone phone typewriter projector television laptop motor "
     "gramophone transmitter"},
    {"map", 0xF1DDB0, "maps chart charts plan blueprint diagram schematic"},
    {"mask", 0x6A5A9E, "masks blindfold"},
    {"mirror", 0xD9A441, "mirrors"},
    {"mushroom", 0xC9483F, "mushrooms toadstool fungus"},
    {"necklace", 0xD9A441, "amulet pendant locket"},
    {"net", 0xFBF0D9, "nets web"},
    {"note", 0xFBF0D9,
     "notes letter letters paper papers page card ticket message envelope receipt label pass "
     "permit invitation newspaper recipe list clue memo postcard telegram keycard leaflet cipher "
     "riddle newsletter"},
    {"orb", 0x8F9BE0, "ball sphere globe pearl marble moon"},
    {"painting", 0xD9A441, "paintings picture portrait photograph photo canvas tapestry easel"},
    {"panel", 0x4F8F96, "panels controls switchboard dashboard fusebox circuit breaker"},
    {"parcel", 0xC98D4B, "package bundle gift present"},
    {"pear", 0xB8C05A, "pears lemon"},
    {"pie", 0xDFA458, "pies tart pasty pudding"},
    {"plant", 0x6F9F58,
     "plants herb herbs fern weed weeds seedling ivy vine leaf leaves reeds grass moss"},
    {"pond", 0x58A9BD, "pool puddle millpond stream"},
    {"pot", 0x5F5C7D, "cauldron pan kettle saucepan soup stew bowl teapot"},
    {"potion", 0xB95FA8,
     "potions flask vial phial elixir poison medicine tonic perfume ink antidote"},
    {"rat", 0x948AA0, "rats mouse mice rodent"},
    {"ring", 0xD9A441, "rings bracelet band"},
    {"robot", 0x9AA8C4, "robots android automaton droid golem"},
    {"rock", 0x9A93AB, "rocks stone stones boulder pebble rubble coal ore brick flint"},
    {"rope", 0xD5B074, "ropes string cord twine coil hose cable wire lasso thread wires cables"},
    {"safe", 0x4F6F7A, "safes vault"},
    {"scarf", 0xD5707A, "scarves muffler shawl"},
    {"scroll", 0xF1DDB0, "scrolls parchment spell deed charter decree will poem"},
    {"sheep", 0xF4EAD8, "lamb goat ram"},
    {"shelf", 0xA9713F, "shelves bookcase bookshelf rack dresser"},
    {"shield", 0x4F6FB4, "shields armour armor buckler crest badge"},
    {"sign", 0xC98D4B,
     "signs signpost notice noticeboard board plaque poster placard blackboard whiteboard "
     "chalkboard calendar inscription"},
    {"skull", 0xF1E6CC, "skeleton"},
    {"snake", 0x79A850, "serpent adder worm eel"},
    {"spade", 0x9AA3BD, "shovel trowel hoe"},
    {"spider", 0x66558A, "spiders beetle bug insect crab"},
    {"statue", 0xB5ADBD, "statues bust idol sculpture monument figurine statuette doll mannequin"},
    {"stick", 0xA9713F,
     "sticks branch staff pole rod cane twig wand plank wood oar crowbar spear match matches "
     "matchstick poker pipe"},
    {"stove", 0x5F5C7D, "oven furnace boiler forge range"},
    {"sundial", 0xB5ADBD, "sundials"},
    {"sword", 0xB9C4E0, "swords blade sabre cutlass rapier weapon"},
    {"table", 0xA9713F, "tables desk workbench counter bar altar stall"},
    {"telescope", 0xD9A441, "spyglass binoculars lens magnifier microscope periscope"},
    {"torch", 0xA9713F, "torches brand flambeau"},
    {"tree", 0x5F9455, "trees oak elm chestnut willow beech ash birch"},
    {"troll", 0x7F9C68, "trolls monster ogre goblin giant beast orc demon creature bear grue"},
    {"well", 0xB4574A, "wells"},
    {"wheel", 0xA9713F, "wheels treadwheel waterwheel cartwheel helm valve"},
    {"window", 0xA9713F, "windows"},
});

// Each of these has a second picture, whose name ends in "-open".
inline constexpr auto stock_props_that_open =
    std::to_array<std::string_view>({"chest", "crate", "cupboard", "door", "gate", "safe"});

inline constexpr auto stock_rooms = std::to_array<StockPicture>({
    {"cave", 0x0,
     "caves cavern caverns grotto mine tunnel burrow den lair pit chasm underground shaft "
     "crevice hole warren quarry abyss crawl crawlway underworld"},
    {"field", 0x0,
     "fields garden gardens meadow yard orchard lawn park pasture paddock farm farmyard hill "
     "hills hillside hilltop moor heath common lane path road track trail crossroads valley "
     "plain plains outside outdoors vineyard churchyard graveyard cemetery towpath camp "
     "mountain grass countryside"},
    {"forest", 0x0,
     "wood woods woodland grove glade clearing thicket copse jungle trees swamp marsh bog dell "
     "hollow wilderness undergrowth spinney glen"},
    {"room", 0xC99A72,
     "hall hallway kitchen attic loft parlour parlor library study bedroom chamber lounge "
     "lobby foyer office gallery corridor landing inn tavern pub shop store bakery house "
     "cottage cabin hut shed nursery pantry larder ballroom salon school classroom workshop "
     "laboratory lab museum theatre lodge wheelhouse observatory bathroom closet manor mansion "
     "home studio saloon cafe"},
    {"shore", 0x0,
     "beach coast sea seaside seashore ocean bay cove island dunes dune sand sands cliff "
     "cliffs harbour harbor quay dock docks pier jetty wharf lake lakeside lagoon river "
     "riverbank riverside bank pond strand estuary ferry waterfront"},
    {"stone", 0xA8463F,
     "castle cellar dungeon crypt vault tower keep turret chapel church temple tomb prison "
     "cell jail armoury armory guardroom gatehouse fort fortress basement undercroft cistern "
     "culvert sewer passage stair stairs stairway staircase mill forge smithy abbey cloister "
     "shrine catacomb catacombs ruin ruins throne palace labyrinth maze"},
    {"street", 0x0,
     "market marketplace square town village city alley alleyway plaza courtyard court avenue "
     "boulevard terrace mews row bazaar fair station bridge piazza hamlet precinct"},
});

}  // namespace stanze::world
