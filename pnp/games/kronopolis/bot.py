"""A competent player: it follows each period's plan, and keeps what matters out of the flux's way."""

from collections.abc import Sequence

from pnp.games.kronopolis.actions import Action
from pnp.games.kronopolis.city import KRONOLIUM, Square, materials_in
from pnp.games.kronopolis.outlook import Outlook
from pnp.games.kronopolis.plans import Plan
from pnp.games.kronopolis.state import State


def choose(game: State, actions: Sequence[Action]) -> Action:
    outlook = Outlook(game)
    plan = Plan(outlook, game.period)
    match game.step:
        case "assign":
            return _first_legal([("assign", square) for square in _free_site(plan)], actions)
        case "work":
            jobs = (job for square, job in plan.orders() if square == game.active and job in actions)
            return next(jobs, None) or _first_legal([("gather",), ("activate",), ("rest",)], actions)
        case "pay":
            payments = (action for action in actions if action[0] == "pay")
            return min(payments, key=lambda payment: _reluctance(plan, payment[1], payment[2]))
        case "store":
            good, amount = game.produce
            stores = [s for s in plan.stores(0 if good == KRONOLIUM else amount) if s not in game.waiting]
            return _first_legal([("store", square) for square in stores], actions)
        case "carry":
            return _first_legal([("carry", _luggage(plan)), ("carry", None)], actions)
        case "land":
            return "land", max((action[1] for action in actions if action[0] == "land"), key=outlook.life)
    eras = (action[1] for action in actions if action[0] == "steer")
    return "steer", max(eras, key=lambda era: _worth_of_flux(outlook, era))


def _first_legal(wishes: Sequence[Action], actions: Sequence[Action]) -> Action:
    return next((wish for wish in wishes if wish in actions), actions[0])


def _free_site(plan: Plan) -> list[Square]:
    for square, _ in plan.orders():
        if square not in plan.table.posted:
            return [square]
    return []


def _reluctance(plan: Plan, square: Square, good: str) -> tuple[bool, int]:
    """Spend foreign materials first, and then whatever the flux will reach soonest."""
    return good == plan.game.city.materials[plan.period], plan.outlook.life(square)


def _luggage(plan: Plan) -> Square | None:
    """The pile to carry: Kronolium if the destination needs it, or else materials that are of no use here."""
    if shipment := plan.shipment(plan.game.destination):
        return shipment
    if plan.wish or plan.site("refine"):
        return None
    piles = plan.table.piles
    spare = [square for square in plan.table.piles_in(plan.period) if KRONOLIUM not in piles[square]]
    return max(spare, key=lambda square: materials_in(piles[square]), default=None)


def _worth_of_flux(outlook: Outlook, era: int) -> float:
    game = outlook.game
    if era == game.era:
        return sum(_worth_at(outlook, square, square) for square in game.swept())
    landings = filter(game.table.is_empty, game.city.eras[era])
    return sum(_worth_at(outlook, square, to) for square, to in zip(game.swept(), landings, strict=False))


def _worth_at(outlook: Outlook, square: Square, target: Square) -> float:
    """Roughly, in materials, what a square's contents would be worth on another."""
    table = outlook.table
    home, period = table.period_of(square), table.period_of(target)
    will_last = 1.0 if target == square else 0.7 + 0.03 * min(outlook.life(target), 10)
    worker = 6 if square in table.posted and period == home else 0
    if design := table.buildings.get(square):
        worth = design.cost + 10 * table.fuel.get(square, 0)
        return worker + worth * will_last * (1 if period == home else 0.1)
    pile = table.piles[square]
    kronolium = pile.get(KRONOLIUM, 0) * (6 if outlook.lack[period] > 0 or period == home else 2)
    return worker + will_last * (kronolium + materials_in(pile) * (1 if period == home else 0.4))
