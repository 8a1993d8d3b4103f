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

// JSON with comments, keeping what a JSON library drops: where each value stands, the order of
// keys, and keys that come twice.
class Document {
public:
    enum class Type : std::uint8_t { null, boolean, number, text, list, object };

    static Result<Document, Problem> parse(std::string source);

    Node root() const;
    std::string_view source() const { return source_; }  // With no byte order mark.
    Place place_of(std::size_t offset) const;

private:
    friend class Node;
    class Builder;

    // In the order of the file, with each key just before its value.
    struct Entry {
        std::uint32_t offset = 0;
        std::uint32_t text = 0;  // Where its text begins in texts_; the next entry's ends it.
        std::uint32_t next = 0;  // The entry after all that this one holds.
        Type type = Type::null;
    };

    std::string source_;
    std::string texts_;
    std::vector<Entry> entries_;
    std::vector<std::uint32_t> line_starts_;
};

// A value or key in a document, which must outlive it.
class Node {
public:
    using Type = Document::Type;
    struct Member;

    Type type() const { return entry().type; }
    Place place() const { return document_->place_of(entry().offset); }

    // As it is written: a part of the document's source.
    std::string_view source() const;

    // A string's content; a number, true, false or null as it is written.
    std::string_view text() const;
    double number() const;  // 0 for anything else.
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
