"""Lay out an analysis as text, for the command `infer` and for ``print(analysis)``."""

from ornc_bench.inference.answers import Answers
from ornc_bench.report.analysis.sentences import advise, summarise
from ornc_bench.report.analysis.tables import make_analysis_tables
from ornc_bench.report.table import format_for_terminal


def format_analysis(answers: Answers) -> str:
    """Return the summary, all the tables and any advice as one text for the terminal."""
    blocks = ["\n".join(summarise(answers, answers.table.notices))]
    blocks += map(format_for_terminal, make_analysis_tables(answers))
    blocks += [f"{text}\n  {command}".rstrip() for text, command in advise(answers)]
    return "\n\n".join(blocks)
