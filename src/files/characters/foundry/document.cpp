#include "files/characters/foundry/document.hpp"

#include "files/characters/foreign/formula.hpp"

namespace rk::foreign::foundry {
namespace {

// Foundry 14 names the modes that earlier versions number.
Mode mode_in(Node change) {
  constexpr std::array<std::string_view, 6> names{"custom",    "multiply", "add",
                                                  "downgrade", "upgrade",  "override"};
  const auto named = std::ranges::find(names, text_in(change["type"])) - names.begin();
  const auto mode = figure_in(change["mode"]).value_or(static_cast<int>(named));
  return mode >= 0 && mode < std::ssize(names) ? static_cast<Mode>(mode) : Mode::custom;
}

std::string changed_value(const std::string& old, const Change& change) {
  const auto& value = change.value;
  if (change.key == "name") {
    const auto gap = value.find("{}");
    if (gap != std::string::npos) return value.substr(0, gap) + old + value.substr(gap + 2);
    return change.mode == Mode::add ? old + value : value;
  }
  if (old.empty() || is_one_of(value, {"true", "false"}) || old == "false") return value;
  if (value.empty() && change.mode != Mode::replace) return old;
  switch (change.mode) {
    case Mode::add:
      return fmt::format("{}+{}", old, value);
    case Mode::multiply:
      return fmt::format("({})*({})", old, value);
    case Mode::downgrade:
      return fmt::format("min({},{})", old, value);
    case Mode::upgrade:
      return fmt::format("max({},{})", old, value);
    default:
      return value;
  }
}

}  // namespace

std::vector<Change> changes_in(Node effect) {
  std::vector<Change> changes;
  for (const auto each : effect["changes"].or_else(effect["system"]["changes"]).items()) {
    Change change{text_in(each["key"]), mode_in(each), text_in(each["value"])};
    if (change.key.starts_with("data.")) change.key.replace(0, 4, "system");
    // The modules that give this mode a meaning use it to add to a bonus.
    if (change.mode == Mode::custom && change.key.find(".bonus") != std::string::npos) {
      change.mode = Mode::add;
    }
    change.priority = figure_in(each["priority"]).value_or(10 * static_cast<int>(change.mode));
    if (!change.key.empty()) changes.push_back(std::move(change));
  }
  return changes;
}

Node Document::node(std::string_view path) const {
  auto node = stored_;
  for (const auto key : importers::parts_of(path, ".")) {
    // Before Foundry 10, `system` was `data`.
    node = key == "system" ? node[key].or_else(node["data"]) : node[key];
  }
  return node;
}

std::string Document::text(const std::string& path) const {
  const auto found = changed_.find(path);
  return found == changed_.end() ? text_in(node(path)) : found->second;
}

bool Document::is_on(const std::string& path) const {
  return !is_one_of(text(path), {"", "0", "false"});
}

std::set<std::string> Document::words(const std::string& path) const {
  std::set<std::string> all;
  const auto stored = node(path);
  for (const auto each : stored.items()) all.insert(text_in(each));
  for (const auto& [word, is_there] : stored.entries()) {
    if (is_set(is_there)) all.emplace(word);
  }
  for (auto [each, end] = added_.equal_range(path); each != end; ++each) {
    if (each->second.starts_with('-')) {
      all.erase(each->second.substr(1));
    } else {
      all.insert(each->second);
    }
  }
  all.erase("");
  return all;
}

void Document::apply(const Change& change) {
  added_.emplace(change.key, change.value);
  // One that is cut here is too long to be worked out.
  changed_[change.key] =
      importers::shortened(changed_value(text(change.key), change), formula_chars + 1);
}

}  // namespace rk::foreign::foundry
