import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.studio import CAFE, FREIGHT, REPOSITORY
from tests.test_keys import documented_vectors

EXAMPLE = REPOSITORY / "examples/rust"
HAS_CRATES = all(list(Path("/usr/share/cargo/registry").glob(f"{crate}-*")) for crate in ("rusqlite", "xxhash-rust"))


@pytest.mark.slow
@pytest.mark.skipif(not (shutil.which("cargo") and HAS_CRATES), reason="needs cargo and Debian's crates")
def test_rust_computes_the_same_keys_and_finds_the_same_text(packaged):
    subprocess.run(["cargo", "build", "--offline", "--quiet"], cwd=EXAMPLE, check=True)

    def look_up(*fields):
        command = [EXAMPLE / "target/debug/voicebake-lookup", packaged.pack, *filter(None, fields)]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout.splitlines()

    for line in (packaged.line(CAFE), packaged.line(FREIGHT, "guarded")):
        found = look_up(*(line[name] for name in ("culture", "zone", "npc", "kind", "base", "access", "trust", "tell")))
        print(*found)
        assert found == [line["key"], line["voiced"]]
    neutral = look_up("van-maanens-star", "yard", "dessa", "dialogue", FREIGHT, "peer", "real", "angry")
    assert neutral[1] == packaged.line(FREIGHT)["voiced"]
    for (seed, *fields), key in documented_vectors():
        if seed == "9":
            assert look_up(*fields) == [key, fields[4]]

    packaged.edit("zones/yard.yaml", CAFE, r'"One cup.\nTwo cups."')
    key = packaged.key("One cup.\nTwo cups.")
    packaged("approve", key, "--by", "Test", "--text", "Three cups.", "--override", "a test")
    packaged("package", "-o", packaged.pack)
    with_cr = look_up("van-maanens-star", "yard", "orrin", "dialogue", "One cup.\r\nTwo cups.", "public", "surface")
    assert with_cr == [key, "Three cups."]
