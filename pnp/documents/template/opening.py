"""How a rulebook opens: with its title and who the game is for, as a band or on a cover."""

import re

from msgspec.structs import replace

from pnp.documents.document import (
    Block,
    Cover,
    Gallery,
    Heading,
    Paragraph,
    Text,
    Title,
    curled,
    with_blocks_changed,
    words_of,
)
from pnp.documents.template.context import RulebookContext
from pnp.model.faces import InlineIcon
from pnp.model.findings import Finding
from pnp.model.game import Game
from pnp.model.words import Words

_MINUTES = re.compile(r"(\d+)(?: *(?:\.\.|-|–) *(\d+))?")


def with_opening(blocks: tuple[Block, ...], context: RulebookContext) -> tuple[Block, ...]:
    covers: list[Cover] = []

    def without_cover(block: Block, _: Block | None) -> list[Block]:
        if not isinstance(block, Cover):
            return [block]
        covers.append(block)
        return []

    blocks = with_blocks_changed(blocks, without_cover)
    facts = _facts(context.game, context.layout_words) if covers or context.knows_language else {}
    before, title, rest = _split(blocks, context.game)
    if not covers:
        return (*before, replace(title, facts="  ·  ".join(facts.values())), *rest)
    if len(covers) > 1:
        message = "a rulebook can have only one cover; remove the other cover()"
        context.findings.append(Finding("error", "rulebook-call", message, context.jinja.locate("cover(")))
    labels = tuple(
        (context.icon(InlineIcon(context.assets.icon(icon)), ""), Text(f" {words}"))
        for icon, words in facts.items()
    )
    where = context.jinja.locate(f"# {words_of(title.inlines)[:20]}")
    return (replace(covers[0], title=title, facts=labels, where=where), *before, *rest)


def _split(blocks: tuple[Block, ...], game: Game) -> tuple[tuple[Block, ...], Title, tuple[Block, ...]]:
    """At the opening `#` heading and the italics after it, else the game's title. A picture may lead."""
    at = 1 if len(blocks) > 1 and isinstance(blocks[0], Gallery) and isinstance(blocks[1], Heading) else 0
    heading = blocks[at] if blocks else None
    if not isinstance(heading, Heading) or heading.level != 1:
        return (), Title((Text(curled(game.title)),)), blocks
    rest = blocks[at + 1 :]
    if (
        rest
        and isinstance(rest[0], Paragraph)
        and all(i.italic for i in rest[0].inlines if isinstance(i, Text))
    ):
        return blocks[:at], Title(heading.inlines, rest[0].inlines), rest[1:]
    return blocks[:at], Title(heading.inlines), rest


def _facts(game: Game, say: Words) -> dict[str, str]:
    """By the name of each one's icon."""
    counts = [count for count in game.player_counts if count <= game.players]
    if len(counts) > 1 and counts == list(range(counts[0], counts[-1] + 1)):
        players = f"{counts[0]}–{counts[-1]}"
    else:
        players = f" {say('or')} ".join(filter(None, (", ".join(map(str, counts[:-1])), str(game.players))))
    minutes = _MINUTES.fullmatch(game.playing_time)
    facts = {
        "users": say("rulebook-players", count=int(players == "1"), counts=players),
        "cake-candles": say("rulebook-age", age=game.age) if game.age else "",
        "clock": say("rulebook-minutes", minutes="–".join(filter(None, minutes.groups())))
        if minutes
        else game.playing_time,
        "tag": game.version and say("rulebook-version", version=game.version),
    }
    return {icon: words for icon, words in facts.items() if words}
