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
#include "server/store/private_redis.hpp"
#include "server/store/redis_log_store.hpp"

namespace rk {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t shortest_safe_host_key = 16;
constexpr auto time_to_reach_redis = 3s;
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

// Returns false if asked to stop first. A Redis that is loading its data gets all the time it
// needs.
bool await_redis(EventLoop& loop, const Redis& redis, const ServeOptions& options,
                 const std::optional<PrivateRedis>& own, const bool& must_stop) {
  const auto is_settled = [&] {
    return redis.is_ready() || must_stop || (own && own->has_ever_exited());
  };
  while (!loop.run_until(is_settled, time_to_reach_redis)) {
    if (options.redis && !redis.problem().starts_with("LOADING")) {
      throw StartupError(
          "Can't use the Redis at {}: {}. Check --redis, or leave it out to run a private one",
          options.redis->place(), redis.problem());
    }
    spdlog::info("Waiting for Redis to load its data");
  }
  if (own && own->has_ever_exited()) {
    throw StartupError("The private Redis won't start. The reason is at the end of {}",
                       own->log_file().string());
  }
  return !must_stop;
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

HttpHandler handler_for(const Api& api, const ServeOptions& options) {
  Router router;
  add_public_routes(router, api);
  add_timeline_routes(router, api);
  add_character_routes(router);
  add_host_routes(router, api);
  add_table_routes(router, api);
  return [router, &options](const HttpRequest& request, const Respond& respond) {
    if (router.route(request, respond)) return;
    const bool is_page =
        request.method == "GET" && (request.path.empty() || request.path[0] != "api");
    respond(is_page ? serve_page(request, options.client_directory)
                    : error_response(reject(Code::not_found, "There is no such route")));
  };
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
  std::optional<PrivateRedis> own;
  const auto redis = connect_redis(
      loop, options.redis ? *options.redis : own.emplace(loop, options.data_directory).address());
  if (!await_redis(loop, *redis, options, own, must_stop)) return;

  const Tokens tokens(fetch_secret(loop, *redis), options.host_key);
  RedisLogStore log(*redis);
  TableIndex index(*redis);
  Pairings pairings(*redis);
  Tables tables(loop, log, index, {random, random, bundled_rules()},
                std::chrono::seconds(options.unload_after_seconds));
  const BaseUrl base_url(listener.address(), options.public_url);
  const SessionServices sessions{tables, tokens, !options.no_rate_limits};
  const Api api{*redis,
                log,
                bundled_rules(),
                tables,
                index,
                pairings,
                tokens,
                base_url,
                random,
                options.is_open,
                !options.no_rate_limits};

  listener.start(handler_for(api, options), sessions);
  print_banner(base_url, tokens.host_key());
  loop.run_until([&] { return must_stop; });
  drain(loop, listener, tables, *redis);
}

}  // namespace rk
