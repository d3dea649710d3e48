"""The entry point of a Python bot's process: `program FILE`, or `function FILE`.

It first waits for a byte, having loaded what takes time, so that it can be started ahead of need.
"""

import json
import os
import sys

from hangman_adapter import Adapter, name_interpreter, search_folder

RESTART = 77


def wait_for_cue():
    if os.name == 'nt':
        # Ctrl-C reaches every process in the console, and is the simulator's to act on.
        import signal

        signal.signal(signal.SIGINT, signal.SIG_IGN)
    if not os.read(0, 1):
        sys.exit()


def run_program(path):
    """As `python FILE` does, but each line leaves when it is whole, so a beginner need not flush."""
    sys.stdout.reconfigure(line_buffering=True, write_through=False)

    def show_without_this_file(kind, error, trace):
        while trace and trace.tb_frame.f_code.co_filename == __file__:
            trace = trace.tb_next
        name_interpreter(error)
        sys.__excepthook__(kind, error.with_traceback(trace), trace)

    sys.excepthook = show_without_this_file
    search_folder(os.path.dirname(path))
    module = sys.modules['__main__'] = type(sys)('__main__')
    module.__file__ = path
    with open(path, 'rb') as source:
        code = compile(source.read(), path, 'exec', dont_inherit=True)
    exec(code, vars(module))


def fork_until_the_end():
    """Returns in a copy of this process, and in a fresh copy each time that one asks for a restart."""
    while True:
        child = os.fork()
        if child == 0:
            return
        status = os.waitpid(child, 0)[1]
        if not os.WIFEXITED(status) or os.WEXITSTATUS(status) != RESTART:
            os._exit(os.WEXITSTATUS(status) if os.WIFEXITED(status) else 128 + os.WTERMSIG(status))


def serve_function(adapter):
    """Takes the pipes for itself: the bot's `input()` finds nothing, and its `print` is only a note."""
    questions, answers = open(os.dup(0), 'rb'), open(os.dup(1), 'wb', buffering=0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    printed = sys.stdout
    printed.reconfigure(line_buffering=False, write_through=False)
    sys.dont_write_bytecode = True
    has_failed = False
    decode, encode = json.JSONDecoder().raw_decode, json.JSONEncoder().encode
    for line in questions:
        message = decode(line.decode())[0]
        if message['type'] == 'restart':
            os._exit(RESTART)
        if message['type'] == 'fork':
            fork_until_the_end()
            reply = {}
        else:
            reply = adapter.reply(message)
        if 'failure' in reply and not has_failed:
            has_failed = True
            print('\n' + reply['failure']['detail'], end='', file=printed)
        if not printed.closed:
            printed.flush()
        # Text alone is encoded much faster than a dictionary.
        text = '{"answer":%s}' % encode(reply['answer']) if 'answer' in reply else encode(reply)
        answers.write(text.encode() + b'\n')
    # A thread that the bot has left running must not keep the process.
    os._exit(0)


def main():
    form, *sys.argv = sys.argv[1:]
    sys.path[:] = [path for path in sys.path if path != os.path.dirname(__file__)]
    wait_for_cue()
    if form == 'function':
        serve_function(Adapter())
    else:
        run_program(sys.argv[0])


main()
