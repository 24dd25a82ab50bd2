"""Static files: served compressed, under an address that changes whenever any of them does."""

import shutil
import tempfile
from hashlib import blake2b
from pathlib import Path

from servestatic.compress import Compressor


def fingerprint(source: Path) -> str:
    digest = blake2b(digest_size=6)
    for path in sorted(source.rglob("*.*")):
        digest.update(path.relative_to(source).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()


def compressed_copy(source: Path, data_dir: Path) -> Path:
    """A folder of the files with their gzipped twins, made once for each fingerprint."""
    home = data_dir / "static"
    target = home / fingerprint(source)
    if not target.exists():
        home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=home) as scratch:
            draft = shutil.copytree(source, Path(scratch) / "files", copy_function=shutil.copyfile)
            compressor = Compressor(use_brotli=False, use_zstd=False, quiet=True)
            for path in list(draft.rglob("*.*")):
                if compressor.should_compress(path.name):
                    compressor.compress(path)
            try:
                draft.rename(target)
            except OSError:
                if not target.exists():  # otherwise another process was quicker
                    raise
    return target
