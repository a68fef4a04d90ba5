"""The controls for a brand, which write its file."""

import hashlib
import os
import re
from pathlib import Path
from typing import Any

import yaml

from tokentrip.brand import read_brand
from tokentrip.errors import InputError, TokentripError
from tokentrip.files import replacing
from tokentrip.film_folder import Film
from tokentrip.narration.voices import require_voice
from tokentrip.pipeline import brand_check
from tokentrip.studio import file_changes, yaml_text
from tokentrip.studio.file_changes import Change

#: The keys that name a file, each with the endings that it takes.
FILES = {
    "logo": (".png", ".svg", ".jpg", ".jpeg"),
    "font": (".ttf", ".otf"),
    "music": (".mp3", ".wav", ".flac", ".ogg", ".m4a", ".opus"),
}
LARGEST_MB = 200
_VALUES = ("theme", "colours.accent", "voice", "voice_speed", "end_card.text", "end_card.seconds")


def described(file: Path, film: Film) -> dict[str, Any]:
    brand = film.brand
    named = {key: brand.files.get("font.text" if key == "font" else key) for key in FILES}
    return {
        "file": file.name,
        "theme": brand.theme,
        "colours.accent": f"#{film.palette['accent']}",
        "has_accent": "accent" in brand.colours,
        "voice": brand.voice,
        "usual_voice": film.declared.voice,
        "voice_speed": brand.voice_speed,
        "end_card": brand.end_card and brand.end_card.model_dump(),
        "files": {
            key: {"name": path and path.name, "takes": FILES[key]} for key, path in named.items()
        },
    }


def changed(file: Path, film: Film, key: str, value: object) -> Change:
    """Refuses a value that would stop a render. None takes the key away."""
    is_removal = value is None and key in (*FILES, "end_card")
    if not (key in _VALUES or is_removal):
        raise InputError(f"The studio cannot set `{key}` of a brand.")
    return _tried(file, film, key, value)


def with_file(file: Path, film: Film, key: str, name: str, content: bytes) -> Change:
    """The file is kept under a name that no other has."""
    ending = Path(name).suffix.lower()
    if ending not in FILES.get(key, ()):
        raise InputError(f"Choose a file that ends in {', '.join(FILES.get(key, ()))}.")
    stem = "-".join(re.findall(r"[a-z0-9]+", Path(name).stem.lower()))[:32] or key
    # Not under assets/, where a file that falls out of use would count as every scene's data.
    home = film.root if file.is_relative_to(film.root) else file.parent
    kept = home / "brand" / f"{stem}-{hashlib.sha256(content).hexdigest()[:6]}{ending}"
    is_new = not kept.exists()
    with replacing(kept) as scratch:
        scratch.write_bytes(content)
    try:
        return _tried(file, film, key, Path(os.path.relpath(kept, file.parent)).as_posix())
    except TokentripError as error:
        if is_new:
            kept.unlink()
        raise InputError(str(error).replace(str(kept), name)) from None


def _tried(file: Path, film: Film, key: str, value: object) -> Change:
    before = file_changes.read(file).text
    try:
        after = yaml_text.with_entry(before, key.split("."), value)
    except yaml.YAMLError:
        raise InputError(f"{file} has a mistake. Mend it in your editor first.") from None
    trial = file.with_name(f".trial-{file.name}")
    try:
        trial.write_text(after, "utf-8")
        brand = read_brand(trial)
        brand_check.require_usable(brand)
        _ = Film(film.root, given_brand=brand).palette
        if brand.voice:
            require_voice(brand.voice, "The voice")
    except TokentripError as error:
        raise InputError(re.sub(rf"{re.escape(str(trial))}(:\d+)?: ", "", str(error))) from None
    finally:
        trial.unlink(missing_ok=True)
    return Change.between(
        f"the brand's {key.replace('.', ' ').replace('_', ' ')}", file, before, after
    )
