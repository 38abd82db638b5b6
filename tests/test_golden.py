"""What a fixed project gives today. Stored rows are trusted by version, so a change here has to raise one.

After raising it, `make golden` records the new results.
"""

import json
import shutil
from itertools import cycle

import pytest

from tests.support import toy_model
from tests.support.studio import DATA, FREIGHT
from voicebake.cache.freshness import SAMPLING_VERSION
from voicebake.cache.store import Store
from voicebake.domain import Signals
from voicebake.evaluation.pairs import read_pairs
from voicebake.guards.rulebook import CHECKS_VERSION, risk
from voicebake.keys import KEY_VERSION, digest
from voicebake.models.judge import SHIPPED_JUDGE
from voicebake.pack.reader import Pack

GOLDEN = DATA / "golden"
# Values on both sides of every threshold that a model's signal meets.
ENTAILMENTS = [None, (0.99, 0.99), *((0.99, tenths / 10 - 0.05) for tenths in range(1, 10))]
SURPRISES = [None, 1.9, 2.1, 3.4, 3.6]


@pytest.fixture
def fixed(studio, tmp_path):
    copy = studio.at(shutil.copytree(DATA / "b71c6f6/project", tmp_path / "fixed"))
    shutil.copy(GOLDEN / "orchard.yaml", copy.root / "zones")
    return copy


@pytest.fixture
def golden(request):
    def compare(name, rows, **versions):
        path, rows = GOLDEN / f"{name}.jsonl", json.loads(json.dumps(rows))
        recorded_versions, *recorded = map(json.loads, path.read_text().splitlines() if path.exists() else ["{}"])
        if request.config.getoption("--write-golden") and (not versions or versions != recorded_versions):
            path.write_text("".join(json.dumps(row) + "\n" for row in [versions, *rows]))
            return
        assert versions == recorded_versions, "the version was raised; run `make golden`"
        advice = f"raise {' '.join(versions)}, then run" if versions else "run"
        assert rows == recorded, f"if the {name} should change, {advice} `make golden`"

    return compare


def test_keys(fixed, golden):
    golden("keys", [(line["key"], line["base"], line["tell"]) for line in fixed.lines()], KEY_VERSION=KEY_VERSION)


def test_findings(fixed, golden):
    fixed.edit("voicebake.toml", "entailment = false", "entailment = true")
    rulebook, rows = fixed.project().rulebook, []
    for file in ("pairs-tuning.jsonl", "pairs-model-outputs.jsonl"):
        pairs = read_pairs(DATA / file, rulebook, "van-maanens-star")
        for pair, entailment, surprise in zip(pairs, cycle(ENTAILMENTS), cycle(SURPRISES)):
            row = [pair.id]
            for signals in (Signals(), Signals(surprise=surprise, entailment=entailment, judge=SHIPPED_JUDGE.identity)):
                findings = rulebook.findings(pair.subject, pair.candidate, signals)
                row += [" ".join(f"{finding.code}:{finding.severity[0]}" for finding in findings)]
                row += [digest([finding.as_json() for finding in findings], risk(findings, signals))[:8]]
            rows.append(row)
    golden("findings", rows, CHECKS_VERSION=CHECKS_VERSION)


def test_takes_and_fingerprints(fixed, engine, golden):
    takes = []

    def record(base, take, max_tokens):
        completion = toy_model.sample(base, take, max_tokens)
        takes.append((take.seed, round(take.temperature, 3), max_tokens, completion.text, completion.cut_off))
        # Every line then gets every attempt, whatever the checks would have said.
        return ""

    engine.sample = record
    fixed.bake()
    with Store(fixed.project().cache_path) as store:
        fingerprints = [(key, row.fingerprint) for key, row in sorted(store.load().items())]
    golden("takes", sorted(takes), SAMPLING_VERSION=SAMPLING_VERSION)
    golden("fingerprints", fingerprints, SAMPLING_VERSION=SAMPLING_VERSION)


def test_status_and_the_pack(fixed, engine, golden):
    engine.sample = toy_model.sample
    fixed.bake()
    golden("status", fixed.lines())
    with Store(fixed.project().cache_path) as store:
        rows = sorted(store.load().items())
    golden(
        "ranking", [(key, [(c.text, c.attempt, c.score, c.is_servable) for c in row.candidates]) for key, row in rows]
    )
    fixed("reject", fixed.key(FREIGHT), "--by", "Test")
    fixed.approve_all()
    fixed("package", "-o", fixed.pack, "--allow-incomplete")
    with Pack(fixed.pack) as pack:
        golden("pack", [pack.manifest])
