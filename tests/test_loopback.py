"""`review --web` answers only its own page."""

import json
import re
import stat
import sys
import time
from pathlib import Path

import httpx
import psutil

from tests.support.studio import LIFT
from tests.test_decisions_file import approvals, file_of

# Stands in for a browser, and notes what any user of the machine could read on its command line.
BROWSER = """
import pathlib, sys
draft = pathlib.Path("opened.part")
draft.write_text(sys.argv[1])
draft.rename("opened")
"""


def test_only_the_printed_address_can_read_or_post(baked):
    body, opened = file_of(approvals(baked)[LIFT]), baked.root / "opened"
    (baked.root / "browser.py").write_text(BROWSER)
    process = baked.start("review", "--web", "--by", "Test", env={"BROWSER": f"{sys.executable} browser.py %s"})
    try:
        url = process.stdout.readline().strip()
        origin, port, token = re.fullmatch(r"(http://127\.0\.0\.1:(\d+))/([\w-]{40,})/", url).groups()
        assert [c.laddr.ip for c in psutil.Process(process.pid).net_connections() if c.status == "LISTEN"] == [
            "127.0.0.1"
        ]
        deadline = time.monotonic() + 60
        while not opened.exists() and time.monotonic() < deadline:
            time.sleep(0.05)
        redirect = Path(opened.read_text().removeprefix("file://"))
        assert (token in str(redirect), url in redirect.read_text()) == (False, True)
        assert stat.S_IMODE(redirect.parent.stat().st_mode) == 0o700

        with httpx.Client(trust_env=False, timeout=60, headers={"Content-Type": "application/json"}) as client:
            for address, headers in [
                (f"{origin}/", {}),
                (f"{origin}/{token[:-1]}/", {}),
                (url, {"Host": f"game.example:{port}"}),
                (url, {"Origin": "https://game.example"}),
                (url, {"Origin": "null"}),
            ]:
                answers = [client.get(address, headers=headers)]
                answers += [client.post(address + route, content=body, headers=headers) for route in ("decide", "quit")]
                assert [(answer.status_code, token in answer.text) for answer in answers] == [(403, False)] * 3
            assert client.post(f"{url}decide", content=body, headers={"Content-Type": "text/plain"}).status_code == 403
            assert client.post(f"{url}decide", content=body[:-9]).status_code == 400
            assert not baked.ledgers
            assert "cannot be used" in baked("review", "--web", "--by", "Test", "--port", port, code=3).err

            assert LIFT in client.get(url).text
            answer = client.post(f"{url}decide", content=body.replace("Test", "Another"), headers={"Origin": origin})
            assert json.loads(answer.text)["lines"][0]["state"] == "approved"
            client.post(f"{url}quit")
        out, err = process.communicate(timeout=60)
    finally:
        process.kill()
    assert (process.returncode, "1 decision saved" in out, "Traceback" in err) == (0, True, False)
    assert ([record["by"] for record in baked.records()], redirect.exists()) == (["Test"], False)
