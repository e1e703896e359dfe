#include "core/topics/working_forward.hpp"

#include <deque>

#include "core/topics/draft.hpp"
#include "core/vocabulary/look_up.hpp"

namespace rk {
namespace {

bool has_a_shapes_hit_points(const Combatant& combatant) {
  return combatant.own_shape && (*combatant.own_shape)->rule == ShapeRule::own_hit_points;
}

// No defenses, effects or sheet, since the recorded amounts have been through all those.
State with_a_stand_in(const Game& game, const Combatant& then) {
  State state{.game = {.settings = game.settings}};
  state.game.combatants.put(Combatant{.id = then.id,
                                      .side = then.side,
                                      .hit_points = then.hit_points,
                                      .death_saves = then.death_saves});
  return state;
}

// The log has only the figures before and after, so the rule behind them is told by their company.
enum class SetBy : unsigned char { hand, sheet, effect };

HitPoints changed_alike(HitPoints own, const HitPoints& was, const HitPoints& now, SetBy cause) {
  const int gain = now.current - was.current;
  if (now.max != was.max) {
    if (cause == SetBy::hand) own = with_max(own, now.max);
    if (cause == SetBy::sheet) own = moved_by(own, now.max - was.max);
    if (cause == SetBy::effect) own.current += std::max(0, gain);
  } else if (gain != 0) {
    const bool is_a_figure = cause == SetBy::hand || gain < 0 || now.current == now.max;
    const bool revives_the_living = was.current == 0 && now.current == 1 && own.current > 0;
    own.current = is_a_figure ? now.current : own.current + (revives_the_living ? 0 : gain);
  }
  if (now.temporary != was.temporary) {
    const bool is_granted = cause != SetBy::hand && now.temporary > was.temporary;
    own.temporary = is_granted ? std::max(own.temporary, now.temporary) : now.temporary;
  }
  return {std::min(own.current, now.max), now.max, own.temporary};
}

class WorkingForward {
 public:
  WorkingForward(const Draft& draft, const Combatant& then, const Roster<Amendment>& amendments)
      : scratch_(draft.aside(with_a_stand_in(draft.game(), then))),
        id_(then.id),
        amendments_(amendments) {}

  void take(const PastStep& step, const Combatant& before, const Combatant& after) {
    if (result_.course.empty()) result_.course.push_back({step.position - 1, life()});
    now_ = {.step = &step, .recorded = before.hit_points};
    now_.damage = amounts_of(HpChange::damage);
    now_.healing = amounts_of(HpChange::healing);
    for (const auto& event : step.events) {
      std::visit([&](const auto& each) { follow(each); }, event);
      now_.is_by_hand = false;
    }
    now_.is_by_hand = std::holds_alternative<HealingApplied>(step.events.front());
    for (const int amount : now_.damage) lose(amount, false);
    for (const int amount : now_.healing) gain(amount);
    follow_setting(after.hit_points, SetBy::effect);
    if (now_.is_a_night && stand_in()->side != Side::foe && !stand_in()->is_down())
      heal_overnight(scratch_, id_);
    if (life() != result_.course.back().life) result_.course.push_back({step.position, life()});
  }

  Reworked finish() && {
    result_.vitals = stand_in()->vitals();
    return std::move(result_);
  }

  Life life() const {
    return stand_in()->is_dead() ? Life::dead : stand_in()->is_down() ? Life::down : Life::up;
  }

 private:
  Shared<Combatant> stand_in() const { return scratch_.game().combatants.at(id_); }

  std::deque<int> amounts_of(HpChange kind) const {
    auto amounts = amounts_in(now_.step->events, kind, &id_);
    if (const auto* amended = amendments_.find(amendment_id(now_.step->position, kind, id_)))
      amounts = shares_of(amended->amount, std::move(amounts));
    return {amounts.begin(), amounts.end()};
  }

  static int next_of(std::deque<int>& amounts) {
    const int amount = amounts.front();
    amounts.pop_front();
    return amount;
  }

  void lose(int amount, bool was_rescued) {
    const auto hit_points = stand_in()->hit_points;
    if (!hit_points) return;
    const int most = hit_points->current + hit_points->temporary - 1;
    if (was_rescued && amount <= most) result_.idle_rescues.push_back(now_.step->position);
    if (was_rescued && hit_points->current > 0) amount = std::min(amount, most);
    // With no defenses, nothing can refuse it.
    if (amount > 0) std::ignore = strike(scratch_, id_, {{{amount}}, {}, now_.is_critical});
  }

  void gain(int amount) {
    if (amount == 0 || !stand_in()->hit_points) return;
    if (stand_in()->is_dead()) {
      result_.healings_of_the_dead.push_back(now_.step->position);
      if (!now_.is_by_hand) return;  // only the DM's word raises the dead
    }
    std::ignore = decide(scratch_, *stand_in(), ApplyHealing{id_, amount});
  }

  void follow_setting(const std::optional<HitPoints>& hit_points, SetBy cause) {
    const auto was = std::exchange(now_.recorded, hit_points);
    if (was == hit_points) return;
    const auto own = stand_in();
    if (!was || !hit_points || !own->hit_points) {
      set_hit_points(scratch_, *own, hit_points);
    } else if (hit_points->max != was->max || !now_.is_a_night) {
      set_hit_points(scratch_, *own, changed_alike(*own->hit_points, *was, *hit_points, cause));
      if (cause == SetBy::hand && hit_points->max == was->max &&
          hit_points->current != was->current)
        result_.set_by_hand = result_.set_by_hand.value_or(now_.step->position);
    }
  }

  void follow(const DamageApplied& hit) {
    if (hit.combatant_id != id_ || !now_.recorded) return;
    auto& recorded = *now_.recorded;
    const bool was_rescued =
        hit.hp_after > 0 && hit.amount >= recorded.current + recorded.temporary;
    if (recorded.current == 0 && failures_added() == 2) now_.is_critical = true;
    recorded = {hit.hp_after, recorded.max, hit.temp_hp_after};
    now_.explains_death_saves = true;
    lose(next_of(now_.damage), was_rescued);
  }

  // A critical hit that was typed in shows only in what it did to one who was down.
  int failures_added() const {
    const auto& was = now_.step->before.at(id_)->death_saves;
    const auto& is = now_.step->after.at(id_)->death_saves;
    if (!was || !is || amounts_in(now_.step->events, HpChange::damage, &id_).size() != 1) return 0;
    return is->failures - (was->outcome ? 0 : was->failures);
  }

  void follow(const HealingApplied& healing) {
    if (healing.combatant_id != id_ || !now_.recorded) return;
    now_.recorded->current = healing.hp_after;
    const int amount = next_of(now_.healing);
    if (!now_.is_idle_death_save) gain(amount);
  }

  void follow(const HealingWasted& healing) {
    if (healing.combatant_id == id_) gain(next_of(now_.healing));
  }

  void follow(const CharacterSaved& saved) {
    now_.has_new_sheet = now_.has_new_sheet || saved.combatant_id == id_;
  }

  void follow(const HitPointsSet& set) {
    if (set.combatant_id != id_) return;
    now_.explains_death_saves = false;
    follow_setting(set.hit_points, now_.has_new_sheet ? SetBy::sheet
                                   : now_.is_by_hand  ? SetBy::hand
                                                      : SetBy::effect);
  }

  void follow(const AttackResolved& attack) {
    if (attack.target_id == id_) now_.is_critical = attack.outcome == PartOutcome::critical;
  }

  void follow(const DiceRolled& rolled) {
    if (rolled.kind != RollKind::death_save || rolled.roller_id != id_) return;
    now_.explains_death_saves = true;
    const auto saves = stand_in()->death_saves;
    now_.is_idle_death_save = !saves || saves->outcome;
    if (now_.is_idle_death_save) return result_.idle_death_saves.push_back(now_.step->position);
    const auto& roll = rolled.rolls.front();
    const int face = std::ranges::find(roll.dice, false, &RolledDie::dropped)->face;
    // A 20 is recorded as healing, which follows.
    if (face < 20) tally_death_save(scratch_, id_, face, roll.total);
  }

  // The DM's ruling, a kill or a kit: whatever damage and dice don't account for.
  void follow(const DeathSavesSet& set) {
    if (set.combatant_id != id_ || !set.death_saves || !stand_in()->death_saves) return;
    if (now_.is_by_hand || (set.death_saves->outcome && !now_.explains_death_saves))
      scratch_.emit(set);
  }

  void follow(const SideSet& set) {
    if (set.combatant_id != id_) return;
    scratch_.emit(set);
    settle_life(scratch_, id_);
  }

  void follow(const Rested& rest) {
    now_.is_a_night = rest.is_long && !is_among(now_.step->sitting_out, id_);
  }

  // What it changed is counted where it belongs, at its own position.
  void follow(const Amended& amended) {
    if (amended.combatant_id == id_) now_.recorded = amended.vitals.hit_points;
  }

  void follow(const auto& /*touches_no_hit_points*/) {}

  // What is known of the step under way.
  struct Now {
    const PastStep* step = nullptr;
    std::optional<HitPoints> recorded;
    std::deque<int> damage;
    std::deque<int> healing;
    bool is_by_hand = true;  // the event opens its command, as what the DM types does
    bool has_new_sheet = false;
    bool is_critical = false;
    bool is_a_night = false;
    bool is_idle_death_save = false;
    bool explains_death_saves = false;
  };

  Draft scratch_;
  CombatantId id_;
  const Roster<Amendment>& amendments_;
  Now now_;
  Reworked result_;
};

}  // namespace

Result<Reworked> work_forward(const Draft& draft, const Combatant& combatant,
                              std::span<const PastStep> steps,
                              const Roster<Amendment>& amendments) {
  const auto& first = *steps.front().before.at(combatant.id);
  WorkingForward working(draft, first, amendments);
  for (const auto& step : steps) {
    const auto* before = step.before.find(combatant.id);
    const auto* after = step.after.find(combatant.id);
    if (!before || !after) continue;
    working.take(step, *before, *after);
    const bool is_shaped = has_a_shapes_hit_points(first);
    if (has_a_shapes_hit_points(*after) != is_shaped ||
        (is_shaped && (after->stat_block_id != first.stat_block_id || working.life() != Life::up)))
      return reject(Code::conflict,
                    "{}'s hit points can't be worked forward through a change of shape. Set them "
                    "by hand",
                    combatant.name);
  }
  return std::move(working).finish();
}

}  // namespace rk
