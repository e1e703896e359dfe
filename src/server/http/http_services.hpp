#pragma once

#include "server/http/origins.hpp"
#include "server/http/proxies.hpp"
#include "server/http/router.hpp"

namespace rk {

struct Guard;
struct SessionServices;

// What the connections of one port work with.
struct HttpServices {
  Router router;
  Guard& guard;
  const SessionServices* sessions = nullptr;  // null on a port that takes no WebSockets
  Origins origins{{}};
  Proxies proxies;
};

}  // namespace rk
