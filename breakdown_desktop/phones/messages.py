"""What a phone may send. None of it names a seat: the phone's cookie alone decides whose it is."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from ..rules.dice import MAX_DICE, Face
from ..rules.model import Model, Text
from . import limits
from .room import Room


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
