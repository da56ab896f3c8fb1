"""The command line: parse the flags, call the chosen command, and turn errors into messages.

`main` is the entry point of `ornc-bench`, and each command's work is in `commands/`. Only what the
chosen command needs is imported, so that --help is quick.
"""

import argparse
import gc
import io
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from types import FrameType

from ornc_bench import __version__
from ornc_bench.commands.help_texts import OF_COMMAND, RUN, Help
from ornc_bench.common.errors import InputError, unknown

# A child imports these beside the run, and then draws its figures while the tables are written.
_PAINTERS_MODULES = (
    "ornc_bench.report.render",
    "ornc_bench.report.figures.saving",
    "matplotlib.backends.backend_agg",
    "matplotlib.backends.backend_pdf",
)
_OBJECTS_PER_COLLECTION = 50_000  # at Python's 700, the imports inside functions pay for many


def _make_parser(text: Help | None) -> argparse.ArgumentParser:
    """Make the parser of the flags. With no `text`, it leaves --help for a second one to answer."""
    parser = argparse.ArgumentParser(
        prog="ornc-bench",
        usage=(text or RUN).usage,
        description=text and text.description,
        epilog=text and text.details,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        add_help=bool(text),
    )
    parser.add_argument("words", nargs="*", help=argparse.SUPPRESS)
    parser.add_argument("--version", action="version", version=f"ornc-bench {__version__}")
    parser.add_argument(
        "-cd", "--config-dir", metavar="DIR", help="your own YAML files and modules"
    )
    parser.add_argument(
        "-c", "--cfg", choices=["job", "all"], help="print the config with each value's source"
    )
    parser.add_argument(
        "-m", "--multirun", action="store_true", help="accepted; lists always sweep"
    )
    parser.add_argument(
        "--skip-unlicensed",
        action="store_true",
        help="exit 0 if only licensed data is asked for, and absent",
    )
    return parser


def _parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    """Parse the flags and the words. The first word decides whose help --help prints."""
    first, *_ = _make_parser(None).parse_known_intermixed_args(arguments)[0].words or [""]
    return _make_parser(OF_COMMAND.get(first, RUN)).parse_intermixed_args(arguments)


@contextmanager
def _importing() -> Iterator[None]:
    """Pause the garbage collector while the block imports, and exempt all objects so far from it.

    The libraries' objects live to the end anyway.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _has_spare_core() -> bool:
    """Say whether this process may use more than one CPU core."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0)) > 1
    return (os.cpu_count() or 1) > 1


def _run_or_fit(words: Sequence[str], options: argparse.Namespace, *, is_fit: bool) -> int:
    """Carry out a run or a fit, and return its exit status.

    With a spare core, the workers' server starts first, so that it imports while this process does.
    A run then also gets a child process to draw its figures.
    """
    from ornc_bench.runs.processes import FORK_SERVER, Child

    with ExitStack() as stack:
        if has_spare_core := _has_spare_core():
            stack.enter_context(FORK_SERVER.hold())
        if is_fit:
            with _importing():
                from ornc_bench.commands.fit import fit
            return fit(words, options.config_dir)
        painter = stack.enter_context(closing(Child(_PAINTERS_MODULES))) if has_spare_core else None
        with _importing():
            from ornc_bench.commands.run import run
        return run(words, options.config_dir, options.skip_unlicensed, painter)


def _dispatch(options: argparse.Namespace) -> int:
    """Import and call the command that the first word names, and return its exit status.

    With no command's name, the words are those of a run. `--cfg` prints the config of a run or a
    fit in place of carrying it out.
    """
    first, *rest = options.words or [""]
    if first in ("list", "download"):
        with _importing():
            from ornc_bench.commands import catalogue
        command = catalogue.list_everything if first == "list" else catalogue.download
        return command(rest, options.config_dir)
    if first == "export":
        with _importing():
            from ornc_bench.commands.export import export
        return export(rest, options.config_dir)
    if first == "verdicts":
        with _importing():
            from ornc_bench.commands.verdicts import verdicts
        return verdicts(rest)
    if first == "predict":
        with _importing():
            from ornc_bench.commands.predict import predict
        return predict(rest, options.config_dir)
    if first == "infer":
        with _importing():
            from ornc_bench.commands.infer import infer
        return infer(rest)
    if first not in ("", "fit") and "=" not in first and not first.startswith("~"):
        raise unknown("command", first, OF_COMMAND)
    words = rest if first == "fit" else options.words
    if options.cfg:
        with _importing():
            from ornc_bench.commands.cfg import print_config
        return print_config(words, options.config_dir)
    return _run_or_fit(words, options, is_fit=first == "fit")


def _stop(number: int, _frame: FrameType | None) -> None:
    """Handle a signal by raising `KeyboardInterrupt`, which carries the signal's number."""
    raise KeyboardInterrupt(number)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status. A foreseen error becomes one message.

    `arguments` default to those of the process. The status is 0 for success, 1 if a trial, a
    download or a write failed or memory ran out, 2 for bad input, and 128 plus the number of a
    signal that stopped it.
    """
    options = _parse(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a terminal may lack some of a name's letters
    handlers = {number: signal.signal(number, _stop) for number in (signal.SIGINT, signal.SIGTERM)}
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    try:
        return _dispatch(options)
    except InputError as error:
        print(f"ornc-bench: {error}", file=sys.stderr)
        return 2
    except MemoryError:
        print("ornc-bench: out of memory. Stored trials are kept.", file=sys.stderr)
        return 1
    except BrokenPipeError:
        return 1
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(
            f"ornc-bench: {place}{error.strerror or error}. Stored trials are kept.",
            file=sys.stderr,
        )
        return 1
    except KeyboardInterrupt as interruption:
        print("\nornc-bench: stopped. The same command fits only what is missing.", file=sys.stderr)
        return 128 + int(interruption.args[0] if interruption.args else signal.SIGINT)
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        gc.freeze()  # or the interpreter searches all objects for garbage, as it exits
