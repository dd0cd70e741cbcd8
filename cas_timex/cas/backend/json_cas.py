"""cassis' JSON CAS reader and writer, corrected where they would drop or shift the content of a file."""

import json
from typing import Any

from cassis.json import CasJsonDeserializer

from cas_timex.cas.access import Annotation, Cas, TypeSystem
from cas_timex.cas.backend.offsets import InputOffsets, Utf16Offsets
from cas_timex.cas.backend.traversal import create_writer_handle, store_unreachable
from cas_timex.cas.backend.typesystems import RESERVED_NAMES, mark_reserved_name

#: The codec for each value of the offset-encoding header.
_OFFSET_ENCODINGS = {"UTF-8": "utf-8", "UTF-16": "utf-16-le", "UTF-32": "utf-32-le"}


class JsonReader(CasJsonDeserializer):  # type: ignore[misc]
    def read(self, text: str) -> Cas:
        self._structures: dict[int, Annotation] = {}
        self._offset_encoding = _read_offset_encoding(text)
        self._renamed_features: list[tuple[str, str]] = []
        cas = self.deserialize(text, TypeSystem())
        for type_name, feature_name in self._renamed_features:
            mark_reserved_name(cas.typesystem, type_name, feature_name)
        for sofa in cas.sofas:
            # Output is always in UTF-16 offsets, the format's default.
            sofa._offset_converter = Utf16Offsets(sofa.sofaString)
        store_unreachable(cas, self._structures)
        return cas

    def _parse_features(self, typesystem: TypeSystem, type_name: str, json_type: dict[str, Any]) -> None:
        for name in RESERVED_NAMES:
            if name in json_type:
                json_type[f"{name}_"] = json_type.pop(name)
                self._renamed_features.append((type_name, f"{name}_"))
        super()._parse_features(typesystem, type_name, json_type)

    def _get_or_create_view(self, cas: Cas, view_name: str, fs_id: int | None = None, sofa_num: Any = None) -> Cas:
        # cassis creates each further view twice, and gives new annotations the ids of late sofas.
        if fs_id is None and view_name in cas._views:
            return cas.get_view(view_name)
        view = super()._get_or_create_view(cas, view_name, fs_id, sofa_num)
        view.get_sofa()._offset_converter = InputOffsets(self._offset_encoding)
        self._max_xmi_id: int = max(self._max_xmi_id, fs_id or 0)
        self._max_sofa_num: int = max(self._max_sofa_num, sofa_num or 0)
        return view

    def _parse_feature_structure(self, typesystem: TypeSystem, fs_id: int, json_fs: Any, known: Any) -> Annotation:
        if json_fs["%TYPE"] == "uima.cas.FSArray":
            json_fs.setdefault("%ELEMENTS", [])
        self._structures[fs_id] = super()._parse_feature_structure(typesystem, fs_id, json_fs, known)
        return self._structures[fs_id]


def format_json_cas(cas: Cas) -> str:
    return str(create_writer_handle(cas, with_inline_collections=True).to_json())


def _read_offset_encoding(text: str) -> str:
    # The substring test spares most files a second parse.
    header = json.loads(text).get("%HEADER") if "offset-encoding" in text else None
    name = str((header or {}).get("offset-encoding") or "UTF-16").upper().replace("_", "-")
    if name not in _OFFSET_ENCODINGS:
        raise ValueError(f'its offset-encoding "{name}" is not one of {", ".join(_OFFSET_ENCODINGS)}')
    return _OFFSET_ENCODINGS[name]
