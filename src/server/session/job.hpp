#pragma once

#include <functional>
#include <optional>

#include "core/table/table.hpp"
#include "protocol/messages.hpp"
#include "server/access/credential.hpp"

namespace rk {

// The table as the log has it, at the job's place in the queue.
struct Served {
  const Table& table;
  std::optional<Shared<CommandResult>> result;
};

// A command, or with no request a look at the table. Jobs are answered in the order they came.
struct Job {
  Credential credential;
  std::optional<message::Request> request;
  std::function<void(const Result<Served>&)> answer;
};

}  // namespace rk
