#pragma once

#include <boost/json/value.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rk::importers {

namespace json = boost::json;

// The field under the key, or under another spelling of it: "HitPoints" for "hit_points".
const json::value* field_of(const json::object& object, std::string_view key);

// A place in someone else's JSON, which may hold anything or nothing. No accessor throws.
class Node {
 public:
  Node() = default;
  explicit Node(const json::value* value) : value_(value && !value->is_null() ? value : nullptr) {}

  explicit operator bool() const { return value_ != nullptr; }
  bool is_object() const { return value_ && value_->is_object(); }
  bool is_list() const { return value_ && value_->is_array(); }
  bool is_true() const;

  Node operator[](std::string_view key) const;
  Node or_else(Node other) const { return value_ ? *this : other; }

  // Anything else that is there is a list of one.
  std::vector<Node> items() const;
  std::vector<std::pair<std::string_view, Node>> entries() const;

  // A list's items are joined, and an object goes by its name.
  std::string text(std::string_view separator = ", ") const;
  std::optional<int> integer() const;

  json::value copy() const { return value_ ? *value_ : json::value(); }
  const json::value* get() const { return value_; }

 private:
  const json::value* value_ = nullptr;
};

}  // namespace rk::importers
