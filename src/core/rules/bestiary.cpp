#include "core/rules/bestiary.hpp"

#include <algorithm>
#include <tuple>

#include "core/rules/fifth_edition.hpp"
#include "core/rules/name_match.hpp"

namespace rk {

Bestiary::Bestiary(std::vector<Creature> creatures) {
  std::ranges::sort(creatures, {}, &Creature::id);
  for (auto& creature : creatures) {
    creature.initiative = fifth_edition::initiative_modifier(creature);
    auto& modifiers = creature.modifiers.emplace();
    for (const auto ability : all_abilities) {
      modifiers[ability] = fifth_edition::ability_modifier(creature.abilities[ability]);
    }
    auto words = search_words(creature.name);
    entries_.push_back({std::move(creature), std::move(words)});
  }
}

const Shared<Creature>* Bestiary::find(const CreatureId& id) const {
  const auto place = std::ranges::partition_point(
      entries_, [&](const Entry& entry) { return entry.creature->id < id; });
  return place != entries_.end() && place->creature->id == id ? &place->creature : nullptr;
}

std::vector<Shared<Creature>> Bestiary::search(std::string_view query, std::size_t most) const {
  const auto typed = search_words(query);
  std::vector<std::tuple<NameMatch, std::size_t, const Entry*>> ranked;
  for (const auto& entry : entries_) {
    const auto match = match_name(typed, entry.words);
    const std::size_t length = typed.empty() ? 0 : entry.words.size();
    if (match != NameMatch::none) ranked.emplace_back(match, length, &entry);
  }
  std::ranges::sort(ranked);

  std::vector<Shared<Creature>> found;
  for (const auto& [match, length, entry] : ranked) {
    const bool needless_guess = match == NameMatch::misspelled && std::get<0>(ranked[0]) != match;
    if (found.size() == most || needless_guess) break;
    found.push_back(entry->creature);
  }
  return found;
}

}  // namespace rk
