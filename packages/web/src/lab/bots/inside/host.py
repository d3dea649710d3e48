"""Runs a bot under Pyodide, as `hangman_process.py` does in a process."""

import collections  # Loaded here, these are in the snapshot that every bot starts from.
import io
import json
import math
import os
import runpy
import string
import sys

from hangman_adapter import Adapter, failure_of, search_folder

sys.dont_write_bytecode = True
sys.executable = ''
OWN_PATH = list(filter(None, sys.path))
OWN_MODULES = set(sys.modules)
adapter = None


def enter(path):
    """The bot's own modules are forgotten, in case it has run here before."""
    sys.path[:] = OWN_PATH
    for name in set(sys.modules) - OWN_MODULES:
        if (getattr(sys.modules[name], '__file__', None) or '').startswith(os.path.dirname(path)):
            del sys.modules[name]
    os.chdir(os.path.dirname(path))
    sys.argv = [path]


def reply(text):
    global adapter
    message = json.loads(text)
    if message['type'] == 'load':
        enter(message['bot']['path'])
        adapter = Adapter()
    answer = adapter.reply(message)
    if not sys.__stdout__.closed:
        sys.__stdout__.flush()
    return json.dumps(answer)


class Questions(io.RawIOBase):
    """A standard input that waits for JavaScript."""

    def __init__(self, next_line):
        self.next_line, self.unread = next_line, b''

    def readable(self):
        return True

    def readinto(self, buffer):
        from pyodide.ffi import run_sync

        unread = self.unread or run_sync(self.next_line()).encode()
        count = min(len(buffer), len(unread))
        buffer[:count], self.unread = unread[:count], unread[count:]
        return count


def run_program(path, next_line):
    """Gives why it ended."""
    enter(path)
    search_folder(os.path.dirname(path))
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Questions(next_line)), 'utf-8')
    try:
        runpy.run_path(path, run_name='__main__')
        raise SystemExit('the program ended without answering')
    except BaseException as error:
        return json.dumps(failure_of(error, path))
