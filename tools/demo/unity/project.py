"""Puts assets on disk, each with its .meta and those of the folders above it."""

from pathlib import Path, PurePosixPath

from PIL import Image

from unity.document import Document, Fields, asset_text, guid_of, mapping_text


def importer(name: str, settings: Fields) -> Fields:
    return {name: {"externalObjects": {}, **settings, "userData": "", "assetBundleName": "", "assetBundleVariant": ""}}


class Project:
    def __init__(self, root: Path) -> None:
        self._root = root

    def write_text(self, path: str, text: str) -> None:
        self._prepared(path).write_text(text, encoding="utf-8", newline="\n")

    def add_asset(self, path: str, documents: list[Document], meta: Fields) -> None:
        self.write_text(path, asset_text(documents))
        self._add_metas(path, meta)

    def add_native(self, path: str, documents: list[Document]) -> None:
        """The first document is the asset's main object."""
        self.add_asset(path, documents, importer("NativeFormatImporter", {"mainObjectFileID": documents[0].file_id}))

    def add_image(self, path: str, image: Image.Image, meta: Fields) -> None:
        image.save(self._prepared(path), optimize=True)
        self._add_metas(path, meta)

    def add_other(self, path: str, meta: Fields) -> None:
        """An empty file, of a kind that drydraw does not open."""
        self.write_text(path, "")
        self._add_metas(path, meta)

    def _add_metas(self, path: str, meta: Fields) -> None:
        self.write_text(f"{path}.meta", mapping_text({"fileFormatVersion": 2, "guid": guid_of(path), **meta}))
        folder = str(PurePosixPath(path).parent)
        if folder != "Assets":
            self._add_metas(folder, {"folderAsset": "yes", **importer("DefaultImporter", {})})

    def _prepared(self, path: str) -> Path:
        file = self._root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        return file
