#pragma once

#include <map>
#include <set>

#include "files/characters/foreign/values.hpp"

namespace rk::foreign::foundry {

enum class Mode : unsigned char { custom, multiply, add, downgrade, upgrade, replace };

// What an effect does to one field.
struct Change {
  std::string key;
  Mode mode = Mode::add;
  std::string value;
  int priority = 0;
};

std::vector<Change> changes_in(Node effect);

// An actor or an item, with what its effects have changed. A path is "system.abilities.str.value".
class Document {
 public:
  explicit Document(Node stored) : stored_(stored) {}

  // As stored.
  Node node(std::string_view path) const;

  // A changed figure is a formula.
  std::string text(const std::string& path) const;
  bool is_on(const std::string& path) const;
  std::set<std::string> words(const std::string& path) const;

  void apply(const Change& change);

 private:
  Node stored_;
  std::map<std::string, std::string> changed_;
  std::multimap<std::string, std::string> added_;
};

}  // namespace rk::foreign::foundry
