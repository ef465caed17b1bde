"""Works a running sample through the X server."""

import contextlib
import json
import re
import subprocess
import time

import pytest


class Player:
    def __init__(self, bench, environment, command, title, file):
        self.bench, self.environment = bench, environment
        self.command, self.title = command, title
        self.file = bench.folder / "data" / file

    def do(self, words):
        # Godot takes a key that comes back within a few milliseconds for a repeat.
        words = re.sub("^key (?!-)", "key --delay 80 ", words)
        return self.bench.run("xdotool", *words.split(), env=self.environment).strip()

    @contextlib.contextmanager
    def playing(self, *flags):
        with subprocess.Popen([*self.command, *flags], env=self.environment) as game:
            try:
                self.window = self.do(f"search --sync --onlyvisible --name {self.title}")
                self.do(f"windowfocus --sync {self.window} mousemove --window {self.window} 5 300")
                yield
            finally:
                game.kill()

    def saved(self):
        return json.loads(self.file.read_text()) if self.file.exists() else {}

    def until(self, holds, again=""):
        """A click needs the menu to be laid out first, so it is tried until it lands."""
        for _ in range(40):
            if again:
                self.do(again)
            for _ in range(15):
                if holds(self.saved()):
                    return
                time.sleep(0.1)
        pytest.fail(f"the options stayed at {self.saved()}")
