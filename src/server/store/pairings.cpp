#include "server/store/pairings.hpp"

#include <cctype>
#include <sstream>

#include "server/access/randomness.hpp"

namespace rk {
namespace {

// No vowels, so no words, and nothing that looks like another character from a sofa.
constexpr std::string_view code_alphabet = "CDFHJKLMNPRTVWX3479";
constexpr std::size_t code_length = 6;

std::string key_of(std::string_view code) {
  std::string key = "rk:pairing:";
  for (const unsigned char letter : code) {
    if (letter != ' ' && letter != '-') key += static_cast<char>(std::toupper(letter));
  }
  return key;
}

}  // namespace

void Pairings::open(std::function<void(Result<body::Pairing>)> done) {
  body::Pairing pairing{.code = random_text(code_alphabet, code_length),
                        .expires_in_seconds = static_cast<int>(limits::pairing_code_life.count())};
  pairing.token = pairing.code + "." + random_secret();
  const auto on_reply = [this, pairing, done = std::move(done)](RedisReply reply) {
    if (reply.failed()) return done(storage_unavailable());
    if (reply.is_nil()) return open(done);  // another screen has this code
    done(pairing);
  };
  redis_.send({"SET", key_of(pairing.code), pairing.token, "NX", "EX",
               std::to_string(pairing.expires_in_seconds)},
              on_reply);
}

void Pairings::pair(std::string_view code, const TableId& table, const std::string& spectator_token,
                    std::function<void(Result<void>)> done) {
  const auto on_reply = [done = std::move(done)](RedisReply reply) {
    if (reply.failed()) return done(storage_unavailable());
    if (reply.integer() == 1) return done({});
    done(reject(Code::not_found, "No screen shows that code. Check it, or reload the screen"));
  };
  static const auto script = script_hash("pair.lua");
  redis_.send({"EVALSHA", script, "1", key_of(code), table.text + " " + spectator_token}, on_reply);
}

void Pairings::poll(const std::string& token,
                    std::function<void(Result<body::PairingStatus>)> done) {
  const auto on_reply = [token, done = std::move(done)](RedisReply reply) {
    if (reply.failed()) return done(storage_unavailable());
    std::string screen_token;
    std::string table;
    std::string spectator_token;
    std::istringstream(std::string(reply.text())) >> screen_token >> table >> spectator_token;
    if (screen_token.empty() || !same_secret(screen_token, token)) {
      return done(reject(Code::unauthorized, "This code has expired"));
    }
    if (table.empty()) return done(body::PairingStatus{});
    done(body::PairingStatus{TableId{table}, spectator_token});
  };
  redis_.send({"GET", key_of(token.substr(0, code_length))}, on_reply);
}

}  // namespace rk
