#include "core/rules/bestiary.hpp"

#include <algorithm>
#include <charconv>

#include "core/rules/fifth_edition.hpp"
#include "core/rules/name_match.hpp"

namespace rk {
namespace {

// Among equal matches the plainest comes first: "goblin" means the Goblin Warrior, not the Boss.
struct Rank {
  NameMatch match = NameMatch::none;
  std::size_t words = 0;
  bool is_special = false;
  int xp = 0;

  auto operator<=>(const Rank&) const = default;
};

bool has_words(const std::string& text, const std::string& wanted) {
  return wanted.empty() ||
         match_name(search_words(wanted), search_words(text)) <= NameMatch::word_starts;
}

bool passes(const CreatureFilter& filter, const Creature& creature) {
  const auto challenge = challenge_in_eighths(creature.cr);
  return challenge >= filter.min_cr_eighths &&
         (!filter.max_cr_eighths || challenge <= filter.max_cr_eighths) &&
         has_words(creature.type, filter.type) && has_words(creature.size, filter.size);
}

}  // namespace

std::optional<int> challenge_in_eighths(std::string_view rating) {
  constexpr int highest = 30;
  if (rating == "1/8" || rating == "0.125") return 1;
  if (rating == "1/4" || rating == "0.25") return 2;
  if (rating == "1/2" || rating == "0.5") return 4;
  int whole = 0;
  const auto [end, error] = std::from_chars(rating.begin(), rating.end(), whole);
  if (error != std::errc() || end != rating.end() || whole < 0 || whole > highest)
    return std::nullopt;
  return whole * 8;
}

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

std::vector<Shared<Creature>> Bestiary::search(std::string_view query, std::size_t most,
                                               const CreatureFilter& filter) const {
  const auto typed = search_words(query);
  std::vector<std::pair<Rank, const Entry*>> ranked;
  for (const auto& entry : entries_) {
    Rank rank{.match = match_name(typed, entry.words)};
    if (rank.match == NameMatch::none || !passes(filter, *entry.creature)) continue;
    if (!typed.empty()) {
      rank.words = entry.words.size();
      rank.is_special = !entry.creature->name.ends_with(" Warrior");
      rank.xp = entry.creature->xp;
    }
    ranked.emplace_back(rank, &entry);
  }
  std::ranges::sort(ranked);

  std::vector<Shared<Creature>> found;
  for (const auto& [rank, entry] : ranked) {
    const bool needless_guess =
        rank.match == NameMatch::misspelled && ranked.front().first.match != rank.match;
    if (found.size() == most || needless_guess) break;
    found.push_back(entry->creature);
  }
  return found;
}

}  // namespace rk
