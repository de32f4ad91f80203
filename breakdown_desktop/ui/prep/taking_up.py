"""Takes a lead up into a guide as a thread, a hook or a prepared Scene, and shows where it went."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from ...campaign.model.campaign import Campaign
from ...campaign.model.prep import SectionKind
from ...campaign.prep import leads
from ...campaign.prep.leads import Lead
from ...rules.moves import Result, bind
from ..shell.host import Host
from ..widgets.basics import menu_text, popup_menu


class LeadTaker:
    def __init__(
        self, host: Host, chosen: Callable[[], int], show: Callable[[int, SectionKind, str], None]
    ) -> None:
        """`chosen` gives the session in view. `show` takes a session, a kind of list and an item's id."""
        self._host, self._chosen, self._show = host, chosen, show
        self.ways: dict[str, tuple[str, Callable[[Lead, QWidget], None]]] = {
            "T": ("Thread", self._thread),
            "H": ("Hook", self._hook),
            "S": (host.campaign.game.terms.scene.capitalize(), self._scene),
        }
        """Each key's word, and its action. That takes the lead, and a button to put any question under."""

    def _thread(self, lead: Lead, _: QWidget) -> None:
        self._take("threads", lead.id, leads.make_thread, lead)

    def _scene(self, lead: Lead, _: QWidget) -> None:
        if self._take("scenes", lead.id, leads.make_scene, lead) and lead.private:
            self._host.say("Its words are private, so they went into its private notes.")

    def _hook(self, lead: Lead, button: QWidget) -> None:
        """Add to the hook of whoever the lead is about, or ask whose if that is not plain."""
        cast = [member for member in self._host.campaign.game.cast() if member.in_play]

        def take(who: str) -> None:
            self._take("hooks", who, leads.make_hook, lead, who)

        if not cast:
            self._host.say(f"There is no {self._host.campaign.game.terms.character} to have a hook yet.")
        elif len(lead.who) == 1 or len(cast) == 1:
            take((*lead.who, cast[0].id)[0])
        else:
            menu = popup_menu(self._host.widget)
            menu.setAccessibleName("Whose hook?")
            for number, member in enumerate(cast, start=1):
                action = menu.addAction(f"&{number}  {menu_text(member.short)}", partial(take, member.id))
                if member.id == (*lead.who, cast[0].id)[0]:
                    menu.setActiveAction(action)
            menu.popup(button.mapToGlobal(button.rect().bottomLeft()))

    def _take(
        self, kind: SectionKind, item_id: str, move: Callable[..., Result[Campaign]], *args: object
    ) -> bool:
        session = leads.guide_to_come(self._host.campaign, self._chosen())
        taken = self._host.live.play(bind(move, session, *args))
        if taken:
            self._show(session, kind, item_id)
        return taken
