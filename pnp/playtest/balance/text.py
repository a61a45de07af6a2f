"""A balance report in words and tables, for the terminal and for the page."""

from collections import Counter
from textwrap import fill

from pnp.model.findings import Finding, plural
from pnp.playtest.balance.report import Balance, Topic
from pnp.playtest.balance.wording import points, points_range, share
from pnp.playtest.summary import Table, aligned

NOTHING_FOUND = "These bots found nothing out of balance."

_HEADLINES, _OF_A_KIND = 5, 2
_FEW_GAMES = 100
_WIDTH = 100
_ROWS_IN_TERMINAL = 16


def sample_sentence(report: Balance) -> str:
    overview = report.overview
    bots = " and ".join(overview.by_bot)
    settings = f", with {', '.join(overview.settings)}" * bool(overview.settings)
    caveat = " So few games show only large faults; use more --games." * (report.games < _FEW_GAMES)
    return (
        f"{plural(report.games, 'game')} for {plural(len(overview.seats), 'player')} "
        f"between {bots} bots{settings}. With the experiments, {report.played:,} games were played.{caveat}"
    )


def headlines(report: Balance) -> tuple[list[Finding], list[Finding]]:
    """The findings to open with, and the rest. One kind may not crowd out the others."""
    findings, seen = report.findings, Counter[str]()
    repeats = {}
    for finding in findings:
        repeats[finding] = seen[finding.code]
        seen[finding.code] += 1
    chosen = [f for f in sorted(findings, key=repeats.__getitem__) if repeats[f] < _OF_A_KIND][:_HEADLINES]
    return [f for f in findings if f in chosen], [f for f in findings if f not in chosen]


def sentence(finding: Finding) -> str:
    return f"{finding.message[0].upper()}{finding.message[1:]}."


def pieces_table(report: Balance) -> Table:
    several = len({piece.component for piece in report.pieces}) > 1
    rows: list[tuple[str, ...]] = [
        (
            f"{piece.component}: {piece.key}" if several else piece.key,
            piece.verdict,
            points(piece.effect.value) if piece.trials else "-",
            points_range(piece.effect) if piece.trials else "-",
            "-" if piece.chosen is None else share(piece.chosen),
            f"{piece.how} {piece.per_game:.1f}",
            f"{piece.trials:,}",
        )
        for piece in report.pieces
    ]
    return Table(("Piece", "Verdict", "Effect", "Range", "Chosen", "Per game", "Trials"), rows, 2)


def challenges_table(report: Balance) -> Table:
    rows: list[tuple[str, ...]] = [
        (c.words, share(c.rate), share(c.usual), points(c.gain.value), points_range(c.gain), f"{c.games:,}")
        for c in report.challenges
    ]
    return Table(("A player who", "Wins", "Usually", "Gain", "Range", "Games"), rows)


def balance_text(report: Balance) -> str:
    blocks = [_wrapped(f"{report.overview.title}: {sample_sentence(report)}")]
    first, rest = headlines(report)
    blocks += [_numbered(number, finding) for number, finding in enumerate(first, 1)] or [NOTHING_FOUND]
    if rest:
        blocks.append(f"The HTML report has {plural(len(rest), 'more finding')}.")
    width = max(len(topic.title) for topic in report.topics) + 2
    blocks.append("\n".join(_wrapped(topic.answer, topic.title.ljust(width)) for topic in report.topics))
    if report.pieces:
        table, half = pieces_table(report), _ROWS_IN_TERMINAL // 2
        if len(table.rows) > _ROWS_IN_TERMINAL + 1:
            gap = (f"({len(table.rows) - 2 * half} more)", *[""] * (len(table.heads) - 1))
            table = table._replace(rows=[*table.rows[:half], gap, *table.rows[-half:]])
        blocks.append(aligned(table))
    return "\n\n".join(blocks) + "\n"


def early_text(topic: Topic) -> str:
    """One answer, to read while the rest are worked out."""
    warnings = [sentence(finding) for finding in topic.findings if finding.severity != "note"]
    return _wrapped(warnings[0] if warnings else topic.answer, f"{topic.title}: ")


def _numbered(number: int, finding: Finding) -> str:
    lead = f"{number}. "
    return f"{_wrapped(sentence(finding), lead)}\n{' ' * len(lead)}Replay: {finding.replay}"


def _wrapped(text: str, lead: str = "") -> str:
    return fill(text, _WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead), break_on_hyphens=False)
