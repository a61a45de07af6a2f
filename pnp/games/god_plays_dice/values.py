"""The rule values."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pnp.rules.values import Range, RuleError

WARP, SLAYER, FOLDER = POWERS = ("Warp Accelerator", "Star Slayer", "Space Folder")
LEGS = ("out", "back")


@dataclass(frozen=True)
class Speed:
    steering: Literal["free", "veer", "straight"]
    star: Annotated[int, Range(0)]  # the mass that it leaves behind


@dataclass(frozen=True)
class Merger:
    guest: Annotated[int, Range(1)]
    host: Annotated[int, Range(1)]  # the new star stands on this one's hex
    gives: Annotated[int, Range(1)]


@dataclass(frozen=True, eq=False)  # hashed by identity, to key the bots' surveys
class Rules:
    round_limit: Annotated[int, Range(1)]
    rebirths: dict[Literal["out", "back"], Annotated[int, Range(0)]]
    speeds: Annotated[tuple[Speed, ...], Range(1)]
    speed_change: Annotated[int, Range(1)]
    capture_gap: Annotated[int, Range(1)]
    crash_loss: Annotated[int, Range(1)]
    slayer_reach: Annotated[int, Range(0)]
    god_makes_in: Annotated[tuple[str, ...], Range(1)]
    mergers: Annotated[tuple[Merger, ...], Range(1)]
    folder_flies_again: bool = False  # after a push, the Space Folder's ship makes a second flight

    def __post_init__(self) -> None:
        if self.speeds[0].steering != "free":
            raise RuleError("speeds", "the slowest must steer `free`, or no ship can leave the Miracle Point")
        pairs = [frozenset((merger.guest, merger.host)) for merger in self.mergers]
        if any(merger.guest == merger.host for merger in self.mergers):
            raise RuleError(
                "mergers", "guest and host must differ, or nothing says where the new star stands"
            )
        if len(set(pairs)) < len(pairs):
            raise RuleError("mergers", "two of them join the same masses, so the later could never happen")

    @property
    def heaviest(self) -> int:
        """The greatest mass that these rules name."""
        merged = (mass for merger in self.mergers for mass in (merger.guest, merger.host, merger.gives))
        return max(*merged, *(speed.star for speed in self.speeds))

    def speeds_from(self, speed: int) -> range:
        return range(max(speed - self.speed_change, 1), min(speed + self.speed_change, len(self.speeds)) + 1)

    def before_speed_change(self, by_speed: list[int]) -> list[int]:
        """For each speed, the union of the sets of bits that belong to the speeds within its reach."""
        unions = by_speed[:]
        for change in range(1, self.speed_change + 1):
            for slower in range(len(by_speed) - change):
                unions[slower] |= by_speed[slower + change]
                unions[slower + change] |= by_speed[slower]
        return unions

    def steers_freely(self, speed: int) -> bool:
        return self.speeds[speed - 1].steering == "free"
