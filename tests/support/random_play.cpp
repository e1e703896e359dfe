#include "support/random_play.hpp"

#include "core/topics/decide.hpp"
#include "support/apt_filler.hpp"

namespace rk::test {
namespace {

template <class C>
constexpr bool has_target = requires {
  requires std::same_as<decltype(C::combatant_id), CombatantId>;
};

bool is_an_action_waiting(const State& state) {
  return std::ranges::any_of(state.game.actions, [](const auto& each) { return !each->is_done(); });
}

// Each of these needs a character in one state or another, which chance alone would seldom meet.
Command about_a_character(Filler& filler, const State& state) {
  const auto& record = *filler.pick(state.game.characters.items);
  if (record.proposed) return ResolveCharacter{record.id, filler.one_in(2)};
  if (record.character->ruleset == Ruleset::basic_fantasy) return RollFigure{record.id};
  if (!state.game.settings.player_levels) return SetRules{.player_levels = PlayerActions::approve};
  LevelUp level{record.id};
  filler.fill(level.choices);
  return level;
}

Command about_treasure(Filler& filler, const State& state) {
  const auto& in_play = state.game.encounters_in_play.items;
  if (in_play.empty()) return SendReinforcements{filler.pick(state.game.encounters.items)->id};
  const auto id = filler.pick(in_play)->id;
  return filler.one_in(2) ? Command(HandOverTreasure{id}) : Command(DeclineTreasure{id});
}

template <class C>
Command drawn(Filler& filler) {
  C command;
  filler.fill(command);
  return command;
}

template <class... C>
Command drawn_among(Filler& filler) {
  std::variant<C...> command;
  filler.fill(command);
  return std::visit([](auto& each) { return Command(std::move(each)); }, command);
}

// What a young table lacks.
std::optional<Command> furnishing(Filler& filler, const State& state) {
  constexpr std::size_t few = 4;
  const auto& game = state.game;
  if (game.characters.size() == 0 && filler.one_in(200))
    return SetRules{.ruleset = Ruleset::basic_fantasy};
  if (game.combatants.size() < few && filler.one_in(2)) return drawn<AddCombatant>(filler);
  if (state.lobby->seats.size() < 2 && filler.one_in(10)) return drawn<TakeSeat>(filler);
  if (game.encounters.size() == 0 && filler.one_in(40)) return drawn<SaveEncounter>(filler);
  return std::nullopt;
}

// What is accepted only in a state that seldom lasts.
std::optional<Command> follow_up(Filler& filler, const State& state) {
  const auto& game = state.game;
  if (is_an_action_waiting(state) && filler.one_in(2))
    return drawn_among<ResolveAction, AimAgain, OverruleAttack, AnswerPrompt>(filler);
  if (game.characters.size() > 0 && filler.one_in(20)) return about_a_character(filler, state);
  if (game.encounters.size() > 0 && filler.one_in(40)) return about_treasure(filler, state);
  if (game.saved_effects.size() > 0 && filler.one_in(40)) return drawn<DeleteSavedEffect>(filler);
  if (game.settings.ruleset != Ruleset::basic_fantasy || !filler.one_in(8)) return std::nullopt;
  // Few games turn to these rules, so those that do need a character soon.
  return game.characters.size() == 0 ? drawn<CreateCharacter>(filler)
                                     : about_a_character(filler, state);
}

Move choose_a_move(Filler& filler, const State& state) {
  if (auto command = furnishing(filler, state)) return {std::move(*command), dm};
  if (auto command = follow_up(filler, state)) return {std::move(*command), dm};
  if (filler.one_in(25))
    return {drawn_among<AmendDamage, AmendHealing, ApplyHealing, ApplyDamage>(filler), dm};
  if (filler.one_in(5)) return {drawn<UseAction>(filler), dm};
  if (filler.one_in(4)) {
    return {drawn_among<ApplyDamage, AnswerPrompt, AddEffect, ForceSave, CreateCharacter,
                        AssignSeat, Undo, Redo, PreviousTurn>(filler),
            dm};
  }
  if (filler.one_in(5))
    return {state.game.turn.actual ? Command(NextTurn{}) : Command(StartCombat{}), dm};
  Move move{.actor = dm};
  filler.fill(move.command);
  if (filler.one_in(6)) move.actor = filler.pick(viewers_of(state));
  return move;
}

}  // namespace

Move RandomMoves::next(const State& state) {
  AptFiller filler(dice_, state);
  auto move = choose_a_move(filler, state);
  const auto finish = [&]<class C>(C& command) {
    filler.make_apt(command);
    if constexpr (requires { command.was; }) {
      if (!filler.one_in(6)) command.was.reset();
    }
    if constexpr (requires { C::allowed; }) {
      if (C::allowed == Allowed::guest) move.actor = guest;
      if (C::allowed == Allowed::player) move.actor = filler.pick(viewers_of(state));
    }
    if (std::same_as<C, CreateCharacter> && !state.lobby->seats.empty() && filler.one_in(2))
      move.actor = viewers_of(state).back();
    if constexpr (has_target<C>) {
      const auto holder = state.lobby->holder_of(command.combatant_id);
      if (holder && filler.one_in(3)) move.actor = {Role::player, holder};
    }
  };
  std::visit(finish, move.command);
  return move;
}

Move RandomMoves::next(const Play& play) {
  auto move = next(play.table.state);
  if (reads_past(move.command)) aim_at_the_past(move.command, play.commits, play.table.commits);
  return move;
}

void RandomMoves::aim_at_the_past(Command& command, std::span<const Commit> newest,
                                  std::int64_t commits) {
  const int size = static_cast<int>(newest.size());
  const int offset = static_cast<int>(commits) - size;
  const auto aim_at_a = [&]<class Change>(auto& amend, std::type_identity<Change> /*unused*/) {
    amend.position = offset + size + 1;
    if (roll(3) > 1) amend.to_id.reset();
    for (int place = size; place > 0; --place) {
      for (const auto& event : newest[static_cast<std::size_t>(place - 1)].events) {
        const auto* change = std::get_if<Change>(&event);
        if (!change) continue;
        amend.position = offset + place;
        amend.combatant_id = change->combatant_id;
        if (roll(3) == 1) return;
      }
    }
  };
  if (auto* amend = std::get_if<AmendDamage>(&command))
    aim_at_a(*amend, std::type_identity<DamageApplied>());
  if (auto* amend = std::get_if<AmendHealing>(&command))
    aim_at_a(*amend, std::type_identity<HealingApplied>());
  // Not far, or few games would come to anything.
  if (auto* back = std::get_if<ReturnTo>(&command))
    back->position = std::max(offset + 1, offset + size + 2 - roll(12));
}

Command RandomMoves::aimed_at(const State& state, const CombatantId& target) {
  const auto aim = [&]<class C>(C& command) {
    if constexpr (has_target<C>) command.combatant_id = target;
    return has_target<C>;
  };
  for (;;) {
    auto command = next(state).command;
    if (std::visit(aim, command)) return command;
  }
}

const CombatantId* target_of(const Command& command) {
  const auto target = []<class C>(const C& each) -> const CombatantId* {
    if constexpr (has_target<C>) return &each.combatant_id;
    return nullptr;
  };
  return std::visit(target, command);
}

std::vector<Actor> viewers_of(const State& state) {
  std::vector viewers{dm, spectator};
  for (const auto& [id, seat] : state.lobby->seats) viewers.push_back({Role::player, id});
  return viewers;
}

}  // namespace rk::test
