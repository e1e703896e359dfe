#pragma once

#include "protocol/wire/wire.hpp"
#include "server/access/guard.hpp"
#include "server/access/tokens.hpp"
#include "server/history/archive.hpp"
#include "server/http/router.hpp"
#include "server/live/tables.hpp"
#include "server/operation/metrics.hpp"
#include "server/rehearsals/rehearsals.hpp"
#include "server/routes/base_url.hpp"
#include "server/store/pairings.hpp"

namespace rk {

// What routes work with.
struct Api {
  Scheduler& scheduler;
  IdSource& ids;
  Redis& redis;
  LogStore& log;
  TableIndex& index;
  PictureStore& pictures;
  const Archive& archive;
  const Rulebook& rules;
  Tables& tables;
  SharedLibrary& shared_library;
  Rehearsals& rehearsals;

  Pairings& pairings;
  const Tokens& tokens;
  const BaseUrl& base_url;

  Guard& guard;
  Metrics& metrics;
  bool is_open = false;
};

void add_public_routes(Router& router, const Api& api);
void add_timeline_routes(Router& router, const Api& api);
void add_rehearsal_routes(Router& router, const Api& api);
void add_character_routes(Router& router, const Api& api);
void add_character_import_routes(Router& router, const Api& api);
void add_library_routes(Router& router, const Api& api);
void add_library_file_routes(Router& router, const Api& api);
void add_creature_draft_routes(Router& router, const Api& api);
void add_picture_routes(Router& router, const Api& api);
void add_spell_routes(Router& router, const Api& api);
void add_host_routes(Router& router, const Api& api);
void add_table_routes(Router& router, const Api& api);

template <class T>
HttpResponse response_for(const Result<T>& result, unsigned status = 200) {
  if (!result) return error_response(result.error());
  if constexpr (std::is_void_v<T>) {
    return {.status = 204};
  } else {
    return {.status = status, .body = wire::encode(*result)};
  }
}

template <class T>
HttpResponse json_response(const T& body, unsigned status = 200) {
  return {.status = status, .body = wire::encode(body)};
}

// The {id} of /api/tables/{id}.
inline TableId table_in(const HttpRequest& request) { return {request.path.at(2)}; }

// A host key may be weak, so after too many wrong ones even the right one is refused for a while.
Result<void> check_host_key(const Api& api, const HttpRequest& request);

body::TableKeys keys_of(const Api& api, const TableId& table, const Lobby& lobby,
                        const std::string& host);

}  // namespace rk
