"""Run the planned trials that the store lacks, and store each as it finishes.

`execution.py` calls `run_jobs` with the jobs from `plan.py`. They run in this machine's workers
(`worker.py`), or on a Dask cluster (`cluster.py`). The outcomes then go to `results/collecting.py`.
"""

import pickle
import sys
import threading
from collections.abc import Callable, Generator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import cloudpickle
from tqdm import tqdm

from ornc_bench.common.arrays import Array
from ornc_bench.common.machine import machine_bytes, process_bytes_left
from ornc_bench.config.specs import RunSpec
from ornc_bench.runs.cluster import connect, run_on_cluster
from ornc_bench.runs.dealing import Dealer
from ornc_bench.runs.outcome import Failure, Outcome
from ornc_bench.runs.plan import Job
from ornc_bench.runs.store import Store
from ornc_bench.runs.worker import Request, WorkerPool

Outcomes = dict[str, Outcome | Failure]
OnOutcome = Callable[[Job, Outcome], None]
_MOST_BYTES_KEPT = 1e9  # by each worker, of results that other trials on its split may reuse


def _run_locally(
    workers: int, requests: Mapping[str, Request], datasets: Mapping[str, bytes]
) -> Generator[tuple[str, Outcome | Failure]]:
    """Run the requests in up to `workers` processes, and yield each key and result as it comes.

    `datasets` holds the pickled data sets by `Request.data_key`. Closing the generator kills
    the workers.
    """
    pool, threads = WorkerPool(), ThreadPoolExecutor(workers)
    dealer = Dealer({key: request.split for key, request in requests.items()})

    def run_next() -> tuple[str, Outcome | Failure]:
        request = requests[key := dealer.next_for(threading.get_ident())]
        return key, pool.run(request, datasets[request.data_key])

    try:
        for future in as_completed([threads.submit(run_next) for _ in requests]):
            yield future.result()
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        pool.close()


def _make_request(job: Job, time_limit: float | None, bytes_to_keep: float) -> Request:
    """Turn a job into the request that a worker gets. The data set travels separately."""
    code, trial = job.fit_call.code, cloudpickle.dumps(job.trial)
    return Request(
        job.fit_call.pickled,
        trial,
        job.sent.key,
        code.modules,
        code.checksum,
        code.versions,
        time_limit,
        job.split_key,
        bytes_to_keep,
    )


def _execute(spec: RunSpec, jobs: Sequence[Job]) -> Generator[tuple[str, Outcome | Failure]]:
    """Return a generator that runs the jobs, here or on a cluster, and yields keys and results.

    If local jobs share splits, each worker may keep results for reuse: up to `_MOST_BYTES_KEPT`,
    and at most an eighth of the memory that is available to it.
    """
    spare = min(_MOST_BYTES_KEPT, machine_bytes() / spec.jobs / 8, process_bytes_left() / 8)
    # A cluster deals out trials in its own way, and a split with one trial has nothing to reuse.
    can_reuse = spec.scheduler is None and len({job.split_key for job in jobs}) < len(jobs)
    requests = {job.key: _make_request(job, spec.time_limit, spare * can_reuse) for job in jobs}
    datasets = {
        checksum: pickle.dumps(replace(data, images=None, splits=(), redraw=None))
        for checksum, data in {job.sent.key: job.sent for job in jobs}.items()
    }
    if spec.scheduler is None:
        return _run_locally(spec.jobs, requests, datasets)
    sources = {k: v for job in jobs for k, v in job.fit_call.code.users_sources.items()}
    return run_on_cluster(connect(spec.scheduler), requests, datasets, sources)


def _load(store: Store, job: Job) -> Outcome | None:
    """Return a job's stored outcome with the records it wants, or None if a part is missing."""
    outcome = store.load(job.key)
    records: dict[str, Array] = {}
    for key in job.record_keys.values():
        if (entry := store.load(key)) is None:
            return None
        records |= entry.records
    return outcome and replace(outcome, records=records)


def _save(store: Store, job: Job, outcome: Outcome) -> None:
    """Store a job's outcome, and each recorder's arrays as an entry of their own.

    A run that wants other figures, or none, can then share the outcome.
    """
    for name, key in job.record_keys.items():
        records = {k: v for k, v in outcome.records.items() if k.startswith(f"{name}/")}
        store.save(key, Outcome(outcome.predicted, {}, records=records, inputs=outcome.inputs))
    store.save(job.key, replace(outcome, records={}))


def run_jobs(
    spec: RunSpec, cells: Sequence[Sequence[Job]], on_outcome: OnOutcome = lambda job, outcome: None
) -> tuple[Outcomes, int]:
    """Load each job's outcome from the store, or else run it, with a progress bar.

    `cells` holds the jobs of each cell. It returns every `Outcome` or `Failure` by its job's key,
    and the number of jobs that had to be run. Jobs with equal keys count as one. `on_outcome` gets
    each outcome as soon as it is there, and may stop the run by raising an error.
    """
    # Relative paths and a module's `__file__` lead to other files in a copy of the user's project.
    origin = repr((Path.cwd(), sys.path, spec.scheduler is None))
    store = Store(spec.places.cache_dir, origin)
    # Trial 0 of every cell first: the mix of costs stays even, so the time remaining is right.
    by_trial_number = sorted(
        (pair for jobs in cells for pair in enumerate(jobs)), key=lambda pair: pair[0]
    )
    jobs = {job.key: job for _, job in by_trial_number}
    outcomes: Outcomes = {key: found for key, job in jobs.items() if (found := _load(store, job))}
    for key, stored in outcomes.items():
        assert isinstance(stored, Outcome)
        on_outcome(jobs[key], stored)
    missing = [job for key, job in jobs.items() if key not in outcomes]
    if missing:
        with (
            closing(_execute(spec, missing)) as finishing,
            tqdm(total=len(missing), unit="trial", smoothing=0, mininterval=0.5) as bar,
        ):
            for key, outcome in finishing:
                if isinstance(outcome, Outcome):
                    _save(store, jobs[key], outcome)
                    on_outcome(jobs[key], outcome)
                outcomes[key] = outcome
                bar.update()
    return outcomes, len(missing)
