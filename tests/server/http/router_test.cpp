#include "server/http/router.hpp"

#include <gtest/gtest.h>

namespace rk::test {
namespace {

class Routes : public ::testing::Test {
 protected:
  Routes() {
    router.add("GET", "/api/tables/*", answering("show"));
    router.add("DELETE", "/api/tables/*", answering("delete"));
    router.add("POST", "/api/tables/*/imports", answering("import"),
               [](const HttpRequest& request) -> Result<Allowance> {
                 if (request.token.empty()) return reject(Code::unauthorized, "No token");
                 return Allowance{.body_bytes = 7};
               });
  }

  static HttpHandler answering(const std::string& body) {
    return
        [body](const HttpRequest& /*request*/, const Respond& respond) { respond({.body = body}); };
  }

  HttpResponse ask(const std::string& method, const std::vector<std::string>& path) const {
    HttpResponse answer;
    router.route({.method = method, .path = path},
                 [&](HttpResponse given) { answer = std::move(given); });
    return answer;
  }

  Router router{answering("otherwise")};
};

TEST_F(Routes, AStarStandsForExactlyOneSegment) {
  EXPECT_EQ(ask("GET", {"api", "tables", "t"}).body, "show");
  EXPECT_EQ(ask("DELETE", {"api", "tables", "t"}).body, "delete");
  EXPECT_EQ(ask("GET", {"api", "tables"}).body, "otherwise");
  EXPECT_EQ(ask("GET", {"api", "tables", "t", "u"}).body, "otherwise");
}

TEST_F(Routes, AnotherMethodOnAKnownPathIsToldWhichAreAllowed) {
  const auto answer = ask("PUT", {"api", "tables", "t"});
  EXPECT_EQ(answer.status, 405);
  EXPECT_EQ(answer.headers, (decltype(answer.headers){{"Allow", "GET, DELETE"}}));
}

TEST_F(Routes, OnlyAGateRaisesTheAllowance) {
  HttpRequest request{.method = "POST", .path = {"api", "tables", "t", "imports"}};
  EXPECT_EQ(router.allowance_for(request).error().code, Code::unauthorized);
  request.token = "token";
  EXPECT_EQ(router.allowance_for(request)->body_bytes, 7);
  request.method = "GET";
  EXPECT_EQ(router.allowance_for(request)->body_bytes, limits::message_bytes);
}

}  // namespace
}  // namespace rk::test
