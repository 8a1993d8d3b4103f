#pragma once

#include "server/store/database_file.hpp"
