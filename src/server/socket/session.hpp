#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "server/access/credential.hpp"
#include "server/access/rates.hpp"
#include "server/audience/channel.hpp"

namespace rk {

class LiveTable;
class Metrics;
class Tables;
class Tokens;
struct Guard;

namespace message {
struct Hello;
struct Request;
}  // namespace message

struct SessionServices {
  Tables& tables;
  const Tokens& tokens;
  Guard& guard;
  Metrics& metrics;
};

// One socket's conversation with a table: a hello, then commands.
class Session : public std::enable_shared_from_this<Session> {
 public:
  Session(const SessionServices& services, TableId table_id, std::string address, Channel& channel);

  void receive(std::string_view json);

  // The channel is gone. Commands already received still apply.
  void end();

  bool has_token() const { return table_ != nullptr; }
  bool is_welcomed() const { return is_welcomed_; }

  // False while too many commands await their answers. Reading then stops, and TCP pushes back.
  bool wants_input() const;

 private:
  void on_hello(const message::Hello& hello);
  void on_request(message::Request request);
  void on_join_refused(const Rejection& why);
  void refuse(std::optional<CommandId> id, const Rejection& why);

  const SessionServices& services_;
  TableId table_id_;
  std::string address_;
  Channel* channel_;
  std::shared_ptr<LiveTable> table_;  // set by a genuine token
  Credential credential_;
  std::string sender_;
  Bucket messages_{limits::socket_messages};
  std::size_t commands_in_flight_ = 0;
  bool is_welcomed_ = false;
};

}  // namespace rk
