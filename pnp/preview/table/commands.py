"""What the page can ask of the table. Each request is a JSON object whose `do` names one of these."""

import shlex
from itertools import pairwise
from typing import Annotated, Any, ClassVar

import msgspec
from msgspec import Meta, Struct

from pnp.model.findings import OptionError
from pnp.model.game import Game
from pnp.pipeline.playtesting import bot_facilities
from pnp.playtest.simulating import replay_game
from pnp.preview.table.host import Host
from pnp.table.saves import saved_files
from pnp.table.table import Table

PATIENCE = 0.25  # seconds that a request waits for a bot; the page then asks again
Extras = dict[str, Any]  # sent beside the frame


class Command(Struct, tag_field="do", tag=str.lower, forbid_unknown_fields=True):
    def run(self, host: Host) -> Extras:
        raise NotImplementedError


class AtTable(Command, kw_only=True):
    """A request that is ignored unless its page shows the current frame, so a double click moves once."""

    stamp: str
    suits_any_frame: ClassVar[bool] = False

    def run(self, host: Host) -> Extras:
        with host.looking() as table:
            if table is None or not (self.suits_any_frame or host.frame()[0] == self.stamp):
                return {}
            with host.changing():
                return self.act(table, host) or {}

    def act(self, table: Table, host: Host) -> Extras | None:
        raise NotImplementedError


class Choose(AtTable):
    offer: Annotated[int, Meta(ge=0)]

    def act(self, table: Table, host: Host) -> None:
        if self.offer >= len(host.choices):
            raise OptionError("that is not one of the choices")
        table.choose(host.choices[self.offer])


class Next(AtTable):
    skip: bool = False

    def act(self, table: Table, host: Host) -> Extras | None:
        done = table.go_on(PATIENCE, skip=self.skip)
        return None if done else {"thinking": table.opponents.progress}


class Hint(AtTable):
    def act(self, table: Table, host: Host) -> Extras | None:
        if table.phase != "choose":
            return None
        if not (hint := table.hint(host.choices, PATIENCE)):
            return {"thinking": table.opponents.progress}
        return {"hint": host.choices.index(hint)}


class Undo(AtTable):
    def act(self, table: Table, host: Host) -> None:
        table.undo()


class Sit(AtTable):
    def act(self, table: Table, host: Host) -> None:
        table.sit()


class Hands(AtTable):
    open: bool
    suits_any_frame = True

    def act(self, table: Table, host: Host) -> None:
        table.open_hands(self.open)


class Seek(AtTable):
    move: Annotated[int, Meta(ge=0)]

    def act(self, table: Table, host: Host) -> None:
        if not table.people:
            table.seek(self.move)
            table.is_paused = True


class Resume(AtTable):
    def act(self, table: Table, host: Host) -> None:
        table.resume()


class Save(AtTable):
    """The file holds the game's secrets, so it is written here and never sent."""

    suits_any_frame = True

    def act(self, table: Table, host: Host) -> Extras:
        return {"saved": table.save()}


class New(Command):
    players: Annotated[list[str], Meta(min_length=1)]
    seed: int | None = None

    def run(self, host: Host) -> Extras:
        code = host.session.allow_code
        host.start(
            lambda game: Table(game, self.players, seats=len(self.players), seed=self.seed, allow_code=code)
        )
        return {}


class Load(Command):
    name: str

    def run(self, host: Host) -> Extras:
        def load(game: Game) -> Table:
            if not (path := {file.name: file for file in saved_files(game)}.get(self.name)):
                raise OptionError("there is no such saved game")
            return Table.load(game, path, allow_code=host.session.allow_code)

        host.start(load)
        return {}


class Replay(Command):
    """Opens the game of a finding's `pnp replay` command."""

    command: str

    def run(self, host: Host) -> Extras:
        try:
            pairs = list(pairwise(shlex.split(self.command)))
            numbers = {flag: int(word) for flag, word in pairs if flag in ("--seed", "--seats", "--move")}
        except ValueError:
            raise OptionError("that is not a `pnp replay` command") from None

        def replay(game: Game) -> Table:
            if tuple(word for flag, word in pairs if flag == "--set") != game.source.settings:
                raise OptionError(f"that game used other values; to see it, run: {self.command} --table")
            given, code = dict(pairs), host.session.allow_code
            played = replay_game(
                game,
                seed=numbers.get("--seed", 0),
                bots=given.get("--bots"),
                choose=given.get("--choose"),
                seats=numbers.get("--seats"),
                allow_code=code,
                facilities=bot_facilities(game, None),
            )
            return Table.reviewing(game, played, numbers.get("--move"), allow_code=code)

        host.start(replay)
        return {}


decode = msgspec.json.Decoder(
    Choose | Next | Hint | Undo | Sit | Hands | Seek | Resume | Save | New | Load | Replay
).decode
