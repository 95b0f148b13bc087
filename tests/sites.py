"""Scratch sites, driven through the real command line."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path


def figure(position="nim 3 4 5", use="heaps", **keys):
    lines = [f"{key}: {text}" for key, text in {"use": use, "position": position, **keys}.items()]
    return "\n".join(["", "```figure", *lines, "```", ""])


def contents(folder):
    return {str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def keeping_size_and_time(site, name, old, new):
    before = (site.root / name).stat()
    site.replace(name, old, new)
    os.utime(site.root / name, ns=(before.st_atime_ns, before.st_mtime_ns))


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class ScratchSite:
    def __init__(self, root):
        self.root = root
        root.mkdir(parents=True, exist_ok=True)
        self.run("new", ".")

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, encoding="utf-8")

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def replace(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new))

    def command(self, *words, program="lastmove"):
        return [Path(sys.executable).with_name(program), *words]

    def run(self, *words, fails=False, program="lastmove", input=None):
        command = self.command(*words, program=program)
        run = subprocess.run(command, cwd=self.root, capture_output=True, encoding="utf-8", input=input)
        assert bool(run.returncode) == fails, run.stdout + run.stderr
        assert "Traceback" not in run.stderr
        return run.stderr if fails else run.stdout

    def json(self, *words):
        return json.loads(self.run(*words, "--json"))

    def commit(self):
        for words in (["init", "-q"], ["add", "-A"], ["commit", "-qm", "Save"]):
            settings = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
            subprocess.run(["git", *settings, *words], cwd=self.root, check=True)
