// The DM's ForceSave: one action against many.
#include "core/topics/draft.hpp"
#include "core/topics/report.hpp"

namespace rk {
namespace {

// The command's own fields come first, and the feature gives the rest.
Result<Prompt> save_for(const ForceSave& command, const Feature& feature, bool is_source_secret) {
  if (!feature.save && !(command.ability && command.dc)) {
    return reject(Code::invalid_argument,
                  "ability and dc are required, unless a feature gives them")
        .about("dc");
  }
  const auto save = feature.save.value_or(SavingThrow{.half_on_success = true});
  const bool is_nameless = feature.name.empty() || is_source_secret;
  return Prompt{.label = command.label.value_or(is_nameless ? "an effect" : feature.name.c_str()),
                .ability = command.ability.value_or(save.ability),
                .dc = command.dc.value_or(save.dc),
                .half_on_success = command.half_on_success.value_or(save.half_on_success)};
}

Result<DamageParts> damage_for(Draft& draft, const ForceSave& command, const Feature& feature,
                               const Combatant* source) {
  if (command.damage) return *command.damage;
  const auto dice =
      command.damage_dice
          ? std::vector<Damage>{{.dice = *command.damage_dice, .type = command.damage_type}}
          : feature.damage;
  if (dice.empty()) return DamageParts{};
  return roll_damage(draft, source,
                     command.label.value_or(feature.name.empty() ? "the" : feature.name.c_str()),
                     dice, false, true);
}

// Uses the feature, rolls the damage, and returns the save that each target must make.
Result<Prompt> unleash(Draft& draft, const ForceSave& command, const Combatant* source) {
  Feature feature;
  if (command.feature) {
    if (!source) return invalid("feature", "needs a sourceId");
    const auto found = find_feature(draft, *source, *command.feature);
    if (!found) return found.error().about("feature");
    feature = **found;
    if (auto used = decide(draft, *source, UseFeature{source->id, feature.name}); !used)
      return used.error();
  }
  auto prompt = save_for(command, feature, source && (source->hidden || source->cover_name));
  if (!prompt) return prompt;
  const auto damage =
      damage_for(draft, command, feature, command.feature || command.source_id ? source : nullptr);
  if (!damage) return damage.error().about("damageDice");
  if (!damage->empty())
    prompt->blow = Blow{*damage, source ? std::optional(source->id) : std::nullopt};
  if (command.magical.value_or(feature.rules().is_magical == true)) {
    prompt->stakes = Stakes{.source_id = source ? source->id : command.combatant_ids.front(),
                            .is_magical = true};
  }
  if (command.effect) {
    const auto effect = prepare_effect(draft, *command.effect, command.combatant_ids.front());
    if (!effect) return effect.error();
    prompt->effect = *effect;
  }
  return prompt;
}

}  // namespace

Decision decide(Draft& draft, const ForceSave& command) {
  const auto targets = draft.find_combatants(command.combatant_ids);
  if (!targets) return targets.error();
  const auto source_id = source_of_damage(draft, command.source_id);
  if (!source_id) return source_id.error();
  const auto action = command.label.value_or(command.feature.value_or("A save"));
  draft.emit(SaveForced{action, static_cast<int>(targets->size())});
  const Game start = draft.game();
  const auto save =
      unleash(draft, command, *source_id ? start.combatants.find(**source_id) : nullptr);
  if (!save) return save.error();

  // All are asked first, or the first to succeed would end the caster's concentration.
  std::vector<std::pair<CombatantId, PromptId>> to_roll;
  for (const auto& id : *targets) {
    if (auto asked = ask(draft, id, *save); !asked) return asked;
    if (command.ask_for_monsters != true)
      to_roll.emplace_back(id, draft.combatant(id).prompts.back().id);
  }
  for (const auto& [id, prompt_id] : to_roll) {
    if (auto rolled = roll_if_a_monster(draft, id, prompt_id); !rolled) return rolled.error();
  }
  // The monsters' saves were announced into the ack, where only the action's damage belongs.
  auto& answer = draft.answer();
  answer = {.warning = std::move(answer.warning)};
  if (save->blow) answer.damage = save->blow->parts;
  return {};
}

void report(Reporter& viewer, const SaveForced& event) {
  if (!viewer.is_dm()) return;
  viewer.tell(seen::SaveForced{event.label}, "{} on {} target{}", event.label, event.targets,
              event.targets == 1 ? "" : "s");
}

}  // namespace rk
