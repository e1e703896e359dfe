#pragma once

#include <deque>
#include <functional>
#include <string>
#include <vector>

#include "server/access/credential.hpp"
#include "server/audience/channel.hpp"

namespace rk {

struct Viewer {
  Channel* channel = nullptr;
  Credential credential;
};

// A table's spectators, who all get the same bytes. Thousands of them are served a slice at a time,
// so that the DM, the players and other tables don't wait. One that is behind catches up in one
// write.
class Spectators {
 public:
  static constexpr std::size_t slice_size = 64;

  // It gets the updates from now on.
  void add(Viewer viewer) { members_.push_back({std::move(viewer), newest()}); }
  void remove_if(const std::function<bool(const Viewer&)>& is_leaving);
  std::size_t size() const { return members_.size(); }

  // As many as one slice get it at once.
  void publish(std::string_view update);

  bool is_behind() const { return !backlog_.empty(); }
  void serve_slice();

  // Drops the updates that are still owed, since `welcome` sends each member the whole view.
  void start_afresh(const std::function<void(const Viewer&)>& welcome);

 private:
  struct Member {
    Viewer viewer;
    std::size_t heard = 0;  // the number of the last update that it has
  };

  std::size_t newest() const { return heard_by_all_ + backlog_.size(); }

  std::vector<Member> members_;
  std::deque<std::string> backlog_;
  std::size_t heard_by_all_ = 0;
  std::size_t next_member_ = 0;
};

}  // namespace rk
