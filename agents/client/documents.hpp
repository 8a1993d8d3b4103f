#pragma once

#include "schema/protocol/update.hpp"

namespace stanze::agents {

// A document that answers an order goes into a new file in the user's data folder, and a notice
// that says where takes its place.
Update with_documents_kept(Update update);

}  // namespace stanze::agents
