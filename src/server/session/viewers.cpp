#include "server/session/viewers.hpp"

#include <algorithm>

#include "core/view/project.hpp"
#include "protocol/wire.hpp"

namespace rk {

void Viewers::welcome(const Viewer& viewer, const Table& table) {
  const auto& actor = viewer.credential.actor;
  viewer.channel->send(wire::encode<message::ServerMessage>(
      message::Welcome{.role = actor.role,
                       .seat_id = actor.seat_id,
                       .view = project(rules_, table.state, table.history, actor),
                       .log = table.journal.lines_for(actor)}));
}

Result<void> Viewers::add(Channel& channel, const Credential& credential, const Table& table) {
  const bool is_spectator = credential.actor.role == Role::spectator;
  if (is_spectator && crowd_.size() >= limits::spectators) {
    return reject(Code::limit_exceeded, "A table takes at most {} spectators", limits::spectators);
  }
  const auto is_same = [&](const Viewer& each) {
    return each.credential.actor == credential.actor;
  };
  if (std::ranges::count_if(seated_, is_same) >= limits::sockets_per_seat) {
    return reject(Code::limit_exceeded, "This link is open in {} places already. Close some",
                  limits::sockets_per_seat);
  }
  (is_spectator ? crowd_ : seated_).push_back({&channel, credential});
  welcome({&channel, credential}, table);
  return {};
}

void Viewers::remove(const Channel& channel) {
  const auto is_it = [&](const Viewer& viewer) { return viewer.channel == &channel; };
  if (std::erase_if(seated_, is_it) == 0) std::erase_if(crowd_, is_it);
}

void Viewers::publish(const std::vector<News>& news) {
  std::vector<std::optional<std::string>> encoded(news.size());
  for (const auto* group : {&seated_, &crowd_}) {
    for (const auto& viewer : *group) {
      const auto& theirs = news_for(viewer.credential.actor, news);
      auto& json = encoded[static_cast<std::size_t>(&theirs - news.data())];
      if (!json) json = wire::encode_update(theirs);
      if (!json->empty()) viewer.channel->send(*json);
    }
  }
}

void Viewers::welcome_again(const Table& table) {
  for (const auto* group : {&seated_, &crowd_}) {
    for (const auto& viewer : *group) welcome(viewer, table);
  }
}

void Viewers::close_revoked(const Lobby& lobby) {
  for (auto* group : {&seated_, &crowd_}) {
    std::erase_if(*group, [&](const Viewer& viewer) {
      if (viewer.credential.is_current(lobby)) return false;
      viewer.channel->close(CloseCode::bad_token, bad_token().message);
      return true;
    });
  }
}

void Viewers::close_all(CloseCode code, std::string_view reason) {
  for (auto* group : {&seated_, &crowd_}) {
    for (const auto& viewer : std::exchange(*group, {})) viewer.channel->close(code, reason);
  }
}

void Viewers::tell_dms(const message::ServerMessage& message) {
  const auto json = wire::encode(message);
  for (const auto& viewer : seated_) {
    if (viewer.credential.actor.is_dm()) viewer.channel->send(json);
  }
}

message::Presence Viewers::presence() const {
  message::Presence presence{.spectators = static_cast<int>(crowd_.size())};
  auto& seats = presence.seat_ids;
  for (const auto& viewer : seated_) {
    const auto& seat = viewer.credential.actor.seat_id;
    if (!seat) {
      ++presence.dms;
    } else if (std::ranges::find(seats, *seat) == seats.end()) {
      seats.push_back(*seat);
    }
  }
  return presence;
}

}  // namespace rk
