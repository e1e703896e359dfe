#include "core/rehearsal/staging.hpp"

#include <set>

#include "core/dice/seeded_dice.hpp"
#include "core/rehearsal/answers.hpp"
#include "core/rehearsal/unmodelled.hpp"
#include "core/table/party.hpp"
#include "core/table/turn_order.hpp"
#include "core/topics/report.hpp"
#include "core/vocabulary/look_up.hpp"

namespace rk::rehearsal {
namespace {

// Nobody is out of sight, and everyone can roll initiative.
void make_ready(Game& game) {
  for (auto& each : game.combatants.items) {
    auto& combatant = each.edit();
    combatant.hidden = false;
    if (combatant.lair_of) continue;
    combatant.initiative.reset();
    combatant.is_asked_for_initiative = false;
    combatant.initiative_modifier = combatant.initiative_modifier.value_or(0);
  }
}

void begin_fight(Sandbox& box) {
  std::ignore = box.play(RollAllInitiative{});
  const auto everyone = box.game().combatants;
  for (const auto& each : everyone) {
    if (!each->initiative) std::ignore = box.play(RollInitiative{each->id, {}, true});
  }
  std::ignore = box.play(StartCombat{});
}

std::optional<FightEnd> end_of(const Game& game) {
  bool has_friends = false;
  bool has_foes = false;
  for (const auto& each : game.combatants) {
    if (is_standing(*each)) (each->side == Side::foe ? has_foes : has_friends) = true;
  }
  if (!has_friends) return FightEnd::party_loses;
  if (!has_foes) return FightEnd::party_wins;
  const auto& marker = game.turn.actual;
  return marker && marker->round <= limits::rehearsal_rounds ? std::nullopt
                                                             : std::optional(FightEnd::undecided);
}

void leave_to_their_saves(Sandbox& box) {
  const auto everyone = box.game().combatants;
  for (const auto& each : everyone) {
    while (each->death_saves && box.play(RollDeathSave{each->id})) {
    }
  }
}

// The DM's log, without the dice and the bookkeeping.
void add_to_story(std::vector<StoryLine>& story, const State& before, const Outcome& outcome) {
  auto told = tell(outcome.events, before, outcome.state, {Role::dm}, 0);
  for (std::size_t line = 0; line < told.log.size() && story.size() < limits::rehearsal_lines;
       ++line) {
    const auto is_kept = []<class E>(const E& /*each*/) {
      using Dropped =
          Types<seen::DiceRolled, seen::InitiativeSet, seen::SaveRequired, seen::ActionNoted,
                seen::ActionChanged, seen::CombatStarted, seen::ConcentrationSaveRequired,
                seen::PromptDismissed, seen::UsesSet, seen::SpellSlotsSet, seen::ReactionUsed>;
      return !boost::mp11::mp_contains<Dropped, E>::value;
    };
    if (!std::visit(is_kept, told.events[line])) continue;
    const bool starts_turn = std::holds_alternative<seen::TurnStarted>(told.events[line]);
    story.push_back({told.log[line].round, std::move(told.log[line].text),
                     starts_turn ? std::optional(true) : std::nullopt});
  }
}

}  // namespace

Result<Staging> Staging::of(const Rulebook& rules, const Shared<Bestiary>& library,
                            const Game& game, FoeGroups groups, Style style) {
  for (std::size_t index = 0; index < groups.size(); ++index) {
    if (!groups[index].creature_id && !groups[index].max_hp)
      return invalid(fmt::format("groups[{}].maxHp", index),
                     "is needed to rehearse a foe with no stat block");
  }
  Staging staging(rules, library, std::move(groups), style);
  State table{.game = game};
  table.game.encounters = {};
  AverageDice dice;
  Sandbox box(rules, library, std::move(table), dice);
  box.id_mark = '+';
  if (const auto cleared = box.play(ClearEncounter{}); !cleared) return cleared.error();
  staging.party_ = box.state();
  for (const auto* each : turn_order(box.game())) {
    if (!each->hit_points)
      staging.left_out_.push_back({each->name, "All of it, since it has no hit points"});
    if (each->hit_points && !each->is_dead() && !each->summoned_by)
      staging.members_.push_back(box.game().combatants.at(each->id));
  }
  if (std::ranges::none_of(staging.members_, [](const auto& each) { return is_standing(*each); }))
    return reject(
        Code::conflict,
        "Nobody in the party is on their feet to fight. Add a member with hit points first");
  auto ready = staging.with_foes(dice);
  if (!ready) return ready.error();
  staging.ready_ = std::move(*ready);
  staging.playbooks_.meet(Sandbox(rules, library, staging.ready_, dice));
  return staging;
}

Result<State> Staging::with_foes(Dice& dice) const {
  Sandbox box(*rules_, library_, party_, dice);
  box.id_mark = '-';
  if (const auto saved = box.play(SaveEncounter{.name = "Rehearsal", .groups = groups_}); !saved)
    return saved.error();
  if (const auto sent = box.play(SendReinforcements{box.game().encounters.items.front()->id});
      !sent)
    return sent.error();
  auto state = box.state();
  make_ready(state.game);
  return state;
}

std::optional<Run> Staging::play(std::uint64_t seed, const std::function<bool()>& must_stop,
                                 std::vector<StoryLine>* story) {
  SeededDice dice(seed);
  const bool rolls_hp = std::ranges::count(groups_, true, &FoeGroup::roll_hp) > 0;
  const auto start = rolls_hp ? with_foes(dice) : Result<State>(ready_);
  Sandbox box(*rules_, library_, start ? *start : ready_, dice);
  std::vector<bool> fell(members_.size());
  box.watch = [&](const State& before, const Outcome& outcome) {
    if (story) add_to_story(*story, before, outcome);
    for (std::size_t index = 0; index < members_.size(); ++index) {
      const auto* now = outcome.state.game.combatants.find(members_[index]->id);
      if (now && now->is_down() && !before.game.combatants.at(now->id)->is_down())
        fell[index] = true;
    }
  };
  Policy policy(box, playbooks_, style_);
  begin_fight(box);
  Run run;
  for (answer_prompts(box); !end_of(box.game()); answer_prompts(box)) {
    if (must_stop()) return std::nullopt;
    const auto marker = *box.game().turn.actual;
    run.rounds = marker.round;
    policy.take_turn(marker.active_id);
    if (!end_of(box.game()) && !box.play(NextTurn{})) break;
  }
  run.end = end_of(box.game()).value_or(FightEnd::undecided);
  // Someone may fall as a turn begins.
  if (const auto& marker = box.game().turn.actual; marker && run.end != FightEnd::undecided)
    run.rounds = std::min(marker->round, limits::rehearsal_rounds);
  if (run.end == FightEnd::party_loses) {
    if (story) story->push_back({run.rounds, "The fight is lost", true});
    leave_to_their_saves(box);
  }
  for (std::size_t index = 0; index < members_.size(); ++index)
    run.fates.push_back(fate_of(*members_[index], box.game(), fell[index]));
  return run;
}

Fate Staging::fate_of(const Combatant& member, const Game& end, bool fell) const {
  const auto* now = end.combatants.find(member.id);
  if (!now || !now->hit_points) return {};
  // One who makes no death saves is dead at 0 HP.
  Fate fate{.fell = fell,
            .died = now->is_dead() || (fell && now->is_down() && !now->death_saves),
            .hp_lost = std::max(0, member.hit_points->current - now->hit_points->current)};
  for (const auto& [counter, spent] : now->uses_spent) {
    const auto before = member.uses_spent.find(counter);
    const int more = spent - (before == member.uses_spent.end() ? 0 : before->second);
    if (more > 0) fate.spent[counter] = more;
  }
  const auto* record = end.characters.find(member.id);
  if (!record) return fate;
  const auto& before = party_.game.characters.at(member.id)->slots_spent;
  for (std::size_t index = 0; index < record->slots_spent.size(); ++index) {
    const int more = record->slots_spent[index] - (index < before.size() ? before[index] : 0);
    if (more > 0) fate.spent[slot_counter(static_cast<int>(index) + 1)] = more;
  }
  return fate;
}

std::vector<Unmodelled> Staging::unmodelled() {
  AverageDice dice;
  const Sandbox box(*rules_, library_, ready_, dice);
  auto all = left_out_;
  std::set<const Playbook*> listed;
  for (const auto* each : turn_order(box.game())) {
    if (!each->hit_points || each->is_dead()) continue;
    const auto& book = playbooks_.of(box, *each);
    if (!listed.insert(&book).second) continue;
    for (auto& feature : unmodelled_of(*rules_, box.game(), book)) {
      if (!is_among(all, feature)) all.push_back(std::move(feature));
    }
  }
  return all;
}

}  // namespace rk::rehearsal
