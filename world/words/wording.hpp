#pragma once

#include <functional>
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
    // In a deed, a thing or target who is the reader is "you", and the actor is "yourself".
    bool is_deed = false;
    Ref reader = none;
    std::string_view object_case;  // "{thing_object}" is in this case, unless after a preposition.
};

struct Blank {
    // It appends the value in a form such as "dative", which may be empty.
    using ByForm = std::function<void(std::string_view form, std::string& whole)>;

    std::string_view name;
    std::string_view value;  // It is not read for blanks, since it may be what a player typed.
    ByForm by_form;          // If it is set, it stands in for the value.
};
using Blanks = std::initializer_list<Blank>;

// Returns the sentence, which is empty if the author wants nothing said.
std::string worded(const State& state, Key key, const About& about, Blanks blanks = {});

// Does the same for a sentence that agrees with a number. An author can give a text for 1 apart.
std::string worded(const State& state, Key key, const About& about, std::string_view blank,
                   Value number);

// Words a message that no author can replace, such as a menu's label.
std::string stock_worded(const State& state, Key key, const About& about = {}, Blanks blanks = {});

// Fills in a text of the author's in the same way.
std::string worded_as(const State& state, std::string_view text, const About& about,
                      Blanks blanks = {});

// Returns the author's text in place of the stock one, or null.
const std::string* own_wording(const State& state, Key key, const About& about);

// Each adds to a text after a space or a line break, unless one of the two is empty.
void add_sentence(std::string& text, std::string_view sentence);
void add_line(std::string& text, std::string_view line);

}  // namespace stanze::world
