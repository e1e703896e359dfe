#include "core/rehearsal/sandbox.hpp"

namespace rk::rehearsal {

Decision Sandbox::play(const Command& command) {
  auto outcome = decide(state_, {}, command, {Role::dm}, outside_);
  if (!outcome) return outcome.error();
  if (watch) watch(state_, *outcome);
  state_ = std::move(outcome->state);
  return {};
}

}  // namespace rk::rehearsal
