"""Run the trials that the store lacks, and store each as it finishes."""

import pickle
import sys
import threading
from collections.abc import Generator, Mapping, Sequence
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
_MOST_BYTES_KEPT = 1e9  # by each worker


def _run_locally(
    workers: int, requests: Mapping[str, Request], datasets: Mapping[str, bytes]
) -> Generator[tuple[str, Outcome | Failure]]:
    pool, threads = WorkerPool(), ThreadPoolExecutor(workers)
    dealer = Dealer({key: request.split for key, request in requests.items()})

    def run_next() -> tuple[str, Outcome | Failure]:
        request = requests[key := dealer.next_for(threading.get_ident())]
        return key, pool.run(request, datasets[request.data_checksum])

    try:
        for future in as_completed([threads.submit(run_next) for _ in requests]):
            yield future.result()
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        pool.close()


def _make_request(job: Job, time_limit: float | None, bytes_to_keep: float) -> Request:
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
    spare = min(_MOST_BYTES_KEPT, machine_bytes() / spec.jobs / 8, process_bytes_left() / 8)
    # A cluster deals out trials in its own way, and a split with one trial has nothing to reuse.
    shares = spec.scheduler is None and len({job.split_key for job in jobs}) < len(jobs)
    requests = {job.key: _make_request(job, spec.time_limit, spare * shares) for job in jobs}
    datasets = {
        checksum: pickle.dumps(replace(data, images=None, splits=(), redraw=None))
        for checksum, data in {job.sent.key: job.sent for job in jobs}.items()
    }
    if spec.scheduler is None:
        return _run_locally(spec.jobs, requests, datasets)
    sources = {k: v for job in jobs for k, v in job.fit_call.code.users_sources.items()}
    return run_on_cluster(connect(spec.scheduler), requests, datasets, sources)


def _load(store: Store, job: Job) -> Outcome | None:
    """Load a job's outcome, if the store has it with all the records that the job wants."""
    outcome = store.load(job.key)
    records: dict[str, Array] = {}
    for key in job.record_keys.values():
        if (entry := store.load(key)) is None:
            return None
        records |= entry.records
    return outcome and replace(outcome, records=records)


def _save(store: Store, job: Job, outcome: Outcome) -> None:
    """Store an outcome, and its records apart, so that a run with other figures shares it."""
    for name, key in job.record_keys.items():
        records = {k: v for k, v in outcome.records.items() if k.startswith(f"{name}/")}
        store.save(key, Outcome(outcome.predicted, {}, records=records, inputs=outcome.inputs))
    store.save(job.key, replace(outcome, records={}))


def run_jobs(spec: RunSpec, cells: Sequence[Sequence[Job]]) -> tuple[Outcomes, int]:
    """Return every job's outcome by its key, and how many of them had to be fitted."""
    # Relative paths and a module's `__file__` lead to other files in a copy of the user's project.
    origin = repr((Path.cwd(), sys.path, spec.scheduler is None))
    store = Store(spec.places.cache_dir, origin)
    # Trial 0 of every cell first: the mix of costs stays even, so the time remaining is right.
    in_turn = sorted((pair for jobs in cells for pair in enumerate(jobs)), key=lambda pair: pair[0])
    jobs = {job.key: job for _, job in in_turn}
    outcomes: Outcomes = {key: found for key, job in jobs.items() if (found := _load(store, job))}
    missing = [job for key, job in jobs.items() if key not in outcomes]
    if missing:
        with (
            closing(_execute(spec, missing)) as finishing,
            tqdm(total=len(missing), unit="trial", smoothing=0, mininterval=0.5) as bar,
        ):
            for key, outcome in finishing:
                if isinstance(outcome, Outcome):
                    _save(store, jobs[key], outcome)
                outcomes[key] = outcome
                bar.update()
    return outcomes, len(missing)
