#include "files/characters/foreign/adoption.hpp"
#include "files/characters/foreign/like_names.hpp"
#include "files/text/pattern.hpp"

// Features, feats and items: what our rules give is left to them, and the rest becomes own traits.
namespace rk::foreign {
namespace {

// Programs list these among the features, and a sheet shows them elsewhere.
bool is_bookkeeping(std::string_view name) {
  static const importers::Pattern headings(
      "^(hit points|(bonus )?proficienc(y|ies)|equipment|size|speed|age|alignment|languages?|"
      "creature type|feat|skills|spellcasting|pact magic|weapon mastery|fighting style( feat)?|"
      "core .* traits|.* subclass|.*ability score.*)$");
  return headings.is_in(name);
}

bool has_effect(const Trait& trait) {
  return !trait.figures.empty() || !trait.modifiers.empty() || !trait.powers.empty() || trait.uses;
}

LikeNames lines_of(const Kit& kit) {
  LikeNames names;
  for (const auto& line : (*kit.sheet.fifth_edition)->traits) names.add(line.name, line.name);
  for (const auto& owned : kit.powers) names.add(owned.power.rules->name, owned.power.rules->name);
  return names;
}

void add_counter_owners(LikeNames& names, const std::vector<Trait>& traits, const Kit& kit) {
  const auto& counters = (*kit.sheet.fifth_edition)->counters;
  for (const auto& trait : traits) {
    if (!trait.uses || !trait.uses->name) continue;
    const std::string& counter = *trait.uses->name;
    if (std::ranges::count(counters, counter, &Counter::name) > 0) names.add(trait.name, counter);
  }
}

// A counter also goes by the name of the trait that gives it.
LikeNames counters_of(const Kit& kit, const TraitTables& tables) {
  LikeNames names;
  for (const auto& counter : (*kit.sheet.fifth_edition)->counters) {
    names.add(counter.name, counter.name);
  }
  for (const auto& each : tables.classes) add_counter_owners(names, each.traits, kit);
  for (const auto& each : tables.species) add_counter_owners(names, each.traits, kit);
  return names;
}

// Returns the features that became picks which the rules know.
std::set<const ForeignFeature*> adopt_known_picks(Adoption& adoption) {
  LikeNames options;
  std::map<std::string, Name> groups;
  for (const auto& option : adoption.tables().traits.options) {
    const std::string& name = option.traits.front().name;
    options.add(name, name);
    for (const auto& alias : option.also_called) options.add(alias, name);
    groups.emplace(name, option.groups.front());
  }
  const auto given = lines_of(adoption.kit());
  std::set<const ForeignFeature*> picked;
  for (const auto& feature : adoption.theirs.features) {
    if (feature.giver == Giver::item || feature.giver == Giver::species) continue;
    const auto& whole = feature.trait.name;
    const auto* name = options.find(whole);
    // "Hunter's Prey (Colossus Slayer)"
    if (!name) name = options.find(whole.substr(whole.find('(') + 1));
    // An increase is already in the scores.
    if (!name || is_bookkeeping(*name)) continue;
    if (given.find(*name) || add_once(adoption.build.picks, {groups.at(*name), *name})) {
      picked.insert(&feature);
    }
  }
  return picked;
}

class FeatureAdopter {
 public:
  explicit FeatureAdopter(Adoption& adoption)
      : adoption_(adoption), picked_(adopt_known_picks(adoption)) {
    const auto kit = adoption.kit();
    lines_ = lines_of(kit);
    counters_ = counters_of(kit, adoption.tables().traits);
    for (const auto& granted : kit.spells) {
      if (granted.spell.uses_per_day) free_spells_.add(granted.spell.name, granted.spell.name);
    }
  }

  void adopt_all() {
    for (const auto& feature : adoption_.theirs.features)
      claim_counter(feature, feature.trait.name);
    // "Lay on Hands: Healing Pool"
    for (const auto& feature : adoption_.theirs.features) {
      claim_counter(feature, feature.trait.name.substr(0, feature.trait.name.find(':')));
    }
    for (const auto& feature : adoption_.theirs.features) adopt(feature);
    for (auto& trait : own_) link_powers(trait);
    // If some must go, it is those that do nothing.
    std::ranges::stable_partition(own_, has_effect);
    for (auto& trait : own_) keep(std::move(trait));
  }

 private:
  void claim_counter(const ForeignFeature& feature, const std::string& name) {
    if (!feature.uses || feature.giver == Giver::item || counted_.contains(&feature)) return;
    const auto* counter = counters_.find(name);
    if (!counter || !claimed_.insert(*counter).second) return;
    counted_.insert(&feature);
    adoption_.stated.push_back({Figure::uses, *counter, feature.uses->max});
    adoption_.mark_spent(*counter, feature.uses->depletion.spent_of(feature.uses->max));
  }

  bool is_in_rules(const ForeignFeature& feature) const {
    if (feature.giver == Giver::item) return false;
    if (picked_.contains(&feature) || counted_.contains(&feature)) return true;
    if (lines_.find(feature.trait.name)) return true;
    if (feature.giver == Giver::species) return adoption_.is_species_known;
    if (feature.giver == Giver::subclass) {
      return adoption_.classes_with_known_subclass.contains(feature.class_name);
    }
    return feature.giver == Giver::base_class &&
           adoption_.known_classes.contains(feature.class_name);
  }

  bool needs_counter(const ForeignFeature& feature) const {
    if (!feature.uses || counted_.contains(&feature)) return false;
    const auto& name = feature.trait.name;
    return feature.giver == Giver::item || (!counters_.find(name) && !free_spells_.find(name));
  }

  Trait& own_trait(const Name& name) {
    const auto [place, is_new] = places_.emplace(feature_key(name), own_.size());
    if (is_new) own_.push_back({.name = name});
    return own_[place->second];
  }

  void give_counter(Trait& trait, const ForeignUses& uses) {
    if (trait.uses) return;
    const int max = std::clamp(uses.max, 1, limits::counter_uses);
    trait.uses = {
        .max = uses.is_proficiency_bonus ? Scaled{.adds_proficiency = true} : plain_amount(max),
        .refill = uses.refill};
    if (uses.short_rest_gives_one) trait.uses->short_rest_gives_one = true;
    adoption_.mark_spent(trait.name, uses.depletion.spent_of(max));
  }

  void adopt(const ForeignFeature& feature) {
    const auto& theirs = feature.trait;
    if (needs_counter(feature)) give_counter(own_trait(theirs.name), *feature.uses);
    if (is_in_rules(feature) || (is_bookkeeping(theirs.name) && !has_effect(theirs))) return;
    if (free_spells_.find(theirs.name)) return;
    if (feature.is_partly_read) adoption_.notes.add(heading::partly_read, theirs.name);
    if (feature.pick_group && add_once(adoption_.build.picks, {*feature.pick_group, theirs.name}) &&
        !has_effect(theirs)) {
      return adoption_.notes.add(heading::only_named, theirs.name);
    }
    auto& ours = own_trait(theirs.name);
    if (ours.figures.empty()) ours.figures = theirs.figures;
    if (ours.modifiers.empty()) ours.modifiers = theirs.modifiers;
    if (!ours.powers.empty()) return;
    ours.powers = theirs.powers;
    ours.ability = theirs.ability;
  }

  // A power whose counter isn't there would be free.
  void link_powers(Trait& trait) const {
    std::erase_if(trait.powers, [&](Power& power) {
      if (!power.spends) return false;
      if (const auto* counter = counters_.find(*power.spends)) {
        power.spends = *counter;
        return false;
      }
      const auto place = places_.find(feature_key(*power.spends));
      if (place == places_.end() || !own_[place->second].uses) return true;
      power.spends = own_[place->second].name;
      return false;
    });
  }

  void keep(Trait trait) {
    const bool is_bare = !has_effect(trait);
    if (is_bare && adoption_.shedding >= Shedding::bare_names) {
      return adoption_.notes.add(heading::no_room, trait.name);
    }
    if (is_bare) adoption_.notes.add(heading::only_named, trait.name);
    const auto& spells = adoption_.theirs.spells;
    if (is_bare && trait.name.ends_with(" Spells") && adoption_.theirs.may_lack_given_spells &&
        std::ranges::count(spells, trait.name, &ForeignSpell::giver) == 0) {
      adoption_.notes.add("The file doesn't list the spells that this gives, so add them",
                          trait.name);
    }
    if (trait.uses && trait.powers.empty()) {
      adoption_.notes.add("Its uses are counted, and what it does is up to the table", trait.name);
    }
    // Later steps add a few traits of their own.
    if (adoption_.build.traits.size() + limits::rule_parts >= limits::own_traits) {
      return adoption_.notes.add(heading::no_room, trait.name);
    }
    adoption_.add_trait(std::move(trait));
  }

  Adoption& adoption_;
  std::set<const ForeignFeature*> picked_;
  std::set<const ForeignFeature*> counted_;  // by a counter of the rules
  std::set<std::string> claimed_;
  LikeNames lines_;
  LikeNames counters_;
  LikeNames free_spells_;
  std::vector<Trait> own_;
  std::map<std::string, std::size_t> places_;
};

}  // namespace

void adopt_features(Adoption& adoption) { FeatureAdopter(adoption).adopt_all(); }

}  // namespace rk::foreign
