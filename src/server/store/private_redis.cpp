#include "server/store/private_redis.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstring>
#include <sstream>
#include <thread>
#include <vector>

#include "server/loop/startup_error.hpp"

namespace rk {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr auto check_interval = 500ms;
constexpr auto time_to_exit = 20s;

// Paths are relative to the directory, which keeps the socket's under the 107-byte limit.
constexpr std::array settings{"--dir",
                              ".",
                              "--port",
                              "0",
                              "--unixsocket",
                              "redis.sock",
                              "--unixsocketperm",
                              "600",
                              "--appendonly",
                              "yes",
                              "--appendfsync",
                              "always",
                              "--save",
                              "",
                              "--maxmemory-policy",
                              "noeviction"};

fs::path find_redis_server() {
  const char* path = std::getenv("PATH");
  std::istringstream directories(path ? path : "/usr/local/bin:/usr/bin");
  for (std::string directory; std::getline(directories, directory, ':');) {
    const auto candidate = fs::path(directory) / "redis-server";
    if (::access(candidate.c_str(), X_OK) == 0) return fs::absolute(candidate);
  }
  throw StartupError("Redis isn't installed. Run: sudo apt install redis-server");
}

StartupError unusable(const fs::path& path, const std::string& cause) {
  return StartupError("Can't use {}: {}. Choose another place with --data-dir", path.string(),
                      cause);
}

FileHandle open_or_explain(const fs::path& path, int flags) {
  FileHandle file(::open(path.c_str(), flags | O_CLOEXEC, 0600));
  if (file.get() < 0) throw unusable(path, std::strerror(errno));
  return file;
}

bool holds_within(std::chrono::milliseconds limit, const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + limit;
  while (!condition()) {
    if (std::chrono::steady_clock::now() >= deadline) return false;
    std::this_thread::sleep_for(5ms);
  }
  return true;
}

bool lock_within(std::chrono::milliseconds limit, const FileHandle& file) {
  return holds_within(limit, [&] { return ::flock(file.get(), LOCK_EX | LOCK_NB) == 0; });
}

bool has_exited(pid_t child) { return ::waitpid(child, nullptr, WNOHANG) != 0; }

}  // namespace

// Redis doesn't lock its files, so two locks do. The server's says "in use" at once. The child
// inherits the other, so after a kill -9 we wait until the orphaned Redis has really gone.
PrivateRedis::PrivateRedis(Scheduler& scheduler, const fs::path& data_directory, IfInUse if_in_use)
    : scheduler_(scheduler),
      program_(find_redis_server()),
      directory_(fs::absolute(data_directory) / "redis") {
  std::error_code error;
  fs::create_directories(directory_, error);
  if (!error) fs::permissions(directory_, fs::perms::owner_all, error);
  if (error) throw unusable(data_directory, error.message());

  directory_handle_ = open_or_explain(directory_, O_DIRECTORY);
  server_lock_ = open_or_explain(directory_ / "server.lock", O_CREAT | O_RDWR);
  if (!lock_within(300ms, server_lock_)) {
    if (if_in_use == IfInUse::share) return;
    throw StartupError(
        "Another Roundkeeper is using {}. Stop it, or choose another place with --data-dir",
        data_directory.string());
  }
  redis_lock_ = open_or_explain(directory_ / "redis.lock", O_CREAT | O_RDWR);
  if (!lock_within(time_to_exit, redis_lock_)) {
    throw StartupError("An old redis-server is still using {}. Stop it, then try again",
                       directory_.string());
  }
  spawn();
  supervise();
}

PrivateRedis::~PrivateRedis() {
  if (child_ <= 0) return;
  ::kill(child_, SIGTERM);
  if (holds_within(time_to_exit, [&] { return has_exited(child_); })) return;
  ::kill(child_, SIGKILL);  // all that it acknowledged is on disk already
  ::waitpid(child_, nullptr, 0);
}

RedisAddress PrivateRedis::address() const {
  return {.endpoints = {{fmt::format("/proc/self/fd/{}/redis.sock", directory_handle_.get()), ""}}};
}

void PrivateRedis::spawn() {
  std::vector<const char*> arguments{program_.c_str()};
  arguments.insert(arguments.end(), settings.begin(), settings.end());
  arguments.push_back(nullptr);
  const FileHandle log(::open(log_file().c_str(), O_CREAT | O_WRONLY | O_APPEND | O_CLOEXEC, 0600));
  const pid_t parent = ::getpid();

  child_ = ::fork();
  if (child_ != 0) return;

  // Its own process group keeps Ctrl-C from reaching Redis before the server has drained.
  ::setpgid(0, 0);
  static_cast<void>(std::signal(SIGTERM, SIG_DFL));
  ::prctl(PR_SET_PDEATHSIG, SIGTERM);
  if (::getppid() == parent && ::fchdir(directory_handle_.get()) == 0) {
    ::dup2(log.get(), STDOUT_FILENO);
    ::dup2(log.get(), STDERR_FILENO);
    ::dup2(redis_lock_.get(), STDIN_FILENO);  // Redis never reads it, and so holds the lock
    // Asio's sockets aren't close-on-exec, and a child that held one would keep our port taken.
    ::closefrom(STDERR_FILENO + 1);
    ::execv(program_.c_str(), const_cast<char* const*>(arguments.data()));
  }
  ::_exit(EXIT_FAILURE);
}

void PrivateRedis::supervise() {
  scheduler_.after(check_interval, [this] {
    if (child_ <= 0 || has_exited(child_)) {
      has_ever_exited_ = true;
      spawn();
    }
    supervise();
  });
}

}  // namespace rk
