#include "core/topics/amendments.hpp"

#include <numeric>

#include "core/actions/modifiers.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/report.hpp"
#include "core/topics/working_forward.hpp"
#include "core/types/enum_names.hpp"
#include "core/vocabulary/look_up.hpp"

namespace rk {
namespace {

using PastSteps = std::span<const PastStep>;

Decision check_in_log(const Past& past, int position) {
  if (position <= past.commits) return {};
  return reject(Code::not_found, "The log has only {} commands", past.commits).about("position");
}

// From the step at that position on. Empty unless it stands.
PastSteps steps_from(PastSteps steps, int position) {
  const auto found = std::ranges::lower_bound(steps, position, {}, &PastStep::position);
  return found != steps.end() && found->position == position ? PastSteps(found, steps.end())
                                                             : PastSteps();
}

// With the amendment that stands, if there is one.
int amount_so_far(const Game& game, const PastStep& step, HpChange kind, const CombatantId& id) {
  if (const auto* amended =
          contents_of(game.amendments).find(amendment_id(step.position, kind, id)))
    return amended->amount;
  const auto amounts = amounts_in(step.events, kind, &id);
  return std::accumulate(amounts.begin(), amounts.end(), 0);
}

// What followed from the old figures and isn't worked out again, for the DM to see to.
class AmendmentNotes {
 public:
  AmendmentNotes(Draft& draft, const CombatantId& id, PastSteps steps)
      : draft_(draft), id_(id), steps_(steps) {}

  void on_concentration(const PastStep& step, int was, int amount) {
    if (!draft_.game().rules().has_concentration || !step.before.at(id_)->is_concentrating) return;
    const int dc = concentration_dc_at(draft_, amount);
    const int old_dc = concentration_dc_at(draft_, was);
    if (amount == 0) {
      add(step.position,
          fmt::format("wouldn't have been asked the DC {} concentration save", old_dc));
    } else if (was == 0) {
      add(step.position, fmt::format("would have owed a DC {} concentration save", dc));
    } else if (dc != old_dc) {
      add(step.position,
          fmt::format("would have had a concentration save of DC {}, not {},", dc, old_dc));
    }
  }

  void on_course(const Reworked& was, const Reworked& now) {
    for (const auto& turning : was.course) {
      if (is_among(now.course, turning) || turning.life == Life::up) continue;
      if (turning.life == Life::dead) add(turning.position, "wouldn't have died");
      if (life_after(now.course, turning.position) == Life::up)
        add(turning.position, "wouldn't have fallen",
            "Turns that were lost and effects that ended aren't given back");
    }
    for (const auto& turning : now.course) {
      if (is_among(was.course, turning) || turning.life == Life::up) continue;
      add(turning.position, turning.life == Life::dead ? "would have died" : "would have fallen",
          life_after(was.course, turning.position) == Life::up ? "What it did afterwards stands"
                                                               : "");
      on_rescue(turning.position);
    }
    add_new(was.idle_death_saves, now.idle_death_saves, "wouldn't have made the death save");
    add_new(was.idle_rescues, now.idle_rescues, "wouldn't have needed keeping at 1 HP");
    add_new(was.healings_of_the_dead, now.healings_of_the_dead, "would have been dead when healed");
    if (now.set_by_hand)
      add(*now.set_by_hand, "had its hit points set by hand", "That figure stands");
  }

 private:
  // It wasn't spent or rolled then, so it isn't now.
  void on_rescue(int position) {
    const auto& then = *steps_from(steps_, position).front().before.at(id_);
    for (const auto kind : {ModifierKind::death_ward, ModifierKind::fortitude}) {
      if (const auto rescue = find_modifier({draft_.rules(), draft_.game(), then}, kind))
        add(position, fmt::format("might have been kept at 1 HP by {}", rescue->source));
    }
  }

  void add_new(const std::vector<int>& was, const std::vector<int>& now, std::string_view what) {
    for (const int position : now) {
      if (!std::ranges::binary_search(was, position)) add(position, what);
    }
  }

  void add(int position, std::string_view what, std::string_view more = {}) {
    constexpr int most_notes = 20;
    if (++count_ > most_notes) return;
    const int round = steps_from(steps_, position).front().round;
    draft_.emit(ActionNoted{
        id_, fmt::format("{} {}{}{}", what,
                         round > 0 ? fmt::format("in round {}", round) : "outside the fight",
                         more.empty() ? "" : ". ", more)});
  }

  Draft& draft_;
  const CombatantId& id_;
  PastSteps steps_;
  int count_ = 0;
};

std::optional<AmendmentId> one_to_forget(const Roster<Amendment>& amendments) {
  if (amendments.size() <= limits::amendments) return std::nullopt;
  return (*std::ranges::min_element(amendments, {}, [](const auto& each) { return each->made_at; }))
      ->id;
}

Decision amend_one(Draft& draft, const PastStep& step, HpChange kind, const CombatantId& id,
                   int amount) {
  const auto combatant = draft.game().combatants.at(id);
  const auto* then = step.before.find(id);
  if (!then || !then->hit_points || !step.after.find(id) || is_among(step.sitting_out, id))
    return reject(Code::conflict, "{} wasn't there with hit points at that moment",
                  combatant->name);
  const int was = amount_so_far(draft.game(), step, kind, id);
  if (amount == was) return {};
  const auto steps =
      steps_from(draft.past().steps, start_of_working(draft.game(), id, step.position));
  if (steps.empty())
    return reject(
        Code::limit_exceeded,
        "That hangs on an amendment more than {} commands back. Set {}'s hit points by hand",
        limits::amendment_reach, combatant->name);

  Amendment amendment{amendment_id(step.position, kind, id),
                      id,
                      step.position,
                      kind,
                      amount,
                      draft.past().commits + 1};
  auto amendments = contents_of(draft.game().amendments);
  const auto so_far = work_forward(draft, *combatant, steps, amendments);
  amendments.put(amendment);
  const auto reworked = work_forward(draft, *combatant, steps, amendments);
  if (!so_far || !reworked) return (so_far ? reworked : so_far).error();

  // Rather no answer than a wrong one, should the log hold something that this can't follow.
  if (so_far->vitals.hit_points != combatant->hit_points)
    return reject(
        Code::conflict,
        "{}'s hit points can't be traced through all that has happened since. Set them by hand",
        combatant->name);

  amendment.course = reworked->course;
  draft.emit(Amended{id, std::move(amendment), was, reworked->vitals, one_to_forget(amendments)});
  settle_life(draft, id);
  AmendmentNotes notes(draft, id, steps);
  if (kind == HpChange::damage) notes.on_concentration(step, was, amount);
  notes.on_course(*so_far, *reworked);
  return {};
}

Decision amend(Draft& draft, HpChange kind, const auto& command) {
  const auto& past = draft.past();
  if (auto known = check_in_log(past, command.position); !known) return known;
  if (past.commits - command.position >= limits::amendment_reach)
    return reject(Code::limit_exceeded, "Only the last {} commands can be amended",
                  limits::amendment_reach)
        .about("position");
  const auto steps = steps_from(past.steps, command.position);
  if (steps.empty() || amounts_in(steps.front().events, kind).empty())
    return reject(Code::conflict, "Command {} dealt no {}, or has been taken back",
                  command.position.value, name_of(kind))
        .about("position");
  const auto& step = steps.front();
  const auto& id = command.combatant_id;
  if (command.to_id.value_or(id) == id) return amend_one(draft, step, kind, id, command.amount);

  const auto& to_id = *command.to_id;
  if (const auto found = draft.find_combatant(to_id); !found) return found.error().about("toId");
  if (auto struck_out = amend_one(draft, step, kind, id, 0); !struck_out) return struck_out;
  if (!draft.game().combatants.find(to_id)) return {};
  const int total = amount_so_far(draft.game(), step, kind, to_id) + command.amount;
  return amend_one(draft, step, kind, to_id, std::min(total, limits::hit_points));
}

std::string hit_points_in_words(const CombatantView& view) {
  if (!view.current_hp || !view.max_hp) return "no hit points";
  return fmt::format("{} of {} HP{}", *view.current_hp, *view.max_hp,
                     view.temp_hp ? fmt::format(" and {} temporary", *view.temp_hp) : "");
}

}  // namespace

Decision decide(Draft& draft, const Combatant& /*target*/, const AmendDamage& command) {
  return amend(draft, HpChange::damage, command);
}

Decision decide(Draft& draft, const Combatant& /*target*/, const AmendHealing& command) {
  return amend(draft, HpChange::healing, command);
}

// It is a step even if nothing differs, since that may hang on a secret.
Decision decide(Draft& draft, const ReturnTo& command) {
  if (auto known = check_in_log(draft.past(), command.position); !known) return known;
  return draft.emit(
      GameReturned{command.position, edit_between(draft.game(), *draft.past().game_then)});
}

void evolve(Game& game, const Amended& event) {
  RosterEdit<Amendment> edit{.put = {event.amendment}};
  if (event.forgotten_id) edit.drop.push_back(*event.forgotten_id);
  change(game.amendments, edit);
  if (auto* combatant = game.combatants.edit(event.combatant_id)) {
    combatant->hit_points = event.vitals.hit_points;
    combatant->death_saves = event.vitals.death_saves;
  }
}

void evolve(Game& game, const GameReturned& event) { apply(game, *event.restores); }

// Players get only what they can see now. The amounts may have been secret at the time.
void report(Reporter& viewer, const Amended& event) {
  const auto seen = viewer.sighting(event.combatant_id);
  if (!seen) return;
  const auto& [before, after] = *seen;
  const auto& amendment = *event.amendment;
  if (viewer.is_dm()) {
    return viewer.tell(seen::Amended{event.combatant_id, amendment.position},
                       "Amended: {}'s {} {} becomes {}, which leaves {}", after.name, event.was,
                       name_of(amendment.kind), amendment.amount, hit_points_in_words(after));
  }
  const seen::Amended told{event.combatant_id};
  if (after.current_hp != before.current_hp || after.temp_hp != before.temp_hp) {
    viewer.tell(told, "Amended: {} has {}", after.name, hit_points_in_words(after));
  } else if (after.hp_status && after.hp_status != before.hp_status) {
    viewer.tell(told, "Amended: {} is {}", after.name, name_of(*after.hp_status));
  } else if (after.death_saves != before.death_saves) {
    viewer.tell(told, "Amended: {}'s death saves", after.name);
  }
}

// Players aren't told of a return that changes nothing in their sight.
void report(Reporter& viewer, const GameReturned& event) {
  const auto& restores = *event.restores;
  bool is_seen = viewer.is_dm();
  if (restores.turn) {
    const auto [was, now] = viewer.follow_turn(*restores.turn);
    is_seen = is_seen || was != now;
  }
  const auto has_changed = [&](const CombatantId& id) { return viewer.sees_change_in(id); };
  if (!is_seen && std::ranges::none_of(restores.combatants.drop, has_changed) &&
      std::ranges::none_of(restores.combatants.put, has_changed,
                           [](const auto& each) { return each->id; }))
    return;
  viewer.tell(
      seen::GameReturned{viewer.is_dm() ? std::optional<int>(event.position) : std::nullopt},
      "The game returns to an earlier moment");
}

}  // namespace rk
