#include "server/cli/serve.hpp"

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <boost/asio/signal_set.hpp>

#include "protocol/seed_data.hpp"
#include "server/access/randomness.hpp"
#include "server/cli/banner.hpp"
#include "server/http/api.hpp"
#include "server/http/pages.hpp"
#include "server/loop/event_loop.hpp"
#include "server/loop/startup_error.hpp"
#include "server/session/session.hpp"

namespace rk {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t shortest_safe_host_key = 16;

constexpr auto time_to_drain = 5s;
constexpr auto time_to_say_goodbye = 50ms;

void prepare_process(const ServeOptions& options) {
  spdlog::set_default_logger(spdlog::stderr_color_mt("roundkeeper"));
  spdlog::set_pattern("%Y-%m-%d %T %^%l%$ %v");
  spdlog::set_level(options.is_verbose ? spdlog::level::debug : spdlog::level::info);
  if (options.host_key && options.host_key->size() < shortest_safe_host_key) {
    spdlog::warn("A host key of under {} characters can be guessed", shortest_safe_host_key);
  }
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  if (rlimit files{}; ::getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &files);
  }
}

// The first server to use a Redis makes the secret that signs all tokens.
std::string fetch_secret(EventLoop& loop, Redis& redis) {
  std::optional<std::string> secret;
  std::string problem;
  redis.send({"SET", "rk:secret", random_secret(), "NX"},
             [&](RedisReply reply) { problem = reply.error(); });
  redis.send({"GET", "rk:secret"}, [&](RedisReply reply) { secret = reply.text(); });
  loop.run_until([&] { return secret.has_value(); });
  if (!secret || secret->empty())
    throw StartupError("Redis refuses writes: {}. Mend that, then try again", problem);
  return *secret;
}

Router routes_for(const Api& api, const ServeOptions& options) {
  Router router([&options](const HttpRequest& request, const Respond& respond) {
    const bool is_page =
        request.method == "GET" && (request.path.empty() || request.path[0] != "api");
    respond(is_page ? serve_page(request, options.client_directory)
                    : error_response(reject(Code::not_found, "There is no such route")));
  });
  add_public_routes(router, api);
  add_character_routes(router);
  add_host_routes(router, api);
  add_table_routes(router, api);
  add_timeline_routes(router, api);
  add_library_routes(router, api);
  return router;
}

void drain(EventLoop& loop, Listener& listener, Tables& tables, const Redis& redis) {
  spdlog::info("Stopping");
  listener.stop();
  tables.start_draining();
  if (!loop.run_until([&] { return tables.is_idle(); }, time_to_drain)) {
    spdlog::warn("Redis isn't answering. Commands that it hasn't confirmed stay unacknowledged");
  }
  tables.close_all();
  loop.run_until([] { return false; }, time_to_say_goodbye);
  loop.run_until([&] { return redis.is_idle(); }, time_to_drain / 2);
}

}  // namespace

void serve(const ServeOptions& options) {
  prepare_process(options);
  SystemRandom random;
  EventLoop loop;
  bool must_stop = false;
  boost::asio::signal_set signals(loop.executor(), SIGINT, SIGTERM);
  signals.async_wait(
      [&](boost::system::error_code /*error*/, int /*signal*/) { must_stop = true; });

  Listener listener(loop, options.listen);
  Storage storage(loop, options.storage, IfInUse::fail, must_stop);
  if (must_stop) return;

  const Tokens tokens(fetch_secret(loop, storage.redis), options.host_key);
  const Archive archive{loop, storage.log, storage.libraries, storage.index, random, random};
  Pairings pairings(storage.redis);
  Tables tables(archive, bundled_rules(), std::chrono::seconds(options.unload_after_seconds));
  const BaseUrl base_url(listener.address(), options.public_url);
  const SessionServices sessions{tables, tokens, !options.no_rate_limits};
  const Api api{.redis = storage.redis,
                .archive = archive,
                .rules = bundled_rules(),
                .tables = tables,
                .pairings = pairings,
                .tokens = tokens,
                .base_url = base_url,
                .is_open = options.is_open,
                .limits_rates = !options.no_rate_limits};

  listener.start(routes_for(api, options), sessions);
  print_banner(base_url, tokens.host_key());
  loop.run_until([&] { return must_stop; });
  drain(loop, listener, tables, storage.redis);
}

}  // namespace rk
