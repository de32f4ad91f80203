"""Answers each kind of request that has passed the guard."""

import asyncio
import gzip
import json
import time
from abc import abstractmethod
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Annotated, TypeVar

from pydantic import Field, ValidationError
from tornado.iostream import StreamClosedError
from tornado.web import Application, HTTPError

from ..campaign.public import PublicCampaign
from ..rules.dice import MAX_DICE, Face
from ..rules.model import Model, Refused, Text
from ..views.recap.parts import STANDING_HEADING
from ..views.seats import story
from . import limits
from .guard import Guarded, Site
from .room import Room

HEARTBEAT_SECONDS = 5
# Python's `mimetypes` asks the Windows registry, which can call a script plain text.
_ASSET_TYPES = {"css": "text/css; charset=utf-8", "js": "text/javascript", "svg": "image/svg+xml"}
T = TypeVar("T")


class Message(Model):
    @abstractmethod
    def deliver(self, room: Room, phone: str) -> str | None:
        """Carry the message out, and return any reply."""


class Join(Message):
    who: str = ""
    name: Annotated[str, Field(max_length=limits.NAME_CHARS)] = ""

    def deliver(self, room: Room, phone: str) -> None:
        room.ask_for_seat(phone, self.who, self.name)


class Withdraw(Message):
    def deliver(self, room: Room, phone: str) -> None:
        room.withdraw(phone)


class Reply(Message):
    question: str
    choice: str
    faces: Annotated[tuple[Face, ...], Field(max_length=MAX_DICE)] = ()
    remark: Annotated[str, Field(max_length=limits.TOPIC_CHARS)] = ""

    def deliver(self, room: Room, phone: str) -> None:
        room.answer(phone, self.question, self.choice, self.faces, self.remark)


class Write(Message):
    field: str
    text: Text
    was: Text

    def deliver(self, room: Room, phone: str) -> str:
        return room.write(phone, self.field, self.text, self.was)


class RemovePortrait(Message):
    def deliver(self, room: Room, phone: str) -> None:
        room.set_portrait(phone, None)


class CropPortrait(Message):
    crop: int

    def deliver(self, room: Room, phone: str) -> None:
        room.seats.crop_portrait(room.seated(phone), self.crop)


class TurnPortrait(Message):
    def deliver(self, room: Room, phone: str) -> None:
        room.turn_portrait(phone)


class Pause(Message):
    def deliver(self, room: Room, phone: str) -> None:
        room.pause(phone)


class Topic(Message):
    topic: Annotated[str, Field(max_length=limits.TOPIC_CHARS)]

    def deliver(self, room: Room, phone: str) -> None:
        room.add_topic(phone, self.topic)


MESSAGES: Mapping[str, type[Message]] = {
    "join": Join,
    "withdraw": Withdraw,
    "answer": Reply,
    "write": Write,
    "remove-portrait": RemovePortrait,
    "crop-portrait": CropPortrait,
    "turn-portrait": TurnPortrait,
    "pause": Pause,
    "topic": Topic,
}


def application(site: Site) -> Application:
    routes: dict[str, type[Guarded]] = {
        "": PageHandler,
        "events": EventsHandler,
        f"({'|'.join(MESSAGES)})": SendHandler,
        "portrait": PortraitHandler,
        "picture/([0-9a-f]{16})": PictureHandler,
        "story": StoryHandler,
        r"recap/([0-9]{1,6})": RecapHandler,
        "rules": RulesHandler,
        r"([a-z]+\.[a-z]+)": AssetHandler,
    }
    return Application(
        [(f"/([^/]+)/{path}", handler, {"site": site}) for path, handler in routes.items()],
        default_handler_class=Guarded,
        default_handler_args={"site": site},
        # No log may say which phone did what.
        log_function=lambda handler: None,
    )


class PageHandler(Guarded):
    async def get(self, code: str) -> None:
        phone = self.phone(welcome=True)
        screen = await self.site.bridge.call(lambda room: room.screen(phone))
        self.finish(self.site.pages.page(screen))


class AssetHandler(Guarded):
    def get(self, code: str, name: str) -> None:
        if name not in self.site.pages.assets:
            raise HTTPError(404)
        self.set_header("Content-Type", _ASSET_TYPES[name.partition(".")[2]])
        asset = self.site.pages.assets[name]
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            asset = gzip.compress(asset)
        self.finish(asset)


class EventsHandler(Guarded):
    """Sends the parts of a phone's page as they change. A slow phone skips to the latest."""

    def initialize(self, site: Site) -> None:
        super().initialize(site)
        self._waker, self._closed = asyncio.Event(), False

    async def get(self, code: str) -> None:
        phone, bridge = self.phone(), self.site.bridge
        self.set_header("Content-Type", "text/event-stream")
        bridge.wakers.add(self._waker)
        bridge.tell(lambda room: room.connect(phone))
        try:
            with suppress(StreamClosedError):
                await self._stream(phone)
        finally:
            bridge.wakers.discard(self._waker)
            bridge.tell(lambda room: room.disconnect(phone))

    def on_connection_close(self) -> None:
        super().on_connection_close()
        self._closed = True
        self._waker.set()

    async def _stream(self, phone: str) -> None:
        sent: dict[str, str] = {}
        due = time.monotonic() + HEARTBEAT_SECONDS
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._waker.wait(), due - time.monotonic())
            self._waker.clear()
            if self._closed:
                return
            screen = self.site.bridge.screens.get(phone)
            parts = self.site.pages.parts(screen) if screen else sent
            changed = {name: html for name, html in parts.items() if sent.get(name) != html}
            # iOS ends a stream without an error, so the page listens for a heartbeat.
            if changed or time.monotonic() >= due:
                self.write(f"data: {json.dumps(changed)}\n\n")
                sent, due = parts, time.monotonic() + HEARTBEAT_SECONDS
                await self.flush()


class SendHandler(Guarded):
    max_body = limits.BODY_BYTES

    async def post(self, code: str, kind: str) -> None:
        phone = self.phone()
        if kind != "pause" and not self.site.changes.allows(phone):
            raise HTTPError(429)
        try:
            message = MESSAGES[kind].model_validate_json(self.body, strict=True)
        except ValidationError as error:
            if (first := error.errors()[0])["type"] != "string_too_long":
                raise HTTPError(400) from error
            self.reply(413, f"That is too long: the limit is {first['ctx']['max_length']:,} characters.")
            return
        try:
            reply = await self.site.bridge.call(lambda room: message.deliver(room, phone))
        except Refused as refusal:
            self.reply(409, str(refusal))
        else:
            self.reply(200 if reply else 204, reply or None)


class ForSeats(Guarded):
    """Serves what only an admitted phone may read."""

    async def read(self, view: Callable[[PublicCampaign], T | None]) -> T:
        phone = self.phone()

        def read_if_admitted(room: Room) -> T | None:
            room.check_admitted(phone)
            return view(room.seats.public)

        try:
            found = await self.site.bridge.call(read_if_admitted)
        except Refused as refusal:
            raise HTTPError(403) from refusal
        if found is None:
            raise HTTPError(404)
        return found


class PortraitHandler(ForSeats):
    max_body = limits.UPLOAD_BYTES

    async def prepare(self) -> None:
        """Refuse a phone with no seat before it has sent anything large."""
        await super().prepare()
        await self.read(lambda campaign: campaign.id)
        if len(self.site.uploads) >= limits.UPLOADS or not self.site.changes.allows(self.phone()):
            raise HTTPError(429)
        self.site.uploads.add(self)

    async def post(self, code: str) -> None:
        phone, bridge = self.phone(), self.site.bridge
        try:
            # Decoding a photo here would keep every other phone waiting.
            picture = await asyncio.to_thread(bridge.read_picture, bytes(self.body))
            await bridge.call(lambda room: room.set_portrait(phone, picture))
        except Refused as refusal:
            self.reply(409, str(refusal))
        else:
            self.set_status(204)

    def on_finish(self) -> None:
        self.site.uploads.discard(self)

    def on_connection_close(self) -> None:
        super().on_connection_close()
        self.on_finish()


class PictureHandler(ForSeats):
    async def get(self, code: str, picture_id: str) -> None:
        picture = await self.read(lambda campaign: story.picture_of(campaign, picture_id))
        self.set_header("Content-Type", "image/jpeg")
        # A picture's id is a hash of its bytes.
        self.set_header("Cache-Control", "private, max-age=86400, immutable")
        self.finish(picture.jpeg)


class StoryHandler(ForSeats):
    async def get(self, code: str) -> None:
        self.finish(self.site.pages.render("story", story=await self.read(story.story_of)))


class RecapHandler(ForSeats):
    async def get(self, code: str, number: str) -> None:
        recap = await self.read(lambda campaign: story.recap_of(campaign, int(number)))
        self.finish(self.site.pages.render("recap", recap=recap, standing=STANDING_HEADING))


class RulesHandler(ForSeats):
    async def get(self, code: str) -> None:
        self.finish(self.site.pages.render("rules", rules=await self.read(story.rules_of)))
