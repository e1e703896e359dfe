#include "server/cli/serve.hpp"

#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <boost/asio/signal_set.hpp>

#include "protocol/stored/seed_data.hpp"
#include "server/access/randomness.hpp"
#include "server/cli/automatic_backups.hpp"
#include "server/cli/banner.hpp"
#include "server/loop/event_loop.hpp"
#include "server/loop/startup_error.hpp"
#include "server/routes/api.hpp"
#include "server/routes/pages.hpp"
#include "server/socket/session.hpp"
#include "server/store/secret.hpp"

namespace rk {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t shortest_safe_host_key = 16;
constexpr std::size_t most_scrapers = 32;

constexpr auto time_to_drain = 5s;
constexpr auto time_to_say_goodbye = 50ms;

void prepare_process(const ServeOptions& options) {
  start_logging(options.logging);
  if (options.host_key && options.host_key->size() < shortest_safe_host_key) {
    spdlog::warn("A host key of under {} characters can be guessed", shortest_safe_host_key);
  }
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
}

// Raises the limit on open files as far as it goes, and keeps some back for Redis and the like.
std::size_t room_for_connections() {
  constexpr rlim_t kept_back = 128;
  rlimit files{};
  ::getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  ::setrlimit(RLIMIT_NOFILE, &files);
  ::getrlimit(RLIMIT_NOFILE, &files);
  return files.rlim_cur - std::min(kept_back, files.rlim_cur / 2);
}

std::string fetch_secret(EventLoop& loop, Redis& redis) {
  std::optional<Result<std::string>> secret;
  agree_on_secret(redis, random_secret(), [&](auto agreed) { secret = std::move(agreed); });
  loop.run_until([&] { return secret.has_value(); });
  if (!*secret) throw StartupError("{}", secret->error().message);
  return **secret;
}

Router metrics_routes(const Api& api) {
  Router router([](const HttpRequest& /*request*/, const Respond& respond) {
    respond(error_response(reject(Code::not_found, "This port serves only /metrics")));
  });
  router.add("GET", "/metrics", [&api](const HttpRequest& /*request*/, const Respond& respond) {
    respond({.body = api.metrics.scrape(api.tables.loaded_count(), api.redis.is_ready()),
             .content_type = "text/plain; version=0.0.4"});
  });
  return router;
}

Origins origins_in(const ServeOptions& options) {
  auto named = options.origins;
  if (options.public_url) named.push_back(*options.public_url);
  return Origins(std::move(named));
}

Router routes_for(const Api& api, const ServeOptions& options) {
  Router router([&options](const HttpRequest& request, const Respond& respond) {
    const bool is_page =
        request.method == "GET" && (request.path.empty() || request.path[0] != "api");
    respond(is_page ? serve_page(request, options.client_directory)
                    : error_response(reject(Code::not_found, "There is no such route")));
  });
  add_public_routes(router, api);
  add_character_routes(router, api);
  add_host_routes(router, api);
  add_table_routes(router, api);
  add_picture_routes(router, api);
  add_timeline_routes(router, api);
  add_rehearsal_routes(router, api);
  add_character_import_routes(router, api);
  add_library_routes(router, api);
  add_library_file_routes(router, api);
  add_creature_draft_routes(router, api);
  add_spell_routes(router, api);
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
  // Connections hold on to these until the loop is gone. A full server can still be scraped.
  Metrics metrics;
  Guard guard(!options.no_rate_limits, room_for_connections());
  Guard metrics_guard(!options.no_rate_limits, most_scrapers);
  EventLoop loop;
  bool must_stop = false;
  boost::asio::signal_set signals(loop.executor(), SIGINT, SIGTERM);
  signals.async_wait(
      [&](boost::system::error_code /*error*/, int /*signal*/) { must_stop = true; });

  Listener listener(loop, options.listen, "--listen");
  std::optional<Listener> metrics_listener;
  if (options.metrics_listen)
    metrics_listener.emplace(loop, *options.metrics_listen, "--metrics-listen");
  Storage storage(loop, metrics, options.storage, IfInUse::fail, must_stop);
  if (must_stop) return;

  const Tokens tokens(fetch_secret(loop, storage.redis), options.host_key);
  const Archive archive{loop,   storage.log, storage.libraries, storage.pictures, storage.index,
                        random, random};
  Pairings pairings(storage.redis);
  SharedLibrary shared_library(loop, storage.libraries);
  // What the host has imported may not be theirs to hand to strangers.
  const bool shares_library = !options.is_open || options.shares_library;
  Tables tables({loop, storage.log, storage.bus, random, random, bundled_rules()},
                storage.libraries, shares_library ? &shared_library : nullptr, storage.index,
                std::chrono::seconds(options.unload_after_seconds));
  Rehearsals rehearsals(loop, bundled_rules());
  const BaseUrl base_url(listener.address(), options.public_url);
  const SessionServices sessions{tables, tokens, guard, metrics};
  const Api api{.scheduler = loop,
                .ids = random,
                .redis = storage.redis,
                .log = storage.log,
                .index = storage.index,
                .pictures = storage.pictures,
                .archive = archive,
                .rules = bundled_rules(),
                .tables = tables,
                .shared_library = shared_library,
                .rehearsals = rehearsals,
                .pairings = pairings,
                .tokens = tokens,
                .base_url = base_url,
                .guard = guard,
                .metrics = metrics,
                .is_open = options.is_open};

  listener.start(
      {routes_for(api, options), guard, &sessions, origins_in(options), options.proxies});
  if (metrics_listener) metrics_listener->start({metrics_routes(api), metrics_guard});
  print_banner(base_url, tokens.host_key());
  std::optional<AutomaticBackups> backups;
  if (!options.storage.redis && options.backup_every_seconds > 0) {
    backups.emplace(loop, DataDirectory{std::filesystem::absolute(options.storage.data_directory)},
                    std::chrono::seconds(options.backup_every_seconds));
  }
  loop.run_until([&] { return must_stop || storage.failure(); });
  drain(loop, listener, tables, storage.redis);
  if (const auto failure = storage.failure()) throw StartupError("{}", *failure);
}

}  // namespace rk
