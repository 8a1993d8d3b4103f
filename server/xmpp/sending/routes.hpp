#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>

#include "agents/xmpp/link.hpp"

namespace stanze::server {

// Names a service that copies one stanza to many recipients.
struct FanOutService {
    enum class Kind : std::uint8_t { none, stanze_module, multicast };

    Kind kind = Kind::none;
    std::string service;

    std::string description() const;
};

// Finds the service of each domain that has players. A service that is offered may still be closed
// to us, so it is used only once it has delivered a probe.
class Routes {
public:
    Routes(xmpp::Link& link, std::string component)
        : link_(link), component_(std::move(component)) {}

    const std::string& component() const { return component_; }

    // Forgets all routes, since a new link may lead to a server with other settings.
    void start_over();

    // The route's kind is `none` until one has been found. The search begins with the first call.
    const FanOutService& to(std::string_view domain);

    // Returns true if the stanza is an answer from a service, or about one.
    bool on_stanza(const xmpp::Element& stanza);

    std::vector<FanOutService> found() const;

private:
    struct Question {
        std::string asked;
        std::function<void(const xmpp::Element& query)> on_answer;
    };

    void ask(const std::string& whom, const char* xmlns,
             std::function<void(const xmpp::Element& query)> on_answer);
    void search(const std::string& domain);
    bool probe_if_offered(const std::string& domain, const std::string& service,
                          const xmpp::Element& info);

    xmpp::Link& link_;
    std::string component_;
    std::map<std::string, FanOutService, std::less<>> routes_;
    std::map<std::string, Question> questions_;  // The key is a stanza's id.
    std::map<std::string, std::pair<std::string, FanOutService>> probes_;  // So is this one's.
};

}  // namespace stanze::server
