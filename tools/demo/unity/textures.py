"""Import settings of images, and sprite atlases."""

from dataclasses import dataclass

from unity.document import NOT_FROM_A_PREFAB, NULL, Document, Fields, Inline, imported, vector
from unity.project import Project, importer

Border = tuple[int, int, int, int]  # left, bottom, right, top
NO_BORDER = (0, 0, 0, 0)


@dataclass(frozen=True)
class ImportSettings:
    border: Border = NO_BORDER
    is_sprite: bool = True
    mipmaps: bool = False
    readable: bool = False
    compressed: bool = True
    max_size: int = 2048


def sprite_in(path: str) -> Inline:
    return imported(path, 21300000)


def texture_in(path: str) -> Inline:
    return imported(path, 2800000)


def _platform_settings(settings: ImportSettings) -> list[Fields]:
    return [{
        "serializedVersion": 3, "buildTarget": target, "maxTextureSize": settings.max_size, "resizeAlgorithm": 0,
        "textureFormat": -1, "textureCompression": settings.compressed, "compressionQuality": 50,
        "crunchedCompression": 0, "allowsAlphaSplitting": 0, "overridden": 0, "ignorePlatformSupport": 0,
        "androidETC2FallbackOverride": 0, "forceMaximumCompressionQuality_BC6H_BC7": 0,
    } for target in ("DefaultTexturePlatform", "Android")]


def texture_meta(settings: ImportSettings) -> Fields:
    return importer("TextureImporter", {
        "internalIDToNameTable": [], "serializedVersion": 12,
        "mipmaps": {"mipMapMode": 0, "enableMipMap": settings.mipmaps, "sRGBTexture": 1, "linearTexture": 0},
        "isReadable": settings.readable, "streamingMipmaps": 0, "ignoreMipmapLimit": 0, "grayScaleToAlpha": 0,
        "textureFormat": 1, "maxTextureSize": 2048,  # Leftovers that Unity writes and no longer reads.
        "textureSettings": {"serializedVersion": 2, "filterMode": 1, "aniso": 1, "mipBias": 0,
                            "wrapU": 1, "wrapV": 1, "wrapW": 0},
        "nPOTScale": not settings.is_sprite, "compressionQuality": 50,
        "spriteMode": settings.is_sprite, "spriteExtrude": 1, "spriteMeshType": 1, "alignment": 0,
        "spritePivot": vector(0.5, 0.5), "spritePixelsToUnits": 100, "spriteBorder": vector(*settings.border),
        "alphaUsage": 1, "alphaIsTransparency": 1, "textureType": 8 if settings.is_sprite else 0, "textureShape": 1,
        "singleChannelComponent": 0, "platformSettings": _platform_settings(settings),
        "spriteSheet": {"serializedVersion": 2, "sprites": [], "outline": [], "internalID": 0,
                        "secondaryTextures": [], "nameFileIdTable": {}},
        "mipmapLimitGroupName": "", "pSDRemoveMatte": 0})


def _atlas_meta() -> Fields:
    return importer("SpriteAtlasImporter", {
        "textureSettings": {
            "serializedVersion": 2, "anisoLevel": 1, "compressionQuality": 50, "maxTextureSize": 2048,
            "textureCompression": 0, "filterMode": 1, "generateMipMaps": 0, "readable": 0, "crunchedCompression": 0,
            "sRGB": 1},
        "platformSettings": _platform_settings(ImportSettings()),
        "packingSettings": {
            "serializedVersion": 2, "padding": 4, "blockOffset": 1, "allowAlphaSplitting": 0, "enableRotation": 0,
            "enableTightPacking": 0, "enableAlphaDilation": 0},
        "secondaryTextureSettings": {}, "variantMultiplier": 1, "bindAsDefault": 1})


def add_sprite_atlas(project: Project, path: str, folder: str) -> None:
    atlas = Document(612988286, 1, "SpriteAtlasAsset", {
        **NOT_FROM_A_PREFAB, "m_Name": "", "serializedVersion": 2, "m_MasterAtlas": NULL,
        "m_ImporterData": {"packables": [imported(folder, 102900000)]}, "m_IsVariant": 0})
    project.add_asset(path, [atlas], _atlas_meta())
