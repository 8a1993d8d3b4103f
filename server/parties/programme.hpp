#pragma once

#include "server/host/game_info.hpp"
