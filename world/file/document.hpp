#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "schema/result.hpp"
#include "world/model/problem.hpp"

namespace stanze::world {

class Node;

// A Document is parsed JSON with comments. It keeps what a JSON library drops: where each value
// stands, the order of keys, and keys that come twice.
class Document {
public:
    enum class Type : std::uint8_t { null, boolean, number, text, list, object };

    static Result<Document, Problem> parse(std::string source);

    Node root() const;
    std::string_view source() const { return source_; }  // It has no byte order mark.
    SourcePosition place_of(std::size_t offset) const;

private:
    friend class Node;
    class Builder;

    // Entries are in the order of the file, with each key just before its value.
    struct Entry {
        std::uint32_t offset = 0;
        std::uint32_t text = 0;  // Its text begins here in texts_, and ends at the next entry's.
        std::uint32_t next = 0;  // This entry comes after all that it holds.
        Type type = Type::null;
    };

    std::string source_;
    std::string texts_;
    std::vector<Entry> entries_;
    std::vector<std::uint32_t> line_starts_;
};

// A Node is a value or key in a document, which must outlive it.
class Node {
public:
    using Type = Document::Type;
    struct Member;

    Type type() const { return entry().type; }
    SourcePosition place() const { return document_->place_of(entry().offset); }

    // Returns the part of the document's source in which it is written.
    std::string_view source() const;

    // Returns a string's content, or a number, true, false or null as it is written.
    std::string_view text() const;
    double number() const;  // It is 0 for anything else.
    std::vector<Node> items() const;
    std::vector<Member> members() const;
    std::optional<Node> find(std::string_view key) const;

private:
    friend class Document;
    Node(const Document& document, std::uint32_t index) : document_(&document), index_(index) {}
    std::size_t end() const;
    const Document::Entry& entry() const { return document_->entries_[index_]; }

    const Document* document_;
    std::uint32_t index_;
};

struct Node::Member {
    Node key;
    Node value;
};

}  // namespace stanze::world
