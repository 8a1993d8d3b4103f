#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "schema/language/key.hpp"
#include "world/state/state.hpp"
#include "world/words/stock_text.hpp"

// Every sentence that a world's game words comes from the pack of the state's language, unless the
// world has its own.
namespace stanze::world {

// A sentence names these. Their own wording comes first, in the order thing, target, person and
// actor. Then comes that of the room, and then the world's.
struct About {
    Ref actor = none;
    Ref thing = none;
    Ref target = none;
    Ref person = none;
    Ref room = none;  // None stands for the room that they are in.
    // With these, a counted thing is named as "3 buns". A target of which there are 0 is "nothing".
    std::optional<Value> thing_count;
    std::optional<Value> target_count;
};

struct Blank {
    std::string_view name;
    std::string_view value;  // It is not read for blanks, since it may be what a player typed.
};
using Blanks = std::initializer_list<Blank>;

// Returns the sentence, which is empty if the author wants nothing said.
std::string worded(const State& state, Key key, const About& about, Blanks blanks = {});

// Fills in a text of the author's in the same way.
std::string worded_as(const State& state, std::string_view text, const About& about,
                      Blanks blanks = {});

// Returns the author's text in place of the stock one, or null.
const std::string* own_wording(const State& state, Key key, const About& about);

// Each adds to a text after a space or a line break, unless one of the two is empty.
void add_sentence(std::string& text, std::string_view sentence);
void add_line(std::string& text, std::string_view line);

}  // namespace stanze::world
