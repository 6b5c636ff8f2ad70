"""Our card faces, as SVG in a 100 by 140 box: one set for widgets, cell output and docs."""

from tutor.core.cards import ACE, BENNY, JACK, KING, QUEEN, RANK_LETTERS, Card

WIDTH, HEIGHT = 100, 140
RED, BLACK, GOLD, SKIN, PAPER = "#c01d2e", "#1c2230", "#e8b931", "#f7dcbc", "#fffdf8"
FONT = 'font-family="system-ui,\'Segoe UI\',Roboto,Arial,sans-serif" font-weight="700"'

# Each in a 100 by 100 box.
SHAPES = {
    "S": "M50 3C72 28 94 40 94 59C94 71 85 79 74 79C66 79 59 75 55 69C56 81 60 89 68 96H32C40 89 44 81 45 69"
    "C41 75 34 79 26 79C15 79 6 71 6 59C6 40 28 28 50 3Z",
    "H": "M50 94C20 67 4 51 4 31C4 16 15 7 28 7C38 7 46 13 50 23C54 13 62 7 72 7C85 7 96 16 96 31"
    "C96 51 80 67 50 94Z",
    "C": "M43 41A20 20 0 1 1 57 41L55 53L60 53A20 20 0 1 1 58 63L54 63"
    "Q55 86 67 97H33Q45 86 46 63L42 63A20 20 0 1 1 40 53L45 53Z",
    "D": "M50 2Q67 29 90 50Q67 71 50 98Q33 71 10 50Q33 29 50 2Z",
    "star": "M50 4L63 35L97 38L71 60L79 94L50 76L21 94L29 60L3 38L37 35Z",
    "trophy": "M26 6H74V14H94V28Q94 48 70 52Q65 61 56 64V78H72V94H28V78H44V64Q35 61 30 52Q6 48 6 28V14H26Z"
    "M26 23H15V28Q15 39 27 42ZM74 23L73 42Q85 39 85 28V23Z",
    "tick": "M8 54L21 41L39 59L80 15L94 28L39 86Z",
    "next": "M26 12L82 50L26 88Z",
    "last": "M14 14L66 50L14 86ZM70 14H86V86H70Z",
    "pause": "M22 14H42V86H22ZM58 14H78V86H58Z",
    "cross": "M22 10L50 38L78 10L90 22L62 50L90 78L78 90L50 62L22 90L10 78L38 50L10 22Z",
}

_EYES = f'<path d="M45 95v1M55 95v1" stroke="{BLACK}" stroke-width="3" stroke-linecap="round"/>'
_HEAD = f'<circle cx="50" cy="96" r="14" fill="{SKIN}"/>{_EYES}'
_COAT = f'<path d="M20 132Q22 111 50 109Q78 111 80 132Z"/><path d="M39 110L50 124L61 110Z" fill="{GOLD}"/>'
_SMILE = f'<path d="M45 102Q50 106 55 102" fill="none" stroke="{RED}" stroke-width="2"/>'
_COURT = {
    KING: f'{_COAT}{_HEAD}<path d="M36 98Q43 105 50 101Q57 105 64 98Q63 114 50 119Q37 114 36 98Z" '
    'fill="#a9adb8"/>'
    f'<path d="M35 88L30 63L42 73L50 58L58 73L70 63L65 88Z" fill="{GOLD}"/><circle cx="50" cy="80" r="3.5"/>',
    QUEEN: f'<path d="M32 96Q32 77 50 77Q68 77 68 96L73 117H27Z" fill="#7a4522"/>{_COAT}{_HEAD}{_SMILE}'
    f'<path d="M37 85L35 71L44 77L50 66L56 77L65 71L63 85Z" fill="{GOLD}"/>'
    '<circle cx="35" cy="69" r="3"/><circle cx="50" cy="64" r="3"/><circle cx="65" cy="69" r="3"/>',
    JACK: f'{_COAT}{_HEAD}{_SMILE}<path d="M56 80Q60 60 80 59Q77 77 56 80Z" fill="{GOLD}"/>'
    '<path d="M29 89Q30 73 50 74Q68 75 68 89Q50 85 29 89Z"/>',
}
_BENNY = (
    f'<g transform="translate(-15 -40) scale(1.3)">{_COAT}{_HEAD}<path d="M38 60H62L61 84H72V89H28V84H39Z"/>'
    f'<path d="M39 78H61V83H39Z" fill="{GOLD}"/>'
    '<path d="M50 100Q44 98 38 102Q44 108 50 103Q56 108 62 102Q56 98 50 100Z"/></g>'
)
_CLOWN = (
    f'<g transform="translate(-15 -40) scale(1.3)"><path d="M22 132Q24 112 50 110Q76 112 78 132Z"/>'
    f'<path d="M30 112L34 123L42 116L50 126L58 116L66 123L70 112L50 106Z" fill="{GOLD}"/>{_HEAD}'
    '<path d="M36 90Q33 77 22 82Q28 65 44 76Q45 66 50 62Q55 66 56 76Q72 65 78 82Q67 77 64 90Q50 84 36 90Z"/>'
    f'<g fill="{GOLD}"><circle cx="22" cy="85" r="3.5"/><circle cx="50" cy="62" r="3.5"/>'
    '<circle cx="78" cy="85" r="3.5"/></g><circle cx="50" cy="100" r="3.2"/>'
    f'<path d="M43 103Q50 110 57 103" fill="none" stroke="{RED}" stroke-width="2"/></g>'
)
_BLANK = (
    f'<rect x="1" y="1" width="98" height="138" rx="10" fill="{PAPER}" stroke="#b9b4a6" stroke-width="2"/>'
)
BACK = (
    f'{_BLANK}<rect x="7" y="7" width="86" height="126" rx="6" fill="#8c2332"/>'
    f'<g fill="none" stroke="{GOLD}" stroke-width="2"><rect x="14" y="14" width="72" height="112" rx="3"/>'
    f'<path d="M50 26L78 70L50 114L22 70Z"/></g><path d="M50 50L63 70L50 90L37 70Z" fill="{GOLD}"/>'
)


def is_red(card: Card) -> bool:
    return card.suit in ("H", "D") if card.suit else card is not BENNY


def _pip(suit: str, x: float, y: float, size: float) -> str:
    return f'<path transform="translate({x} {y}) scale({size / 100})" d="{SHAPES[suit]}"/>'


def face(card: Card, name: str = "") -> str:
    """A card's drawing. `name` replaces a joker's English name."""
    if card.suit is None:
        label = f'<text x="50" y="29" text-anchor="middle" font-size="22" {FONT}>{name or card}</text>'
        art = label + (_BENNY if card is BENNY else _CLOWN)
    else:
        fit = ' transform="scale(.76 1)"' if card.rank == 10 else ""
        left = 13 if card.rank == JACK else 7  # in many fonts the J hooks to the left
        art = f'<text x="{left}" y="44" font-size="48" {FONT}{fit}>{RANK_LETTERS[card.rank]}</text>'
        art += _pip(card.suit, 58, 9, 36)
        if card.rank in _COURT:
            art += '<rect x="8" y="54" width="84" height="78" rx="6" opacity=".09"/>' + _COURT[card.rank]
        elif card.rank == ACE:
            ring = f'<circle cx="50" cy="93" r="37" fill="none" stroke="{GOLD}" stroke-width="3"/>'
            art += ring + _pip(card.suit, 25, 68, 50)
        else:
            art += _pip(card.suit, 19, 62, 62)
    return f'{_BLANK}<g fill="{RED if is_red(card) else BLACK}">{art}</g>'
