#pragma once

#include "analyzer/serve/workbench.h"

namespace drydraw::serve {

struct HttpRequest {
  enum class Method { Get, Post, Other };
  Method method = Method::Other;
  std::string path;
  std::function<std::optional<std::string>(const char* name)> header;
  std::string body;
};

struct HttpReply {
  int status = 200;
  std::map<std::string, std::string> headers;
  std::string body;
};

/// What the what-if page may ask for, and who may ask.
struct Routes {
  Workbench& workbench;
  int port = 0;

  HttpReply answer(const HttpRequest& request) const;
};

}  // namespace drydraw::serve
