#pragma once

#include "server/store/redis.hpp"

namespace rk {

// Gives the secret that signs all tokens. A Redis that has none yet takes `offered`.
void agree_on_secret(Redis& redis, const std::string& offered,
                     std::function<void(Result<std::string>)> done);

}  // namespace rk
