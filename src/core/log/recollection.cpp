#include "core/log/recollection.hpp"

namespace rk {

Recollection::Recollection(const Command& command, const Game& now, std::int64_t commits)
    : past_{.commits = static_cast<int>(commits)} {
  const auto span_for = [&]<class C>(const C& each) {
    if constexpr (std::same_as<C, ReturnTo>) {
      if (each.position <= commits) first_ = last_ = each.position;
    } else if constexpr (requires { each.position; }) {
      const auto earliest = commits - limits::amendment_reach + 1;
      if (each.position > commits || each.position < earliest) return;
      subjects_ = {each.combatant_id, each.to_id.value_or(each.combatant_id)};
      first_ = each.position;
      last_ = commits;
      for (const auto& id : subjects_)
        first_ =
            std::clamp<std::int64_t>(start_of_working(now, id, each.position), earliest, first_);
    }
  };
  std::visit(span_for, command);
  position_ = first_ - 1;
}

void Recollection::add(const Commit& commit, const State& before, const State& after) {
  ++position_;
  if (subjects_.empty()) {
    past_.game_then = after.game;
  } else {
    steps_.add(position_, commit,
               [&](bool /*is_first*/) { return step_of(commit, before, after); });
  }
}

Past Recollection::finish() && {
  for (auto& step : std::move(steps_).finish()) {
    if (step) past_.steps.push_back(std::move(*step));
  }
  return std::move(past_);
}

Roster<Combatant> Recollection::subjects_in(const Game& game) const {
  Roster<Combatant> found;
  for (const auto& id : subjects_) {
    for (const auto* roster : {&game.combatants, &game.absent}) {
      if (roster->find(id)) found.put(roster->at(id));
    }
  }
  return found;
}

// Absent for one that can't bear on anyone's hit points.
std::optional<PastStep> Recollection::step_of(const Commit& commit, const State& before,
                                              const State& after) const {
  const auto& marker = before.game.turn.actual;
  PastStep step{.position = static_cast<int>(position_),
                .round = marker ? marker->round : 0,
                .before = subjects_in(start_of(commit, before).game),
                .after = subjects_in(after.game)};
  const auto could_bear = [](const Event& event) {
    return std::holds_alternative<DamageApplied>(event) ||
           std::holds_alternative<HealingWasted>(event) ||
           std::holds_alternative<HealingApplied>(event) || std::holds_alternative<Rested>(event);
  };
  if (step.before == step.after && std::ranges::none_of(commit.events, could_bear))
    return std::nullopt;
  step.events = commit.events;
  std::ranges::copy_if(subjects_, std::back_inserter(step.sitting_out), [&](const CombatantId& id) {
    return before.game.absent.find(id) != nullptr;
  });
  return step;
}

}  // namespace rk
