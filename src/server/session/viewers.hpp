#pragma once

#include <vector>

#include "core/table/table.hpp"
#include "protocol/messages.hpp"
#include "server/access/credential.hpp"
#include "server/session/channel.hpp"

namespace rk {

// The sockets at one table. All that reaches them comes through here.
class Viewers {
 public:
  explicit Viewers(const Rulebook& rules) : rules_(rules) {}

  // Sends the welcome, then every update until `remove`. A crowd never keeps out the seated.
  Result<void> add(Channel& channel, const Credential& credential, const Table& table);
  void remove(const Channel& channel);
  bool empty() const { return crowd_.empty() && seated_.empty(); }

  // Encodes each audience's news once.
  void publish(const std::vector<News>& news);

  void welcome_again(const Table& table);
  void close_revoked(const Lobby& lobby);
  void close_all(CloseCode code, std::string_view reason);

  void tell_dms(const message::ServerMessage& message);
  message::Presence presence() const;

 private:
  struct Viewer {
    Channel* channel;
    Credential credential;
  };

  void welcome(const Viewer& viewer, const Table& table);

  const Rulebook& rules_;
  std::vector<Viewer> seated_;  // the DM and players, who are served first
  std::vector<Viewer> crowd_;
};

}  // namespace rk
