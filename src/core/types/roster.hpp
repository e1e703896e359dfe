#pragma once

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <vector>

#include "core/types/fields.hpp"
#include "core/types/shared.hpp"

namespace rk {

// What turns one roster into another.
template <class T>
struct RosterEdit {
  std::vector<Shared<T>> put;
  std::vector<decltype(T::id)> drop;
  RK_FIELDS(RosterEdit, put, drop)

  bool empty() const { return put.empty() && drop.empty(); }
};

// A set of things that each have an `id`.
template <class T>
struct Roster {
  using Key = decltype(T::id);

  std::vector<Shared<T>> items;  // sorted by id
  RK_FIELDS(Roster, items)

  auto begin() const { return items.begin(); }
  auto end() const { return items.end(); }
  std::size_t size() const { return items.size(); }

  const T* find(const Key& id) const {
    const auto [place, is_there] = place_of(items, id);
    return is_there ? &**place : nullptr;
  }

  // For an item that must be there. A copy of the result outlives changes to the roster.
  const Shared<T>& at(const Key& id) const {
    const auto [place, is_there] = place_of(items, id);
    if (!is_there) throw std::out_of_range("nothing has the id " + id.text);
    return *place;
  }

  // Returns a private copy to change in place, or nullptr.
  T* edit(const Key& id) {
    const auto [place, is_there] = place_of(items, id);
    return is_there ? &place->edit() : nullptr;
  }

  void put(Shared<T> item) {
    const auto [place, is_there] = place_of(items, item->id);
    if (is_there) {
      *place = std::move(item);
    } else {
      items.insert(place, std::move(item));
    }
  }

  void drop(const Key& id) {
    const auto [place, is_there] = place_of(items, id);
    if (is_there) items.erase(place);
  }

  void apply(const RosterEdit<T>& change) {
    for (const auto& id : change.drop) drop(id);
    for (const auto& item : change.put) put(item);
  }

  // Walks both rosters once, and looks inside only the items that they don't share.
  RosterEdit<T> edit_toward(const Roster& goal) const {
    RosterEdit<T> change;
    auto mine = begin();
    for (const auto& wanted : goal) {
      while (mine != end() && !mine->is(wanted) && (*mine)->id < wanted->id) {
        change.drop.push_back((*mine++)->id);
      }
      const bool shared = mine != end() && mine->is(wanted);
      if (!shared) change.put.push_back(wanted);
      if (shared || (mine != end() && (*mine)->id == wanted->id)) ++mine;
    }
    for (; mine != end(); ++mine) change.drop.push_back((*mine)->id);
    return change;
  }

 private:
  // Where it is or would go, and whether it is there. Rules look up so much that it pays to stop
  // at a match, as the standard searches don't.
  static auto place_of(auto& sorted, const Key& id) {
    auto first = sorted.begin();
    for (auto last = sorted.end(); first != last;) {
      const auto middle = first + (last - first) / 2;
      const auto order = (*middle)->id <=> id;
      if (std::is_eq(order)) return std::pair(middle, true);
      if (std::is_lt(order)) {
        first = middle + 1;
      } else {
        last = middle;
      }
    }
    return std::pair(first, false);
  }
};

// A roster that is shared as a whole, so that its length slows no command. Absent while empty.
template <class T>
using RareRoster = std::optional<Shared<Roster<T>>>;

template <class T>
const Roster<T>& contents_of(const RareRoster<T>& roster) {
  static const Roster<T> none;
  return roster ? **roster : none;
}

template <class T>
void change(RareRoster<T>& roster, const RosterEdit<T>& edit) {
  auto changed = contents_of(roster);
  changed.apply(edit);
  roster.reset();
  if (changed.size() > 0) roster = std::move(changed);
}

}  // namespace rk
