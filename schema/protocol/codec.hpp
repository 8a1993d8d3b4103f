#pragma once

#include <string>
#include <string_view>

#include "schema/protocol/request.hpp"
#include "schema/protocol/update.hpp"
#include "schema/result.hpp"

// The JSON payloads of docs/protocol.md. Empty fields are left out and unknown ones are ignored,
// which is what lets old and new programs work together.
namespace stanze::protocol {

std::string encode(const Request& request);
std::string encode(const Update& update);

Result<Request> decode_request(std::string_view json);
Result<Update> decode_update(std::string_view json);

}  // namespace stanze::protocol
