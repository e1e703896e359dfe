#include "core/view/project.hpp"
#include "files/tables/recap_markdown.hpp"
#include "protocol/stored/stored.hpp"
#include "protocol/wire/timeline_bodies.hpp"
#include "server/history/replay.hpp"
#include "server/routes/table_call.hpp"

namespace rk {
namespace {

Result<Actor> audience_in(const HttpRequest& request) {
  const auto as = request.parameter("as").value_or("dm");
  if (as == "dm") return Actor{Role::dm};
  if (as == "players") return Actor{Role::spectator};
  return invalid("as", "must be one of: dm, players");
}

void list_fights(const TableCall& call, const Table& table) {
  body::FightList list{table.fights, table.commits};
  std::erase_if(list.fights, [](const Fight& fight) { return fight.is_undone.has_value(); });
  call.respond(json_response(list));
}

void show_frame(const TableCall& call, const Table& table) {
  const auto viewer = audience_in(call.request);
  if (!viewer) return call.respond(error_response(viewer.error()));
  const auto position = whole_number("position", call.request.path.back(), 1, table.commits);
  if (!position) return call.respond(error_response(position.error()));

  const auto frame = std::make_shared<body::Frame>(body::Frame{.position = *position});
  const auto visit = [frame, &rules = call.api.rules, viewer = *viewer, now = table.state.game](
                         const Commit& commit, const State& before, const State& after) {
    frame->at = commit.at;
    frame->view = project(rules, after, {}, viewer);
    auto told = tell(commit.events, before, after, viewer, commit.at);
    if (viewer.is_dm()) {
      mark_amendable(told, frame->position);
      frame->changes = changes_in(commit, frame->position, before.game, now);
    }
    frame->log = std::move(told.log);
  };
  replay(call.api.scheduler, call.api.log,
         {call.table, *position, *position, visit,
          [frame, respond = call.respond](const Result<void>& played) {
            respond(played ? json_response(*frame) : error_response(played.error()));
          }});
}

void sum_up(const TableCall& call, const Fight& fight, const std::shared_ptr<RecapBuilder>& builder,
            const std::string& title) {
  replay(call.api.scheduler, call.api.log,
         {call.table, fight.beginning(), fight.last, std::bind_front(&RecapBuilder::add, builder),
          [builder, title, respond = call.respond](const Result<void>& played) {
            if (!played) return respond(error_response(played.error()));
            const auto recap = std::move(*builder).finish();
            respond(json_response(body::FightRecap{recap, to_markdown(title, recap)}));
          }});
}

void show_recap(const TableCall& call, const Table& table) {
  const auto viewer = audience_in(call.request);
  if (!viewer) return call.respond(error_response(viewer.error()));
  const auto fight = std::ranges::find_if(table.fights, [&](const Fight& each) {
    return std::to_string(each.first) == call.request.path.at(4);
  });
  if (fight == table.fights.end())
    return call.respond(
        error_response(reject(Code::not_found, "No fight starts at that position")));

  const auto title =
      fmt::format("{}, {}", table.state.lobby->name, viewer->is_dm() ? fight->name : "the fight");
  const auto builder = std::make_shared<std::optional<RecapBuilder>>();
  const auto at_its_end = [builder, viewer = *viewer, fight = *fight, now = table.state.game](
                              const Commit& /*commit*/, const State& /*before*/,
                              const State& after) {
    builder->emplace(viewer, fight, after.game, now);
  };
  replay(call.api.scheduler, call.api.log,
         {call.table, fight->last, fight->last, at_its_end,
          [call, fight = *fight, builder, title](const Result<void>& played) {
            if (!played) return call.respond(error_response(played.error()));
            sum_up(call, fight, std::make_shared<RecapBuilder>(std::move(**builder)), title);
          }});
}

void show_preview(const TableCall& call, const Table& table) {
  const auto asked = wire::decode<body::PastCommand>(*call.request.body);
  if (!asked) return call.respond(error_response(asked.error()));
  const auto command = std::visit([](const auto& each) { return Command(each); }, *asked);
  const auto on_past = [call, command, state = table.state,
                        history = table.history](const Result<Past>& past) {
    if (!past) return call.respond(error_response(past.error()));
    AverageDice dice;  // for whatever a fall sets off
    call.respond(response_for(
        preview(state, history, command, {dice, call.api.ids, call.api.rules, {}, &*past})));
  };
  recall(call.api.scheduler, call.api.log, call.table, table, command, on_past);
}

void page_through_commits(const TableCall& call, const Table& table) {
  const auto after =
      whole_number("after", call.request.parameter("after").value_or("0"), 0, table.commits);
  if (!after) return call.respond(error_response(after.error()));
  const auto limit = whole_number("limit", call.request.parameter("limit").value_or("100"), 1,
                                  limits::commits_per_page);
  if (!limit) return call.respond(error_response(limit.error()));

  const auto on_read = [respond = call.respond, after = *after,
                        total = table.commits](const Result<std::vector<LogEntry>>& entries) {
    if (!entries) return respond(error_response(entries.error()));
    stored::CommitPage page;
    auto position = after;
    for (const auto& entry : *entries) {
      auto commit = commit_at(++position, entry);
      if (!commit) return respond(error_response(commit.error()));
      page.commits.push_back({position, std::move(*commit)});
    }
    if (position < total) page.next_after = position;
    respond({.body = stored::to_json(page)});
  };
  call.api.log.read(call.table, std::to_string(*after + 1), static_cast<std::size_t>(*limit),
                    on_read);
}

}  // namespace

void add_timeline_routes(Router& router, const Api& api) {
  const auto add = [&](std::string_view pattern, void (*show)(const TableCall&, const Table&)) {
    add_table_look(router, api, "GET", pattern, {{Role::dm}}, show);
  };
  add("/api/tables/*/fights", list_fights);
  add("/api/tables/*/fights/*/recap", show_recap);
  add("/api/tables/*/timeline/*", show_frame);
  add("/api/tables/*/events", page_through_commits);
  add_table_look(router, api, "POST", "/api/tables/*/previews", {{Role::dm}}, show_preview);
}

}  // namespace rk
