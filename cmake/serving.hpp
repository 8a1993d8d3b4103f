// The server and the programs that hold one include these headers, so they are precompiled.
#include "cmake/common.hpp"
#include "server/coordinator/coordinator.hpp"
#include "world/model/world.hpp"
