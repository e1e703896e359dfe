#include "connection.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <system_error>

namespace rk::load {
namespace {

void require(bool succeeded, const char* call) {
  if (!succeeded) throw std::system_error(errno, std::generic_category(), call);
}

struct Frame {
  Opcode opcode = Opcode::text;
  std::string_view payload;
};

std::optional<Frame> take_frame(std::string_view& bytes) {
  if (bytes.size() < 2) return std::nullopt;
  const auto byte = [&](std::size_t index) { return static_cast<std::uint8_t>(bytes[index]); };
  if ((byte(0) & 0xf0) != 0x80) throw std::runtime_error("a frame is fragmented or corrupt");
  std::size_t length = byte(1) & 0x7f;
  const std::size_t header = length < 126 ? 2 : (length == 126 ? 4 : 10);
  if (bytes.size() < header) return std::nullopt;
  if (header > 2) length = 0;
  for (std::size_t index = 2; index < header; ++index) length = length << 8 | byte(index);
  if (bytes.size() - header < length) return std::nullopt;
  const Frame frame{static_cast<Opcode>(byte(0) & 0x0f), bytes.substr(header, length)};
  bytes.remove_prefix(header + length);
  return frame;
}

}  // namespace

void append_frame(std::string& out, Opcode opcode, std::string_view payload) {
  constexpr std::string_view mask = "mask";
  const auto add_byte = [&](std::size_t byte) { out += static_cast<char>(byte); };
  add_byte(0x80U | static_cast<unsigned>(opcode));
  add_byte(0x80U | std::min<std::size_t>(payload.size(), 126));
  if (payload.size() >= 126) {
    add_byte(payload.size() >> 8);
    add_byte(payload.size());
  }
  out += mask;
  for (std::size_t index = 0; index < payload.size(); ++index)
    out += static_cast<char>(payload[index] ^ mask[index % mask.size()]);
}

Connection::Connection(const Seat& seat, Opcode opcode)
    : descriptor_(::socket(AF_INET, SOCK_STREAM, 0)) {
  require(descriptor_ >= 0, "socket");
  const int on = 1;
  const linger no_time_wait{1, 0};
  const timeval patience{10, 0};
  ::setsockopt(descriptor_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  ::setsockopt(descriptor_, SOL_SOCKET, SO_LINGER, &no_time_wait, sizeof no_time_wait);
  ::setsockopt(descriptor_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  ::setsockopt(descriptor_, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
  const sockaddr_in address{
      AF_INET, htons(static_cast<std::uint16_t>(seat.port)), {htonl(INADDR_LOOPBACK)}};
  require(::connect(descriptor_, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0,
          "connect");
  upgrade(seat.path);
  for (const auto& exchange : seat.greeting) {
    if (exchange.send) send_frame(opcode, *exchange.send);
    for (bool is_waiting = exchange.await.has_value(); is_waiting;) {
      receive([&](std::string_view message) {
        if (message.starts_with(*exchange.await)) is_waiting = false;
      });
    }
  }
}

Connection::~Connection() { ::close(descriptor_); }

void Connection::send(std::string_view frames) const {
  require(::send(descriptor_, frames.data(), frames.size(), MSG_NOSIGNAL) == std::ssize(frames),
          "send");
}

void Connection::receive(const std::function<void(std::string_view)>& on_message) {
  auto bytes = read_some();
  if (!partial_.empty()) bytes = partial_.append(bytes);
  while (const auto frame = take_frame(bytes)) {
    if (frame->opcode == Opcode::close) throw std::runtime_error("the server closed a socket");
    if (frame->opcode == Opcode::ping) {
      send_frame(Opcode::pong, frame->payload);
    } else if (frame->payload == "2") {  // Socket.IO's ping
      send_frame(Opcode::text, "3");
    } else {
      on_message(frame->payload);
    }
  }
  partial_ = std::string(bytes);
}

std::string_view Connection::read_some() const {
  static std::array<char, 64UL * 1024> buffer;
  const auto size = ::recv(descriptor_, buffer.data(), buffer.size(), 0);
  require(size >= 0, "recv");
  if (size == 0) throw std::runtime_error("the server dropped a socket");
  return {buffer.data(), static_cast<std::size_t>(size)};
}

void Connection::send_frame(Opcode opcode, std::string_view payload) const {
  std::string frame;
  append_frame(frame, opcode, payload);
  send(frame);
}

// It peeks, so that a frame right behind the response stays in the socket.
void Connection::upgrade(const std::string& path) {
  send("GET " + path +
       " HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
       "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n");
  std::string response(1024, ' ');
  require(::recv(descriptor_, response.data(), response.size(), MSG_PEEK) > 0, "recv");
  const auto end = response.find("\r\n\r\n");
  if (!response.starts_with("HTTP/1.1 101") || end == std::string::npos)
    throw std::runtime_error("the upgrade was refused: " + response);
  require(::recv(descriptor_, response.data(), end + 4, 0) > 0, "recv");
}

}  // namespace rk::load
