#include "server/rehearsals/rehearsals.hpp"

#include "server/loop/background.hpp"

namespace rk {
namespace {

Rejection busy() { return {Code::rate_limited, "Too many rehearsals are waiting. Wait a moment"}; }

}  // namespace

Rehearsals::~Rehearsals() {
  while (!is_cancelled_.empty()) cancel(TableId(is_cancelled_.begin()->first));
}

void Rehearsals::cancel(const TableId& table) {
  const auto [first, last] = is_cancelled_.equal_range(table);
  for (auto each = first; each != last; ++each) {
    if (const auto flag = each->second.lock()) *flag = true;
  }
  is_cancelled_.erase(first, last);
}

void Rehearsals::start(const TableId& table, Game game, Shared<Bestiary> library,
                       RehearsalRequest request, std::function<void(Result<Rehearsal>)> done) {
  if (request.replaces == true) cancel(table);
  std::erase_if(is_cancelled_, [](const auto& each) { return each.second.expired(); });
  if (is_cancelled_.count(table) >= limits::rehearsals_per_table ||
      is_cancelled_.size() >= limits::rehearsals_per_node)
    return done(busy());

  using Clock = std::chrono::steady_clock;
  auto flag = std::make_shared<std::atomic<bool>>();
  is_cancelled_.emplace(table, flag);
  auto work = [&rules = rules_, game = std::move(game), library = std::move(library),
               request = std::move(request), flag = std::move(flag),
               asked_at = Clock::now()]() -> Result<Rehearsal> {
    const auto begun_at = Clock::now();
    if (begun_at - asked_at > limits::rehearsal_wait) return busy();
    return rehearse(rules, library, game, request, [&] {
      if (*flag) return Leave::cancelled;
      return Clock::now() - begun_at > limits::rehearsal_time ? Leave::time_is_up : Leave::go_on;
    });
  };
  compute(scheduler_, Lane::rehearsals, std::move(work), std::move(done));
}

}  // namespace rk
