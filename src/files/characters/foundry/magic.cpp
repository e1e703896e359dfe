#include "files/characters/foundry/actor.hpp"

// Casting, slots and spells.
namespace rk::foreign::foundry {
namespace {

std::optional<ClassCasting> casting_of(const Actor& actor, const Item& item, Edition edition) {
  const auto progression = item.text("system.spellcasting.progression");
  auto kind = enum_named<CasterKind>(progression);
  if (progression == "artificer" || (kind == CasterKind::half && edition == Edition::of_2024)) {
    kind = CasterKind::half_rounded_up;
  }
  auto ability = ability_named(item.text("system.spellcasting.ability"));
  if (!ability) ability = ability_named(actor.text("system.attributes.spellcasting"));
  if (!kind || !ability) return std::nullopt;
  return ClassCasting{*ability, *kind};
}

void read_casters(const Actor& actor, ForeignCharacter& character) {
  const auto classes = class_items(actor);
  for (std::size_t at = 0; at < classes.size(); ++at) {
    auto& each = character.classes.at(at);
    const auto* subclass = actor.subclass_of(*classes[at]);
    if (subclass) each.casting = casting_of(actor, *subclass, character.edition);
    if (!each.casting) each.casting = casting_of(actor, *classes[at], character.edition);
    if (!each.casting) continue;
    const int bonus = actor.proficiency + actor.modifier(each.casting->ability);
    each.spell_save_dc = 8 + bonus + actor.number_at("system.bonuses.spell.dc");
    // Foundry's sheet shows what melee and ranged spell attacks share.
    each.spell_attack = bonus + std::min(actor.number_at("system.bonuses.msak.attack"),
                                         actor.number_at("system.bonuses.rsak.attack"));
  }
}

void read_slots(const Actor& actor, ForeignCharacter& character) {
  auto& slots = character.slots;
  for (std::size_t at = 0; at < slots.max.size(); ++at) {
    const auto stored = actor.node(fmt::format("system.spells.spell{}", at + 1));
    slots.max.at(at) = figure_in(stored["override"]);
    slots.ordinary.at(at).left = figure_in(stored["value"]);
  }
  slots.pact.left = figure_in(actor.node("system.spells.pact.value"));
  if (figure_in(actor.node("system.spells.pact.override"))) {
    character.notes.add(heading::unread, "a number of pact slots that was set by hand");
  }
}

// One that takes slots and has free uses too is listed twice.
void read_spell(const Actor& actor, const Item& item, ForeignCharacter& character) {
  const auto system = item.node("system");
  const auto method = text_in(system["method"].or_else(system["preparation"]["mode"]));
  const auto prepared = system["prepared"].or_else(system["preparation"]["prepared"]);
  ForeignSpell spell{.name = item.name,
                     .id = item.identifier(),
                     .ability = ability_named(item.text("system.ability"))};

  // "cachedFor" is ".Item.<id>.Activity.<id>", on a spell that an item or a feature casts.
  const auto cached_for = item.text("flags.dnd5e.cachedFor");
  const auto path = importers::parts_of(cached_for, ".");
  const auto* giver = path.size() == 4 ? actor.find_item(std::string(path[1])) : nullptr;
  if (giver && !giver->is_in_use()) return;
  if (giver) spell.giver = giver->name;
  const auto uses = giver ? giver->node("system.activities")[path[3]]["uses"] : system["uses"];
  if (const auto free_uses = uses_in(actor, uses, item.name, character.notes)) {
    auto limited = spell;
    limited.uses = free_uses;
    limited.readiness = Readiness::limited;
    character.spells.push_back(std::move(limited));
    if (giver || is_one_of(method, {"innate", "atwill"})) return;
  }
  if (giver || is_one_of(method, {"innate", "atwill"})) {
    spell.readiness = Readiness::at_will;
  } else if (method == "ritual") {
    spell.readiness = Readiness::ritual_only;
  } else if (is_one_of(method, {"prepared", "spell"}) && figure_in(system["level"]) != 0 &&
             is_one_of(text_in(prepared), {"", "0", "false"})) {
    spell.readiness = Readiness::unprepared;
  }
  character.spells.push_back(std::move(spell));
}

}  // namespace

void read_magic(const Actor& actor, ForeignCharacter& character) {
  read_casters(actor, character);
  read_slots(actor, character);
  for (const auto* item : actor.items_of("spell")) read_spell(actor, *item, character);
}

}  // namespace rk::foreign::foundry
