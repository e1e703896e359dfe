#include "protocol/seed_data.hpp"
#include "server/access/rate_limit.hpp"
#include "server/http/api.hpp"

namespace rk {
namespace {

void check_readiness(const Api& api, const Respond& respond) {
  if (api.tables.is_draining()) {
    return respond(error_response(reject(Code::unavailable, "The server is stopping")));
  }
  api.redis.send({"SET", "rk:ready", "1", "EX", "1"},
                 report_to([respond](const Result<void>& written) {
                   respond(written ? HttpResponse{.body = "{}"} : error_response(written.error()));
                 }));
}

Result<CreatureFilter> filter_in(const HttpRequest& request) {
  CreatureFilter filter{.type = request.parameter("type").value_or(""),
                        .size = request.parameter("size").value_or("")};
  for (const std::string name : {"cr", "minCr", "maxCr"}) {
    const auto rating = request.parameter(name);
    if (!rating) continue;
    const auto eighths = challenge_in_eighths(*rating);
    if (!eighths)
      return reject(Code::invalid_argument,
                    "{} must be 0, 1/8, 1/4, 1/2, or a whole number up to 30", name);
    if (name != "maxCr") filter.min_cr_eighths = eighths;
    if (name != "minCr") filter.max_cr_eighths = eighths;
  }
  return filter;
}

HttpResponse search_creatures(const HttpRequest& request) {
  for (const auto* name : {"q", "type", "size"}) {
    if (request.parameter(name).value_or("").size() <= limits::search_chars) continue;
    return error_response(
        reject(Code::invalid_argument, "{} may be at most {} bytes", name, limits::search_chars));
  }
  const auto filter = filter_in(request);
  if (!filter) return error_response(filter.error());
  const auto& bestiary = bundled_rules().bestiary;
  const auto query = request.parameter("q").value_or("");
  const auto most = query.empty() ? bestiary.size() : limits::search_results;
  return json_response(body::CreatureList{bestiary.search(query, most, *filter)});
}

HttpResponse find_creature(const HttpRequest& request) {
  const auto* creature = bundled_rules().bestiary.find({request.path.back()});
  if (!creature) return error_response(reject(Code::not_found, "No creature has that id"));
  return json_response(**creature);
}

void add_pairing_routes(Router& router, const Api& api) {
  const auto rate = std::make_shared<RateLimit>(limits::pairings_per_second, limits::pairing_burst);
  router.add(
      "POST", "/api/pairings",
      [&api, rate](const HttpRequest& /*request*/, const Respond& respond) {
        if (api.limits_rates && !rate->allows_one_more()) {
          return respond(error_response(
              reject(Code::rate_limited, "Too many screens at once. Wait a moment")));
        }
        api.pairings.open([respond](const auto& pairing) { respond(response_for(pairing, 201)); });
      });
  router.add("GET", "/api/pairings/current",
             [&api](const HttpRequest& request, const Respond& respond) {
               api.pairings.poll(request.token,
                                 [respond](const auto& status) { respond(response_for(status)); });
             });
}

}  // namespace

void add_public_routes(Router& router, const Api& api) {
  const auto get = [&](std::string_view pattern, auto answer) {
    router.add("GET", pattern, [answer](const HttpRequest& request, const Respond& respond) {
      respond(answer(request));
    });
  };
  get("/healthz", [](const HttpRequest& /*request*/) { return HttpResponse{.body = "{}"}; });
  get("/api/server", [&api](const HttpRequest& request) {
    return json_response(
        body::ServerInfo{ROUNDKEEPER_VERSION, api.is_open, api.base_url.for_request(request.host)});
  });
  get("/api/creatures", search_creatures);
  get("/api/creatures/*", find_creature);
  router.add("GET", "/readyz", [&api](const HttpRequest& /*request*/, const Respond& respond) {
    check_readiness(api, respond);
  });
  add_pairing_routes(router, api);
}

}  // namespace rk
