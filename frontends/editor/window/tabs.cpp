#include "frontends/editor/window/tabs.hpp"

#include <algorithm>
#include <array>

namespace stanze::editor {
namespace {

constexpr auto all = std::to_array<Tab>({
    {Page::map, "Map", map_section,
     "Each card is a room. Drag a room's ● to another room to join them both ways, or to an empty "
     "place to make a room there.\n"
     "Tick Door beside an exit to put a door in it. To lock the door, go to Things.\n"
     "Drag a room to move it, and the ground to look around. The wheel zooms. A double click opens "
     "a room's scene.\n"
     "An arrow is a one-way exit, and a yellow line has conditions."},
    {Page::rooms, "Rooms", rooms_section,
     "This is what players see, with all pictures and hidden things shown. A room with no "
     "background gets stock scenery that suits its name.\n"
     "Arrange: drag anything. A picture's yellow dot scales it, and its blue dot rotates it. The "
     "foreground hides people.\n"
     "Floor: draw where feet can be, adding and cutting. Close a shape with a click on its first "
     "corner. The yellow line is how a player would walk to the pointer.\n"
     "Regions: outline a part of the picture, for players to click or to step into. It becomes a "
     "fixed thing, which rules can name.\n"
     "Depth: figures shrink from the near line to the far one.\n"
     "Portal: draw the way out, choose a room, and click where players come out."},
    {Page::things, "Things", things_section,
     "A new thing starts in the room that is selected on the map. Players can take it unless it is "
     "fixed.\n"
     "Write its name with no article: \"brass key\". With no image, it gets a stock picture that "
     "suits its name.\n"
     "Point at a field's name to learn what it does. A • marks the groups that are in use."},
    {Page::characters, "Characters", characters_section,
     "A character keeps the things that it likes when it is given them, and answers about its "
     "topics.\n"
     "With a mind, it acts by itself. Its personality and needs decide what it chooses, and its "
     "routine where it is at each hour. The activities that it chooses among are under World."},
    {Page::dialogues, "Dialogues", dialogues_section,
     "The character speaks in quotes, and each ▶ is a choice for the player. After the reply, the "
     "same choices come again, unless the choice goes on to another part, or ends the talk (■).\n"
     "A choice with a condition is offered only while that holds. \"Choice after a gift\" makes "
     "one that appears once the character has been given a thing."},
    {Page::costumes, "Costumes", costumes_section,
     "Choose a sprite sheet as the image, and crop it into frames. If it has margins or gaps, "
     "cropping makes a copy without them.\n"
     "Choose an animation and a facing, and click frames to put them on the timeline. Drag them to "
     "change their order. A missing side is the other one mirrored.\n"
     "A portrait shows in conversations. Its name is the expression that a line asks for."},
    {Page::rules, "Rules", rules_section,
     "When its trigger comes about and all its conditions hold, a rule does its effects in order. "
     "For a command, the first such rule takes the place of what would have happened.\n"
     "+ Add offers every condition and effect. The + at the end of a sentence offers its optional "
     "words, and ≡ moves, copies or deletes it."},
    {Page::quests, "Quests", quests_section,
     "A quest shows in the players' journal, unless it is hidden until a rule begins it. A rule or "
     "a choice completes it. One with parts is complete when all of them are.\n"
     "Players who are stuck get its hints one at a time."},
    {Page::flags, "Flags", flags_section,
     "Flags, numbers and texts remember what has happened. There is nothing to declare: type a new "
     "name into an effect that sets one.\n"
     "Click a use to go there."},
    {Page::images, "Images", images_section,
     "These are the PNG, JPEG and SVG files in the world's folder. Importing copies a file there.\n"
     "The usual scene is 1280 by 600."},
    {Page::sounds, "Sounds", sounds_section,
     "These are the sounds and songs in the world's folder. Importing copies a file there.\n"
     "A room's song is under Scene, in Rooms. Rules play sounds."},
    {Page::world, "World", world_section,
     "What holds for the whole world.\n"
     "Keep its id once people play: saved games are tied to it."},
    {Page::proof, "Proof", proof_section,
     "While you work, the editor tries everything that players could do. A world is sound if it "
     "can be won whatever they have done, or if it has no win.\n"
     "A dead end is a state from which it cannot be won any more. Step through the way there to "
     "see what goes wrong.\n"
     "The chart reads from the top down. Click a card to go to its rule or thing."},
    {Page::play, "Play", play_section,
     "The game starts in the room that is selected, and nothing is kept.\n"
     "Click the game to type into it. F6 gives the keyboard to the panel, and back.\n"
     "A ✓ is a rule that fired, and a ✕ one whose conditions did not hold. Click it to go there."},
});

}  // namespace

std::span<const Tab> tabs() {
    return all;
}

const Tab& tab_of(Page page, std::size_t steps) {
    const auto position = std::ranges::find(all, page, &Tab::page) - all.begin();
    return all.at((static_cast<std::size_t>(position) + steps) % all.size());
}

const char* help_on_keys() {
    return "Tab and the arrows move, Space presses\n"
           "Ctrl+PageDown, Ctrl+PageUp: sections\n"
           "Ctrl+F: find, or name a new one\n"
           "Ctrl+S: save\n"
           "Ctrl+Z, Ctrl+Y: undo, redo\n"
           "Ctrl+Plus, Ctrl+Minus: size of text\n"
           "F1: help\nF2: rename an id\nF5: play\nF8: next fault";
}

}  // namespace stanze::editor
