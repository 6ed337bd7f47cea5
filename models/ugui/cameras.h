#pragma once

#include "models/ui/cost.h"
#include "models/ui/stage.h"

namespace drydraw::ugui {

/// Says which canvases their cameras cull.
class Cameras {
 public:
  enum class Sight {
    Seen,
    Unseen,
    /// As the cameras are saved. The game may move them.
    UnseenForNow,
  };

  Cameras(const Stage& stage, const Layout& layout);

  /// `content` is the box around all that a canvas of this view draws.
  Sight sight_of(const View& view, const Box& content) const;

 private:
  bool sees(ElementId camera, const View& view, const Box& content) const;

  const Stage& stage_;
  const Layout& layout_;
  std::vector<ElementId> cameras_;
};

}  // namespace drydraw::ugui
