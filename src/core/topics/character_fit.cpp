#include "core/topics/character_fit.hpp"

#include "core/actions/spell_check.hpp"
#include "core/actions/spell_figures.hpp"
#include "core/topics/draft.hpp"
#include "core/vocabulary/look_up.hpp"
#include "core/vocabulary/name_match.hpp"
#include "core/vocabulary/probing.hpp"

namespace rk {
namespace {

int xp_to_reach(const Rulebook& rules, Character character) {
  if (character.level == 1) return 0;
  character.level = character.level - 1;
  return sheet_of(rules, character).xp_for_next_level.value_or(0);
}

// In the spells' own spelling. One that it has already stays, though the DM may have deleted it.
Decision check_spells(const Draft& draft, std::optional<SpellNames>& names,
                      const std::string& field, Edition edition, const Character* was) {
  if (!names) return {};
  const auto had = [&](const Name& name) {
    return was && ((was->spells && is_among(*was->spells, name)) ||
                   (was->unprepared_spells && is_among(*was->unprepared_spells, name)));
  };
  SpellNames tidy;
  for (int index = 0; const auto& name : *names) {
    const auto* spell = find_spell(draft.rules(), draft.game(), name, edition);
    const bool is_known = spell && (draft.actor().is_dm() || (*spell)->is_secret != true);
    if (!is_known && !had(name))
      return invalid(fmt::format("character.{}[{}]", field, index),
                     "is no spell that this table knows: {}", name.c_str());
    const auto& spelled = is_known ? (*spell)->name : name;
    if (!is_among(tidy, spelled)) tidy.push_back(spelled);
    ++index;
  }
  names = std::move(tidy);
  return {};
}

// A player's own rules mustn't be a way to the DM's library, or to a foe's figures.
Decision check_own_trait(const Draft& draft, const Trait& trait) {
  const auto brings_creatures = [](const SpellForm& form) { return form.creatures.has_value(); };
  for (int index = 0; const auto& power : trait.powers) {
    const auto path = fmt::format("powers[{}]", index++);
    if (const auto sound = check_power(power); !sound) return sound.error().within(path);
    if (!draft.actor().is_dm() && std::ranges::any_of(power.rules->forms, brings_creatures))
      return reject(Code::forbidden, "Only the DM can write a power that brings creatures")
          .about(path);
  }
  if (draft.actor().is_dm() || !probes_others(trait)) return {};
  return reject(Code::forbidden, "Only the DM can write a rule that depends on another creature");
}

Decision check_own_traits(const Draft& draft, const Character& character, const Character* was) {
  for (int index = 0; const auto& trait : character.its_build().traits) {
    const auto path = fmt::format("character.build.traits[{}]", index++);
    if (was && is_among(was->its_build().traits, trait)) continue;
    if (const auto sound = check_own_trait(draft, trait); !sound) return sound.error().within(path);
  }
  return {};
}

// An edit of `class` or `level` alone is one of the starting class.
void fit_classes_to(Character& edited, const Character& old) {
  if (!edited.classes || edited.classes != old.classes || edited.classes->empty()) return;
  auto& first = edited.classes->front();
  const int level = first.level + edited.level - old.level;
  if (level >= 1 && is_same_name(edited.class_, first.class_)) {
    first.level = level;
  } else {
    edited.classes->clear();
  }
}

template <class Item, std::size_t Most>
Result<void> keep_own(List<Item, Most>& imported, const List<Item, Most>& old, const char* field) {
  for (const auto& item : old) {
    if (item.is_imported.value_or(false) || is_among(imported, item)) continue;
    if constexpr (requires { item.name; })
      std::erase_if(imported, [&](const Item& each) {
        return each.is_imported.value_or(false) && is_same_name(each.name, item.name);
      });
    imported.push_back(item);
  }
  if (imported.size() <= Most) return {};
  return invalid(field, "would be more than {} with those added at the table", Most);
}

}  // namespace

Result<Character> fit_for_table(Draft& draft, const Character& given, const Character* was) {
  const auto ruleset = draft.game().settings.ruleset;
  if (given.ruleset != ruleset) {
    return reject(
               Code::conflict,
               "This table plays {}, and {} is a {} character. The DM can change the table's rules",
               name_of(ruleset), given.name.c_str(), name_of(given.ruleset))
        .about("character.ruleset");
  }
  auto valid = validate(draft.rules(), given);
  if (!valid) return valid.error().within("character");
  if (const auto sound = check_own_traits(draft, *valid, was); !sound) return sound.error();
  const auto edition = valid->its_edition();
  if (const auto known = check_spells(draft, valid->spells, "spells", edition, was); !known)
    return known.error();
  if (const auto known =
          check_spells(draft, valid->unprepared_spells, "unpreparedSpells", edition, was);
      !known)
    return known.error();
  const int least = was && was->level == given.level ? 0 : xp_to_reach(draft.rules(), *valid);
  if (!given.xp) valid->xp = std::max(was ? was->xp.value_or(0).value : 0, least);
  return with_starting_hp(draft.rules(), *valid, draft.dice());
}

void keep_what_is_left_out(Character& edited, const Character& old) {
  if (edited.ruleset != old.ruleset) return;
  if (!edited.edition) edited.edition = old.edition;
  if (!edited.spells) edited.spells = old.spells;
  if (!edited.unprepared_spells) edited.unprepared_spells = old.unprepared_spells;
  if (!edited.other_fields) edited.other_fields = old.other_fields;
  if (!edited.build) edited.build = old.build;
  if (!edited.classes) edited.classes = old.classes;
  fit_classes_to(edited, old);
}

Result<void> keep_what_was_added_by_hand(Character& imported, const Character& old) {
  if (imported.ruleset != Ruleset::fifth_edition) return {};
  // What the file lacks, it no longer has.
  imported.edition = imported.its_edition();
  if (!imported.classes) imported.classes.emplace();
  if (!imported.spells) imported.spells.emplace();
  if (!imported.unprepared_spells) imported.unprepared_spells.emplace();
  // A sheet that is levelled by milestones states no XP.
  if (imported.xp == 0) imported.xp.reset();
  auto& build = imported.edit_build();
  const auto& own = old.its_build();
  if (auto kept = keep_own(build.arms, own.arms, "character.build.arms"); !kept) return kept;
  if (auto kept = keep_own(build.traits, own.traits, "character.build.traits"); !kept) return kept;
  return keep_own(build.adjustments, own.adjustments, "character.build.adjustments");
}

}  // namespace rk
