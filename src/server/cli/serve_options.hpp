#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "server/http/listener.hpp"
#include "server/store/storage.hpp"

namespace rk {

struct ServeOptions {
  ListenAddress listen;
  StorageOptions storage;
  std::optional<std::string> public_url;
  std::optional<std::string> host_key;
  std::optional<std::filesystem::path> client_directory;
  int unload_after_seconds = 300;
  bool is_open = false;
  bool no_rate_limits = false;
  bool is_verbose = false;
};

}  // namespace rk
