#pragma once

#include <set>
#include <string>
#include <vector>

namespace rk::foreign {

// What a player should know of an import: a line for each heading, with the names under it.
class Notes {
 public:
  void add(std::string_view heading, const std::string& name = "");

  std::vector<std::string> lines() const;

 private:
  struct Line {
    std::string heading;
    std::vector<std::string> names;
    std::set<std::string> seen;
  };

  std::vector<Line> lines_;
};

namespace heading {

inline constexpr std::string_view only_named = "Kept by name, with no rules behind it";
inline constexpr std::string_view partly_read =
    "Has an effect that wasn't understood or holds only sometimes, to apply by hand";
inline constexpr std::string_view unread = "Not understood, and left out";
inline constexpr std::string_view no_room = "Left out, since a sheet has no room for more";
inline constexpr std::string_view odd_refill = "Refills in its own way, and here at a long rest";

}  // namespace heading
}  // namespace rk::foreign
