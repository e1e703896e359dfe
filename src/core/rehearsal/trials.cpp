#include "core/rehearsal/trials.hpp"

#include "core/rehearsal/answers.hpp"

namespace rk::rehearsal {
namespace {

// So that every attack of a routine lands on it, and counts.
constexpr int sturdy = 9'999;

// Over twenty samples each d20 shows every face once, and other dice come to their average.
class EvenDice final : public Dice {
 public:
  explicit EvenDice(int sample) : sample_(sample), is_high_(sample % 2 == 0) {}

  int roll(int sides) override {
    static constexpr std::array strides{1, 7, 13, 9, 3, 11, 17, 19};
    if (sides == 20) return sample_ * strides[d20s_++ % strides.size()] % 20 + 1;
    is_high_ = !is_high_;
    return (sides + (is_high_ ? 2 : 1)) / 2;
  }

 private:
  int sample_;
  bool is_high_;
  std::size_t d20s_ = 0;
};

Combatant rested(const Combatant& combatant, int initiative) {
  auto fresh = combatant;
  fresh.initiative = initiative;
  fresh.death_saves.reset();
  fresh.turns.reset();
  fresh.turn_use.reset();
  fresh.prompts.clear();
  fresh.uses_spent.clear();
  fresh.in_lair = false;
  fresh.hit_points = HitPoints{sturdy, sturdy};
  return fresh;
}

}  // namespace

int Yield::up_to(int most) const {
  int total = 0;
  for (const int each : damage) total += std::min(each, most);
  return total;
}

int Yield::whole() const { return up_to(sturdy); }

Duel::Duel(const Sandbox& stage, const Shared<Bestiary>& library, const Combatant& actor,
           const Combatant& target)
    : rules_(stage.rules()),
      library_(library),
      actor_id_(actor.id),
      target_id_(target.id),
      start_(stage.state()) {
  auto& game = start_.game;
  game.actions = {};
  game.zones = {};
  game.combatants = {};
  game.settings.rerolls_initiative = false;
  game.combatants.put(rested(actor, 2));
  // It mustn't answer with a reaction, which it has only once a round.
  auto dummy = rested(target, 1);
  dummy.reaction_used = true;
  game.combatants.put(std::move(dummy));
  const TurnMarker marker{1, actor.id};
  game.turn = {.actual = marker, .shown = marker, .latest_round = 1};
}

std::optional<State> Duel::after(const State& start, const UseAction& use,
                                 bool is_on_target) const {
  EvenDice dice(1);
  Sandbox box(rules_, library_, start, dice);
  box.id_mark = '^';
  if (!carry_out(box, use, actor_id_, {is_on_target ? target_id_ : actor_id_})) return std::nullopt;
  return box.state();
}

int Duel::damage_of(const State& start, const Tactic& tactic, int sample) const {
  EvenDice dice(sample);
  Sandbox box(rules_, library_, start, dice);
  box.id_mark = '!';
  int damage = 0;
  box.watch = [&](const State& /*before*/, const Outcome& outcome) {
    for (const auto& event : outcome.events) {
      const auto* hit = std::get_if<DamageApplied>(&event);
      if (hit && hit->combatant_id == target_id_) damage += hit->amount;
    }
  };
  const auto& aimed_at = tactic.aim == SpellAim::self ? actor_id_ : target_id_;
  if (!carry_out(box, tactic.use, actor_id_, {aimed_at})) return 0;
  // A zone, or damage that goes on, shows in the target's turn.
  const auto& effects_before = start.game.combatants.at(target_id_)->effects;
  const auto* target = box.game().combatants.find(target_id_);
  const bool goes_on = box.game().zones.size() > start.game.zones.size() ||
                       (target && target->effects != effects_before);
  for (int turns = 0; goes_on && turns < 2 && box.play(NextTurn{}); ++turns) answer_prompts(box);
  target = box.game().combatants.find(target_id_);
  return target && target->is_down() && !target->own_shape ? sturdy : std::min(damage, sturdy);
}

Yield Duel::yield_from(const State& start, const Tactic& tactic) const {
  constexpr int lowest = 0;
  constexpr int highest = 19;
  Yield yield;
  yield.damage[lowest] = damage_of(start, tactic, lowest);
  yield.damage[highest] = damage_of(start, tactic, highest);
  // What does nothing on a 1 or a 20 is no attack.
  if (yield.whole() == 0 && !tactic.feature.attack && !tactic.attacks_several_times) return yield;
  for (int sample = lowest + 1; sample < highest; ++sample)
    yield.damage[static_cast<std::size_t>(sample)] = damage_of(start, tactic, sample);
  return yield;
}

Yield Duel::yield_of(const Tactic& tactic) const {
  if (!tactic.casting) return yield_from(start_, tactic);
  auto cast = after(start_, *tactic.casting, true);
  if (!cast) cast = after(start_, *tactic.casting, false);
  return cast ? yield_from(*cast, tactic) : Yield();
}

std::optional<Yield> Duel::yield_after(const Tactic& first, bool is_on_target,
                                       const Tactic& tactic) const {
  const auto prepared = after(start_, first.use, is_on_target);
  return prepared ? std::optional(yield_from(*prepared, tactic)) : std::nullopt;
}

int Duel::healing_of(const Tactic& tactic) const {
  const bool is_for_self = tactic.aim == SpellAim::self;
  const auto& patient_id = is_for_self ? actor_id_ : target_id_;
  auto start = start_;
  const int wounded = is_for_self ? 1 : 0;
  if (!is_for_self) {
    start.game.characters.drop(target_id_);
    start.game.combatants.put(Combatant{.id = target_id_, .side = Side::party});
  }
  start.game.combatants.edit(patient_id)->hit_points = HitPoints{wounded, sturdy};
  const auto healed = after(start, tactic.use, !is_for_self);
  return healed ? healed->game.combatants.at(patient_id)->hit_points->current - wounded : 0;
}

bool Duel::gives_an_action(const Tactic& tactic) const {
  auto start = start_;
  start.game.combatants.edit(actor_id_)->turn_use = TurnUse{.action = true};
  const auto used = after(start, tactic.use, false);
  return used && !used->game.combatants.at(actor_id_)->turn_use.value_or(TurnUse{}).action;
}

}  // namespace rk::rehearsal
