"""Each level against the one below it, at every table, on paired deals with the seats rotated."""

import click

import tutor
from tutor.registry import GAMES

SEED = 1  # the players were tuned on other seeds
# Deals by game and table. Each is played once from every seat, and four players is the table with a target.
DEALS = {
    "flipswitch": {2: 60, 3: 40, 4: 200, 5: 30, 6: 30, 7: 40},
    "tikkipokka": {2: 400, 3: 250, 4: 700},
}
TARGETS = {("flipswitch", 4): 8, ("tikkipokka", 4): 0.15}


def main(scale: float = 1.0) -> None:
    print("Strength: one seat's points a deal less the mean of the others, with 95% intervals\n")
    print("| Game | Players | Deals | expert against club | Target | club against beginner |")
    print("|---|---|---|---|---|---|")
    for game in GAMES:
        for players, deals in DEALS[game].items():
            table = {"players": players, "deals": max(2, round(deals * scale)), "seed": SEED}
            # A duel shows its own progress bar.
            duels = tutor.duel(game, "expert", "club", **table), tutor.duel(game, "club", "beginner", **table)
            digits = 1 if game == "flipswitch" else 2
            expert, club = (f"{duel.mean:+.{digits}f} ± {duel.margin:.{digits}f}" for duel in duels)
            target = TARGETS.get((game, players), "ahead")
            print(f"| {game} | {players} | {table['deals']} | {expert} | {target} | {club} |", flush=True)


if __name__ == "__main__":
    scale = click.option(
        "--scale", type=click.FloatRange(0), default=1.0, help="Multiplies the deals played."
    )
    click.command(help=__doc__)(scale(main))()
