"""Find a date along which the target drifts, so that shuffled rows would flatter a method.

`hazards.py` calls `find_drift` if the user has named no time. The date is cut into short periods.
If the rows of a period are alike, the probe is tried with the first, the middle and the last third
held out in turn. If that raises its error, methods will be tested on later rows.
"""

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import quoted
from ornc_bench.common.groups import numbered
from ornc_bench.tables.audit.candidates import likeness
from ornc_bench.tables.audit.evidence import Evidence
from ornc_bench.tables.audit.probe import N_FOLDS, sample_of_groups
from ornc_bench.tables.values import Values

_PERIODS = 18  # that the rows are cut into, by date
_MOST_GAPS = 0.2  # the share of rows that may lack the date
_LIFETIME = 20 * 365  # days. A date that spans more may be that of birth


def _instants(dates: Values) -> Array:
    """Return each row's time in days after the earliest, with time zones accounted for.

    A row with no date gets 0. So it comes first too, and is never tested.
    """
    times = dates.numbers - dates.zone_offsets
    return np.asarray(np.nan_to_num(times - np.nanmin(times)))


def _periods(times: Array, groups: Array) -> Array:
    """Return each row's period, from 0 to `_PERIODS` - 1, with about as many rows in each.

    A group goes whole to the period of its mean time. `groups` are numbered from 0.
    """
    means = (np.bincount(groups, times) / np.bincount(groups)).round(6)[groups]
    return np.asarray(np.searchsorted(np.sort(means), means) * _PERIODS // len(means))


def find_drift(evidence: Evidence) -> None:
    """If the target drifts with a date, record that date in `evidence.found` as the rows' time.

    Only the date whose periods are most surely alike is tried with the probe. A notice gives the
    probe's two errors. Times of day, dates with many gaps and `as_is` columns are passed over.

    A date that spans over 20 years may be that of birth. Its folds take every third period, in
    place of a third of the span.
    """
    dates = {
        each.name: _instants(each)
        for place, each in evidence.features.items()
        if each.column.kind == "date"
        and not (place in evidence.reading.roles.as_is or each.column.is_time_of_day)
        and np.isnan(each.numbers).mean() < _MOST_GAPS
    }
    if not dates:
        return
    probe = evidence.probe_on(sample_of_groups(evidence.keys, evidence.groups))
    groups = numbered(evidence.groups[probe.rows])
    residuals = probe.residuals(groups)
    periods = {name: _periods(times[probe.rows], groups) for name, times in dates.items()}
    alike = {name: likeness(residuals, periods[name], groups, has_order=False) for name in dates}
    name = max(dates, key=lambda each: alike[each].lead)
    folds = periods[name] * N_FOLDS // _PERIODS
    if np.ptp(np.quantile(dates[name], [0.05, 0.95])) > _LIFETIME:
        folds = periods[name] % N_FOLDS  # between its periods, the smooth effect of age is no gap
    if not alike[name].is_clear or len(np.unique(folds)) < N_FOLDS:
        return
    if (gap := probe.gap(groups, groups, periods=folds)).is_clear:
        evidence.found.times, evidence.found.time_column = dates[name], name
        evidence.found.notices.append(
            f"The target drifts with {quoted(name)}, so methods are tested on later rows. "
            f"{gap.sentence('on periods that it has not seen')} If new rows will be of the same "
            "period, name it in dataset.as_is."
        )
