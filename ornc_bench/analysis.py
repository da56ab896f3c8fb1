"""The Python interface to ordinal regression with a formula: `infer`, and its `Analysis`.

`ornc_bench` exports both. `inference/` does the fitting and `report/analysis/` the showing.
`commands/infer.py` takes the same steps for the command line.
"""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

import pandas as pd

from ornc_bench.common.errors import InputError
from ornc_bench.common.paths import user_path
from ornc_bench.common.threads import one_thread
from ornc_bench.inference.answers import Answers
from ornc_bench.inference.building import build_models
from ornc_bench.inference.request import read_request
from ornc_bench.tables.formats.frames import check_frame


def _warn(texts: Sequence[str]) -> None:
    """Issue each text as a Python warning that points at the user's own call."""
    for text in texts:
        warnings.warn(text, stacklevel=3)


@dataclass(frozen=True, eq=False, repr=False)
class Analysis(Answers):
    """An ordinal regression with its tests and effects. `infer` returns one, and `print` shows it.

    The tests, the effects and any profile intervals are worked out when they are first used.

    Attributes
    ----------
    coefficients : pandas.DataFrame
        By term: `estimate`, `std_error`, `p_value`, `low` and `high`. Under the logit with no
        `scale`, also `odds_ratio`, `odds_ratio_low` and `odds_ratio_high`. With imputations, also
        the share of `missing_information`.
    contrasts : pandas.DataFrame or None
        By the columns of `by` and the `contrast`: the columns of `coefficients`, and `p_holm`.
    differences : pandas.DataFrame or None
        The same contrasts for each `measure`: the mean class, each probability, and the chance of a
        higher class. Each has its `estimate`, `std_error`, `p_value`, `low`, `high` and `p_holm`.
    means : pandas.DataFrame or None
        By the columns of `by` and `contrast`: the log odds as `estimate`, `std_error`, `low` and
        `high`. Then `mean_class` and each probability, such as `P(mild)`, each followed by the same
        three, as in `mean_class_low`. With many classes, also the quartiles, such as `median`.
    thresholds : pandas.DataFrame
        By pair of neighbouring classes: `estimate`, `std_error`, `low` and `high`.
    variances : pandas.DataFrame
        By group, or for a slope as in "week | patient": `n_groups`, `variance`, and `std_dev` with
        its `std_error`, `low` and `high`.
    correlations : pandas.DataFrame
        For each `group`, and its `first` and `second` effect: the `correlation`, `std_error`, `low`
        and `high`.
    group_effects : pandas.DataFrame
        For each `group`, `level` and `term`: the `estimate` and `std_error` of that level's own
        intercept or slope, less the fixed one. It is not saved in the folder.
    covariance : pandas.DataFrame
        Of the thresholds, the coefficients, the standard deviations and the correlations. With
        over 1000 of those, the thresholds are left out.
    fit_statistics : pandas.Series
        `c_index`, `r2_nagelkerke` and `lr_chi2`, with the `df` and `p_value` of all fixed terms.
    residuals : pandas.Series
        The probability-scale residuals, by the rows' numbers. They are not saved in the folder.
    shares : pandas.DataFrame
        For each `variable`, `level` and `class`: `n_rows`, and the `observed` and `fitted` share.
    log_likelihood, aic : float
        The AIC is NaN with survey weights or imputations.
    n_rows, n_left_out : int
        The rows that were used, and those that had a gap or a weight of zero.
    term_tests, proportional_odds : pandas.DataFrame
        By term: `df`, `statistic` and `p_value`.
    marginal_effects : pandas.DataFrame
        For each `variable`, its `change` and each `class`, the mean change in probability: its
        `estimate`, `std_error`, `p_value`, `low` and `high`. With over 20 classes, `class` is
        "mean" or an exceedance, such as "> 12.5".
    probabilities, comparison : pandas.DataFrame or None
        What the keys `at` and `compare` ask for, as from `predict` and `compare`.

    References
    ----------
    .. [1] P. McCullagh, "Regression models for ordinal data", J. R. Stat. Soc. B 42, 1980.
    .. [2] The manual's page "Effects and tests" (docs/inference.md) has the methods.

    Examples
    --------
    >>> import ornc_bench
    >>> from sklearn.datasets import load_wine
    >>> wine = load_wine(as_frame=True).frame
    >>> analysis = ornc_bench.infer("target ~ alcohol + hue", data=wine)
    >>> analysis.term_tests["df"].tolist()
    [1, 1]
    """

    def __repr__(self) -> str:
        return f"<Analysis: {self.title}>"

    def __str__(self) -> str:
        from ornc_bench.report.analysis.text import format_analysis  # the report is slow to import

        return format_analysis(self)

    def predict(
        self, rows: pd.DataFrame | str | PathLike[str], summary: str | float | None = None
    ) -> pd.DataFrame:
        """Give each `row` and `class` its `probability`, with `std_error`, `low` and `high`.

        `rows` is a DataFrame or a file, whose random effects are taken as zero. With a `summary`,
        each `row` gets one `estimate` instead. That is "mean", a quantile such as 0.5, or the
        probability of exceeding a limit, such as "> 140" or ">= moderate".
        """
        with one_thread():
            new = self.read_rows(rows)
            _warn(new.warnings)
            if summary is None:
                return new.probabilities(of_each_class=True)
            return new.summarise(summary)

    def compare(self, other: "Analysis") -> pd.DataFrame:
        """Tabulate two fits of the same rows, the smaller first, with a test if they are nested."""
        if not isinstance(other, Analysis):
            raise InputError("compare takes another result of infer.")
        return self.tabulate_against(other)

    def save(self, folder: str | PathLike[str]) -> None:
        """Write the analysis folder, with its tables, figures and report.

        It replaces an earlier analysis there, with a warning, and never someone else's file.
        """
        from ornc_bench.report.analysis.folder import save_analysis

        _warn(save_analysis(self, user_path(Path(folder))))


def infer(formula: str, *words: str, data: pd.DataFrame | None = None) -> Analysis:
    """Fit an ordinal regression for its effects and tests, as the command `ornc-bench infer` does.

    It prints nothing. Notices about the data and the fit become Python warnings. It writes an
    analysis folder only if the words include ``out=``.

    Parameters
    ----------
    formula : str
        The target, a ~ and the terms, such as "pain ~ arm * sex + ns(age, df=3) + (1 | patient)".
    *words : str
        The command line's words, such as "link=probit" and "dataset.path=trial.csv".
    data : pandas.DataFrame, optional
        Your own table, in place of a file. The `dataset.*` keys apply to it.

    Returns
    -------
    Analysis

    Raises
    ------
    ValueError
        If the formula, the words or the data cannot be used, or the model has no estimates.

    Examples
    --------
    >>> import ornc_bench
    >>> from sklearn.datasets import load_wine
    >>> wine = load_wine(as_frame=True).frame
    >>> analysis = ornc_bench.infer("target ~ alcohol + hue", "link=probit", data=wine)
    >>> analysis.coefficients["estimate"].round(1).tolist()
    [-0.8, -4.6]
    """
    if not all(isinstance(each, str) for each in (formula, *words)):
        raise InputError('Give the formula and each word as text: infer("y ~ x", data=frame).')
    check_frame(data)
    request = read_request(formula, words)
    analysis = Analysis(request, *build_models(request, data))
    _warn([*analysis.table.notices, *analysis.warnings])
    if request.out:
        analysis.save(request.out)
    return analysis
