#pragma once

#include <vector>

#include "core/log/table.hpp"
#include "protocol/wire/messages.hpp"
#include "server/audience/spectators.hpp"

namespace rk {

// The sockets at one table. All that reaches them comes through here.
class Viewers {
 public:
  explicit Viewers(const Rulebook& rules) : rules_(rules) {}

  // Sends the welcome, then every update until `remove`. A crowd never keeps out the seated.
  Result<void> add(Channel& channel, const Credential& credential, const Table& table);
  void remove(const Channel& channel);
  bool empty() const { return crowd_.size() == 0 && seated_.empty(); }

  // Encodes each audience's news once. A large crowd is then behind, until its slices are served.
  void publish(const std::vector<News>& news);
  Crowd& crowd() { return crowd_; }

  void welcome_again(const Table& table);
  void close_revoked(const Lobby& lobby);
  void close_all(CloseCode code, std::string_view reason);

  void tell_dms(const message::ServerMessage& message);
  message::Presence presence() const;

 private:
  void remove_if(const std::function<bool(const Viewer&)>& is_leaving);
  void welcome(const Viewer& viewer, const Table& table);

  const Rulebook& rules_;
  std::vector<Viewer> seated_;  // the DM and players, who are served first
  Crowd crowd_;
};

}  // namespace rk
