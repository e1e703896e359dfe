#pragma once

#include <optional>
#include <string>

#include "server/http/listener.hpp"

namespace rk {

// Where links point.
class BaseUrl {
 public:
  BaseUrl(ListenAddress listening, std::optional<std::string> public_url)
      : listening_(std::move(listening)), public_url_(std::move(public_url)) {}

  // For a browser on the server's own machine.
  std::string local() const;

  // For other devices: the public URL, or else the LAN address. Absent when they have no way in.
  std::optional<std::string> shared() const;

  // Prefers the host by which the request came, unless only this machine can use that.
  std::string for_request(const std::string& host) const;

 private:
  std::string with_host(const std::string& host) const;
  bool listens_everywhere() const {
    return listening_.host == "0.0.0.0" || listening_.host == "::";
  }

  ListenAddress listening_;
  std::optional<std::string> public_url_;
};

}  // namespace rk
