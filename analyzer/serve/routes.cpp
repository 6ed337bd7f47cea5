#include "analyzer/serve/routes.h"

#include <fmt/core.h>

#include "reports/html/live_page.h"
#include "reports/html/template.h"

namespace drydraw::serve {

namespace {

using Method = HttpRequest::Method;

constexpr const char* kJsonType = "application/json";

/// Any web site can make a browser send requests here, or point a name of its own at this address.
/// Returns the status that refuses such a request, or 0.
int refusal_of(const HttpRequest& request, int port) {
  const std::string host = request.header("Host").value_or("");
  if (host != fmt::format("127.0.0.1:{}", port) && host != fmt::format("localhost:{}", port)) return 403;
  if (request.header("Origin").value_or("http://" + host) != "http://" + host) return 403;
  if (request.method != Method::Post) return request.method == Method::Get ? 0 : 405;
  if (request.header("Transfer-Encoding") || !request.header("Content-Length")) return 411;
  const bool is_json = request.header("Content-Type").value_or("").starts_with(kJsonType);
  return is_json && !request.header("Content-Encoding") ? 0 : 415;
}

HttpReply reply_of(const char* type, std::string body) { return {200, {{"Content-Type", type}}, std::move(body)}; }

HttpReply art_reply(std::optional<std::string> png) {
  if (!png) return {404};
  HttpReply reply = reply_of("image/png", std::move(*png));
  // The name is a digest of the content.
  reply.headers["Cache-Control"] = "private, max-age=86400, immutable";
  return reply;
}

HttpReply route(const HttpRequest& request, Workbench& workbench) {
  constexpr std::string_view kArt = "/art/";
  const std::string& path = request.path;
  if (request.method == Method::Post) {
    if (path == "/api/experiment") return reply_of(kJsonType, workbench.experiment(request.body));
    return path == "/api/details" ? reply_of(kJsonType, workbench.details(request.body)) : HttpReply{404};
  }
  if (path == "/") return reply_of("text/html; charset=utf-8", workbench.page());
  if (path == "/api/version") return reply_of(kJsonType, workbench.poll());
  if (path == "/drydraw.css" || path == "/debugger.js" || path == "/live.js") {
    return reply_of(path.ends_with(".css") ? "text/css; charset=utf-8" : "text/javascript; charset=utf-8",
                    std::string(html::web_file(path.substr(1))));
  }
  if (path.starts_with(kArt)) return art_reply(workbench.image(path.substr(kArt.size())));
  return {path == "/favicon.ico" ? 204 : 404};
}

}  // namespace

HttpReply Routes::answer(const HttpRequest& request) const {
  HttpReply reply{refusal_of(request, port)};
  try {
    if (reply.status == 0) reply = route(request, workbench);
  } catch (const std::exception& error) {
    // An edit that cannot be applied is an ordinary answer, which the page shows.
    reply = request.path == "/" ? reply_of("text/plain; charset=utf-8", error.what())
                                : reply_of(kJsonType, html::error_answer(error.what()));
  }
  reply.headers.insert({{"Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'; base-uri 'none'"},
                        {"X-Content-Type-Options", "nosniff"},
                        {"Cross-Origin-Resource-Policy", "same-origin"}});
  return reply;
}

}  // namespace drydraw::serve
