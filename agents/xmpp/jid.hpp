#pragma once

#include <optional>
#include <string>
#include <string_view>

// These take apart an XMPP address (a JID), which has the form node@domain/resource.
namespace stanze::xmpp {

std::string bare(std::string_view jid);
std::string node_of(std::string_view jid);
std::string domain_of(std::string_view jid);
std::string resource_of(std::string_view jid);

// Each returns the form that a server gives that part, or nothing if some server would refuse it.
std::optional<std::string> prepared_node(std::string_view node);
std::optional<std::string> prepared_domain(std::string_view domain);
std::optional<std::string> prepared_resource(std::string_view resource);

}  // namespace stanze::xmpp
