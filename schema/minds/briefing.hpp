#pragma once

// The agent library offers the briefing under this path too.
#include "schema/protocol/briefing.hpp"
