"""An NGUI atlas: the packed texture, its material, and the asset that lists the sprites."""

from pathlib import PurePosixPath

from PIL import Image

from unity.document import NOT_FROM_A_PREFAB, NULL, Document, Fields, Inline, native, vector
from unity.hierarchy import script
from unity.project import Project
from unity.textures import Border, ImportSettings, texture_in, texture_meta

_ATLAS_ID = 11400000
_MATERIAL_ID = 2100000
_TRANSPARENT_COLORED = Inline(fileID=4800000, guid="e75727d9555d9d14ca51d91908c681bc", type=3)
_PAGE = (1024, 128)
_GAP = 2

Sprites = dict[str, tuple[Image.Image, Border]]


def atlas_in(stem: str) -> Inline:
    return native(f"{stem}.asset", _ATLAS_ID)


def _pack_in_a_row(sprites: Sprites) -> tuple[Image.Image, list[Fields]]:
    page = Image.new("RGBA", _PAGE)
    entries: list[Fields] = []
    x = 0
    for name, (image, (left, bottom, right, top)) in sprites.items():
        if x + image.width > page.width or image.height > page.height:
            raise ValueError(f"sprite {name} does not fit the atlas page")
        page.paste(image, (x, 0))
        entries.append({"name": name, "x": x, "y": 0, "width": image.width, "height": image.height,
                        "borderLeft": left, "borderRight": right, "borderTop": top, "borderBottom": bottom,
                        "paddingLeft": 0, "paddingRight": 0, "paddingTop": 0, "paddingBottom": 0})
        x += image.width + _GAP
    return page, entries


def _material(name: str, texture: Inline) -> Document:
    main = {"_MainTex": {"m_Texture": texture, "m_Scale": vector(1, 1), "m_Offset": vector(0, 0)}}
    return Document(21, _MATERIAL_ID, "Material", {
        "serializedVersion": 8, **NOT_FROM_A_PREFAB, "m_Name": name, "m_Shader": _TRANSPARENT_COLORED,
        "m_Parent": NULL, "m_ValidKeywords": [], "m_InvalidKeywords": [], "m_CustomRenderQueue": -1,
        "m_SavedProperties": {"serializedVersion": 3, "m_TexEnvs": [main], "m_Ints": [], "m_Floats": [],
                              "m_Colors": []}})


def add_ngui_atlas(project: Project, stem: str, sprites: Sprites) -> None:
    name = PurePosixPath(stem).name
    page, entries = _pack_in_a_row(sprites)
    project.add_image(f"{stem}.png", page, texture_meta(ImportSettings(is_sprite=False)))
    project.add_native(f"{stem}.mat", [_material(name, texture_in(f"{stem}.png"))])
    atlas = script("NGUIAtlas", "125b9f6e6906d6e4897a443b3c12729c", {
        "m_Name": name, "material": native(f"{stem}.mat", _MATERIAL_ID), "mSprites": entries, "mPixelSize": 1,
        "mReplacement": NULL})
    fields = {**NOT_FROM_A_PREFAB, "m_GameObject": NULL, **atlas.fields}
    project.add_native(f"{stem}.asset", [Document(atlas.class_id, _ATLAS_ID, atlas.type_name, fields)])
