"""One step as one clause: who does what."""

from msgspec import Struct

from pnp.expressions.english.conditions import agreeing, condition
from pnp.expressions.english.grammar import counted, listed, plural_of, readable, singular_of, with_article
from pnp.expressions.english.phrases import ME, Known, Phrases
from pnp.expressions.english.vocabulary import last_name
from pnp.model import expression as e
from pnp.model import steps as s
from pnp.model.expression import Expr

_DISCARD_PILES = ("discard", "discards", "discard_pile")
_MAIN_COLUMNS = ("does", "do", "effect", "effects", "steps")


class Clause(Struct, frozen=True):
    verb: str
    rest: str = ""
    who: Expr = ME

    def worded(self, subject: str) -> str:
        """A command if the clause is about "you", and otherwise a statement."""
        return f"{self.verb if subject == 'you' else agreeing(subject, self.verb)} {self.rest}".strip()


def clause(words: Phrases, step: s.Step) -> Clause:
    """The clause for any step except a block or `do ACTION`."""
    match step:
        case s.Add(e.Unary("-", amount), target):
            return _changed(words, amount, target, "lose")
        case s.Add(amount, target) | s.Pay(amount, target):
            return _changed(words, amount, target, "gain" if isinstance(step, s.Add) else "pay")
        case s.Set():
            return _set(words, step)
        case s.Draw():
            return _drawn(words, step)
        case s.Move():
            return _moved(words, step)
        case s.Take(count, piece, to, under):
            who = words.owner(to) or ME
            words = words.about(who)
            return Clause("put", f"{_pieces(words, count, piece)} {_place(words, to, under, 'in')}", who)
        case s.Choose():
            return _chosen(words, step)
        case s.Show(what, to) if to == ME:
            return Clause("look", f"at {words.thing(what)}")
        case s.Show(what, to):
            who = words.owner(what) or ME
            return Clause(
                "show", f"{words.about(who).thing(what)} to {words.thing(to) if to else 'everyone'}", who
            )
        case s.Eliminate(player):
            return Clause("are", "out", player) if player != ME else Clause("drop", "out of the game")
    return _plain_order(words, step)


def _plain_order(words: Phrases, step: s.Step) -> Clause:
    match step:
        case s.Shuffle(zone):
            return Clause("shuffle", words.thing(zone))
        case s.Swap(one, other):
            return Clause("swap", f"{words.thing(one)} with {words.thing(other)}")
        case s.Roll(die, _, secretly):
            is_picked = isinstance(die, e.Call) or last_name(die) in words.known
            what = words.thing(die) if is_picked else with_article(words.noun(die))
            return Clause("secretly roll" if secretly else "roll", what)
        case s.DoCell(owner, column):
            if words.vocabulary.columns_run - {column} and column not in _MAIN_COLUMNS:
                return Clause("use", words.belonging(owner, f"“{readable(column)}” effect"))
            return Clause("do", f"what {words.thing(owner)} says")
    assert isinstance(step, s.End)
    if step.what == "turn":
        return Clause("end", words.belonging(ME, "turn"))
    return Clause("end", f"the {readable(step.what)}{'' if step.what in ('round', 'game') else ' phase'}")


def _changed(words: Phrases, amount: Expr, target: Expr, verb: str) -> Clause:
    number, title = words.vocabulary.number(amount), words.vocabulary.title(last_name(target))
    if number is not None and number < 0 and verb == "gain":
        amount, verb = e.Literal(-number), "lose"
    owner = words.owner(target)
    words = words.about(owner)
    if owner and (quantity := _quantity(words, amount, title) or verb != "gain"):
        return Clause(
            verb, quantity if isinstance(quantity, str) else f"{title} equal to {words.thing(amount)}", owner
        )
    verb, word = ("add", "to") if verb == "gain" else ("remove", "from")
    if isinstance(target, e.Part) and not owner:
        quantity = _quantity(words, amount, title) or f"{title} equal to {words.thing(amount)}"
        return Clause(verb, f"{quantity} {word} {words.thing(target.of)}")
    return Clause(verb, f"{words.thing(amount)} {word} {words.thing(target)}", owner or ME)


def _quantity(words: Phrases, amount: Expr, many: str) -> str:
    """`2 coins`, or `2 coins for each Farm in your village`. Blank if it is neither."""
    if words.vocabulary.number(amount) is not None:
        return counted(words.thing(amount), many)
    pairs: list[tuple[Expr, Expr]] = [(e.Literal(1), amount)]
    if isinstance(amount, e.Binary) and amount.sign == "*":
        pairs = [(amount.left, amount.right), (amount.right, amount.left)]
    for rate, each in pairs:
        match each:
            case e.Call(e.Name("count"), (rows,), named) if words.vocabulary.number(rate) is not None:
                return f"{counted(words.thing(rate), many)} for each {words.members(rows, named)}"
    return ""


def _set(words: Phrases, step: s.Set) -> Clause:
    target, name = step.target, last_name(step.target)
    title, value = words.vocabulary.title(name), words.vocabulary.fixed(step.value)
    if name == "next":
        return Clause("take", "the next turn", step.value)
    if isinstance(target, e.Name) and not words.owner(target) and words.is_player(step.value):
        return Clause("become", f"the {title}", step.value)
    if isinstance(value, bool) and (
        holder := target.of if isinstance(target, e.Part) else words.owner(target)
    ):
        return Clause("become", title, holder) if value else Clause("stop", f"being {title}", holder)
    who = words.owner(target) or ME
    return Clause("set", f"{words.about(who).thing(target)} to {words.about(who).thing(step.value)}", who)


def _drawn(words: Phrases, step: s.Draw) -> Clause:
    who = words.owner(step.to) or words.owner(step.source) or ME
    words = words.about(who)
    many = plural_of(words.noun(step.source))
    cards = _quantity(words, step.count, many) or f"as many {many} as {words.thing(step.count)}"
    zone = words.vocabulary.play.zones.get(last_name(step.source))
    if zone and not zone.ordered and zone.seen_by != "nobody":  # whoever sees it would expect to choose
        return Clause(
            "move",
            f"{cards} at random from {words.thing(step.source)} {_place(words, step.to, step.under)}",
            who,
        )
    from_own_deck = last_name(step.source) == "deck" and words.owner(step.source) in (None, who)
    source = "" if from_own_deck else f" from {words.thing(step.source)}"
    if last_name(step.to) == "hand" and not step.under:
        return Clause("draw", cards + source, who)
    return Clause(
        "deal", f"{cards} from {words.thing(step.source)} {_place(words, step.to, step.under)}", who
    )


def _moved(words: Phrases, step: s.Move) -> Clause:
    owners = {words.owner(step.source), words.owner(step.to)} - {None}
    who = (owners.pop() if len(owners) == 1 else None) or ME
    words = words.about(who)
    source = words.thing(step.source)
    if step.piece is None:
        what = f"every {words.noun(step.source)} from {source}"
    else:
        chosen_there = words.known.get(last_name(step.piece), Known("")).source == step.source
        what = _pieces(words, step.count, step.piece) + ("" if chosen_there else f" from {source}")
    if (
        last_name(step.to) in _DISCARD_PILES
        and last_name(step.source) == "hand"
        and words.owner(step.source) == who
        and words.owner(step.to) in (None, who)
        and not step.under
    ):
        return Clause("discard", source if step.piece is None else what, who)
    return Clause(
        "return" if step.to == e.Name("box") else "move", f"{what} {_place(words, step.to, step.under)}", who
    )


def _pieces(words: Phrases, count: Expr | None, piece: Expr) -> str:
    one = words.thing(piece)
    if last_name(piece) in words.vocabulary.kinds:
        one = with_article(singular_of(readable(last_name(piece))))
    if count is None or words.vocabulary.number(count) == 1:
        return one
    if words.vocabulary.number(count) is not None and one.startswith(("a ", "an ")) and " whose " not in one:
        return f"{words.thing(count)} {plural_of(one.partition(' ')[2])}"
    return f"{words.thing(count)} of {one}"


def _place(words: Phrases, zone: Expr, under: bool, word: str = "to") -> str:
    if word == "in" and isinstance(zone, e.Part) and not words.owner(zone):
        word = "on"
    declared = words.vocabulary.play.zones.get(last_name(zone))
    if declared and declared.ordered and declared.seen_by == "nobody":  # and not shuffled in
        word = "to the top of" if word == "to" else "on top of"
    return f"{'under' if under else word} {words.thing(zone)}"


def _chosen(words: Phrases, step: s.Choose) -> Clause:
    who = step.by or ME
    words = words.about(who)
    if isinstance(step.options, e.ListOf):
        what = listed([words.thing(item) for item in step.options.items], "or")
    else:
        what = with_article(words.members(step.options, word="from")).replace("an other", "another")
    what += narrowed(words, step)
    called = words.naming(step.name, step.options).thing(e.Name(step.name))
    named = f" as {called}" if called == f"the {readable(step.name)}" else ""
    return Clause("secretly choose" if step.secretly else "choose", what + named, who)


def narrowed(words: Phrases, step: s.Choose | s.Each) -> str:
    """What `where` adds after a list's member: " whose cost is at most 4"."""
    if step.where is None:
        return ""
    rows = step.options if isinstance(step, s.Choose) else step.items
    words = words.naming("", rows, in_loop=True)  # so that nothing else is called "it"
    test = condition(words.knowing(step.name, Known("it", words.holds_players(rows))), step.where)
    if words.holds_players(rows):
        test = test.replace(" its ", " their ")
    if test.startswith("its "):
        return f" whose {test.removeprefix('its ')}"
    if test.startswith("it "):
        return f" {'who' if words.holds_players(rows) else 'that'} {test.removeprefix('it ')}"
    return f" such that {test}"
