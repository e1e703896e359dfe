#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

// Finds entries in the rule book's tables. Each entry has an `id` and a `name`.
namespace rk {

template <class Entry>
const Entry* find_entry(const std::vector<Entry>& table, std::string_view id) {
  const auto found = std::ranges::find(table, id, &Entry::id);
  return found == table.end() ? nullptr : &*found;
}

// A stored character may outlive an entry. It then gets one with no features.
template <class Entry>
Entry entry_or_plain(const std::vector<Entry>& table, const std::string& id) {
  const auto* found = find_entry(table, id);
  return found ? *found : Entry{.id = id, .name = id};
}

// The row for a level, of a table that starts at level 1.
template <class Row>
const Row* row_for_level(const std::vector<Row>& rows, int level) {
  const bool is_listed = level >= 1 && level <= std::ssize(rows);
  return is_listed ? &rows[static_cast<std::size_t>(level - 1)] : nullptr;
}

template <class Item, class Wanted>
bool is_among(const std::vector<Item>& items, const Wanted& wanted) {
  return std::find(items.begin(), items.end(), wanted) != items.end();
}

}  // namespace rk
