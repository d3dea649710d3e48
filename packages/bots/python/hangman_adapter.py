"""Makes a bot of a Python file or notebook that defines a guessing function.

It runs the code, lists the functions, and calls the one that `src/functions/python.ts` takes. It knows
nothing of pipes or processes: a message goes into `Adapter.reply`, and a reply comes out.
"""

import __future__
import ast
import builtins
import contextlib
import importlib.util
import inspect
import linecache
import os
import random
import re
import sys
import traceback
import types

MAGIC = re.compile(r'(\s*)(?:%time +(.*)|(?:\w+ *= *)?[%!].*|[\w.]+\?+\s*)$')
LONGEST_DETAIL = 8000
MOST_SKIPPED = 6
SHAPES = {'str': ''.join, 'list': list, 'set': set, 'frozenset': frozenset, 'tuple': tuple}


def search_folder(folder):
    """After Python's own modules, or one student's `random.py` would break the rest of the class."""
    own = os.path.dirname(os.__file__)
    start = sys.path.index(own) if own in sys.path else 0
    packages = (at for at, path in enumerate(sys.path) if at > start and path.endswith('-packages'))
    sys.path.insert(next(packages, len(sys.path)), folder)


def parse_cell(source, name):
    """Lines such as `%matplotlib inline` and `!pip install` are Jupyter's, and are left out."""
    lines = source.split('\n')
    while True:
        try:
            return ast.parse('\n'.join(lines), name)
        except SyntaxError as error:
            magic = 0 < (error.lineno or 0) <= len(lines) and MAGIC.match(lines[error.lineno - 1])
            if not magic:
                raise
            lines[error.lineno - 1] = magic[1] + (magic[2] or 'pass')


def let_constructor_go_on(statement):
    """A course's template may call its server in `__init__`, which then is skipped in the same way."""
    members = statement.body if isinstance(statement, ast.ClassDef) else []
    methods = {each.name: each for each in members if isinstance(each, ast.FunctionDef)}
    if 'guess' not in methods or '__init__' not in methods:
        return
    steps = methods['__init__'].body
    for at, step in enumerate(steps):
        steps[at] = ast.parse('try: pass\nexcept Exception as __error__: __skip__(__error__)').body[0]
        steps[at].body = [step]


def run(path, cells, on_failure):
    """Runs a file as a module, a statement at a time. `on_failure` may let the rest go on."""
    module = types.ModuleType('hangman_bot_' + re.sub(r'\W', '_', os.path.basename(path)))
    module.__file__, module.__skip__ = path, on_failure
    sys.modules[module.__name__] = module
    flags = 0

    def run_statements(tree, name):
        nonlocal flags
        for statement in tree.body:
            let_constructor_go_on(statement)
            try:
                part = ast.Module(body=[statement], type_ignores=[])
                code = compile(part, name, 'exec', flags, dont_inherit=True)
                flags |= code.co_flags & __future__.annotations.compiler_flag
                exec(code, vars(module))
            except BaseException as error:
                on_failure(error)

    if cells is None:
        with open(path, 'rb') as file:
            run_statements(ast.parse(importlib.util.decode_source(file.read()), path), path)
    for number, source in enumerate(cells or [], 1):
        name = f'{path}, cell {number}'
        linecache.cache[name] = (len(source), None, source.splitlines(True), name)
        try:
            run_statements(parse_cell(source, name), name)
        except SyntaxError as error:
            on_failure(error)
    return module


def parameters_of(function):
    """Less `*args` and `**kwargs`."""
    try:
        found = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return []
    return [each for each in found if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]


def described(function, skip=0):
    """A parameter with text as its default, such as `dictionary='words.txt'`, is left alone."""
    return [
        {
            'name': '' if isinstance(each.default, str) and each.default else each.name,
            'isOptional': each.default is not each.empty,
        }
        for each in parameters_of(function)[skip:]
    ]


def object_of(module, owner):
    """The last object of a class that the file has made itself, and perhaps trained."""
    return next((each for each in reversed(list(vars(module).values())) if type(each) is owner), None)


def signatures_at(module, name, value):
    """Those of one top-level name. What a library defines is left out, as there may be hundreds."""

    def is_local(function):
        code = getattr(inspect.unwrap(function), '__code__', None)
        return code is not None and code.co_filename.startswith(os.path.dirname(module.__file__))

    is_imported = getattr(value, '__module__', '') not in (module.__name__, 'functools')
    if not isinstance(value, type):
        if callable(value) and ('guess' in name or is_local(value)):
            yield {'name': name, 'parameters': described(value), 'isImported': is_imported}
        return
    has_object = object_of(module, value) is not None
    for method, function in inspect.getmembers(value, inspect.isfunction):
        is_static = isinstance(inspect.getattr_static(value, method), staticmethod)
        if is_local(function):
            yield {
                'name': method,
                'parameters': described(function, 0 if is_static else 1),
                'isImported': is_imported,
                'owner': {'name': name, 'parameters': described(value), 'hasObject': has_object},
            }


def signatures_of(module):
    found = []
    for name, value in list(vars(module).items()):
        # Some objects, such as proxies, fail when they are looked at.
        with contextlib.suppress(Exception):
            found.extend(signatures_at(module, name, value))
    return found


INPUTS = {
    'pattern': lambda player, view: view['pattern'],
    'mask': lambda player, view: list(view['pattern']),
    'spaced': lambda player, view: ' '.join(view['pattern']) + ' ',
    'guessed': lambda player, view: list(view['guessed']),
    'guessedSet': lambda player, view: set(view['guessed']),
    'missed': lambda player, view: [each for each in view['guessed'] if each not in view['pattern']],
    'lives': lambda player, view: view['livesLeft'] or len(player.knowledge['alphabet']),
    'words': lambda player, view: player.own_words(),
    'alphabet': lambda player, view: list(player.knowledge['alphabet']),
    'options': lambda player, view: player.knowledge['options'],
    'view': lambda player, view: {**player.knowledge, **view},
    'bot': lambda player, view: player.hand_in,
}


def getter(name, parameter):
    """Gives an input in the type that the parameter's annotation asks for."""
    wanted = re.match(r'(?:typing\.|<class .)?(\w*)', str(parameter.annotation))[1].lower()
    if name in ('pattern', 'mask', 'guessed', 'guessedSet', 'missed') and wanted in SHAPES:
        return lambda player, view: SHAPES[wanted](INPUTS[name](player, view))
    return INPUTS[name]


def caller(function, inputs, player):
    """Passes by position for as long as it can, since a decorator may take nothing else."""
    positional, named = [], {}
    for at, (parameter, name) in enumerate(zip(parameters_of(function), inputs)):
        if name is None:
            continue
        if at == len(positional) and parameter.kind != parameter.KEYWORD_ONLY:
            positional.append(getter(name, parameter))
        else:
            named[parameter.name] = getter(name, parameter)

    def call(view):
        more = named and {key: get(player, view) for key, get in named.items()}
        return function(*[get(player, view) for get in positional], **more)

    return call


class Player:
    """Calls the function or method that was taken."""

    def __init__(self, module, call, knowledge, hand_in):
        self.knowledge, self.hand_in = knowledge, hand_in
        self.words = self.game = self.object = None
        if 'owner' in call:
            owner = getattr(module, call['owner']['name'])
            inputs = call['owner'].get('inputs')
            if inputs is None:
                self.object = object_of(module, owner)
            else:
                self.object = caller(owner, inputs, self)(None)
        self.fields = getattr(self.object, '__dict__', {})
        self.at_first = {
            key: each.copy() for key, each in self.fields.items() if type(each) in (list, set)
        }
        function = getattr(module if self.object is None else self.object, call['name'])
        self.call = caller(function, call['inputs'], self)

    def own_words(self):
        """One copy lasts for a game, so that a bot may cross words out."""
        if self.words is None:
            self.words = list(self.knowledge['words'])
        return self.words

    def begin_game(self, seed):
        """A course's own loop would have made a new object, or reset this one."""
        self.words = None
        seed_with(seed)
        self.fields.update((key, each.copy()) for key, each in self.at_first.items())
        for name in ('reset', 'new_game'):
            method = getattr(self.object, name, None)
            if callable(method) and all(each['isOptional'] for each in described(method)):
                method()

    def answer(self, question):
        if 'game' not in question or question['game'] != self.game:
            self.game = question.get('game')
            self.begin_game(question['seed'])
        if self.object is not None:
            shape = set if isinstance(self.fields.get('guessed_letters'), set) else list
            self.fields['guessed_letters'] = shape(question.get('guessed', ()))
        return self.call(question)


def seed_with(seed):
    random.seed(seed)
    if 'numpy.random' in sys.modules:
        sys.modules['numpy.random'].seed(seed)


def name_interpreter(error):
    """Most missing modules were installed for another Python."""
    if isinstance(error, ModuleNotFoundError) and sys.executable and sys.executable not in str(error):
        error.msg = f'{error} in {sys.executable}'


def failure_of(error, path):
    """What went wrong, the line of the file that it came from, and the traceback less our part."""
    name_interpreter(error)
    frames = [each for each in traceback.extract_tb(error.__traceback__) if each.filename != __file__]
    places = [(each.filename, each.lineno) for each in frames]
    if isinstance(error, SyntaxError):
        frames = [each for each in frames if each.filename != ast.__file__]
        places.append((error.filename or '', error.lineno))
    lines = [
        f'{line}{name[len(path):].replace(",", " of")}'
        for name, line in places
        if name.startswith(path)
    ]
    parts = traceback.format_list(frames) + traceback.format_exception_only(type(error), error)
    detail = 'Traceback (most recent call last):\n' + ''.join(parts)
    what = error.msg if isinstance(error, SyntaxError) else str(error)
    return {
        'error': type(error).__name__ + (f': {what}'[:300] if what else ''),
        'line': lines[-1] if lines else None,
        'detail': detail.replace(os.path.dirname(path) + os.sep, '')[-LONGEST_DETAIL:],
    }


class NoInput(BaseException):
    """Not an `Exception`, so that it also ends a loop that asks again after any error."""


def refuse_input(prompt=''):
    raise NoInput('input() has nobody to ask')


def fail(error):
    raise error


class Adapter:
    """Takes `load`, then `take`, and then any number of `guess` or `choose`."""

    def skip(self, error):
        if len(self.skipped) < MOST_SKIPPED:
            failure = failure_of(error, self.path)
            self.skipped.append({**failure, 'detail': None} if self.skipped else failure)

    def load(self, message):
        self.path = message['bot']['path']
        self.skipped = []
        builtins.input = refuse_input
        seed_with(0)
        search_folder(os.path.dirname(self.path))
        self.module = self.hand_in = run(self.path, message['bot'].get('cells'), self.skip)
        if message.get('adapter'):
            self.module = run(message['adapter']['path'], None, fail)
        return {'signatures': signatures_of(self.module), 'skipped': self.skipped}

    def take(self, message):
        self.player = Player(self.module, message['call'], message['knowledge'], self.hand_in)
        return {'skipped': self.skipped}

    def reply(self, message):
        try:
            if message['type'] in ('load', 'take'):
                return getattr(self, message['type'])(message)
            answer = self.player.answer(message)
            if isinstance(answer, str):
                return {'answer': answer[:1000]}
            return {'other': repr(answer)[:70]}
        except BaseException as error:
            return {'failure': failure_of(error, self.path)}
