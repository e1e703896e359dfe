#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "files/text/loose_json.hpp"

namespace rk::importers {

// A place in someone else's JSON, which may hold anything or nothing. No accessor throws.
class Node {
 public:
  Node() = default;
  explicit Node(const Json* value) : value_(value && !value->is_null() ? value : nullptr) {}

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

  Json copy() const { return value_ ? *value_ : Json(); }
  const Json* get() const { return value_; }

 private:
  const Json* value_ = nullptr;
};

}  // namespace rk::importers
