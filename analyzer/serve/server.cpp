#include "analyzer/serve/server.h"

#include <event2/buffer.h>
#include <event2/event.h>
#include <event2/http.h>
#include <fmt/core.h>

#include "analyzer/platform/system.h"
#include "analyzer/serve/routes.h"
#include "analyzer/source/concurrency.h"

namespace drydraw::serve {

namespace {

constexpr const char* kLoopback = "127.0.0.1";
constexpr int kLargestRequest = 256 << 10;
/// So that a slow answer does not hold up the next click.
constexpr int kListeners = 6;
#ifdef SO_EXCLUSIVEADDRUSE
// On Windows it is SO_REUSEADDR that shares a port.
constexpr int kOwnThePort = SO_EXCLUSIVEADDRUSE;
#else
constexpr int kOwnThePort = SO_REUSEADDR;
#endif

HttpRequest read_request(evhttp_request* request) {
  const auto header = [&](const char* name) {
    const char* value = evhttp_find_header(evhttp_request_get_input_headers(request), name);
    return value == nullptr ? std::nullopt : std::optional<std::string>(value);
  };
  const evhttp_cmd_type command = evhttp_request_get_command(request);
  const char* path = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(request));
  evbuffer* input = evhttp_request_get_input_buffer(request);
  std::string body(evbuffer_get_length(input), '\0');
  evbuffer_remove(input, body.data(), body.size());
  using Method = HttpRequest::Method;
  const bool reads = command == EVHTTP_REQ_GET || command == EVHTTP_REQ_HEAD;
  return {reads ? Method::Get : (command == EVHTTP_REQ_POST ? Method::Post : Method::Other),
          path == nullptr ? "" : path, header, std::move(body)};
}

void send_reply(evhttp_request* request, const HttpReply& reply) {
  evkeyvalq* headers = evhttp_request_get_output_headers(request);
  for (const auto& [name, value] : reply.headers) evhttp_add_header(headers, name.c_str(), value.c_str());
  // A connection that stayed open would be tied to this listener, however busy.
  evhttp_add_header(headers, "Connection", "close");
  if (evhttp_request_get_command(request) != EVHTTP_REQ_HEAD)
    evbuffer_add(evhttp_request_get_output_buffer(request), reply.body.data(), reply.body.size());
  evhttp_send_reply(request, reply.status, nullptr, nullptr);
}

/// Answers on one thread. Several share the socket.
struct Listener {
  explicit Listener(Routes& routes) {
    if (!http) throw UsageError("cannot start the server");
    evhttp_set_max_body_size(http.get(), kLargestRequest);
    evhttp_set_max_headers_size(http.get(), kLargestRequest);
    evhttp_set_flags(http.get(), EVHTTP_SERVER_LINGERING_CLOSE);
    const auto answer = [](evhttp_request* request, void* own) {
      send_reply(request, static_cast<Routes*>(own)->answer(read_request(request)));
    };
    evhttp_set_gencb(http.get(), answer, &routes);
  }

  std::unique_ptr<event_base, void (*)(event_base*)> events{event_base_new(), event_base_free};
  std::unique_ptr<evhttp, void (*)(evhttp*)> http{events ? evhttp_new(events.get()) : nullptr, evhttp_free};
};

/// The library's own way to bind would let another program on Windows take the port over.
evutil_socket_t listen_on(int port) {
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(static_cast<std::uint16_t>(port));
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  const int yes = 1;
  const auto own = static_cast<evutil_socket_t>(socket(AF_INET, SOCK_STREAM, 0));
  if (own != -1 && setsockopt(own, SOL_SOCKET, kOwnThePort, reinterpret_cast<const char*>(&yes), sizeof yes) == 0 &&
      evutil_make_socket_nonblocking(own) == 0 && evutil_make_socket_closeonexec(own) == 0 &&
      bind(own, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 && listen(own, SOMAXCONN) == 0)
    return own;
  if (own != -1) evutil_closesocket(own);
  throw UsageError(
      fmt::format("cannot listen on {}:{}; it may be in use, so choose another with --port", kLoopback, port));
}

int port_of(evutil_socket_t socket) {
  sockaddr_in address{};
  ev_socklen_t size = sizeof address;
  getsockname(socket, reinterpret_cast<sockaddr*>(&address), &size);
  return ntohs(address.sin_port);
}

}  // namespace

void serve(Workbench& workbench, int port, const std::function<void(int)>& on_ready) {
  platform::prepare_sockets();
  Routes routes{workbench};
  std::vector<Listener> listeners;
  while (listeners.size() < kListeners) listeners.emplace_back(routes);
  const evutil_socket_t socket = listen_on(port);
  for (const Listener& listener : listeners) evhttp_accept_socket(listener.http.get(), socket);
  routes.port = port_of(socket);
  on_ready(routes.port);
  parallel_for(kListeners, kListeners, [&](std::size_t index) { event_base_dispatch(listeners[index].events.get()); });
  throw UsageError("the server stopped accepting connections");
}

}  // namespace drydraw::serve
