#pragma once

#include "server/store/records.hpp"

namespace stanze::server {

class Sql;

void write(Sql& sql, const Write& record);

}  // namespace stanze::server
