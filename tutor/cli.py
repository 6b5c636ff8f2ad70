"""The `tutor` command. Each subcommand imports what it needs, so that the others start quickly."""

import io
import json
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

import click

import tutor
from tutor.hosting import HostingError
from tutor.site import ExportError

if TYPE_CHECKING:
    from tutor.teaching.folders import CourseFolder

# Browsers keep progress by address, so the port stays the same from one start to the next.
PORT = 8866
_FOR_THE_TEACHER = "For links to give out, worksheets and the class report, add #/teach to the address."


def _print_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))  # in ASCII, so that no console changes it


def _note(what: object) -> None:
    click.echo(f"tutor: {' '.join(str(what).splitlines())}", err=True)


def _refuse(problem: str) -> NoReturn:
    _note(problem)
    sys.exit(2)


class _Commands(click.Group):
    """Turns bad input into one line on standard error and exit status 2."""

    def main(self, *args: Any, **kwargs: Any) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="replace")  # few others have suit signs
        return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # `| head`: click ends quietly
        except click.UsageError as error:
            _refuse(error.format_message())
        except OSError as error:
            _refuse(f"{error.filename}: {error.strerror}." if error.filename else str(error))
        except (ExportError, HostingError, tutor.TutorError) as error:
            _refuse(str(error))


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(package_name="trick-tutor", message="Trick Tutor %(version)s")
def main() -> None:
    """Trick Tutor teaches Flip-Switch Euchre and Tikkipokka. Start with `tutor serve`."""


_FOLDER = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)
_lessons_option = click.option(
    "--lessons", type=_FOLDER, metavar="DIR", help="A folder of your own lessons to add to the course."
)


@main.command()
@click.argument("notebooks", required=False, type=click.Path(exists=True, resolve_path=True, path_type=Path))
@click.option("--host", default="127.0.0.1", help="Address to listen on; 0.0.0.0 lets phones join.")
@click.option("--port", default=PORT, type=click.IntRange(0, 65535), help="Port; 0 takes any free one.")
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@click.option(
    "--max-visitors", default=40, type=click.IntRange(1), help="Open pages at once; more must wait."
)
@click.option("--base-url", default="/", metavar="PATH", help="Path to serve under, behind a proxy.")
@_lessons_option
def serve(notebooks: Path | None, no_browser: bool, lessons: Path | None, **settings: Any) -> None:
    """Serve the tutorial to your browser, or to a class.

    NOTEBOOKS is a notebook, or a folder of them, to serve in place of the app with the code hidden.
    """
    if lessons:
        _use_course(lessons, "The server did not start.")
    if lessons and not notebooks:
        click.echo(_FOR_THE_TEACHER)
    from tutor.hosting import server

    server.serve(tutorial=notebooks, browser=not no_browser, tell=click.echo, **settings)


@main.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@_lessons_option
@click.option(
    "--runtime", type=_FOLDER, metavar="DIR", help="A folder with Pyodide and NumPy, fetched beforehand."
)
def export(folder: Path, lessons: Path | None, runtime: Path | None) -> None:
    """Write the tutorial as a static site, for any web host.

    DIR is a new or empty folder, or an earlier export. The first export needs npm and the internet.
    """
    course = _use_course(lessons, "Nothing was exported.") if lessons else None
    from tutor.site.export import export as write_site

    write_site(folder, course, runtime, tell=click.echo)
    click.echo(f'The site is in {folder}. Try it with: python -m http.server --directory "{folder}"')
    click.echo(_FOR_THE_TEACHER)


def _use_course(folder: Path, outcome: str) -> "CourseFolder":
    """Add a teacher's folder to the app. Stop at a faulty lesson now, not in front of the class."""
    from tutor.teaching import check as checking
    from tutor.teaching.folders import read_course

    try:
        course = read_course(folder)
        reports = checking.check_course(course, _note)
    except tutor.TutorError as error:
        _refuse(f"{error} {outcome}")
    if not all(report.ok for report in reports):
        click.echo(f"{checking.as_text(reports)} {outcome}", err=True)
        sys.exit(1)
    os.environ["TUTOR_LESSONS"] = str(folder)  # for the kernels, or the opening page that an export draws
    return course


@main.command()
@click.argument("folder", metavar="[DIR]", required=False, type=click.Path(file_okay=False, path_type=Path))
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
def lab(folder: Path | None, no_browser: bool) -> None:
    """Open the notebooks in JupyterLab.

    They are first copied to DIR (./trick-tutor-notebooks unless you name one). A notebook that is already
    there is left as it is. In a checkout, without DIR, the checkout's own notebooks are opened.
    """
    from tutor.hosting.lab import folder_to_open, launch

    launch(folder_to_open(folder), browser=not no_browser)


@main.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@_lessons_option
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, with the stars of every level.")
@click.option(
    "--output", type=click.Path(dir_okay=False, path_type=Path), help="Also write a .csv file for Excel."
)
@click.option("--lang", default="en", metavar="L", help="Language, also that of Excel: en, sr or fi.")
def report(
    files: tuple[str, ...], lessons: Path | None, as_csv: bool, output: Path | None, lang: str
) -> None:
    """Tabulate pupils' progress files.

    A FILE may be a folder of them, a link that a pupil has handed in, or a report that was saved on the class
    page. A bad file is named and the rest are still read; the exit status is then 1.
    """
    from tutor.files import documents
    from tutor.teaching import report as reporting
    from tutor.teaching.folders import read_course
    from tutor.teaching.handed_in import Inbox
    from tutor.teaching.pupils import take_in
    from tutor.text.catalogue import language
    from tutor.text.errors import describe

    lang = language(lang)
    if output and output.suffix.lower() != ".csv":  # or a slip could overwrite a pupil's file
        _refuse(f"--output needs a name that ends in .csv, not {output}.")
    course = read_course(lessons) if lessons else None
    inbox = Inbox()
    inbox.put_paths(files)
    pupils, news = take_in((), inbox.works)
    for each in news:
        _note(reporting.news_line(each, lang))
    for problem in [*course.left_out(), *course.problems, *inbox.problems] if course else inbox.problems:
        _note(describe(problem, lang))
    if not pupils:
        _refuse("There is no progress file to report on.")
    stages = course.stages if course else ()
    if output:
        documents.write_file(output, reporting.for_excel(pupils, stages, lang))
    if as_csv:
        click.echo(reporting.as_csv(pupils, stages), nl=False)
    else:
        click.echo(reporting.as_text(pupils, stages, lang))
    sys.exit(1 if inbox.problems else 0)


@main.command()
@click.argument("file")
@click.option("--lang", default="en", metavar="L", help="Language: en, sr or fi.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def explain(file: str, lang: str, as_json: bool) -> None:
    """Tell the deal in FILE move by move."""
    from tutor.text.catalogue import language
    from tutor.text.errors import describe

    lang = language(lang)
    try:
        deal = tutor.load(file)
    except tutor.TutorError as error:
        _refuse(describe(error, lang))
    story = tutor.explain(deal, lang)
    if as_json:
        steps = [{"move": str(step.move), "rules": step.rules, "text": step.text} for step in story]
        _print_json(
            {"game": deal.game, "trick_winners": deal.trick_winners, "scores": deal.scores, "steps": steps}
        )
    else:
        click.echo(story)


@main.command()
@click.argument("files", metavar="[FILE]...", nargs=-1)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def check(files: tuple[str, ...], as_json: bool) -> None:
    """Prove that lessons can be solved.

    A FILE may be a folder of lessons. With none, the built-in course is checked. The exit status is 1 if a
    lesson fails.
    """
    from tutor.teaching import check as checking

    reports = checking.check(files, _note)
    if as_json:
        _print_json(checking.as_record(reports))
    else:
        click.echo(checking.as_text(reports))
        if not files:
            for kind, rules in checking.uncovered(reports).items():
                click.echo(f"Rules {kind}: {', '.join(rules) or 'none'}.")
    sys.exit(0 if all(report.ok for report in reports) else 1)
