"""Rings and arrows on the table. Python says which cards they are on, and `pointers.js` finds where."""

from tutor.art.marks import Place, spoken_pointers
from tutor.text.voice import Voice
from tutor.ui.kit.dom import Action, Node, h
from tutor.ui.table.scene import Scene


def _selector(scene: Scene, place: Place) -> str:
    card = f'[data-card="{place.card}"]'
    if place.where == "turn-up":
        return f".tt-stock > {card}"
    if place.where == "trick":
        return f'[data-key="slot:{place.seat}"] > {card}'
    if place.seat == scene.view.seat and not scene.overlay:
        return f".tt-hand > {card}"
    return f'[data-seat="{place.seat}"] {card}'


def _tap_target(scene: Scene, place: Place) -> Node:
    key = f"tap:{place.where}:{place.mark}"
    return h("g", key=key, on=Action(key, lambda _: scene.taps[place]()), data_from=_selector(scene, place))


def pointer_layer(scene: Scene, lang: str) -> Node | None:
    if not (scene.pointers or scene.named or scene.taps):
        return None
    drawn = [h("g", data_ring="named", data_from=_selector(scene, place)) for place in scene.named]
    drawn += [_tap_target(scene, place) for place in scene.taps]
    for start, end in scene.pointers:
        first = _selector(scene, start)
        if end:  # its key makes a new element of a new arrow, which is then seen to grow
            drawn.append(
                h("path.arrow", key=first + end.mark, data_from=first, data_to=_selector(scene, end))
            )
        else:
            drawn.append(h("g", data_ring="marked", data_from=first))
    if words := spoken_pointers(scene.pointers, Voice(lang, scene.view.names, scene.you)):
        return h("svg.pointers", drawn, role="img", aria_label=words)
    return h("svg.pointers", drawn, aria_hidden="true")
