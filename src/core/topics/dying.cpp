#include "core/topics/dying.hpp"

#include <algorithm>

#include "core/topics/draft.hpp"
#include "core/topics/report.hpp"
#include "core/topics/shapes.hpp"

namespace rk {
namespace {

constexpr int saves_needed = 3;
constexpr int death_save_dc = 10;

bool makes_death_saves(const Game& game, const Combatant& combatant) {
  return game.rules().has_death_saves && combatant.side == Side::party;
}

Accepted set_death_saves(Draft& draft, const CombatantId& id, int successes, int failures) {
  DeathSaves saves{successes, std::min(failures, saves_needed)};
  if (successes >= saves_needed) saves.outcome = DeathOutcome::stable;
  if (failures >= saves_needed) saves.outcome = DeathOutcome::dead;
  if (saves == draft.combatant(id).death_saves) return {};
  draft.emit(DeathSavesSet{id, saves});
  if (saves.outcome == DeathOutcome::dead)
    withdraw_prompts(draft, id, [](const Prompt& /*each*/) { return true; });
  return {};
}

Rejection is_not_dying(const Draft& draft, const Combatant& target) {
  return reject(Code::conflict, "{} isn't dying", draft.name_of(target));
}

Decision check_tally(const std::optional<DeathSaveTally>& was, const DeathSaves& now) {
  return check_unchanged(was, DeathSaveTally{now.successes, now.failures}, "The death saves have");
}

Decision take_save_of_round(Draft& draft, const Combatant& target, int round) {
  constexpr std::size_t most_kept = 100;

  auto turns = target.turns.value_or(TurnsTaken{});
  auto& rounds = turns.death_save_rounds;
  if (std::ranges::count(rounds, round) > 0) {
    return reject(Code::conflict, "{} has already made a death save in round {}",
                  draft.name_of(target), round);
  }
  if (rounds.size() == most_kept) rounds.erase(rounds.begin());
  rounds.push_back(round);
  return draft.emit(TurnsTakenSet{target.id, std::move(turns)});
}

}  // namespace

void settle_life(Draft& draft, const CombatantId& id) {
  if (has_worn_out_shape(draft.combatant(id))) drop_shape(draft, id);
  const auto lair = lair_of(draft.game(), draft.combatant(id));
  if (const bool is_down = draft.combatant(id).is_down(); lair && (*lair)->is_still != is_down)
    draft.emit(LairStilled{(*lair)->id, is_down});
  const auto& now = draft.combatant(id);
  if (!now.is_down()) {
    if (now.death_saves) draft.emit(DeathSavesSet{.combatant_id = id});
    return;
  }
  if (now.death_saves && now.side != Side::party) {
    draft.emit(DeathSavesSet{.combatant_id = id});
  } else if (makes_death_saves(draft.game(), now) && !now.death_saves) {
    set_death_saves(draft, id, 0, 0);
  }
  if (draft.game().rules().has_concentration) end_concentration(draft, id);
  release_holds_of(draft, id);
  if (draft.combatant(id).side != Side::party)
    withdraw_prompts(draft, id, [](const Prompt& /*each*/) { return true; });
}

void stabilize(Draft& draft, const CombatantId& id) {
  if (const auto saves = draft.combatant(id).death_saves; saves && !saves->outcome)
    set_death_saves(draft, id, saves_needed, saves->failures);
}

void kill(Draft& draft, const CombatantId& id) {
  drop_shape(draft, id);
  const auto victim = draft.game().combatants.at(id);
  if (victim->hit_points) set_hit_points(draft, *victim, HitPoints{0, victim->hit_points->max});
  if (makes_death_saves(draft.game(), *victim)) set_death_saves(draft, id, 0, saves_needed);
  end_concentration(draft, id);
}

// Damage left over that equals the maximum kills outright. Any other at 0 HP is a failed save, or
// two from a critical hit, and someone who was stable starts afresh.
void suffer_at_zero(Draft& draft, const Combatant& before, int beyond_zero, bool critical) {
  if (!makes_death_saves(draft.game(), before) || before.is_dead()) return;
  const auto saves =
      before.death_saves && !before.death_saves->outcome ? *before.death_saves : DeathSaves{};
  if (beyond_zero >= before.hit_points->max) {
    set_death_saves(draft, before.id, saves.successes, saves_needed);
  } else if (before.is_down()) {
    set_death_saves(draft, before.id, saves.successes, saves.failures + (critical ? 2 : 1));
  }
}

// A 1 fails twice.
bool tally_death_save(Draft& draft, const CombatantId& id, int face, int total) {
  const auto [successes, failures, outcome] = *draft.combatant(id).death_saves;
  const bool succeeds = face > 1 && total >= death_save_dc;
  const int failed = face == 1 ? 2 : 1;
  set_death_saves(draft, id, successes + (succeeds ? 1 : 0), failures + (succeeds ? 0 : failed));
  return succeeds;
}

// A 20 brings back 1 hit point.
Decision decide(Draft& draft, const Combatant& target, const RollDeathSave& command) {
  if (!target.death_saves || target.death_saves->outcome) return is_not_dying(draft, target);
  if (auto same = check_tally(command.was, *target.death_saves); !same) return same;
  if (command.round && *command.round > 0 && draft.senders_marker()) {
    if (auto first = take_save_of_round(draft, target, *command.round); !first) return first;
  }
  const auto rolled =
      roll_test(draft, target.id, {.kind = D20Test::death_save, .typed = command.roll});
  announce(draft, target, record_of(RollKind::death_save, "a death save", rolled));
  const bool rises = rolled.face == 20;
  const bool succeeds = rises || tally_death_save(draft, target.id, rolled.face, rolled.roll.total);
  draft.answer().success = succeeds;
  return rises ? decide(draft, target, ApplyHealing{target.id, 1}) : Decision();
}

Decision decide(Draft& draft, const Combatant& target, const SetDeathSaves& command) {
  if (!target.death_saves) return is_not_dying(draft, target);
  if (auto same = check_tally(command.was, *target.death_saves); !same) return same;
  return set_death_saves(draft, target.id, command.successes, command.failures);
}

void evolve(Combatant& combatant, const DeathSavesSet& event) {
  combatant.death_saves = event.death_saves;
}

// Falling and getting up are told with the hit points.
void report(Reporter& viewer, const DeathSavesSet& event) {
  const auto seen = viewer.sighting(event.combatant_id);
  if (!seen || !seen->after.death_saves) return;
  const auto& saves = *seen->after.death_saves;
  if (saves == seen->before.death_saves.value_or(DeathSaves{})) return;
  const seen::DeathSavesSet told{event.combatant_id, saves};
  if (saves.outcome) {
    viewer.tell(told, "{} {}", seen->after.name,
                saves.outcome == DeathOutcome::dead ? "dies" : "is stable");
  } else {
    viewer.tell(told, "{}'s death saves: {} made, {} failed", seen->after.name, saves.successes,
                saves.failures);
  }
}

}  // namespace rk
