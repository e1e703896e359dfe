#pragma once

#include <stdexcept>

#include "files/text/node.hpp"

namespace rk::importers {

// Ends the making of one copy.
class CopyRefused : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A monster made from another. A small file can ask for any amount of work, so all of it is paid
// for in steps, of which one is about a byte through one instruction of a regular expression.
struct MonsterCopy {
  Json monster;
  std::vector<std::string> remarks;
  std::size_t steps = 0;

  Json::object_t& fields() { return *if_fields(monster); }

  // Adds the field if it is missing, and makes an object of anything else. The search is paid for.
  Json& field_in(Json& object, std::string_view key);
  Json& field(std::string_view key) { return field_in(monster, key); }

  void remark(std::string cause);

  // These throw CopyRefused beyond the limits.
  void spend(std::size_t more_steps);
  void spend_on(Node value);
};

}  // namespace rk::importers
