"""Carry out a fit. The command and the Python interface both listen to it."""

from ornc_bench.config.specs import RunSpec
from ornc_bench.execution import Listener, make_plan, run_plan
from ornc_bench.models.building import BuiltModel, build_model, check_can_be_built, check_one_case
from ornc_bench.models.model import Model
from ornc_bench.models.training_table import table_bytes
from ornc_bench.models.tuning import model_spec
from ornc_bench.report.model_page import model_page
from ornc_bench.report.notices import trial_warnings
from ornc_bench.results.ownership import MODEL_FILES
from ornc_bench.runs.notices import plan_notices


def execute_fit(spec: RunSpec, listener: Listener) -> tuple[Model, BuiltModel]:
    """Compare the cells under their protocol, and fit the best on all rows."""
    check_one_case(spec.cells)
    spec = model_spec(spec)
    plan = make_plan(spec, listener, MODEL_FILES)
    check_can_be_built(plan)
    built = build_model(run_plan(spec, plan, listener), plan, listener.on_choice)
    for text in [*trial_warnings(built.comparison), *built.warnings]:
        listener.on_warning(text)
    table, report = table_bytes(built.data), model_page(built, plan_notices(plan, spec))
    return Model(built.card, built.predictor, table, report, spec.keep_data), built
