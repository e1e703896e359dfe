#include "files/text/node.hpp"

#include <fmt/core.h>

#include "files/text/words.hpp"

namespace rk::importers {
namespace {

bool is_same_key(std::string_view one, std::string_view other) {
  constexpr std::string_view gaps = "_- ";
  while (true) {
    while (!one.empty() && gaps.find(one.front()) != std::string_view::npos) one.remove_prefix(1);
    while (other.starts_with('_')) other.remove_prefix(1);
    if (one.empty() || other.empty()) return one.empty() && other.empty();
    if (lowered(one.front()) != lowered(other.front())) return false;
    one.remove_prefix(1);
    other.remove_prefix(1);
  }
}

// The field under the key, or under another spelling of it: "HitPoints" for "hit_points".
const Json* field_of(const Json::object_t& object, std::string_view key) {
  for (const auto& [name, value] : object) {
    if (name == key) return &value;
  }
  for (const auto& [name, value] : object) {
    if (is_same_key(name, key)) return &value;
  }
  return nullptr;
}

}  // namespace

bool Node::is_true() const { return is_one_of(lowered(text()), {"true", "yes", "1"}); }

Node Node::operator[](std::string_view key) const {
  return is_object() ? Node(field_of(*if_fields(*value_), key)) : Node();
}

std::vector<Node> Node::items() const {
  if (!value_) return {};
  if (!is_list()) return {*this};
  std::vector<Node> nodes;
  for (const auto& item : *value_) {
    if (!item.is_null()) nodes.emplace_back(&item);
  }
  return nodes;
}

std::vector<std::pair<std::string_view, Node>> Node::entries() const {
  std::vector<std::pair<std::string_view, Node>> pairs;
  if (!is_object()) return pairs;
  for (const auto& [name, value] : *if_fields(*value_)) pairs.emplace_back(name, Node(&value));
  return pairs;
}

std::string Node::text(std::string_view separator) const {
  if (!value_) return "";
  if (value_->is_string()) return value_->get<std::string>();
  if (value_->is_number_float()) return fmt::format("{}", value_->get<double>());
  if (const auto name = (*this)["name"]) return name.text();
  if (!is_list()) return value_->dump();
  std::string joined;
  for (const auto item : items()) append(joined, separator, item.text());
  return joined;
}

std::optional<int> Node::integer() const { return whole_number(tidy_line(text())); }

}  // namespace rk::importers
