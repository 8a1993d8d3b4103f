#pragma once

#include <map>

#include "frontends/editor/model/shapes.hpp"

namespace stanze::world {
struct StockText;
}

namespace stanze::editor {

// A Name is an id, with what is needed to tell it from the same id of another kind or owner.
struct Name {
    std::string kind;   // Rooms, things and characters all have the kind "entity".
    std::string owner;  // It has this exit, floor, node or state.
    std::string id;

    auto operator<=>(const Name&) const = default;
};

// A Mention is one place in the file where a name is defined or used.
struct Mention {
    enum class As : std::uint8_t { value, key, placeholder };  // "{number ID}" is a placeholder.

    JsonPath path;
    As as = As::value;
    std::string defines;  // This is the kind that it defines, or empty for a use.
};

// This is an id that a field can be set to, with the words that a menu shows for it.
struct LabelledId {
    std::string id;
    std::string label;
};

// A NameIndex knows where each id of one version of a world is defined and used. It builds the
// index on the first query, so it is cheap to make, and is for one thread only.
class NameIndex {
public:
    explicit NameIndex(Json root) : root_(std::move(root)) {}

    const Json& root() const { return root_; }
    const std::map<Name, std::vector<Mention>>& all() const;
    const std::vector<Mention>& mentions_of(const Name& name) const;

    // These say what an id in a field of this shape and path refers to, and which ids it can take.
    Name name_at(const Shape& shape, const JsonPath& path, std::string_view id) const;
    std::vector<LabelledId> candidates(const Shape& shape, const JsonPath& path) const;

    // Returns what players call it, or else its id.
    std::string label_of(const Name& name) const;

    // Returns the name that the entry at this path defines, if there is one.
    std::optional<Name> defined_by(const JsonPath& entry) const;

    // Returns the uses, outside the entry, of every name that is defined only within it.
    std::vector<Mention> dependents_of(const JsonPath& entry) const;

private:
    void visit(const Shape& declared, const Json& value, JsonPath& path) const;
    void note(const Shape& shape, const JsonPath& path, const std::string& text,
              Mention::As as) const;

    Json root_;
    mutable std::map<Name, std::vector<Mention>> mentions_;
    mutable bool is_indexed_ = false;
};

// Returns the stock text that the author's text at this path replaces, or else null.
const world::StockText* stock_text_at(const JsonPath& path);

// Returns it in the world's language, as a plain text with blanks that an author can start from.
std::string stock_wording(const Json& root, const world::StockText& stock);

// Says whether an author may make up a new id in a field of this shape, as with a flag.
bool is_open_ended(const Shape& shape);

// Changes every mention and records the change for saved games, or says why the id will not do.
Result<Json> renamed(const NameIndex& names, const Name& name, std::string_view typed);

// Changes every mention, and neither checks the id nor records the change.
Json with_mentions_changed(const NameIndex& names, const Name& name, const std::string& id);

// Makes an id from a name: "Brass Key" gives "brass-key".
std::string id_for_name(const Shape& key, std::string_view name);

// This adds a number, as in "brass-key-2", if that id is in use and is not the entry's `own`.
std::string fresh_id(const NameIndex& names, const Shape& key, const JsonPath& holder,
                     std::string_view wanted, std::string_view own = "");

}  // namespace stanze::editor
