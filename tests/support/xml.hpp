#pragma once

#include <string>
#include <vector>

#include <gloox/parser.h>

#include "agents/xmpp/gloox/tags.hpp"

namespace stanze::tests {

// The stanzas up to the first fault, as a stream would hand them on.
inline std::vector<xmpp::Element> parsed(std::string xml) {
    struct Collector final : gloox::TagHandler {
        void handleTag(gloox::Tag* tag) override {
            if (tag != nullptr) {
                stanzas.push_back(xmpp::element_of(*tag));
            }
        }

        std::vector<xmpp::Element> stanzas;
    } collector;
    gloox::Parser(&collector).feed(xml);
    return collector.stanzas;
}

}  // namespace stanze::tests
