#pragma once

#include "frontends/editor/model/text/json.hpp"

// These functions edit JSON without knowing the schema, and return the edited root. What is new is
// spaced like its neighbours, and the comments of a value that is removed stay where it stood.
namespace stanze::editor {

// Objects that are missing on the way are made. A new key comes last.
Json replaced(const Json& root, const JsonPath& path, const Json& value);
Json inserted(const Json& root, const JsonPath& holder, std::size_t position,
              const Json::Member& member);
Json erased(const Json& root, const JsonPath& path);
Json moved(const Json& root, const JsonPath& path, std::size_t position);
Json with_key(const Json& root, const JsonPath& path, std::string_view key);

// Returns the same value with no comments, to be laid out anew.
Json copy_of(const Json& value);

// Returns the comments above and beside an item, without their slashes.
std::string note_on(const Json::Item& item);

}  // namespace stanze::editor
