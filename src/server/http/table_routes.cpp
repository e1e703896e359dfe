#include "core/table/turn_order.hpp"
#include "core/view/project.hpp"
#include "protocol/timeline_bodies.hpp"
#include "server/http/table_call.hpp"

namespace rk {
namespace {

void show_view(const TableCall& call, const Table& table) {
  const auto& viewer = call.credential.actor;
  call.respond(json_response(
      body::TableView{viewer.role, project(call.api.rules, table.state, table.history, viewer)}));
}

void show_links(const TableCall& call, const Table& table) {
  call.respond(json_response(keys_of(call.api, call.table, *table.state.lobby, call.request.host)));
}

void weigh_encounter(const TableCall& call, const Table& table) {
  const auto draft = wire::decode<body::DifficultyRequest>(*call.request.body);
  if (!draft) return call.respond(error_response(draft.error()));
  const auto facts =
      facts_of(call.api.rules, *call.api.tables.open(call.table)->library(), draft->groups);
  if (!facts) return call.respond(error_response(facts.error()));
  call.respond(json_response(difficulty_of(call.api.rules, table.state.game, *facts)));
}

void show_invitation(const TableCall& call, const Table& table) {
  const auto& [game, lobby] = table.state;
  body::Invitation invitation{.name = lobby->name};
  for (const auto* member : turn_order(game)) {
    if (is_free_to_claim(*lobby, *member))
      invitation.free_members.push_back({member->id, member->public_name()});
  }
  call.respond(json_response(invitation));
}

void take_seat(const TableCall& call) {
  const auto wanted = wire::decode<body::SeatRequest>(*call.request.body);
  if (!wanted) return call.respond(error_response(wanted.error()));
  call.submit(message::Request{{call.api.archive.ids.next_id()},
                               TakeSeat{wanted->name, wanted->combatant_id}},
              [&api = call.api, respond = call.respond, table = call.table](const Served& served) {
                const auto seat = served.result.value()->seat_id.value();
                respond(json_response(body::SeatKeys{seat, api.tokens.for_seat(table, seat)}, 201));
              });
}

HttpResponse reject_response(std::optional<CommandId> id, const Rejection& why) {
  if (why.code == Code::unauthorized) return error_response(why);
  return json_response<message::ServerMessage>(
      message::Reject{std::move(id), why.code, why.message}, status_for(why.code));
}

void run_command(const TableCall& call) {
  auto request = wire::decode<message::Request>(*call.request.body);
  if (!request)
    return call.respond(reject_response(wire::salvage_id(*call.request.body), request.error()));
  auto answer = [respond = call.respond, id = request->id](const Result<Served>& served) {
    if (!served) return respond(reject_response(id, served.error()));
    respond(json_response<message::ServerMessage>(message::Ack{id, served->result}));
  };
  call.api.tables.open(call.table)
      ->submit({call.credential, std::move(*request), std::move(answer)});
}

void pair_screen(const TableCall& call, const Table& table) {
  const auto typed = wire::decode<body::ScreenCode>(*call.request.body);
  if (!typed) return call.respond(error_response(typed.error()));
  const auto token = call.api.tokens.for_link(call.table, *table.state.lobby, Link::spectator);
  call.api.pairings.pair(
      typed->code, call.table, token,
      [respond = call.respond](const auto& paired) { respond(response_for(paired)); });
}

void ask_for_upgrade(const HttpRequest& /*request*/, const Respond& respond) {
  respond(error_response(426, reject(Code::invalid_argument, "This route takes only a WebSocket")));
}

}  // namespace

void add_table_routes(Router& router, const Api& api) {
  const RouteAccess viewers{{Role::dm, Role::player, Role::spectator}};
  const RouteAccess dm{{Role::dm}};
  const RouteAccess guests{{Role::guest}};
  add_table_look(router, api, "GET", "/api/tables/*", viewers, show_view);
  add_table_route(router, api, "POST", "/api/tables/*/commands", viewers, run_command);
  add_table_look(router, api, "GET", "/api/tables/*/links", {.roles = {Role::dm}, .host_too = true},
                 show_links);
  add_table_look(router, api, "POST", "/api/tables/*/screens", dm, pair_screen);
  add_table_look(router, api, "POST", "/api/tables/*/difficulty", dm, weigh_encounter);
  add_table_look(router, api, "GET", "/api/tables/*/invitation", guests, show_invitation);
  add_table_route(router, api, "POST", "/api/tables/*/seats", guests, take_seat);
  router.add("GET", "/api/tables/*/socket", ask_for_upgrade);
}

}  // namespace rk
