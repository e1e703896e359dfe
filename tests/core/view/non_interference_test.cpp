#include <gtest/gtest.h>

#include "core/vocabulary/look_up.hpp"
#include "protocol/stored/seed_data.hpp"
#include "support/worlds.hpp"

namespace rk::test {
namespace {

constexpr int pairs_of_worlds = 40;
constexpr int moves_per_world = 250;

// Turns a move into one for a world with its own secrets: its foes' hit points have another scale,
// and their armor and notes differ. Scales are multiples of 4, so halving keeps the bands equal.
struct WithSecrets {
  int scale = 1;
  bool on_foe = false;
  std::string offered;  // by the prompt that the move answers
  bool by_cleric = false;

  void operator()(AddCombatant& add) const {
    if (add.side.value_or(Side::foe) != Side::foe) return;
    if (add.creature_id) add.creature_id = without_regeneration(*add.creature_id);
    add.max_hp = add.max_hp.value_or(12) * scale;
    add.ac = 100 + scale;
  }
  void operator()(SaveEncounter& save) const {
    save.name += std::to_string(scale);
    save.notes = std::to_string(scale);
    save.was.reset();
    for (auto& group : save.groups) {
      group.max_hp = group.max_hp.value_or(12) * scale;
      group.ac = 100 + scale;
      if (group.creature_id) group.creature_id = without_regeneration(*group.creature_id);
    }
  }
  void operator()(SetMaxHp& set) const {
    if (set.value.given) set.value.given = scaled(*set.value.given);
  }
  void operator()(SetAc& set) const {
    if (set.value.given && on_foe) set.value.given = *set.value.given + 100 * scale / 4;
  }
  void operator()(DealDamage& deal) const {
    for (auto& part : deal.damage) part.amount = scaled(part.amount);
  }
  void operator()(ForceSave& save) const {
    if (save.effect) drop_unscaled_damage(*save.effect);
    if (on_foe) save.damage = DamageParts{{scaled(3), DamageType::fire}};
  }
  // A concentration DC follows the damage, so the DM rules on these.
  void operator()(AnswerPrompt& answer) const {
    if (on_foe) answer.success = answer.success.value_or(false);
    if (offered != "Shield" && offered != "Counterspell" && offered != "Uncanny Dodge")
      answer.damage = DamageParts{{0}};
  }
  // What the DM discloses is no secret, so foes' figures stay masked.
  void operator()(SetTableDisclosure& set) const {
    if (set.side == Side::foe) mask(set);
  }
  void operator()(SetDisclosure& set) const {
    if (on_foe) mask(set);
  }
  void operator()(AssignSeat& assign) const {
    if (on_foe) assign.seat_id = {};
  }
  // Players may know hit from miss, so every foe is as hard to hit. Dice can't be scaled, so those
  // that could hurt or heal a foe are typed in, or left out.
  void operator()(UseAction& use) const {
    use.with.reset();
    // Disciple of Life adds to what is typed, and that can't be scaled either.
    if (use.action == "Cure Wounds" && by_cleric) use.action = "Bless";
    if (use.action == "Cure Wounds") use.amount = 0;
    const std::vector<std::string> harmless{"Bless",           "Hold Person",        "Shield",
                                            "Counterspell",    "Hunter's Mark",      "Haste",
                                            "Mirror Image",    "Dispel Magic",       "Cure Wounds",
                                            "Mage Armor",      "Invisibility",       "Rage",
                                            "Reckless Attack", "Bardic Inspiration", "Action Surge",
                                            "Patient Defense", "Aura of Protection"};
    const std::vector<std::string> typed{"Fire Bolt",      "Magic Missile",    "Fireball",
                                         "Hellish Rebuke", "Spiritual Weapon", "Divine Smite"};
    const bool is_spell =
        find_bundled_spell(bundled_rules(), use.action, Edition::of_2024) != nullptr;
    if (is_spell && !is_among(harmless, use.action) && !is_among(typed, use.action))
      use.action = "Hold Person";
    if (!is_among(harmless, use.action)) use.damage = DamageParts{{0}};
  }
  void operator()(Volley& volley) const { volley.action = "Help"; }
  void operator()(AddEffect& add) const { drop_unscaled_damage(add.effect); }
  void operator()(CreateZone& zone) const { zone.triggers.clear(); }
  void operator()(SetSide& set) const {
    set.side = on_foe ? Side::foe : set.side == Side::foe ? Side::ally : set.side;
  }
  void operator()(SetCurrentHp& set) const { set.value = scaled(set.value); }
  void operator()(SetTempHp& set) const { set.value = scaled(set.value); }
  void operator()(ApplyDamage& damage) const { damage.amount = scaled(damage.amount); }
  void operator()(ApplyHealing& healing) const { healing.amount = scaled(healing.amount); }
  void operator()(AmendDamage& amend) const { amend.amount = scaled(amend.amount); }
  void operator()(AmendHealing& amend) const { amend.amount = scaled(amend.amount); }
  void operator()(SetNotes& notes) const {
    notes.text += std::to_string(scale);
    notes.was.reset();
  }
  void operator()(auto& /*holds_no_secret*/) const {}

  static void drop_unscaled_damage(EffectTerms& effect) {
    if (!effect.rules) return;
    effect.rules->triggers.clear();
    std::erase_if(effect.rules->modifiers,
                  [](const Modifier& each) { return each.kind == ModifierKind::shared_damage; });
  }

  static CreatureId without_regeneration(const CreatureId& id) {
    return id.text == "srd52-troll" ? CreatureId{"srd52-ogre"} : id;
  }

  static void mask(auto& set) {
    if (set.hp == HpDisclosure::exact) set.hp = HpDisclosure::band;
    set.ac = false;
  }

  int scaled(int amount) const { return on_foe ? amount * scale : amount; }
};

// Whether the command harms foes. Damage to many is first cut down to one side.
bool aims_at_foes(const World& world, Command& command) {
  const auto is_foe = [&](const CombatantId* id) {
    return world.find(id) && world.find(id)->side == Side::foe;
  };
  const auto keep_to_one_side = [&](auto* amend) {
    if (amend && amend->to_id && is_foe(&*amend->to_id) != is_foe(&amend->combatant_id))
      amend->to_id.reset();
  };
  keep_to_one_side(std::get_if<AmendDamage>(&command));
  keep_to_one_side(std::get_if<AmendHealing>(&command));
  auto* deal = std::get_if<DealDamage>(&command);
  auto* save = std::get_if<ForceSave>(&command);
  if (!deal && !save) return is_foe(target_of(command));
  auto& ids = deal ? deal->combatant_ids : save->combatant_ids;
  const bool on_foes = !ids.empty() && is_foe(ids.data());
  std::erase_if(ids, [&](const CombatantId& id) { return is_foe(&id) != on_foes; });
  return on_foes;
}

std::string offer_answered_by(const World& world, const Command& command) {
  const auto* answer = std::get_if<AnswerPrompt>(&command);
  const auto* owner = answer ? world.find(&answer->combatant_id) : nullptr;
  if (!owner) return "";
  const auto offer = std::ranges::find(owner->prompts, answer->prompt_id, &Prompt::id);
  return offer == owner->prompts.end() ? "" : offer->label;
}

bool is_a_clerics(const World& world, const Command& command) {
  const auto* id = target_of(command);
  const auto* record = id ? world.table.state.game.characters.find(*id) : nullptr;
  return record && record->character->class_ == "cleric";
}

TEST(NonInterference, HistoriesThatDifferOnlyInSecretsSendPlayersTheSameBytes) {
  Coverage coverage;
  for (const auto seed : seeds(pairs_of_worlds)) {
    RandomMoves moves(seed);
    World one;
    World other;
    for (int step = 0; step < moves_per_world; ++step) {
      SCOPED_TRACE(fmt::format("ROUNDKEEPER_SEED={}, step {}", seed, step));
      auto [command, actor] = moves.next(one);
      const bool on_foe = aims_at_foes(one, command);
      one.dice.otherwise = other.dice.otherwise = moves.roll(20);
      for (const auto& [world, scale] : {std::pair(&one, 4), std::pair(&other, 28)}) {
        auto own = command;
        std::visit(WithSecrets{scale, on_foe, offer_answered_by(*world, command),
                               is_a_clerics(*world, command)},
                   own);
        if (world->play(own, actor, fmt::format("{}-", step))) coverage.note(own);
      }
      ASSERT_NO_FATAL_FAILURE(expect_players_cannot_tell(one, other));
    }
  }
  coverage.expect_every_command();
}

}  // namespace
}  // namespace rk::test
