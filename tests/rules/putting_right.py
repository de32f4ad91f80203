"""Puts conflicts right in random play, and checks what must hold when it does."""

from collections import Counter

from breakdown_desktop.campaign.history.putting_right import plan, standing_conflicts, take_back
from breakdown_desktop.campaign.history.rehearsal import rehearsal
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.table import Table, now


def standing(campaign):
    return [start for session in campaign.sessions for start in standing_conflicts(campaign, session)]


def sheets(game):
    """Return all that a conflict can change."""
    if game.kind == "dryh":
        return game.in_play, game.despair, game.hope
    tokens = Counter((token.origin, token.holder) for token in game.openings)
    return {pro.id: (pro.pools, pro.broken, pro.standing) for pro in game.in_play}, tokens


def put_one_right(table, chance, finish):
    campaign = table.campaign
    if standing(campaign) and not campaign.game.conflict:
        start = chance.choice(standing(campaign))
        again = finish(rehearsal(campaign, start.id, now()), chance) if chance.random() < 0.6 else None
        table.apply(bind(take_back, start.id, again))


def check_putting_right(before, after, finish):
    """Straight after a conflict all of it can be reversed, and another takes its place exactly."""
    start = standing(after)[-1]
    scratch = rehearsal(after, start.id, now())
    again = finish(scratch)
    for rehearsed, wanted in ((None, before), (again, again)):
        table = Table(after)
        assert plan(after, start.id, rehearsed).limits == ()
        table.apply(bind(take_back, start.id, rehearsed))
        assert sheets(table.campaign.game) == sheets(wanted.game)
        table.undo()
        assert table.campaign == after
