#pragma once

#include <string>
#include <vector>

#include "server/xmpp/xmpp_service.hpp"

namespace stanze::server {

// Says how a running server is doing, for its host and for Prometheus.
class Status {
public:
    explicit Status(XmppService& service);

    // Returns a sentence for each thing that keeps people from playing.
    const std::vector<std::string>& troubles() const { return troubles_; }

    std::string as_text() const;
    std::string as_metrics() const;

private:
    struct Reading {
        const char* metric;  // One that only rises ends in "_total".
        const char* label;
        double value;
    };

    std::vector<Reading> readings_;
    std::vector<std::pair<std::string, std::string>> remarks_;
    std::vector<std::string> troubles_;
};

}  // namespace stanze::server
