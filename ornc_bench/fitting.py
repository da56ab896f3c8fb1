"""Carry out a fit. The command and the Python interface both listen to it."""

from dataclasses import replace

from ornc_bench.config.specs import RunSpec
from ornc_bench.execution import Listener, make_plan, plan_notices, run_plan
from ornc_bench.models.building import Assessment, as_comparison, build_model, check_can_be_built
from ornc_bench.models.model import Model
from ornc_bench.report.model_page import model_page
from ornc_bench.results.contents import list_trial_warnings
from ornc_bench.results.ownership import MODEL_FILES


def execute_fit(spec: RunSpec, listener: Listener) -> tuple[Model, Assessment]:
    """Compare the cells under their protocol, and fit the best on all rows."""
    spec = as_comparison(spec)
    plan = make_plan(spec, listener, MODEL_FILES)
    check_can_be_built(plan)
    assessment = build_model(run_plan(spec, plan, listener), plan, listener.on_choice)
    for text in [*list_trial_warnings(assessment.comparison), *assessment.warnings]:
        listener.on_warning(text)
    report = model_page(assessment, plan_notices(plan, spec))
    return replace(assessment.model, report=report, keeps_table=spec.keep_data), assessment
