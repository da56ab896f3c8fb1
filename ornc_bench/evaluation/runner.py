"""Run the trials that the store lacks, and store each as it finishes."""

import pickle
from collections.abc import Generator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from dataclasses import replace

from tqdm import tqdm

from ornc_bench.evaluation.cluster import connect, run_on_cluster
from ornc_bench.evaluation.fingerprint import local_sources, trial_code_fingerprint
from ornc_bench.evaluation.outcome import Failure, Outcome
from ornc_bench.evaluation.plan import Job
from ornc_bench.evaluation.sandbox import Request, SandboxPool
from ornc_bench.evaluation.store import Store
from ornc_bench.specs import RunSpec

Results = dict[str, Outcome | Failure]


def _run_locally(
    workers: int, requests: Mapping[str, Request], datasets: Mapping[str, bytes]
) -> Generator[tuple[str, Outcome | Failure]]:
    pool, threads = SandboxPool(), ThreadPoolExecutor(workers)
    try:
        keys = {
            threads.submit(pool.run, request, datasets[request.data_checksum]): key
            for key, request in requests.items()
        }
        for future in as_completed(keys):
            yield keys[future], future.result()
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        pool.close()


def _execute(spec: RunSpec, jobs: Sequence[Job]) -> Generator[tuple[str, Outcome | Failure]]:
    code = trial_code_fingerprint()
    requests = {
        job.key: Request(pickle.dumps(job.trial), job.data.checksum, code, spec.time_limit)
        for job in jobs
    }
    datasets = {
        checksum: pickle.dumps(replace(data, images=None, splits=(), redraw=None))
        for checksum, data in {job.data.checksum: job.data for job in jobs}.items()
    }
    if spec.scheduler is None:
        return _run_locally(spec.jobs, requests, datasets)
    sources = {k: v for cell in spec.cells for k, v in local_sources(cell.model.pipeline).items()}
    return run_on_cluster(connect(spec.scheduler), requests, datasets, sources)


def run_jobs(spec: RunSpec, cells: Sequence[Sequence[Job]]) -> tuple[Results, int]:
    """Every job's result by its key, and how many of them had to be fitted."""
    store = Store(spec.places.cache_dir)
    # Trial 0 of every cell first: the mix of costs stays even, so the time remaining is right.
    in_turn = sorted((pair for jobs in cells for pair in enumerate(jobs)), key=lambda pair: pair[0])
    jobs = {job.key: job for _, job in in_turn}
    results: Results = {key: found for key in jobs if (found := store.load(key))}
    missing = [job for key, job in jobs.items() if key not in results]
    if missing:
        with (
            closing(_execute(spec, missing)) as finishing,
            tqdm(total=len(missing), unit="trial", smoothing=0, mininterval=0.5) as bar,
        ):
            for key, result in finishing:
                if isinstance(result, Outcome):
                    store.save(key, result)
                results[key] = result
                bar.update()
    return results, len(missing)
