#include "core/rehearsal/answers.hpp"

namespace rk::rehearsal {
namespace {

bool would_counter_a_cantrip(const Game& game, const Prompt& offer) {
  const auto* action = offer.trigger == SpellTrigger::sees_spell && offer.action_id
                           ? game.actions.find(*offer.action_id)
                           : nullptr;
  return action && action->casting && action->casting->cast.level == 0;
}

AnswerPrompt answer_to(const Game& game, const Combatant& owner, const Prompt& prompt) {
  AnswerPrompt answer{owner.id, prompt.id};
  if (prompt.kind == PromptKind::reaction) {
    answer.use = !would_counter_a_cantrip(game, prompt);
  } else if (prompt.kind == PromptKind::defense) {
    answer.success = !prompt.blow || !prompt.blow->is_magical;
  } else if (!prompt.retries.empty()) {
    answer.retry_with = prompt.retries.front();
  } else if (prompt.failed_with) {
    answer.legendary_resistance = true;
  } else {
    answer.offers_retry = true;
  }
  return answer;
}

}  // namespace

void answer_prompts(Sandbox& box) {
  // Two who retort at each other run out of reactions, but homebrew might not.
  constexpr int most_answers = 4 * limits::combatants;
  for (int count = 0; count < most_answers; ++count) {
    const auto& all = box.game().combatants;
    const auto asked =
        std::ranges::find_if(all, [](const auto& each) { return !each->prompts.empty(); });
    if (asked == all.end()) return;
    const auto answer = answer_to(box.game(), **asked, (*asked)->prompts.front());
    if (!box.play(answer) && !box.play(DismissPrompt{answer.combatant_id, answer.prompt_id}))
      return;
  }
}

}  // namespace rk::rehearsal
