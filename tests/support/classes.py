"""A class's progress files."""

from datetime import date
from random import Random

from tutor.registry import GAMES
from tutor.teaching.course import built_in
from tutor.teaching.progress import ExamResult, Progress, Results


def pupil_files(count):
    """By file name. Each pupil has solved every level, met every rule and taken two exams in each game."""
    chance, files = Random(0), {}
    for number in range(count):
        stars = {level.id: chance.randint(1, 3) for level in built_in()}
        rules = {
            f"{game.id}/{rule}": Results(chance.randint(5, 40), "".join(chance.choices("+-", k=5)))
            for game in GAMES.values()
            for rule in game.rules
        }
        exams = {}
        for game in [*GAMES.values()] * 2:
            asked = tuple(chance.choices(list(game.rules), k=20))
            result = ExamResult("2027-01-01T10:00:00+00:00", asked[:17], asked[17:])
            exams[f"{game.id}/{chance.getrandbits(48)}"] = result
        ids = (f"{chance.getrandbits(64):016x}",)
        progress = Progress(stars, rules, exams=exams, name=f"Pupil {number}", ids=ids)
        files[f"{number}.toml"] = progress.for_file(date(2027, 1, 1))
    return files
