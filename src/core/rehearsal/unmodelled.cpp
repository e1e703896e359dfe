#include "core/rehearsal/unmodelled.hpp"

#include <set>

#include "core/actions/known_spells.hpp"
#include "core/actions/situations.hpp"
#include "core/table/party.hpp"

namespace rk::rehearsal {
namespace {

std::set<std::string> names_played(const Rulebook& rules, const Game& game, const Playbook& book) {
  std::set<std::string> names;
  for (const auto* tactics : {&book.attacks, &book.heals, &book.surges}) {
    for (const auto& tactic : *tactics) {
      names.insert(tactic.use.action);
      if (tactic.use.with) names.insert(tactic.use.with->begin(), tactic.use.with->end());
      for (const auto& part : attacks_in(rules, game, *book.specimen, tactic.feature))
        names.insert(part.name);
    }
  }
  for (const auto& boost : book.boosts) names.insert(boost.tactic.use.action);
  return names;
}

// The rules play these by themselves, or offer them.
bool needs_no_choosing(const Feature& feature, const Creature& creature) {
  const auto& rules = feature.rules();
  const bool is_a_counter =
      creature.legendary_resistance && feature.name.starts_with(legendary_resistance_counter);
  return is_a_counter || rules.casts || rules.parry || !rules.reflexes.empty() ||
         (feature.kind == FeatureKind::trait && !rules.modifiers.empty());
}

}  // namespace

std::vector<Unmodelled> unmodelled_of(const Rulebook& rules, const Game& game,
                                      const Playbook& book) {
  const auto& owner = *book.specimen;
  const auto* creature = game.creature_of(owner);
  const auto* kit = own_kit_of(rules, game, owner.id);
  const auto& name = creature && !kit ? creature->name : owner.name;
  if (!creature && !kit) return {{name, "Any attack, since it has no stat block or sheet"}};

  const auto played = names_played(rules, game, book);
  std::vector<Unmodelled> all;
  const auto note = [&](const std::string& feature, bool is_played, bool has_manual_part) {
    if ((is_played && !has_manual_part) ||
        std::ranges::count(all, feature, &Unmodelled::feature) > 0)
      return;
    all.push_back({name, feature, is_played ? std::optional(true) : std::nullopt});
  };
  for (const auto& feature : creature ? creature->features : std::vector<Feature>()) {
    note(feature.name, played.contains(feature.name) || needs_no_choosing(feature, *creature),
         feature.automation ? feature.rules().manual.has_value() : feature.text.has_value());
  }
  for (const auto& known : spells_of(rules, game, owner)) {
    const auto& spell = *known.spell;
    const bool is_offered = spell.trigger && spell.trigger != SpellTrigger::before_attack;
    note(spell.name, is_offered || played.contains(spell.name), spell.is_manual == true);
  }
  if (!kit || !kit->sheet.fifth_edition) return all;
  for (const auto& trait : (*kit->sheet.fifth_edition)->traits)
    note(trait.name, trait.is_manual != true, false);
  return all;
}

}  // namespace rk::rehearsal
