"""Kill the server while phones write, and look for what was lost: python -m benchmarks.crash

Eight phones, two to a match, send changes as fast as they are answered. After each SIGKILL and
restart, and before anything is sent again, the club's archive must hold every acknowledged change
once, and any other change wholly or not at all. It must also hold every change that a phone's
stream has shown. Each phone then resends what got no answer.
"""

import argparse
import gzip
import json
import random
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.process import NO_ANSWER, Server

PHONES = 8
TURNS_IN_A_MATCH = 5
HAND = {"bids": [6, 7], "tricks": [8, 5]}
# One hand wins this match, so each change rewrites the statistics as well as the sheet and the log.
MATCH = {
    "rules": {"end": {"target": 50}},
    "players": ["Ann", "Bob", "Cat", "Dan"],
    "hands": [HAND],
}


@dataclass
class Phone:
    number: int
    acknowledged: list[str] = field(default_factory=list)
    shown: set[str] = field(default_factory=set)

    @property
    def waiting(self) -> str:
        return f"phone{self.number}-turn{len(self.acknowledged)}"

    @property
    def match_id(self) -> str:
        return f"table{self.number // 2}-{len(self.acknowledged) // TURNS_IN_A_MATCH}"

    def send(self, server: Server) -> None:
        match_id = self.match_id
        if len(self.acknowledged) % TURNS_IN_A_MATCH == 0:
            expect(201, server.call("/matches", MATCH | {"id": match_id}))
        point = {"side": 0, "points": 1, "note": self.waiting}
        change = {
            "id": self.waiting,
            "hand": 1,
            "was": HAND,
            "now": HAND | {"adjustments": [point]},
        }
        expect(200, server.call(f"/matches/{match_id}/changes", change))
        self.acknowledged.append(self.waiting)

    def send_until_cut_off(self, server: Server) -> None:
        with suppress(*NO_ANSWER):
            while True:
                self.send(server)

    def follow_until_cut_off(self, server: Server) -> None:
        with suppress(*NO_ANSWER):
            while True:
                with closing(server.follow(match_id := self.match_id)) as events:
                    for event in events:
                        for hand in event.get("match", {}).get("hands", []):
                            self.shown |= {each["note"] for each in hand.get("adjustments", [])}
                        if match_id != self.match_id:
                            break
                time.sleep(0.01)  # its next match may not be there yet


@dataclass
class Findings:
    acknowledged: int = 0
    shown: int = 0
    saved_unanswered: int = 0  # killed between the commit and the answer: resending must not double
    faults: set[str] = field(default_factory=set)


def expect(status: int, answer: tuple[int, object]) -> None:
    if answer[0] != status:
        raise RuntimeError(f"The server answered {answer}")


def audit(server: Server, phones: list[Phone], findings: Findings) -> None:
    stored: Counter[str] = Counter()
    for line in gzip.decompress(server.send("GET", "/api/v1/archive")[1]).splitlines():
        if match := json.loads(line).get("match"):
            notes = [each["note"] for each in match["file"]["hands"][0].get("adjustments", [])]
            logged = [entry["id"] for entry in match["log"]]
            if sorted(notes) != sorted(logged) or match["revision"] != 1 + len(logged):
                findings.faults.add(f"half-saved: {match['file']['id']}")
            stored.update(notes)
    acknowledged = {change for phone in phones for change in phone.acknowledged}
    findings.acknowledged = len(acknowledged)
    shown = {change for phone in phones for change in phone.shown}
    findings.shown = len(shown)
    findings.faults |= {f"shown, then lost: {change}" for change in shown - set(stored)}
    findings.saved_unanswered += sum(phone.waiting in stored for phone in phones)
    findings.faults |= {f"lost: {change}" for change in acknowledged - set(stored)}
    findings.faults |= {f"doubled: {change}" for change, times in stored.items() if times > 1}


def crash(server: Server, kills: int) -> Findings:
    chance, findings = random.Random(0), Findings()
    phones = [Phone(number) for number in range(PHONES)]
    for _ in range(kills):
        with ThreadPoolExecutor(2 * PHONES) as pool, server:
            if not server.token:
                server.make_club()
            audit(server, phones, findings)
            writers = [pool.submit(phone.send_until_cut_off, server) for phone in phones]
            readers = [pool.submit(phone.follow_until_cut_off, server) for phone in phones]
            # By count and not by the clock, so that a slow machine is killed mid-write too.
            enough = findings.acknowledged + chance.randint(10, 80)
            while sum(len(phone.acknowledged) for phone in phones) < enough:
                if any(writer.done() for writer in writers):
                    findings.faults.add(f"a phone was cut off before the kill: {server.printed()}")
                    break
                time.sleep(0.005)
            time.sleep(chance.uniform(0, 0.02))
        for each in writers + readers:
            each.result()
    with server:
        audit(server, phones, findings)
        for phone in phones:
            phone.send(server)
        audit(server, phones, findings)
    return findings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--workers", type=int, default=0, help="use --host, with this many")
    parser.add_argument("--host", choices=("uvicorn", "gunicorn"), default="uvicorn")
    parser.add_argument("--database-url", help="a PostgreSQL database to add a club to")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as data:
        server = Server(Path(data), options.database_url, options.workers, options.host)
        found = crash(server, options.kills)
    print(f"{options.kills} kills, {found.acknowledged} changes acknowledged, {found.shown} pushed")
    print(f"{found.saved_unanswered} were saved but not answered, and were sent again")
    print("\n".join(sorted(found.faults)) or "None was lost, doubled or half-saved")
    raise SystemExit(bool(found.faults))


if __name__ == "__main__":
    main()
