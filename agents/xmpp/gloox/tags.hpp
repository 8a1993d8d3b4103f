#pragma once

#include <gloox/tag.h>

#include "agents/xmpp/element.hpp"

namespace stanze::xmpp {

// Copies gloox's tree, down to limits::stanza_depth.
Element element_of(const gloox::Tag& tag, std::size_t depth = 1);

}  // namespace stanze::xmpp
