"""How many dice for Darkness? Trying a number, in the wizard or Prep, changes nothing in the campaign."""

from collections.abc import Mapping
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox

from ...campaign.model.campaign import Campaign
from ...rules import words
from ...rules.breakdown import approaches
from ...rules.breakdown.conflict import Approach
from ...rules.breakdown.forecast import Lineup
from ...rules.breakdown.game import BreakdownGame
from ...rules.breakdown.pros import DARKNESS
from ...rules.dice import MAX_DICE
from ...rules.moves import Decision
from ...views.breakdown.odds import describe_risk, describe_tones
from ..shell.game_parts import AsideWidget, DiceChart
from ..shell.host import Host
from ..widgets.basics import ElidedLabel, column, label, named, row
from .odds_bars import Bars
from .odds_tones import ToneTable

USUAL_DICE = 4
"""Only where trying starts: our figure, not the book's."""


def chooser(name: str) -> QComboBox:
    """Make a drop-down that leaves the keyboard with the wizard when it is clicked."""
    box = named(QComboBox(), name)
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    box.setMinimumWidth(1)
    return box


def offer(box: QComboBox, choices: Mapping[str, str]) -> None:
    """Keep what was chosen if it is still on offer. With one choice there is nothing to show."""
    if [(box.itemData(i), box.itemText(i)) for i in range(box.count())] != list(choices.items()):
        chosen = box.currentData()
        box.clear()
        for key, text in choices.items():
            box.addItem(text, key)
        box.setCurrentIndex(max(0, box.findData(chosen)))
    box.setHidden(len(choices) < 2)


class ConflictChart(AsideWidget):
    """For the Conflict as it stands, with its Helpers, its rivals and any Seize."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        self.heading = ElidedLabel("", "caption")
        self.pro = chooser("Whose chance to show")
        self.bars, self.tones = Bars(), ToneTable()
        self.outlook = ElidedLabel("", "small")
        self.pro.activated.connect(self._count)
        self.bars.picked.connect(self._count)
        layout = column(row(self.heading, None, self.pro), self.bars, self.tones, self.outlook, gap=2)
        layout.setStretch(1, 1)
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def show_decision(self, decision: Decision[Campaign]) -> None:
        game = self._host.campaign.game_as(BreakdownGame)
        conflict = game.conflict_at()
        offer(self.pro, {pro: game.name(pro) for pro in conflict.pros})
        suggested = decision.preselected.number if decision.preselected else None
        self.bars.mark(USUAL_DICE if suggested is None else suggested)
        self._count()

    def _count(self) -> None:
        game, pro = self._host.campaign.game_as(BreakdownGame), self.pro.currentData()
        lineup = Lineup.of(game, USUAL_DICE)
        counts = range(1 if approaches.why_darkness_is_needed(game) else 0, MAX_DICE + 1)
        wins = lineup.wins_against(pro, counts)
        self.bars.show_wins(wins, game.pro(pro).colour)
        self.bars.setHidden(bool(lineup.seizer))
        self.tones.setVisible(bool(lineup.seizer))
        if lineup.seizer:
            marks = {
                pool: self._host.live.views.mark(self._host.campaign, pool) for pool in game.pool_names()
            }
            self.tones.show_outlooks(
                {n: replace(lineup, darkness=n).outlook(pro) for n in counts[:10]}, marks
            )
            self.heading.show_text(
                f"{words.isolated(game.name(lineup.seizer))} Seized. The Tone’s odds, by Darkness’s dice"
            )
        else:
            hollow = ". Hollow: a tie for the table to settle" if any(w.picked for w in wins.values()) else ""
            self.heading.show_text(
                f"{words.isolated(game.name(pro))}’s chance to win, by Darkness’s dice{hollow}"
            )
        dice = self.bars.dice if self.bars.dice in counts else None
        self.outlook.setHidden(dice is None)
        if dice is not None:
            outlook = replace(lineup, darkness=dice).outlook(pro)
            self.outlook.show_text(
                words.sentences(f"At {dice}:", describe_risk(outlook), describe_tones(outlook))
            )


class PrepChart(DiceChart):
    """For any one Pro and Emotion, with the Pools as they are now."""

    def __init__(self, host: Host) -> None:
        super().__init__(host.live)
        self._host = host
        self._counted: object = None
        self.pro = chooser("Whose chance to show")
        self.emotion = chooser("The Emotion that they use")
        self.initiative = named(QCheckBox("Initiates"), "The Pro initiates")
        self.initiative.setChecked(True)
        self.heading = label("", "small", wrap=True)
        self.bars = Bars()
        self.bars.picked.connect(self.chosen)
        for changed in (self.pro.activated, self.emotion.activated, self.initiative.toggled):
            changed.connect(self.refresh)
        layout = column(
            row(self.pro, self.emotion, self.initiative, None, gap=6), self.heading, self.bars, gap=4
        )
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def set_dice(self, dice: int | None) -> None:
        self.bars.mark(dice)

    def refresh(self) -> None:
        game = self._host.campaign.game_as(BreakdownGame)
        pros = {pro.id: pro for pro in game.in_play if not pro.broken}
        offer(self.pro, {pro: game.name(pro) for pro in pros})
        pro = pros.get(self.pro.currentData())
        offer(
            self.emotion,
            {
                pool.emotion: f"{words.isolated(pool.emotion)} {pool.dice}"
                for pool in (pro.pools if pro else ())
            },
        )
        self.initiative.setHidden(pro is None)
        self.bars.setHidden(pro is None)
        counted = (game, pro, self.emotion.currentData(), self.initiative.isChecked())
        if pro is None:
            self.heading.setText("With a Pro who can Compete, this shows their chance against Darkness.")
        elif counted != self._counted:
            self._counted = counted
            approach = Approach(pro=pro.id, emotion=self.emotion.currentData())
            lineup = Lineup(
                game, (approach,), USUAL_DICE, pro.id if self.initiative.isChecked() else DARKNESS
            )
            self.bars.show_wins(lineup.wins_against(pro.id, range(1, MAX_DICE + 1)), pro.colour)
            self.heading.setText(
                f"{words.isolated(game.name(pro.id))}’s chance to win alone, by Darkness’s dice"
            )
