#include "analyzer/serve/server.h"

#include <fmt/core.h>
#include <httplib.h>

#include "reports/html/live_page.h"
#include "reports/html/template.h"

namespace drydraw {

namespace {

using httplib::Request;
using httplib::Response;
using Handled = httplib::Server::HandlerResponse;

constexpr const char* kLoopback = "127.0.0.1";
constexpr const char* kJsonType = "application/json";
constexpr std::uint64_t kLargestRequest = 256U << 10U;
#ifdef SO_EXCLUSIVEADDRUSE
// On Windows it is SO_REUSEADDR that shares a port.
constexpr int kOwnThePort = SO_EXCLUSIVEADDRUSE;
#else
constexpr int kOwnThePort = SO_REUSEADDR;
#endif

/// Any web site can make a browser send requests here, or point a name of its own at this address.
/// Returns the status that refuses such a request, or 0.
int refusal_of(const Request& request, int port) {
  const std::string host = request.get_header_value("Host");
  if (host != fmt::format("{}:{}", kLoopback, port) && host != fmt::format("localhost:{}", port)) return 403;
  if (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host) return 403;
  if (request.method == "GET" || request.method == "HEAD") return 0;
  if (request.method != "POST") return 405;
  // The library would read a chunked or compressed body without any bound.
  if (request.has_header("Transfer-Encoding") || !request.has_header("Content-Length")) return 411;
  return request.has_header("Content-Encoding") || !request.get_header_value("Content-Type").starts_with(kJsonType)
             ? 415
             : 0;
}

/// Sent through a provider, which the library does not compress: on loopback that only costs time.
void send(Response& response, std::string body, const std::string& type) {
  const std::size_t size = body.size();
  response.set_content_provider(
      size, type, [text = std::move(body)](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
        return offset + length <= text.size() && sink.write(text.data() + offset, length);
      });
}

/// An edit that cannot be applied is an ordinary answer, which the page shows.
httplib::Server::Handler answering(std::string type, std::function<std::string(const Request&)> answer) {
  return [type = std::move(type), answer = std::move(answer)](const Request& request, Response& response) {
    try {
      send(response, answer(request), type);
    } catch (const std::exception& error) {
      send(response, type == kJsonType ? error_answer(error.what()) : error.what(),
           type == kJsonType ? type : "text/plain; charset=utf-8");
    }
  };
}

void add_routes(httplib::Server& server, Workbench& workbench) {
  server.Get("/", answering("text/html; charset=utf-8", [&](const Request&) { return workbench.page(); }));
  server.Get("/api/version", answering(kJsonType, [&](const Request&) { return workbench.poll(); }));
  server.Post("/api/experiment",
              answering(kJsonType, [&](const Request& request) { return workbench.experiment(request.body); }));
  server.Post("/api/details",
              answering(kJsonType, [&](const Request& request) { return workbench.details(request.body); }));
  server.Get("/favicon\\.ico", [](const Request&, Response& response) { response.status = 204; });
  server.Get("/(drydraw\\.css|debugger\\.js|live\\.js)", [](const Request& request, Response& response) {
    send(response, std::string(web_file(request.matches[1].str())),
         request.path.ends_with(".css") ? "text/css; charset=utf-8" : "text/javascript; charset=utf-8");
  });
  server.Get("/art/([0-9a-f-]{1,32}\\.png)", [&](const Request& request, Response& response) {
    std::optional<std::string> png = workbench.image(request.matches[1].str());
    response.status = png ? 200 : 404;
    if (!png) return;
    // The name is a digest of the content.
    response.set_header("Cache-Control", "private, max-age=86400, immutable");
    send(response, std::move(*png), "image/png");
  });
}

}  // namespace

void serve(Workbench& workbench, int port, const std::function<void(int)>& on_ready) {
  httplib::Server server;
  server.set_payload_max_length(kLargestRequest);
  server.set_tcp_nodelay(true);
  // The default lets a second server share the port, and get half of the requests.
  server.set_socket_options([](socket_t socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, kOwnThePort, reinterpret_cast<const char*>(&yes), sizeof yes);
  });
  server.set_default_headers(
      {{"Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'; base-uri 'none'"},
       {"X-Content-Type-Options", "nosniff"},
       {"Cross-Origin-Resource-Policy", "same-origin"}});
  server.set_pre_routing_handler([&port](const Request& request, Response& response) {
    const int status = refusal_of(request, port);
    if (status == 0) return Handled::Unhandled;
    response.status = status;
    return Handled::Handled;
  });
  // The unread body of a refused request must never be taken for the next request.
  server.set_keep_alive_max_count(1);
  add_routes(server, workbench);
  const int wanted = port;
  port = wanted == 0 ? server.bind_to_any_port(kLoopback) : server.bind_to_port(kLoopback, wanted) ? wanted : -1;
  if (port < 0)
    throw UsageError(
        fmt::format("cannot listen on {}:{}; it may be in use, so choose another with --port", kLoopback, wanted));
  on_ready(port);
  if (!server.listen_after_bind()) throw UsageError("the server stopped accepting connections");
}

}  // namespace drydraw
