#include "server/audience/viewers.hpp"

#include <algorithm>

#include "core/view/project.hpp"
#include "protocol/wire/wire.hpp"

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
  const Viewer viewer{&channel, credential};
  is_spectator ? crowd_.add(viewer) : seated_.push_back(viewer);
  welcome(viewer, table);
  return {};
}

void Viewers::remove(const Channel& channel) {
  remove_if([&](const Viewer& viewer) { return viewer.channel == &channel; });
}

void Viewers::remove_if(const std::function<bool(const Viewer&)>& is_leaving) {
  std::erase_if(seated_, is_leaving);
  crowd_.remove_if(is_leaving);
}

void Viewers::publish(const std::vector<News>& news) {
  std::vector<std::optional<std::string>> encoded(news.size());
  const auto update_for = [&](const Actor& viewer) -> std::string_view {
    const auto& theirs = news_for(viewer, news);
    auto& json = encoded[static_cast<std::size_t>(&theirs - news.data())];
    if (!json) json = wire::encode_update(theirs);
    return *json;
  };
  for (const auto& [channel, credential] : seated_) {
    if (const auto json = update_for(credential.actor); !json.empty()) channel->send(json);
  }
  if (crowd_.size() == 0) return;
  if (const auto json = update_for({Role::spectator}); !json.empty()) crowd_.publish(json);
}

void Viewers::welcome_again(const Table& table) {
  for (const auto& viewer : seated_) welcome(viewer, table);
  crowd_.start_afresh([&](const Viewer& viewer) { welcome(viewer, table); });
}

void Viewers::close_revoked(const Lobby& lobby) {
  remove_if([&](const Viewer& viewer) {
    if (viewer.credential.is_current(lobby)) return false;
    viewer.channel->close(CloseCode::bad_token, bad_token().message);
    return true;
  });
}

void Viewers::close_all(CloseCode code, std::string_view reason) {
  remove_if([&](const Viewer& viewer) {
    viewer.channel->close(code, reason);
    return true;
  });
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
