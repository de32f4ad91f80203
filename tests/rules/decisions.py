"""What every decision of either game must satisfy."""

from breakdown_desktop.rules.moves import FACILITATOR, TABLE


def owners(decision):
    """Map each option's id to whoever may choose it."""
    return {
        option.id: decision.whose if option.whose is None else option.whose
        for option in (*decision.options, *decision.extras)
    }


def check_ids_and_owners(decision, characters):
    options = (*decision.options, *decision.extras)
    ids = [option.id for option in options]
    assert decision.id
    assert all(ids)
    assert len(set(ids)) == len(ids)
    allowed = {FACILITATOR, TABLE, *(character.id for character in characters)}
    assert {decision.whose, *owners(decision).values()} <= allowed
    assert all(option.number == (int(option.label) if option.label.isdigit() else None) for option in options)
