#pragma once

#include <fmt/format.h>

#include "core/types/bounded.hpp"
#include "core/types/rejection.hpp"
#include "core/vocabulary/look_up.hpp"
#include "core/vocabulary/name_match.hpp"

// From names as people type them to the ids of a table's entries.
namespace rk {

template <class Entry>
Result<const Entry*> standardise(Name& typed, const std::vector<Entry>& table,
                                 std::string_view field) {
  if (const auto* entry = find_entry(table, typed)) return entry;
  const Spelling wanted(typed);
  std::vector<std::string_view> ids;
  for (const auto& entry : table) {
    ids.push_back(entry.id);
    if (Spelling(entry.id) != wanted && Spelling(entry.name) != wanted) continue;
    typed = entry.id;
    return &entry;
  }
  return invalid(std::string(field), "can't be \"{}\". It must be one of: {}",
                 std::string_view(typed), fmt::join(ids, ", "));
}

// A name given twice counts once.
template <class Entry>
Result<void> standardise_each(std::vector<Name>& names, const std::vector<Entry>& table,
                              std::string_view field) {
  std::vector<Name> distinct;
  for (std::size_t index = 0; index < names.size(); ++index) {
    const auto entry = standardise(names[index], table, fmt::format("{}[{}]", field, index));
    if (!entry) return entry.error();
    if (!is_among(distinct, names[index])) distinct.push_back(names[index]);
  }
  names = std::move(distinct);
  return {};
}

}  // namespace rk
