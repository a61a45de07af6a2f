"""The grammar of each step, and of the words that open each block."""

import re
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from pnp.expressions.steps.words import QUOTE_IT, Words, mistake
from pnp.model import expression as e
from pnp.model import steps as s
from pnp.model.findings import suggest


class Else(s.Block, frozen=True):
    """A placeholder until it is joined to its `if`. With a `test`, it is `else if`."""

    test: e.Expr | None = None


def _set(words: Words) -> s.Step:
    target = words.expression()
    words.expect("to")
    return s.Set(target, words.expression(), site=words.site)


def _add(words: Words) -> s.Step:
    amount = words.expression()
    words.expect("to")
    return s.Add(amount, words.expression(), site=words.site)


def _pay(words: Words) -> s.Step:
    return s.Pay(words.expression(), _source(words), site=words.site)


def _source(words: Words) -> e.Expr:
    words.expect("from")
    return words.expression()


def _destination(words: Words) -> tuple[e.Expr, bool]:
    if not (under := words.skip("under")):
        words.expect("to")
    return words.expression(), under


def _pieces(words: Words) -> tuple[e.Expr | None, e.Expr]:
    first = words.expression()
    return (first, words.expression()) if words.skip("of") else (None, first)


def _take(words: Words) -> s.Step:
    return s.Take(*_pieces(words), *_destination(words), site=words.site)


def _move(words: Words) -> s.Step:
    count, piece = (None, None) if words.skip("all") else _pieces(words)
    return s.Move(count, piece, _source(words), *_destination(words), site=words.site)


def _draw(words: Words) -> s.Step:
    return s.Draw(words.expression(), _source(words), *_destination(words), site=words.site)


def _swap(words: Words) -> s.Step:
    one = words.expression()
    words.expect("with")
    return s.Swap(one, words.expression(), site=words.site)


def _show(words: Words) -> s.Step:
    what = words.expression()
    words.expect("to")
    return s.Show(what, None if words.skip("all") else words.expression(), site=words.site)


def _roll(words: Words) -> s.Step:
    die = words.expression()
    words.expect("as")
    return s.Roll(die, words.name(), words.skip("secretly"), site=words.site)


def _choose(words: Words) -> s.Step:
    name, options, by = words.name(), _source(words), words.after("by")
    where = words.after("where")
    return s.Choose(name, options, where, by or words.after("by"), words.skip("secretly"), site=words.site)


def _offer(words: Words) -> s.Step:
    actions = [words.name("an action's name")]
    while words.skip("or"):
        actions.append(words.name("an action's name"))
    return s.Offer(tuple(dict.fromkeys(actions)), words.after("by"), site=words.site)


def _do(words: Words) -> s.Step:
    match words.expression():
        case e.Name(action):
            return s.DoAction(action, site=words.site)
        case e.Part(owner, column) | e.Index(owner, e.Literal(str(column))):
            return s.DoCell(owner, column, site=words.site)
    raise words.mistake("`do` needs a piece's column or an action's name")


def _each(words: Words) -> s.Step:
    name = words.name()
    words.expect("in")
    return s.Each((), name, words.expression(), words.after("where"), site=words.site)


class Grammar(NamedTuple):
    form: str
    read: Callable[[Words], s.Step]


STEPS = {
    "set": Grammar("set X to VALUE", _set),
    "add": Grammar("add N to X", _add),
    "pay": Grammar("pay N from X", _pay),
    "take": Grammar("take N of PIECE to ZONE", _take),
    "move": Grammar("move PIECE from ZONE to ZONE", _move),
    "draw": Grammar("draw N from ZONE to ZONE", _draw),
    "shuffle": Grammar("shuffle ZONE", lambda words: s.Shuffle(words.expression(), site=words.site)),
    "swap": Grammar("swap ZONE with ZONE", _swap),
    "show": Grammar("show ZONE to PLAYER", _show),
    "roll": Grammar("roll DIE as X", _roll),
    "choose": Grammar("choose X from LIST where TEST by PLAYER", _choose),
    "offer": Grammar("offer ACTION or ACTION by PLAYER", _offer),
    "do": Grammar("do PIECE.COLUMN` or `do ACTION", _do),
    "eliminate": Grammar("eliminate PLAYER", lambda words: s.Eliminate(words.expression(), site=words.site)),
    "end": Grammar(
        "end turn`, `end round`, `end game` or `end PHASE", lambda words: s.End(words.name(), site=words.site)
    ),
}
BLOCKS = {
    "turns": Grammar("turns: STEPS", lambda words: s.Turns((), site=words.site)),
    "rounds": Grammar("rounds: STEPS", lambda words: s.Rounds((), site=words.site)),
    "repeat": Grammar("repeat: STEPS", lambda words: s.Repeat((), site=words.site)),
    "together": Grammar("together: STEPS", lambda words: s.Together((), site=words.site)),
    "while": Grammar("while TEST: STEPS", lambda words: s.While((), words.expression(), site=words.site)),
    "phase": Grammar("phase NAME: STEPS", lambda words: s.Phase((), words.name(), site=words.site)),
    "for": Grammar("for PLAYER: STEPS", lambda words: s.For((), words.expression(), site=words.site)),
    "if": Grammar("if TEST: STEPS", lambda words: s.If((), words.expression(), site=words.site)),
    "else": Grammar("else: STEPS", lambda words: Else((), words.after("if"), site=words.site)),
    "each": Grammar("each X in LIST where TEST: STEPS", _each),
}


def parse_sentence(text: str, site: s.Site, *, opens_block: bool) -> s.Step:
    """A step, or a block that has no steps yet. Raises GameError."""
    words = Words(text, site)
    verb = words.name("a word such as set, move or choose")
    grammar = (BLOCKS if opens_block else STEPS).get(verb)
    if grammar is None:
        raise mistake(site, _unknown(verb, opens_block, site))
    if verb == "for" and re.match(r"for\s+(each\s+)?\w+\s+in\s", text):
        raise mistake(site, f"`for` takes one player; for a list, write `{BLOCKS['each'].form}`")
    words.form = grammar.form
    step = grammar.read(words)
    when = words.after("when")
    say = words.quoted() if words.skip("say") else ""
    step = replace(step, when=when or words.after("when"), say=say)
    words.finish()
    return step


# The step that a rulebook's word usually means.
_SYNONYMS = {
    "spend": "pay", "lose": "pay", "subtract": "pay", "gain": "add", "score": "add", "deal": "draw",
    "discard": "move", "put": "move", "give": "move", "reveal": "show", "pick": "choose", "select": "choose",
}  # fmt: skip


def _unknown(verb: str, opens_block: bool, site: s.Site) -> str:
    if verb in BLOCKS:
        return f"'{verb}' needs a colon, and steps after it; write `{BLOCKS[verb].form}`"
    if verb in STEPS:
        return f"'{verb}' is a step, and takes no colon; " + ("remove it" if site.cell else QUOTE_IT)
    what, known = ("block", BLOCKS) if opens_block else ("step", STEPS)
    return f"no {what} starts with '{verb}'; {suggest(_SYNONYMS.get(verb, verb), known)}"
