#include "core/vocabulary/name_match.hpp"
#include "files/characters/foreign/adoption.hpp"
#include "files/text/pattern.hpp"

namespace rk::foreign {
namespace {

// The rule books name some spells after their authors, whom the open rules leave out.
const Spell* bundled_spell(const Adoption& adoption, const ForeignSpell& theirs) {
  static const importers::Pattern authored(
      "^(?:bigby|drawmij|evard|leomund|melf|mordenkainen|nystul|otiluke|otto|rary|tasha|tenser)"
      "\\S*s (.+)$");
  std::vector<std::string> names{theirs.name, theirs.id,
                                 theirs.name.substr(0, theirs.name.find(" ("))};
  if (const auto match = authored.find(theirs.name)) {
    for (const std::string start : {"", "Arcane ", "Arcanist's "}) {
      names.push_back(start + std::string((*match)[1]));
    }
  }
  for (const auto& name : names) {
    const auto* spell = find_bundled_spell(adoption.rules, name, adoption.theirs.edition);
    if (spell) return &**spell;
  }
  return nullptr;
}

// Foundry leaves the mark for "prepared" unset on many who cast all that they know.
bool casts_all_it_knows(const Adoption& adoption) {
  return adoption.theirs.edition == Edition::of_2014 &&
         std::ranges::all_of(*adoption.character.classes, [&](const ClassLevels& each) {
           const auto* traits = find_entry(adoption.tables().traits.classes, each.class_);
           return traits && traits->spells_add_modifier != true;
         });
}

class SpellAdopter {
 public:
  explicit SpellAdopter(Adoption& adoption)
      : adoption_(adoption),
        kit_(adoption.kit()),
        casts_all_(casts_all_it_knows(adoption)),
        // Other classes prepare from their whole list, which isn't worth storing.
        has_spellbook_(kit_.casting_by_class.contains("wizard")) {}

  void adopt_all() {
    for (const auto& spell : adoption_.theirs.spells) adopt(spell);
    std::erase_if(unprepared_, [&](const Name& name) { return is_among(prepared_, name); });
    if (!prepared_.empty()) adoption_.character.spells = prepared_;
    if (!unprepared_.empty()) adoption_.character.unprepared_spells = unprepared_;
  }

 private:
  void adopt(const ForeignSpell& theirs) {
    auto readiness = theirs.readiness;
    if (readiness == Readiness::unprepared && casts_all_) readiness = Readiness::prepared;
    if (readiness == Readiness::unprepared && !has_spellbook_) return;
    const auto* spell = bundled_spell(adoption_, theirs);
    if (!spell) return adopt_unknown(theirs.name, readiness);
    if (readiness == Readiness::at_will && spell->level == 0) readiness = Readiness::prepared;
    if (readiness == Readiness::prepared) {
      list(prepared_, spell->name);
    } else if (readiness == Readiness::unprepared || readiness == Readiness::ritual_only) {
      list_spare(unprepared_, spell->name);
    } else {
      grant(theirs, spell->name);
    }
  }

  void adopt_unknown(const Name& name, Readiness readiness) {
    if (readiness == Readiness::unprepared) {
      return adoption_.notes.add("Unprepared and not bundled, so left out", name);
    }
    if (!list_spare(adoption_.build.other_spells, name)) return;
    adoption_.notes.add("Not bundled, so it can be cast once the DM adds it to the table", name);
  }

  bool list(SpellNames& names, const Name& name) {
    const bool has_room = add_once(names, name);
    if (!has_room) adoption_.notes.add(heading::no_room, name);
    return has_room;
  }

  bool list_spare(SpellNames& names, const Name& name) {
    if (adoption_.shedding < Shedding::spare_spells) return list(names, name);
    adoption_.notes.add(heading::no_room, name);
    return false;
  }

  bool is_free_by_rules(const Name& name) const {
    return std::ranges::any_of(kit_.spells, [&](const GrantedSpell& granted) {
      const bool is_free = granted.spell.uses_per_day || granted.spell.at_will == true;
      return is_free && spell_key(granted.spell.name) == spell_key(name);
    });
  }

  void grant(const ForeignSpell& theirs, const Name& name) {
    if (!granted_.insert(name).second) return;
    GivenSpell given{.name = name};
    if (theirs.uses) {
      given.uses_per_day = std::clamp(theirs.uses->max, 1, limits::creature_uses);
      adoption_.mark_spent(name, theirs.uses->depletion.spent_of(*given.uses_per_day));
    } else {
      given.at_will = true;
    }
    if (is_free_by_rules(name)) return;
    if (theirs.uses && theirs.uses->refill != Refill::long_rest) {
      adoption_.notes.add(heading::odd_refill, name);
    }
    const auto giver = theirs.giver.value_or(name);
    auto& traits = adoption_.build.traits;
    const auto owner = std::ranges::find(traits, giver, &Trait::name);
    if (owner == traits.end() || !add_if_room(owner->spells, given)) {
      return adoption_.add_trait({.name = giver, .ability = theirs.ability, .spells = {given}});
    }
    if (!owner->ability) owner->ability = theirs.ability;
    if (owner->uses && !theirs.uses) {
      adoption_.notes.add("Its spells don't spend its charges, so mark those by hand", giver);
    }
  }

  Adoption& adoption_;
  Kit kit_;
  bool casts_all_;
  bool has_spellbook_;
  SpellNames prepared_;
  SpellNames unprepared_;
  std::set<std::string> granted_;
};

}  // namespace

void adopt_spells(Adoption& adoption) { SpellAdopter(adoption).adopt_all(); }

}  // namespace rk::foreign
