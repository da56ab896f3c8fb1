"""Lay out an analysis as text, for the command `infer` and for ``print(analysis)``."""

from ornc_bench.common.threads import one_thread
from ornc_bench.inference.answers import Answers
from ornc_bench.report.analysis.sentences import advise, summarise
from ornc_bench.report.analysis.tables import make_analysis_tables
from ornc_bench.report.table import format_for_terminal


@one_thread()
def format_analysis(answers: Answers) -> str:
    """Return the summary, the main tables and any advice as one text for the terminal."""
    blocks = ["\n".join(summarise(answers, answers.table.notices))]
    blocks += [format_for_terminal(t) for t in make_analysis_tables(answers) if not t.is_detail]
    blocks += [f"{text}\n  {command}".rstrip() for text, command in advise(answers)]
    return "\n\n".join(blocks)
