"""Cells in which an author composes our widgets with stock ones."""

CELLS = [
    """
hand = Hand("JH JD AH JS JC 9S", trump="H")
suits = {"hearts": "H", "diamonds": "D", "spades": "S", "clubs": "C"}
trump = ipywidgets.Dropdown(description="Trump", options=suits)
ipywidgets.link((trump, "value"), (hand, "trump"))
ipywidgets.VBox([trump, hand])
""",
    """
deal = tutor.new_deal(
    "flipswitch",
    names=["", "Ana"],
    hands=["JD AD", "AH 9S"],
    stock="9H",
    hand_size=2,
    bidding=False,
    leader=1,
    moves="AH",
)
table, remark = Table(deal, opponents="club", explain=False), ipywidgets.Label("Your move.")


def react(change):
    if table.refusal:
        remark.value = "Look again: one of your diamonds is a heart today."
    else:
        remark.value = f"Tricks for you so far: {table.deal.trick_winners.count(0)}"


table.observe(react, ["deal", "refusal"])
ipywidgets.VBox([table, remark])
""",
    """
position = {"names": ["", "Ana"], "stock": "9H", "hand_size": 2, "bidding": False, "leader": 1, "moves": "KC"}
deal = tutor.new_deal("flipswitch", hands=["AC 10C", "KC 9S"], **position)
first = Lesson({"title": "Take it", "prompt": "Beat Ana's king.", "goal": "win", "deal": deal})

deal = tutor.new_deal("flipswitch", hands=["AC CLOWN", "KC 9S"], **position)
second = Lesson({"title": "Leave it", "prompt": "Now **lose** this trick.", "goal": "lose", "deal": deal})

quiz = ipywidgets.VBox([first])
first.observe(lambda change: setattr(quiz, "children", [first, second]), "solved")
quiz
""",
    '''
class Miser:
    """Keeps the cards it was dealt, and always plays the lowest one that it may."""

    def choose(self, view):
        if view.phase == "exchange":
            return tutor.Move("keep", view.hand)
        return min(view.legal_moves(), key=lambda move: move.card.rank)


Table(tutor.new_deal("tikkipokka", names=["", "Miser"], seed=3), opponents=Miser())
''',
]
