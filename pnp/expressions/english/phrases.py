"""Expressions as noun phrases: "the number of Shell cards in your pool"."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from pnp.expressions.english.grammar import (
    counted,
    listed,
    next_in_order,
    plural_of,
    readable,
    singular_of,
    with_article,
)
from pnp.expressions.english.vocabulary import Vocabulary, last_name
from pnp.expressions.work_limit import charge
from pnp.model import expression as e
from pnp.model.cell import as_text
from pnp.model.expression import Expr

ME = e.Name("me")
_PLAYER_LISTS = {"seats": "player", "rivals": "other player"}
_PLAIN_NAMES = {
    "players": "the number of players",
    "turn": "the turn number",
    "round": "the round number",
    "next": "the next player",
    "who": "that player",
    "piece": "that piece",
    "seats": "the players",
    "rivals": "the other players",
}
_OPERATORS = {
    "+": "{} plus {}",
    "-": "{} minus {}",
    "*": "{} times {}",
    "/": "{} divided by {}",
    "//": "{} divided by {}, rounded down",
    "%": "what is left when {} is divided by {}",
    "or": "{}, or else {}",
}
_FUNCTIONS = {
    ("min", 2): "the lower of {} and {}",
    ("max", 2): "the higher of {} and {}",
    ("abs", 1): "the size of {}",
    ("floor", 1): "{}, rounded down",
    ("ceil", 1): "{}, rounded up",
    ("distance", 2): "the distance from {} to {}",
    ("within", 2): "the spaces near {} (up to {} away)",
    ("line", 2): "the spaces in a line from {} going {}",
}
_DEEPEST_TERM = 3
_HARD_TO_WORD = e.Conditional | e.Index | e.MappingOf | e.Slice  # a term with these is clearer by its name
_TOTALS = {"sum": "total", "min": "lowest", "max": "highest"}


class Known(Struct, frozen=True):
    """What a working name stands for."""

    words: str
    is_player: bool = False
    source: Expr | None = None  # the list that it was chosen from
    given: Expr | None = None  # for a term's parameter, as it was typed


class Phrases(Struct, frozen=True):
    """`subject` is the player that the sentence is about: if that is not you, their things are "their"."""

    vocabulary: Vocabulary
    known: Mapping[str, Known] = {}
    me: str = "you"
    subject: Expr | None = None
    open_terms: tuple[str, ...] = ()  # those that are being spelled out

    def knowing(self, name: str, known: Known) -> "Phrases":
        return replace(self, known={**self.known, name: known})

    def about(self, subject: Expr | None) -> "Phrases":
        return replace(self, subject=subject)

    def owner(self, expr: Expr) -> Expr | None:
        """The player whose zone or counter this is."""
        if self.vocabulary.per(last_name(expr)) != "player":
            return None
        return expr.of if isinstance(expr, e.Part) else ME

    def spelled_out(self, expr: Expr, *, even_if_said: bool = False) -> "tuple[Phrases, Expr] | None":
        """A term's expression and its wording, since a player does not know the term's name."""
        called, given = (expr.function, expr.arguments) if isinstance(expr, e.Call) else (expr, ())
        term = self.vocabulary.play.terms.get(last_name(called))
        if not term or (term.say and not even_if_said) or len(given) != len(term.parameters):
            return None
        if term.name in (*self.open_terms, *self.known) or len(self.open_terms) == _DEEPEST_TERM:
            return None
        if not even_if_said and any(isinstance(part, _HARD_TO_WORD) for part in e.walk(term.value.expr)):
            return None
        charge(20)
        known = {
            name: Known(self.thing(value), self.is_player(value), given=self.as_typed(value))
            for name, value in zip(term.parameters, given, strict=True)
        }
        words = replace(self, known={**self.known, **known}, open_terms=(*self.open_terms, term.name))
        if isinstance(called, e.Part):
            words = replace(words, me=self.thing(called.of), subject=None)
        return words, term.value.expr

    def as_typed(self, expr: Expr) -> Expr:
        """For what cannot be put into words. Inside a term, it has the values that the term was given."""
        given = {name: known.given for name, known in self.known.items() if known.given}
        return e.substituted(expr, given) if given else expr

    def is_player(self, expr: Expr) -> bool:
        if isinstance(expr, e.Name) and expr.name in self.known:
            return self.known[expr.name].is_player
        if meaning := self.spelled_out(expr, even_if_said=True):
            return meaning[0].is_player(meaning[1])
        if isinstance(expr, e.Index):
            return self.holds_players(expr.of)
        return last_name(expr) in ("me", "who", "next", "left", "right")

    def holds_players(self, expr: Expr) -> bool:
        if meaning := self.spelled_out(expr, even_if_said=True):
            return meaning[0].holds_players(meaning[1])
        match expr:
            case e.Binary(_, rows, _) | e.Call(e.Name("find" | "highest" | "lowest"), (rows, *_)):
                return self.holds_players(rows)
            case e.Filter("sort" | "reverse", rows) | e.Slice(rows):
                return self.holds_players(rows)
            case e.ListOf(items):
                return any(map(self.is_player, items))
        return last_name(expr) in _PLAYER_LISTS

    def thing(self, expr: Expr) -> str:
        if (value := self.vocabulary.fixed(expr)) is not None:
            return as_text(value) or "nothing"
        if meaning := self.spelled_out(expr):
            return meaning[0].thing(meaning[1])
        match expr:
            case e.Name(name):
                return self._named(name)
            case e.Part(of, name):
                return self._part(of, name)
            case e.Call():
                return self._called(expr)
            case e.Binary(sign, left, right) if sign in _OPERATORS:
                return _OPERATORS[sign].format(self._operand(left), self._operand(right))
            case e.Unary("-", inner):
                return f"minus {self._operand(inner)}"
            case e.Index(of, e.Literal(0)) if last_name(of) in self.vocabulary.play.zones:
                return f"the top {self.noun(of)} of {self.thing(of)}"
            case e.Index(of, e.Literal(0)):
                return f"the first {self.members(of)}"
            case e.Slice(of, None, stop, None) if stop and self._is_top_of_a_zone(of, stop):
                return f"the top {counted(self.thing(stop), plural_of(self.noun(of)))} of {self.thing(of)}"
            case e.ListOf(items):
                return listed([self.thing(item) for item in items]) or "nothing"
            case e.Filter("length" | "count", rows):
                return f"the number of {self.members(rows, many=True)}"
        return str(self.as_typed(expr))

    def _is_top_of_a_zone(self, of: Expr, stop: Expr) -> bool:
        return last_name(of) in self.vocabulary.play.zones and (self.vocabulary.number(stop) or 0) > 0

    def in_order(self, rows: Expr) -> tuple[Expr, str]:
        """A list without its `sort` or `reverse`, and the words for that order."""
        match rows:
            case e.Filter("reverse", inner) if last_name(inner) in _PLAYER_LISTS:
                return inner, ", in reverse order"
            case e.Filter("sort", inner, (), named):
                options = {key: self.vocabulary.fixed(value) for key, value in named}
                by, reverse = options.pop("attribute", None), options.pop("reverse", False)
                if isinstance(by, str) and by.isidentifier() and isinstance(reverse, bool) and not options:
                    first, last = ("highest", "lowest") if reverse else ("lowest", "highest")
                    return inner, f", from the {first} {self.vocabulary.title(by)} to the {last}"
        return rows, ""

    def belonging(self, owner: Expr, noun: str) -> str:
        """`your hand`, `that player's hand`, or `the hand of the player on your left`."""
        words = self.thing(owner)
        if words in ("you", "it"):
            return f"{'your' if words == 'you' else 'its'} {noun}"
        if owner == self.subject:
            return f"their {noun}"
        return f"{words}'s {noun}" if len(words.split()) <= 2 else f"the {noun} of {words}"

    def noun(self, rows: Expr) -> str:
        """What one of a list's members is."""
        if meaning := self.spelled_out(rows, even_if_said=True):
            return meaning[0].noun(meaning[1])
        if isinstance(rows, e.Call) and last_name(rows.function) in ("find", "lookup") and rows.arguments:
            return self.noun(rows.arguments[0])
        if isinstance(rows, e.Slice | e.Index):
            return self.noun(rows.of)
        if isinstance(rows, e.Filter) and rows.name in ("sort", "reverse"):
            return self.noun(rows.value)
        if self.holds_players(rows):
            return "player" if isinstance(rows, e.Binary) else _PLAYER_LISTS.get(last_name(rows), "player")
        if isinstance(rows, e.Binary):
            return self.noun(rows.left)
        function = last_name(rows.function) if isinstance(rows, e.Call) else ""
        if function in ("line", "within", "group") or last_name(rows) == "neighbours":
            return "space"
        if self._is_board(rows):
            return "space"
        if last_name(rows) in {*self.vocabulary.play.zones, *self.vocabulary.kinds}:
            return self.vocabulary.contents(last_name(rows))
        return "number" if function == "range" else "option"

    def members(self, rows: Expr, matching: e.Named = (), *, many: bool = False, word: str = "in") -> str:
        """`Shell in your pool`, or `other players`: what stands after "each", "a" or a number."""
        if not matching and (meaning := self.spelled_out(rows)):
            return meaning[0].members(meaning[1], many=many, word=word)
        if isinstance(rows, e.Call) and last_name(rows.function) == "find" and rows.arguments:
            return self.members(rows.arguments[0], (*rows.named, *matching), many=many, word=word)
        kind = self._kind(self.noun(rows), matching, many)
        whose = self.thing(rows.of) if isinstance(rows, e.Part) else self.me
        if last_name(rows) == "rivals" and whose not in ("you", "each player"):
            return f"{self._kind('player', matching, many)} other than {whose}"
        if (
            last_name(rows) in _PLAYER_LISTS
            or last_name(rows) in self.vocabulary.kinds
            or self._is_board(rows)
        ):
            return kind
        match rows:
            case e.Call(e.Name("highest" | "lowest" as end), (among, e.Literal(str(column)))):
                members = self.members(among, matching, many=many)
                return f"{members} with the {end} {self.vocabulary.title(column)}"
        if isinstance(rows, e.Part) and rows.name == "neighbours":
            return f"{kind} next to {self.thing(rows.of)}"
        if span := self.span(rows):
            return f"{kind} {span}"
        joined = [self.thing(part) for part in _summands(rows)]
        return f"{kind} {'among' if self.holds_players(rows) else word} {listed(joined)}"

    def span(self, rows: Expr) -> str:
        """`from 1 to 6`. Blank if the list is not a range."""
        if isinstance(rows, e.Call) and last_name(rows.function) == "range" and len(rows.arguments) in (1, 2):
            first, stop = (e.Literal(0), *rows.arguments)[-2:]
            return f"from {self.thing(first)} to {self.thing(_one_less(stop))}"
        return ""

    def _is_board(self, rows: Expr) -> bool:
        """`board`, or `board.SET`."""
        return self.vocabulary.kinds.get(last_name(rows.of if isinstance(rows, e.Part) else rows)) == "board"

    def _kind(self, noun: str, matching: e.Named, many: bool) -> str:
        """A word that it must match goes before the noun, and any other test goes after it."""
        before, after, which = [], [], "who" if noun.endswith("player") else "that"
        for column, value in matching:
            fixed = self.vocabulary.fixed(value)
            if isinstance(fixed, bool):
                after.append(f"{which} {'are' if many else 'is'}{'' if fixed else ' not'} {readable(column)}")
            elif fixed and self.vocabulary.number(value) is None:
                before.append(as_text(fixed))
            else:
                after.append(f"whose {self.vocabulary.title(column)} is {self.thing(value)}")
        is_name = bool(before) and before[-1][:1].isupper() and not many
        head = before if is_name else [*before, plural_of(noun) if many else noun]
        return " ".join([*head, listed(after)]).strip()

    def _operand(self, expr: Expr) -> str:
        if self.vocabulary.fixed(expr) is not None:
            return self.thing(expr)
        if meaning := self.spelled_out(expr):
            return meaning[0]._operand(meaning[1])
        is_function = (
            isinstance(expr, e.Call) and (last_name(expr.function), len(expr.arguments)) in _FUNCTIONS
        )
        nested = is_function or isinstance(expr, e.Binary | e.Conditional)
        return f"({self.thing(expr)})" if nested else self.thing(expr)

    def _named(self, name: str) -> str:
        if name in self.known:
            return self.known[name].words
        if name == "me":
            return self.me
        if name == "this":
            return f"this {self.vocabulary.contents('')}"
        if (term := self.vocabulary.play.terms.get(name)) and term.say:
            return self.vocabulary.said(term.say)
        is_anothers = self.me != "you" and name in self.vocabulary.personal_terms
        if is_anothers or self.vocabulary.per(name) == "player":
            return self.belonging(ME, self.vocabulary.title(name))
        return _PLAIN_NAMES.get(name) or f"the {self.vocabulary.title(name)}"

    def _part(self, of: Expr, name: str) -> str:
        if name in ("left", "right"):
            return f"the player on {self.belonging(of, name)}"
        if name in ("forward", "back"):
            return f"the space {'after' if name == 'forward' else 'before'} {self.thing(of)}"
        if self.vocabulary.is_only_zone_of_a_space(name):
            return self.thing(of)
        return self.belonging(of, "seat number" if name == "seat" else self.vocabulary.title(name))

    def _called(self, call: e.Call) -> str:
        name, given = last_name(call.function), call.arguments
        if (term := self.vocabulary.play.terms.get(name)) and len(given) == len(term.parameters):
            words = [self.thing(argument) for argument in given]
            if term.say:
                return self.vocabulary.said(term.say, **dict(zip(term.parameters, words, strict=True)))
            return f"{self.thing(call.function)} of {listed(words)}"
        match name, given:
            case "count", (rows,):
                return f"the number of {self.members(rows, call.named, many=True)}"
            case "find", (rows,):
                return f"the {self.members(rows, call.named, many=True)}"
            case "highest" | "lowest", (_, e.Literal(str())):
                return f"the {self.members(call, many=True)}"
            case "lookup", (rows,):
                return with_article(self.members(rows, call.named))
            case _, (e.Call(e.Name("column"), (rows, e.Literal(str(column)))),) if name in _TOTALS:
                total = f"{_TOTALS[name]} {self.vocabulary.title(column)}"
                return f"the {total} of the {self.members(rows, many=True)}"
        if span := self.span(call):
            return f"the numbers {span}"
        pattern = _FUNCTIONS.get((name, len(given)))
        return pattern.format(*map(self.thing, given)) if pattern else str(self.as_typed(call))

    def naming(self, name: str, rows: Expr, *, in_loop: bool = False) -> "Phrases":
        """A name such as `attacker` is kept. One such as `c` becomes "it", or "that player"."""
        is_player, noun = self.holds_players(rows), self._noun_for(rows)
        if len(name) > 2 and singular_of(name) != noun:
            return self.knowing(name, Known(f"the {readable(name)}", is_player, rows))
        short = f"that {noun}" if noun in ("player", "number") else "it"
        order = "chosen" if in_loop else "first"
        earlier = {
            other: replace(known, words=f"the {order} {self._noun_for(known.source)}")
            for other, known in self.known.items()
            if known.words == short and known.source and other != name
        }
        words = replace(self, known={**self.known, **earlier})
        taken = {known.words for other, known in words.known.items() if other != name}
        repeats = f"the first {noun}" in taken and not in_loop
        return words.knowing(name, Known(next_in_order(noun, taken) if repeats else short, is_player, rows))

    def _noun_for(self, rows: Expr) -> str:
        return self.noun(rows).removeprefix("other ")


def _one_less(expr: Expr) -> Expr:
    match expr:
        case e.Binary("+", number, e.Literal(1)):
            return number
    return e.Binary("-", expr, e.Literal(1))


def _summands(expr: Expr) -> list[Expr]:
    return [*_summands(expr.left), expr.right] if isinstance(expr, e.Binary) and expr.sign == "+" else [expr]
