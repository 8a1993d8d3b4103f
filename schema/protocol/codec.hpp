#pragma once

#include <span>
#include <string>
#include <string_view>

#include "schema/protocol/mind_state.hpp"
#include "schema/protocol/request.hpp"
#include "schema/protocol/traveller.hpp"
#include "schema/protocol/update.hpp"
#include "schema/result.hpp"

// These functions write and read the JSON payloads of docs/protocol.md. Empty fields are left out
// and unknown ones are ignored, which lets old and new programs work together.
namespace stanze::protocol {

std::string encode(const Request& request);
std::string encode(const Update& update);
std::string encode(const MindState& state);
std::string encode(const Traveller& traveller);

// A report is one line for the program behind `stanze bot`. Each of its keys is always there.
struct Report {
    std::span<const Event> events;
    const View& view;
    std::span<const std::string> actions;
    bool answers = false;    // It answers a command of the program's.
    std::size_t missed = 0;  // This many events were dropped while the program did not read.
};

std::string encode(const Report& report);

Result<Request> decode_request(std::string_view json);
Result<Update> decode_update(std::string_view json);
Result<MindState> decode_mind_state(std::string_view json);
Result<Traveller> decode_traveller(std::string_view json);

}  // namespace stanze::protocol
