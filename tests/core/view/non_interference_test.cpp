#include <gtest/gtest.h>

#include "support/random_play.hpp"

namespace rk::test {
namespace {

constexpr int pairs_of_worlds = 40;
constexpr int moves_per_world = 250;

template <class... C>
bool is_one_of(const Command& command) {
  return (std::holds_alternative<C>(command) || ...);
}

// A table, and every byte that its players and spectators were sent.
struct World : Play {
  void play(const Command& command, const Actor& actor, const std::string& id_prefix) {
    ids = {};
    ids.prefix = id_prefix;
    const auto result = send(command, actor);
    if (!actor.is_dm()) frames.push_back(result ? "ack" : result.error().message);
    for (const auto& viewer : viewers_of(table.state)) {
      if (!viewer.is_dm() && !update(viewer).empty()) frames.push_back(update(viewer));
    }
  }

  const Combatant* find(const CombatantId* id) const {
    return id ? table.state.game.combatants.find(*id) : nullptr;
  }

  std::vector<std::string> frames;
};

void expect_players_cannot_tell(World& one, World& other) {
  ASSERT_EQ(std::exchange(one.frames, {}), std::exchange(other.frames, {}));
  for (const auto& viewer : viewers_of(one.table.state)) {
    if (viewer.is_dm()) continue;
    ASSERT_TRUE(one.view(viewer) == other.view(viewer));
    ASSERT_EQ(one.log(viewer), other.log(viewer));
  }
}

// Turns a move into one for a world with its own secrets: its foes' hit points have another scale,
// and their armor and notes differ. Scales are multiples of 4, so halving keeps the bands equal.
struct WithSecrets {
  int scale = 1;
  bool on_foe = false;

  void operator()(AddCombatant& add) const {
    if (add.side == Side::party) return;
    add.max_hp = add.max_hp.value_or(12) * scale;
    add.ac = scale;
  }
  void operator()(SaveEncounter& save) const {
    save.name += std::to_string(scale);
    for (auto& group : save.groups) group.max_hp = group.max_hp.value_or(12) * scale;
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
    if (on_foe) save.damage = DamageParts{{scaled(3), DamageType::fire}};
  }
  // A concentration DC follows the damage, so the DM rules on these.
  void operator()(AnswerPrompt& answer) const {
    if (on_foe) answer.success = answer.success.value_or(false);
  }
  void operator()(SetCurrentHp& set) const { set.value = scaled(set.value); }
  void operator()(SetTempHp& set) const { set.value = scaled(set.value); }
  void operator()(ApplyDamage& damage) const { damage.amount = scaled(damage.amount); }
  void operator()(ApplyHealing& healing) const { healing.amount = scaled(healing.amount); }
  void operator()(SetNotes& notes) const { notes.text += std::to_string(scale); }
  void operator()(auto& /*holds_no_secret*/) const {}

  int scaled(int amount) const { return on_foe ? amount * scale : amount; }
};

bool would_disclose(const Command& command, bool on_foe) {
  return is_one_of<SetTableDisclosure>(command) ||
         (on_foe && is_one_of<SetDisclosure, AssignSeat>(command));
}

// Whether the command harms foes. Damage to many is first cut down to one side.
bool aims_at_foes(const World& world, Command& command) {
  const auto is_foe = [&](const CombatantId* id) {
    return world.find(id) && world.find(id)->side == Side::foe;
  };
  auto* deal = std::get_if<DealDamage>(&command);
  auto* save = std::get_if<ForceSave>(&command);
  if (!deal && !save) return is_foe(target_of(command));
  auto& ids = deal ? deal->combatant_ids : save->combatant_ids;
  const bool on_foes = !ids.empty() && is_foe(ids.data());
  std::erase_if(ids, [&](const CombatantId& id) { return is_foe(&id) != on_foes; });
  return on_foes;
}

TEST(NonInterference, HistoriesThatDifferOnlyInSecretsSendPlayersTheSameBytes) {
  for (std::uint64_t seed = 1; seed <= pairs_of_worlds; ++seed) {
    RandomMoves moves(seed);
    World one;
    World other;
    for (int step = 0; step < moves_per_world; ++step) {
      SCOPED_TRACE(fmt::format("seed {}, step {}", seed, step));
      auto [command, actor] = moves.next(one.table.state);
      const bool on_foe = aims_at_foes(one, command);
      if (would_disclose(command, on_foe)) continue;
      for (const auto& [world, scale] : {std::pair(&one, 4), std::pair(&other, 28)}) {
        auto own = command;
        std::visit(WithSecrets{scale, on_foe}, own);
        world->play(own, actor, fmt::format("{}-", step));
      }
      ASSERT_NO_FATAL_FAILURE(expect_players_cannot_tell(one, other));
    }
  }
}

// A world with extra combatants that are never revealed, and a DM who plays their turns.
struct HauntedWorld : World {
  static bool is_ghost(const CombatantId& id) { return id.text.starts_with("ghost"); }

  void stir(RandomMoves& moves, int step) {
    const auto prefix = fmt::format("ghost{}-", step);
    if (moves.roll(8) == 1) {
      play(AddCombatant{.name = moves.roll(2) == 1 ? "Goblin" : "Ogre",
                        .creature_id = CreatureId{"srd52-ghost"},
                        .count = moves.roll(2),
                        .initiative = moves.roll(20),
                        .hidden = true},
           dm, prefix);
    }
    const auto order = view().order;
    for (const auto& id : order) {
      if (!is_ghost(id) || moves.roll(4) > 1) continue;
      const auto command = moves.aimed_at(table.state, id);
      if (!is_one_of<SetHidden, AnswerPrompt, DismissPrompt>(command)) play(command, dm, prefix);
    }
  }

  void pass_ghosts(const Command& step) {
    const auto& marker = table.state.game.turn.actual;
    for (int left = limits::combatants; left > 0 && marker && is_ghost(marker->active_id); --left) {
      play(step, dm, "");
    }
  }
};

bool suits_both_worlds(const Command& command, const World& plain) {
  // Undo would take back a ghost's move, and someone must stay in sight to hold the turn.
  const auto* target = target_of(command);
  if (is_one_of<Undo, Redo>(command) || (target && target->text.starts_with("anchor")))
    return false;
  // When the active one leaves, a ghost would put off the reveal of one who is next.
  const auto awaits_reveal = [](const auto& each) { return each->hidden && each->reveals_on_turn; };
  if (is_one_of<RemoveCombatant, SetLair, SetHidden>(command) &&
      std::ranges::any_of(plain.table.state.game.combatants, awaits_reveal))
    return false;
  // The DM sees the clash with a ghost's name, and would choose another.
  const auto* renamed = is_one_of<RenameCombatant>(command) ? plain.find(target) : nullptr;
  return !renamed || (!renamed->hidden && !renamed->cover_name);
}

TEST(NonInterference, HiddenCombatantsChangeNothingThatPlayersAreSent) {
  for (std::uint64_t seed = 1; seed <= pairs_of_worlds; ++seed) {
    RandomMoves moves(seed);
    World plain;
    HauntedWorld haunted;
    const AddCombatant anchor{.name = "Anchor", .side = Side::party};
    plain.play(anchor, dm, "anchor");
    haunted.play(anchor, dm, "anchor");
    for (int step = 0; step < moves_per_world; ++step) {
      SCOPED_TRACE(fmt::format("seed {}, step {}", seed, step));
      auto [command, actor] = moves.next(plain.table.state);
      if (!suits_both_worlds(command, plain)) continue;
      // A reroll reorders those in sight as the round starts, even when a ghost starts it.
      if (auto* rules = std::get_if<SetRules>(&command)) rules->rerolls_initiative.reset();

      const auto turn_before = plain.table.state.game.turn;
      haunted.stir(moves, step);
      plain.play(command, actor, fmt::format("{}-", step));
      const bool goes_back = is_one_of<PreviousTurn>(command);
      if (goes_back && actor.is_dm() && plain.table.state.game.turn == turn_before) continue;
      haunted.play(command, actor, fmt::format("{}-", step));
      haunted.pass_ghosts(goes_back ? Command(PreviousTurn{}) : Command(NextTurn{}));
      ASSERT_NO_FATAL_FAILURE(expect_players_cannot_tell(plain, haunted));
    }
  }
}

}  // namespace
}  // namespace rk::test
