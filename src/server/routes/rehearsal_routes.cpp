#include "protocol/wire/timeline_bodies.hpp"
#include "server/library/named_creatures.hpp"
#include "server/routes/table_call.hpp"

namespace rk {
namespace {

void start_rehearsal(const TableCall& call, const Table& table) {
  auto request = wire::decode<RehearsalRequest>(*call.request.body);
  if (!request) return call.respond(error_response(request.error()));
  const auto& game = table.state.game;
  const auto groups = foes_to_rehearse(game, *request);
  if (!groups) return call.respond(error_response(groups.error()));
  if (!request->seed) request->seed = call.api.scheduler.wall_time_ms();
  call.api.rehearsals.start(
      call.table, game, call.api.tables.open(call.table)->shelves().holding(creatures_in(*groups)),
      std::move(*request),
      [respond = call.respond](const Result<Rehearsal>& result) { respond(response_for(result)); });
}

void cancel_rehearsals(const TableCall& call, const Table& /*table*/) {
  call.api.rehearsals.cancel(call.table);
  call.respond({.status = 204});
}

}  // namespace

void add_rehearsal_routes(Router& router, const Api& api) {
  add_table_look(router, api, "POST", "/api/tables/*/rehearsals",
                 {.roles = {Role::dm},
                  .allowance = {.time = limits::rehearsal_wait + 2 * limits::rehearsal_time},
                  .reads_library = true},
                 start_rehearsal);
  add_table_look(router, api, "DELETE", "/api/tables/*/rehearsals", {{Role::dm}},
                 cancel_rehearsals);
}

}  // namespace rk
