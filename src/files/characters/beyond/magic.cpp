#include "files/characters/beyond/source.hpp"

// Casting, slots and spells.
namespace rk::foreign::beyond {
namespace {

bool has_feature(Node entry, std::string_view name) {
  return std::ranges::any_of(entry["classFeatures"].items(), [&](Node each) {
    return text_in(each["definition"]["name"]) == name;
  });
}

// Every class has a table of slots, whether it casts or not.
std::optional<ClassCasting> casting_of(Node entry) {
  constexpr int rounds_up = 2;
  const auto base = entry["definition"];
  const auto caster = is_set(base["canCastSpells"]) ? base : entry["subclassDefinition"];
  const auto ability =
      ability_in(caster["spellCastingAbilityId"].or_else(base["spellCastingAbilityId"]));
  if (!is_set(caster["canCastSpells"]) || !ability) return std::nullopt;
  if (has_feature(entry, "Pact Magic") || text_in(base["name"]) == "Warlock") {
    return ClassCasting{*ability, CasterKind::pact};
  }
  const auto rules = base["spellRules"];
  const int divisor = figure_in(rules["multiClassSpellSlotDivisor"]).value_or(1);
  if (divisor < 2) return ClassCasting{*ability, CasterKind::full};
  if (divisor > 2) return ClassCasting{*ability, CasterKind::third};
  const bool is_early = figure_in(rules["multiClassSpellSlotRounding"]) == rounds_up;
  return ClassCasting{*ability, is_early ? CasterKind::half_rounded_up : CasterKind::half};
}

void read_own_slots(Node entry, ForeignSlots& slots) {
  const auto rows = entry["definition"]["spellRules"]["levelSpellSlots"].items();
  const auto* row = row_for_level(rows, figure_in(entry["level"]).value_or(0) + 1);
  if (!row) return;
  const auto counts = row->items();
  slots.max.fill(0);
  for (std::size_t at = 0; at < std::min(counts.size(), slots.max.size()); ++at) {
    slots.max.at(at) = figure_in(counts[at]);
  }
}

void read_casters(const Source& source, ForeignCharacter& character) {
  const auto entries = class_entries(source.data);
  std::vector<std::size_t> with_slots;
  for (std::size_t at = 0; at < entries.size(); ++at) {
    auto& each = character.classes.at(at);
    each.casting = casting_of(entries[at]);
    if (!each.casting) continue;
    const auto own = lowered(each.name) + "-";
    const int bonus = source.proficiency + source.modifier(each.casting->ability);
    each.spell_save_dc =
        8 + bonus + source.bonus("spell-save-dc") + source.bonus(own + "spell-save-dc");
    each.spell_attack = bonus + source.bonus("spell-attacks") + source.bonus(own + "spell-attacks");
    if (each.name != "Warlock") with_slots.push_back(at);
  }
  // With several, the site uses the same table as we do.
  if (with_slots.size() != 1) return;
  read_own_slots(entries[with_slots.front()], character.slots);
  character.slots.max_counts_pact_slots =
      character.classes[with_slots.front()].casting->kind == CasterKind::pact;
}

void read_spent_slots(Node data, ForeignSlots& slots) {
  for (const auto each : data["spellSlots"].items()) {
    const int level = figure_in(each["level"]).value_or(0);
    if (level < 1 || level > limits::spell_level) continue;
    slots.ordinary.at(static_cast<std::size_t>(level - 1)).spent = figure_in(each["used"]);
  }
  for (const auto each : data["pactMagic"].items()) {
    slots.pact.spent = std::max(slots.pact.spent, figure_in(each["used"]));
  }
}

void read_class_spells(Node data, ForeignCharacter& character) {
  std::set<std::string> preparing;
  for (const auto entry : data["classes"].items()) {
    if (entry["definition"]["spellPrepareType"]) preparing.insert(text_in(entry["id"]));
  }
  for (const auto list : data["classSpells"].items()) {
    const bool prepares = preparing.contains(text_in(list["characterClassId"]));
    for (const auto spell : list["spells"].items()) {
      const auto name = name_in(spell["definition"]["name"]);
      const bool is_ready = !prepares || is_set(spell["prepared"]) ||
                            is_set(spell["alwaysPrepared"]) ||
                            figure_in(spell["definition"]["level"]) == 0;
      if (!name) continue;
      character.spells.push_back(
          {.name = *name, .readiness = is_ready ? Readiness::prepared : Readiness::unprepared});
    }
  }
}

void read_granted_spell(Source& source, std::string_view group, Node entry,
                        ForeignCharacter& character) {
  const auto name = name_in(entry["definition"]["name"]);
  if (!name || !source.is_in_force(group, entry)) return;
  ForeignSpell spell{.name = *name,
                     .ability = ability_in(entry["spellCastingAbilityId"]),
                     .uses = uses_in(source, entry["limitedUse"], *name, character.notes)};
  if (const auto* giver = source.component_of(group, entry)) {
    spell.giver = giver->feature.trait.name;
  }
  if (spell.uses) {
    spell.readiness = Readiness::limited;
  } else if (is_set(entry["castOnlyAsRitual"]) ||
             has_words(text_in(entry["restriction"]), "ritual")) {
    spell.readiness = Readiness::ritual_only;
  } else if (!is_set(entry["usesSpellSlot"])) {
    spell.readiness = Readiness::at_will;
  }
  character.spells.push_back(std::move(spell));
}

}  // namespace

void read_magic(Source& source, ForeignCharacter& character) {
  character.may_lack_given_spells = true;
  read_casters(source, character);
  read_spent_slots(source.data, character.slots);
  read_class_spells(source.data, character);
  for (const auto* group : {"race", "class", "background", "feat", "item"}) {
    for (const auto entry : source.data["spells"][group].items()) {
      read_granted_spell(source, group, entry, character);
    }
  }
}

}  // namespace rk::foreign::beyond
