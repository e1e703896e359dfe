#include "files/text/node.hpp"

#include <fmt/core.h>

#include <boost/json/serialize.hpp>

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

}  // namespace

const json::value* field_of(const json::object& object, std::string_view key) {
  if (const auto* exact = object.if_contains(key)) return exact;
  for (const auto& entry : object) {
    if (is_same_key(entry.key(), key)) return &entry.value();
  }
  return nullptr;
}

bool Node::is_true() const { return is_one_of(lowered(text()), {"true", "yes", "1"}); }

Node Node::operator[](std::string_view key) const {
  return is_object() ? Node(field_of(value_->get_object(), key)) : Node();
}

std::vector<Node> Node::items() const {
  if (!value_) return {};
  if (!is_list()) return {*this};
  std::vector<Node> nodes;
  for (const auto& item : value_->get_array()) {
    if (!item.is_null()) nodes.emplace_back(&item);
  }
  return nodes;
}

std::vector<std::pair<std::string_view, Node>> Node::entries() const {
  std::vector<std::pair<std::string_view, Node>> pairs;
  if (!is_object()) return pairs;
  for (const auto& entry : value_->get_object())
    pairs.emplace_back(entry.key(), Node(&entry.value()));
  return pairs;
}

std::string Node::text(std::string_view separator) const {
  if (!value_) return "";
  if (value_->is_string()) return std::string(std::string_view(value_->get_string()));
  if (value_->is_double()) return fmt::format("{}", value_->get_double());
  if (value_->is_int64()) return std::to_string(value_->get_int64());
  if (const auto name = (*this)["name"]) return name.text();
  if (!is_list()) return json::serialize(*value_);
  std::string joined;
  for (const auto item : items()) append(joined, separator, item.text());
  return joined;
}

std::optional<int> Node::integer() const { return whole_number(tidy_line(text())); }

}  // namespace rk::importers
