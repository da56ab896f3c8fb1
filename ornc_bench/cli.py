"""The command line. It imports only what the chosen command needs, so that --help is quick."""

import argparse
import gc
import io
import signal
import sys
from collections.abc import Sequence
from types import FrameType

from ornc_bench import __version__
from ornc_bench.common.errors import InputError, unknown

_USAGE = """\
ornc-bench [KEY=VALUE ...]        run, and print the table
       ornc-bench fit KEY=VALUE ...      make a model from the best method
       ornc-bench predict MODEL FILE     predict a file's rows; out=, keep=, coverage=
       ornc-bench list                   methods, data sets, protocols and experiments
       ornc-bench download NAME ...      fetch data sets ahead of time
       ornc-bench export DIR ...         tables and figures again, with no fitting
       ornc-bench verdicts DIR           judge the papers' claims from the runs in DIR"""
_EXAMPLES = """\
examples:
  ornc-bench method=qp_orncp dataset=abalone
  ornc-bench method=kdlor,svor_imc,qp_orncp dataset=abalone,boston kernel=linear
  ornc-bench method=qp_orncp dataset=bank method.lam=10 method.thresholds=optimal
  ornc-bench method=qp_orncp dataset=file dataset.path=wine.csv dataset.target=quality
  ornc-bench experiment=orncp_table2
  ornc-bench export run1 run2 method=mine,pom metric=mae,rps control=mine out=paper
  ornc-bench fit dataset=file dataset.path=visits.csv dataset.group=patient out=model
  ornc-bench predict model new_visits.csv out=predicted.csv

groups: method, dataset, kernel, preprocess, protocol, experiment; GROUP.KEY=VALUE changes one key
keys:   seed, metric, tune_metric, probabilities, keep_data, out, jobs, time_limit, max_trials,
        scheduler, data_dir, cache_dir, mirror
tables: control, test, layout, note, figure_size, latex_prefix

exit status: 0 complete; 1 a trial, a download or a write failed; 2 bad input"""
_COMMANDS = ("fit", "predict", "list", "download", "export", "verdicts")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="ornc-bench",
        usage=_USAGE,
        description="Run ordinal regression and re-weighted LDA experiments.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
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


def _dispatch(options: argparse.Namespace) -> int:
    first, *rest = options.words or [""]
    if first in ("list", "download"):
        from ornc_bench.commands import catalogue

        command = catalogue.list_everything if first == "list" else catalogue.download
        return command(rest, options.config_dir)
    if first == "export":
        from ornc_bench.commands.export import export

        return export(rest)
    if first == "verdicts":
        from ornc_bench.commands.verdicts import verdicts

        return verdicts(rest)
    if first == "predict":
        from ornc_bench.commands.predict import predict

        return predict(rest, options.config_dir)
    if first not in ("", "fit") and "=" not in first and not first.startswith("~"):
        raise unknown("command", first, _COMMANDS)
    gc.disable()  # collecting garbage during these imports, and at exit, costs a second
    from ornc_bench.commands import fit, run

    gc.freeze()
    gc.enable()
    if options.cfg:
        return run.print_config(rest if first == "fit" else options.words, options.config_dir)
    if first == "fit":
        return fit.fit(rest, options.config_dir)
    return run.run(options.words, options.config_dir, options.skip_unlicensed)


def _stop(number: int, _frame: FrameType | None) -> None:
    raise KeyboardInterrupt(number)


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_intermixed_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a terminal may lack some of a name's letters
    handlers = {number: signal.signal(number, _stop) for number in (signal.SIGINT, signal.SIGTERM)}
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
        place = f" ({error.filename})" if error.filename else ""
        print(
            f"ornc-bench: {error.strerror or error}{place}. Stored trials are kept.",
            file=sys.stderr,
        )
        return 1
    except KeyboardInterrupt as interruption:
        print("\nornc-bench: stopped. The same command fits only what is missing.", file=sys.stderr)
        return 128 + int(interruption.args[0] if interruption.args else signal.SIGINT)
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
