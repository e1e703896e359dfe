#include "server/audience/spectators.hpp"

#include <algorithm>

namespace rk {

void Spectators::remove_if(const std::function<bool(const Viewer&)>& is_leaving) {
  std::erase_if(members_, [&](const Member& member) { return is_leaving(member.viewer); });
}

void Spectators::publish(std::string_view update) {
  if (is_behind() || members_.size() > slice_size) {
    backlog_.emplace_back(update);
  } else {
    for (const auto& member : members_) member.viewer.channel->send(update);
  }
}

void Spectators::serve_slice() {
  const auto end = std::min(next_member_ + slice_size, members_.size());
  for (; next_member_ < end; ++next_member_) {
    auto& [viewer, heard] = members_[next_member_];
    while (heard < newest()) viewer.channel->send(backlog_[heard++ - heard_by_all_]);
  }
  if (next_member_ < members_.size()) return;

  next_member_ = 0;
  const auto slowest = std::ranges::min_element(members_, {}, &Member::heard);
  const auto heard = slowest == members_.end() ? newest() : slowest->heard;
  for (; heard_by_all_ < heard; ++heard_by_all_) backlog_.pop_front();
}

void Spectators::start_afresh(const std::function<void(const Viewer&)>& welcome) {
  for (auto& [viewer, heard] : members_) {
    heard = newest();
    welcome(viewer);
  }
}

}  // namespace rk
