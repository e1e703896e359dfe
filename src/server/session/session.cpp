#include "server/session/session.hpp"

#include "protocol/wire.hpp"
#include "server/access/tokens.hpp"
#include "server/session/tables.hpp"

namespace rk {

using message::ServerMessage;

Session::Session(const SessionServices& services, TableId table_id, Channel& channel)
    : services_(services),
      table_id_(std::move(table_id)),
      channel_(&channel),
      command_rate_(limits::commands_per_second, limits::command_burst) {}

void Session::receive(std::string_view json) {
  auto decoded = wire::decode<message::ClientMessage>(json);
  if (!decoded) {
    refuse(wire::salvage_id(json), decoded.error());
    if (!table_) channel_->close(CloseCode::bad_hello, "The first message must be a valid hello");
  } else if (const auto* hello = std::get_if<message::Hello>(&*decoded)) {
    on_hello(*hello);
  } else if (auto* request = std::get_if<message::Request>(&*decoded)) {
    on_request(std::move(*request));
  } else {
    channel_->send(wire::encode<ServerMessage>(message::Pong{}));
  }
}

void Session::end() {
  if (is_welcomed_ && channel_) table_->unwatch(*channel_);
  channel_ = nullptr;
}

bool Session::wants_input() const {
  return commands_in_flight_ < limits::commands_in_flight_per_socket;
}

void Session::on_hello(const message::Hello& hello) {
  if (table_) return refuse({}, reject(Code::conflict, "This socket has already said hello"));
  if (hello.protocol != message::protocol_version) {
    return channel_->close(CloseCode::bad_hello, fmt::format("This server speaks protocol {}",
                                                             message::protocol_version));
  }
  const auto credential = services_.tokens.verify(table_id_, hello.token);
  if (!credential || credential->actor.role == Role::guest) return on_join_refused(bad_token());

  credential_ = *credential;
  table_ = services_.tables.open(table_id_);
  table_->submit({.credential = credential_,
                  .answer = [this, self = shared_from_this()](const Result<Served>& served) {
                    if (!channel_) return;
                    if (!served) return on_join_refused(served.error());
                    is_welcomed_ = true;
                    table_->watch(*channel_, credential_);
                  }});
}

void Session::on_join_refused(const Rejection& why) {
  const auto trouble =
      table_ && table_->is_set_aside() ? CloseCode::unreadable_table : CloseCode::try_again;
  channel_->close(why.code == Code::unauthorized ? CloseCode::bad_token : trouble, why.message);
}

void Session::on_request(message::Request request) {
  if (!table_) return channel_->close(CloseCode::bad_hello, "Say hello before sending commands");
  // Unanswered, the client sends it again to the next server, and none is applied out of order.
  if (services_.tables.is_draining()) return;
  if (services_.limits_rates && !command_rate_.allows_one_more()) {
    return refuse(request.id,
                  reject(Code::rate_limited, "That is too many commands at once. Wait a moment"));
  }
  ++commands_in_flight_;
  auto answer = [this, self = shared_from_this(), id = request.id](const Result<Served>& served) {
    --commands_in_flight_;
    if (!channel_) return;
    channel_->resume_reading();
    if (!served) return refuse(id, served.error());
    channel_->send(wire::encode<ServerMessage>(message::Ack{id, served->result}));
  };
  table_->submit({credential_, std::move(request), std::move(answer)});
}

void Session::refuse(std::optional<CommandId> id, const Rejection& why) {
  channel_->send(
      wire::encode<ServerMessage>(message::Reject{std::move(id), why.code, why.message}));
}

}  // namespace rk
