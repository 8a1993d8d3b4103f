#pragma once

#include <map>

#include "frontends/editor/model/shapes.hpp"

namespace stanze::editor {

// Something that the rest of a world can refer to.
struct Name {
    std::string kind;   // As the schema has it. Rooms, things and characters are each an "entity".
    std::string owner;  // The room of an exit or a floor; the character of a node.
    std::string id;

    auto operator<=>(const Name&) const = default;
};

struct Mention {
    enum class As : std::uint8_t { value, key, blank };  // A blank is "{number ID}" in a text.

    Path path;
    As as = As::value;
    std::string defines;  // The kind, in full; empty for a use.
};

// What a field can be set to.
struct Candidate {
    std::string id;
    std::string label;
};

// Where each name of a world is given and used. That is worked out when it is first asked for.
class Names {
public:
    explicit Names(Json root) : root_(std::move(root)) {}

    const Json& root() const { return root_; }
    const std::map<Name, std::vector<Mention>>& all() const;
    const std::vector<Mention>& mentions_of(const Name& name) const;

    // For a text of this shape at this path.
    Name name_at(const Shape& shape, const Path& path, std::string_view id) const;
    std::vector<Candidate> candidates(const Shape& shape, const Path& path) const;

    // What players call it, or else its id.
    std::string label_of(const Name& name) const;

    // The name that the entry at this path has, if it has one.
    std::optional<Name> defined_by(const Path& entry) const;

    // The uses elsewhere of every name that is given only within the entry.
    std::vector<Mention> dependents_of(const Path& entry) const;

private:
    void visit(const Shape& declared, const Json& value, Path& path) const;
    void note(const Shape& shape, const Path& path, const std::string& text, Mention::As as) const;

    Json root_;
    mutable std::map<Name, std::vector<Mention>> mentions_;
    mutable bool is_indexed_ = false;
};

// Whether an author may make one up on the spot, as with a flag.
bool is_open_ended(const Shape& shape);

// With every mention changed and an entry for saved games, or why the id will not do.
Result<Json> renamed(const Names& names, const Name& name, std::string_view typed);

// From what the author calls it: "Brass Key" gives "brass-key", or "brass-key-2".
std::string fresh_id(const Names& names, const Shape& key, const Path& holder,
                     std::string_view wish);

}  // namespace stanze::editor
