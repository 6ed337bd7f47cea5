# `drydraw schema` gives a JSON Schema of this file, for your editor.
# Every section is optional.

# The weakest phone that you support. `drydraw devices` lists them.
device: android-astc

# budgets: {draw_calls: 50, game_objects: 10000, texture_mib: 40}
# rules: {loose-sprites: error, needless-raycast-target: off}
# suppress: [{rule: readable-texture, file: Assets/Art/map.png, reason: painted by a script}]

# Folders that are not analysed.
# exclude: [Assets/Plugins, "Assets/**/Examples"]

# What players really see: prefabs, plus what scripts do to them.
# screens:
#   Shop:
#     prefabs: [Assets/UI/Hud.prefab, Assets/UI/Shop.prefab]
#     edits:
#       - show: Shop/Tabs/Weapons
#       - fill: {parent: Shop/List/Content, prefab: Assets/UI/Row.prefab, count: 30}

# What scripts change on every frame.
# moving:
#   - {path: "**/Timer", change: text}
#   - {script: HealthBar, change: size}

# What your own drawing scripts behave like.
# scripts: {RoundedImage: Image, HitArea: nothing}
