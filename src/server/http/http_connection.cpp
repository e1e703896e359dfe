#include "server/http/http_connection.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <boost/url/parse.hpp>

#include "core/limits.hpp"
#include "server/http/web_socket.hpp"
#include "server/loop/timer.hpp"

namespace rk {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;
using boost::system::error_code;

bool is_plain_host(std::string_view host) {
  return std::ranges::all_of(host, [](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view(".-_:[]").find(static_cast<char>(letter)) != std::string_view::npos;
  });
}

Result<HttpRequest> translate(const BeastRequest& raw) {
  const auto url = boost::urls::parse_origin_form(raw.target());
  if (!url) return reject(Code::invalid_argument, "That isn't a valid URL");
  HttpRequest request{
      .method = raw.method() == http::verb::head ? "GET" : raw.method_string(),
      .content_type = raw[http::field::content_type],
      .accepts_gzip = raw[http::field::accept_encoding].find("gzip") != beast::string_view::npos};
  for (auto segment : url->segments()) request.path.push_back(std::move(segment));
  for (const auto& parameter : url->params()) request.query[parameter.key] = parameter.value;
  if (is_plain_host(raw[http::field::host])) request.host = raw[http::field::host];

  constexpr std::string_view scheme = "Bearer ";
  const auto authorization = raw[http::field::authorization];
  if (beast::iequals(authorization.substr(0, scheme.size()), scheme)) {
    request.token = authorization.substr(scheme.size());
  }
  return request;
}

std::string size_in_words(std::size_t bytes) {
  constexpr std::size_t mebibyte = 1024UL * 1024;
  return bytes % mebibyte == 0 ? fmt::format("{} MiB", bytes / mebibyte)
                               : fmt::format("{} bytes", bytes);
}

bool is_socket_path(const std::vector<std::string>& path) {
  return path.size() == 4 && path[0] == "api" && path[1] == "tables" && path[3] == "socket";
}

class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(const HttpServices& services, Socket socket)
      : services_(services), socket_(std::move(socket)), timer_(socket_.get_executor()) {}

  void read() {
    parser_.emplace();
    parser_->body_limit(boost::none);  // until the route is known
    allowance_ = {};
    keep_alive_ = false;
    close_unless_done_in(limits::http_request_time);
    http::async_read_header(socket_, input_, *parser_,
                            [self = shared_from_this()](error_code error, std::size_t /*size*/) {
                              error ? self->on_unreadable(error) : self->on_headers();
                            });
  }

 private:
  void on_headers() {
    auto request = translate(parser_->get());
    const auto allowance = request ? services_.router.allowance_for(*request) : request.error();
    if (!allowance) return write(error_response(allowance.error()));
    allowance_ = *allowance;
    if (parser_->content_length().value_or(0) > allowance_.body_bytes)
      return on_unreadable(http::error::body_limit);
    parser_->body_limit(allowance_.body_bytes);
    if (allowance_.time) {
      input_.reserve(limits::message_bytes);  // Beast reads no more at a time than fits
      close_unless_done_in(*allowance_.time);
    }
    if (beast::iequals(parser_->get()[http::field::expect], "100-continue")) {
      error_code ignored;
      socket_.non_blocking(true, ignored);
      socket_.write_some(boost::asio::buffer(std::string_view("HTTP/1.1 100 Continue\r\n\r\n")),
                         ignored);
    }
    http::async_read(socket_, input_, *parser_,
                     [self = shared_from_this(), head = std::move(*request)](error_code error,
                                                                             std::size_t /*size*/) {
                       error ? self->on_unreadable(error) : self->on_request(head);
                     });
  }

  void on_request(HttpRequest request) {
    timer_.cancel();
    auto& raw = parser_->get();
    if (beast::websocket::is_upgrade(raw) && is_socket_path(request.path)) {
      return serve_web_socket(services_.loop, services_.sessions, {request.path[2]},
                              std::move(socket_), raw);
    }
    keep_alive_ = parser_->keep_alive();
    request.body = std::move(raw.body());

    // Whichever comes first, the answer or its deadline, is the response.
    const Respond respond = [self = shared_from_this(),
                             number = responses_](HttpResponse response) {
      if (number == self->responses_) self->write(std::move(response));
    };
    timer_.expires_after(allowance_.time.value_or(limits::http_answer_time));
    timer_.async_wait([respond](error_code cancelled) {
      if (cancelled) return;
      respond(error_response(reject(Code::unconfirmed,
                                    "Storage isn't answering, and this may yet take effect. "
                                    "A command is safe to send again with the same id")));
    });
    services_.router.route(request, respond);
  }

  void on_unreadable(error_code error) {
    timer_.cancel();
    const bool is_http_fault =
        error.category() == make_error_code(http::error::bad_target).category();
    if (error == http::error::body_limit) {
      write(error_response(413, reject(Code::limit_exceeded, "a request's body may be at most {}",
                                       size_in_words(allowance_.body_bytes))));
    } else if (is_http_fault && error != http::error::end_of_stream) {
      write(error_response(
          reject(Code::invalid_argument, "That isn't valid HTTP: {}", error.message())));
    }
  }

  void write(HttpResponse response) {
    ++responses_;
    output_ = {};
    output_.result(response.status);
    output_.keep_alive(keep_alive_);
    if (!response.body.empty()) output_.set(http::field::content_type, response.content_type);
    output_.set(http::field::cache_control, response.cache_control);
    output_.set("X-Content-Type-Options", "nosniff");
    for (const auto& [name, value] : response.headers) output_.set(name, value);
    output_.body() = std::move(response.body);
    if (output_.result() != http::status::no_content) output_.prepare_payload();
    if (parser_->get().method() == http::verb::head) output_.body().clear();

    close_unless_done_in(allowance_.time.value_or(limits::http_request_time));
    http::async_write(socket_, output_,
                      [self = shared_from_this()](error_code error, std::size_t /*size*/) {
                        self->output_ = {};
                        if (!error && self->keep_alive_) return self->read();
                        self->timer_.cancel();
                        close_gently(std::move(self->socket_));
                      });
  }

  void close_unless_done_in(std::chrono::seconds limit) {
    timer_.expires_after(limit);
    timer_.async_wait([self = shared_from_this()](error_code cancelled) {
      if (!cancelled) self->socket_.close(cancelled);
    });
  }

  const HttpServices& services_;
  Socket socket_;
  Timer timer_;
  beast::flat_buffer input_;
  std::optional<http::request_parser<http::string_body>> parser_;
  http::response<http::string_body> output_;
  Allowance allowance_;
  std::size_t responses_ = 0;
  bool keep_alive_ = false;
};

}  // namespace

void serve_http(const HttpServices& services, Socket socket) {
  std::make_shared<HttpConnection>(services, std::move(socket))->read();
}

}  // namespace rk
