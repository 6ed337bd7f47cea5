edits:
  - &rows {fill: {parent: "**/Content", prefab: Assets/UI/ShopRow.prefab, count: 3}}
experiments:
  as it is: []
  pooled:
    - *rows
    - rect-mask: Shop/Window/Items/Viewport
    - virtualise: "**/Content"
    - isolate: Leaderboard/Window/Row1
    - merge: Leaderboard/Window/Row1
    - reorder: {path: Shop/Window/Offers, index: 0}
    - reparent: {path: Shop/Window/Offers, parent: Shop}
    - move: {path: "Shop/*", by: [1, 2]}
    - set-font: {path: "**/Label", size: 30}
    - set: {path: "**/Icon", raycast_target: false}
    - set-text: {path: "**/Label", text: "a\n'b' \"c\" <b>"}
