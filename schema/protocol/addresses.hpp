#pragma once

#include <string>
#include <string_view>

namespace stanze::protocol {

// The coordinator speaks these namespaces to its private server, to mod_stanze_fanout and to other
// coordinators.
inline constexpr const char* host_namespace = "urn:stanze:host:1";

inline constexpr const char* fan_out_namespace = "urn:stanze:fanout:1";
inline constexpr const char* portal_namespace = "urn:stanze:portal:1";

inline constexpr std::string_view payload_element = "stanze";
inline constexpr std::string_view payload_namespace = "urn:stanze:1";

inline constexpr std::string_view direct_chat_node = "play";
inline constexpr std::string_view group_chat_node = "game";

inline std::string component_of(const std::string& domain) {
    return "world." + domain;
}

inline std::string direct_chat_address(const std::string& component) {
    return std::string(direct_chat_node) + '@' + component;
}

inline std::string group_chat_address(const std::string& component) {
    return std::string(group_chat_node) + '@' + component;
}

}  // namespace stanze::protocol
