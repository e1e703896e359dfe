#include "core/table/turn_order.hpp"
#include "core/view/project.hpp"
#include "protocol/timeline_bodies.hpp"
#include "server/http/table_call.hpp"

namespace rk {
namespace {

void show_view(const TableCall& call) {
  call.submit({}, [call](const Served& served) {
    const auto& viewer = call.credential.actor;
    const auto view = project(call.api.rules, served.table.state, served.table.history, viewer);
    call.respond(json_response(body::TableView{viewer.role, view}));
  });
}

void show_links(const TableCall& call) {
  call.submit({}, [call](const Served& served) {
    call.respond(
        json_response(keys_of(call.api, call.table, *served.table.state.lobby, call.request.host)));
  });
}

void weigh_encounter(const TableCall& call) {
  const auto draft = wire::decode<body::DifficultyRequest>(call.request.body);
  if (!draft) return call.respond(error_response(draft.error()));
  call.submit({}, [call, groups = draft->groups](const Served& served) {
    call.respond(json_response(difficulty_of(call.api.rules, served.table.state.game, groups)));
  });
}

void show_invitation(const TableCall& call) {
  call.submit({}, [respond = call.respond](const Served& served) {
    const auto& [game, lobby] = served.table.state;
    body::Invitation invitation{.name = lobby->name};
    for (const auto* member : turn_order(game)) {
      if (is_free_to_claim(*lobby, *member))
        invitation.free_members.push_back({member->id, member->public_name()});
    }
    respond(json_response(invitation));
  });
}

void take_seat(const TableCall& call) {
  const auto wanted = wire::decode<body::SeatRequest>(call.request.body);
  if (!wanted) return call.respond(error_response(wanted.error()));
  call.submit(
      message::Request{{call.api.ids.next_id()}, TakeSeat{wanted->name, wanted->combatant_id}},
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
  auto request = wire::decode<message::Request>(call.request.body);
  if (!request)
    return call.respond(reject_response(wire::salvage_id(call.request.body), request.error()));
  auto answer = [respond = call.respond, id = request->id](const Result<Served>& served) {
    if (!served) return respond(reject_response(id, served.error()));
    respond(json_response<message::ServerMessage>(message::Ack{id, served->result}));
  };
  call.api.tables.open(call.table)
      ->submit({call.credential, std::move(*request), std::move(answer)});
}

void pair_screen(const TableCall& call) {
  const auto typed = wire::decode<body::ScreenCode>(call.request.body);
  if (!typed) return call.respond(error_response(typed.error()));
  call.submit({}, [&api = call.api, respond = call.respond, table = call.table,
                   code = typed->code](const Served& served) {
    const auto token = api.tokens.for_link(table, *served.table.state.lobby, Link::spectator);
    api.pairings.pair(code, table, token,
                      [respond](const auto& paired) { respond(response_for(paired)); });
  });
}

void ask_for_upgrade(const HttpRequest& /*request*/, const Respond& respond) {
  respond(error_response(426, reject(Code::invalid_argument, "This route takes only a WebSocket")));
}

}  // namespace

void add_table_routes(Router& router, const Api& api) {
  const auto add = [&](std::string_view method, std::string_view pattern, const RouteAccess& access,
                       auto handle) {
    add_table_route(router, api, method, pattern, access, handle);
  };
  const RouteAccess viewers{{Role::dm, Role::player, Role::spectator}};
  add("GET", "/api/tables/*", viewers, show_view);
  add("POST", "/api/tables/*/commands", viewers, run_command);
  add("GET", "/api/tables/*/links", {.roles = {Role::dm}, .host_too = true}, show_links);
  add("POST", "/api/tables/*/screens", {{Role::dm}}, pair_screen);
  add("POST", "/api/tables/*/difficulty", {{Role::dm}}, weigh_encounter);
  add("GET", "/api/tables/*/invitation", {{Role::guest}}, show_invitation);
  add("POST", "/api/tables/*/seats", {{Role::guest}}, take_seat);
  router.add("GET", "/api/tables/*/socket", ask_for_upgrade);
}

}  // namespace rk
