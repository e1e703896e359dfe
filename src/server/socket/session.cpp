#include "server/socket/session.hpp"

#include "protocol/wire/wire.hpp"
#include "server/access/guard.hpp"
#include "server/access/tokens.hpp"
#include "server/live/tables.hpp"
#include "server/operation/metrics.hpp"

namespace rk {

using message::ServerMessage;

Session::Session(const SessionServices& services, TableId table_id, std::string address,
                 Channel& channel)
    : services_(services),
      table_id_(std::move(table_id)),
      address_(std::move(address)),
      channel_(&channel) {}

void Session::receive(std::string_view json) {
  if (services_.guard.limits_rates && !messages_.take_one(std::chrono::steady_clock::now()))
    return channel_->close(CloseCode::try_again, "Too many messages. Wait a moment");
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
  sender_ = sender_key(table_id_, *credential);
  if (const auto calm = services_.guard.joins.spend(sender_ + address_); !calm)
    return on_join_refused(calm.error());

  credential_ = *credential;
  table_ = services_.tables.open(table_id_);
  table_->submit({.credential = credential_,
                  .answer = [this, self = shared_from_this()](const Result<Served>& served) {
                    if (!channel_) return;
                    if (!served) return on_join_refused(served.error());
                    const auto watching = table_->watch(*channel_, credential_);
                    is_welcomed_ = watching.has_value();
                    if (!watching) on_join_refused(watching.error());
                  }});
}

void Session::on_join_refused(const Rejection& why) {
  if (why.code == Code::unauthorized) {
    const auto calm = services_.guard.bad_tokens.spend(address_);
    return calm ? channel_->close(CloseCode::bad_token, why.message)
                : channel_->close(CloseCode::too_many_bad_tokens, calm.error().message);
  }
  const bool is_unreadable = table_ && table_->is_damaged();
  channel_->close(is_unreadable ? CloseCode::unreadable_table : CloseCode::try_again, why.message);
}

void Session::on_request(message::Request request) {
  if (!table_) return channel_->close(CloseCode::bad_hello, "Say hello before sending commands");
  // Unanswered, the client sends it again to the next server, and none is applied out of order.
  if (services_.tables.is_draining()) return;
  if (const auto calm = services_.guard.commands.spend(sender_); !calm)
    return refuse(request.id, calm.error());

  ++commands_in_flight_;
  auto answer = [this, self = shared_from_this(), id = request.id](const Result<Served>& served) {
    --commands_in_flight_;
    if (!channel_) return;
    channel_->resume_reading();
    if (!served) return refuse(id, served.error());
    services_.metrics.count_command();
    channel_->send(wire::encode<ServerMessage>(message::Ack{id, served->result}));
  };
  table_->submit({credential_, std::move(request), std::move(answer)});
}

void Session::refuse(std::optional<CommandId> id, const Rejection& why) {
  services_.metrics.count_rejection(why.code);
  channel_->send(wire::encode<ServerMessage>(message::reject_for(std::move(id), why)));
}

}  // namespace rk
