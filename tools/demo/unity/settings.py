"""The files outside Assets, cut down to the settings that bear on UI."""

import json

from unity.document import Document, Fields, asset_text, guid_of
from unity.project import Project

_ASTC = 3
_FORCE_TEXT = 2
_SPRITE_ATLAS_V2 = 5
_AUTO_ROTATION = 4
_LAYERS = ["Default", "TransparentFX", "Ignore Raycast", "", "Water", "UI"] + [""] * 26


def _player(product: str) -> Fields:
    return {
        "m_ObjectHideFlags": 0, "serializedVersion": 26, "productGUID": guid_of(product), "companyName": "drydraw",
        "productName": product, "defaultScreenOrientation": _AUTO_ROTATION,
        "defaultScreenWidth": 1920, "defaultScreenHeight": 1080, "m_ActiveColorSpace": 0,
        "allowedAutorotateToPortrait": 0, "allowedAutorotateToPortraitUpsideDown": 0,
        "allowedAutorotateToLandscapeRight": 1, "allowedAutorotateToLandscapeLeft": 1,
        "m_BuildTargetDefaultTextureCompressionFormat": [{"m_BuildTarget": "Android", "m_Format": _ASTC}]}


def add_settings(project: Project, product: str) -> None:
    editor = {"m_ObjectHideFlags": 0, "serializedVersion": 12, "m_SerializationMode": _FORCE_TEXT,
              "m_DefaultBehaviorMode": 1, "m_SpritePackerMode": _SPRITE_ATLAS_V2, "m_SpritePackerPaddingPower": 1}
    tags = {"serializedVersion": 2, "tags": [], "layers": _LAYERS,
            "m_SortingLayers": [{"name": "Default", "uniqueID": 0, "locked": 0}]}
    for name, document in (("ProjectSettings", Document(129, 1, "PlayerSettings", _player(product))),
                           ("EditorSettings", Document(159, 1, "EditorSettings", editor)),
                           ("TagManager", Document(78, 1, "TagManager", tags))):
        project.write_text(f"ProjectSettings/{name}.asset", asset_text([document]))
    project.write_text("ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 2022.3.20f1\n")
    packages = {"com.unity.2d.sprite": "1.0.0", "com.unity.modules.animation": "1.0.0", "com.unity.ugui": "1.0.0"}
    project.write_text("Packages/manifest.json", json.dumps({"dependencies": packages}, indent=2) + "\n")
