#include <algorithm>

#include "core/table/turn_order.hpp"
#include "core/view/project.hpp"
#include "server/http/api.hpp"

namespace rk {
namespace {

// A request whose token is genuine, and of a role that its route takes.
struct Call {
  const Api& api;
  const HttpRequest& request;
  const Respond& respond;
  TableId table;
  Credential credential;

  // Queues a command, or with none a look at the table. A rejection becomes the response.
  void submit(std::optional<message::Request> command,
              std::function<void(const Served&)> then) const {
    api.tables.open(table)->submit(
        {credential, std::move(command),
         [reply = respond, then = std::move(then)](const Result<Served>& served) {
           served ? then(*served) : reply(error_response(served.error()));
         }});
  }
};

void show_view(const Call& call) {
  call.submit({}, [respond = call.respond, viewer = call.credential.actor](const Served& served) {
    respond(json_response(
        body::TableView{viewer.role, project(served.table.state, served.table.history, viewer)}));
  });
}

void show_links(const Call& call) {
  call.submit({}, [&api = call.api, respond = call.respond, table = call.table,
                   host = call.request.host](const Served& served) {
    respond(json_response(keys_of(api, table, *served.table.state.lobby, host)));
  });
}

void show_invitation(const Call& call) {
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

void take_seat(const Call& call) {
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

void run_command(const Call& call) {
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

void pair_screen(const Call& call) {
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

struct Access {
  std::vector<Role> roles;
  bool host_too = false;
};

Result<Credential> admit(const Api& api, const HttpRequest& request, const Access& access) {
  if (access.host_too && api.tokens.is_host_key(request.token)) return Credential::of_host();
  const auto credential = api.tokens.verify(table_in(request), request.token);
  if (!credential) return bad_token();
  if (std::ranges::find(access.roles, credential->actor.role) != access.roles.end())
    return *credential;
  return reject(Code::forbidden, "This link doesn't allow that");
}

}  // namespace

void add_table_routes(Router& router, const Api& api) {
  const auto add = [&](std::string_view method, std::string_view pattern, const Access& access,
                       auto handle) {
    router.add(
        method, pattern,
        [&api, access, handle](const HttpRequest& request, const Respond& respond) {
          const auto credential = admit(api, request, access);
          if (!credential) return respond(error_response(credential.error()));
          if (api.tables.is_draining())
            return respond(error_response(reject(Code::unavailable, "The server is stopping")));
          handle(Call{api, request, respond, table_in(request), *credential});
        });
  };
  const Access viewers{{Role::dm, Role::player, Role::spectator}};
  add("GET", "/api/tables/*", viewers, show_view);
  add("POST", "/api/tables/*/commands", viewers, run_command);
  add("GET", "/api/tables/*/links", {.roles = {Role::dm}, .host_too = true}, show_links);
  add("POST", "/api/tables/*/screens", {{Role::dm}}, pair_screen);
  add("GET", "/api/tables/*/invitation", {{Role::guest}}, show_invitation);
  add("POST", "/api/tables/*/seats", {{Role::guest}}, take_seat);
  router.add("GET", "/api/tables/*/socket", ask_for_upgrade);
}

}  // namespace rk
