"""What ``--help`` prints: for a run, and for each command.

This module imports nothing heavy, so help comes at once. A test checks that each command's text
names every key that the command takes.
"""

from typing import NamedTuple


class Help(NamedTuple):
    """One command's help. The `details` hold its keys and its examples."""

    usage: str
    description: str
    details: str


_TABLE_KEYS = """\
keys for your table (docs/files.md has them all):
  dataset.path=FILE         CSV, Excel, Parquet, Feather, JSON Lines, R, SPSS, Stata or SAS
  dataset.order=[low,high]  the labels, lowest first, if they are words
  dataset.group=COLUMN      rows that belong together, such as a patient's
  dataset.weight=COLUMN     the rows' weights or counts
  dataset.missing=[-999]    values that mean "missing\""""

RUN = Help(
    """\
ornc-bench [KEY=VALUE ...]              compare methods, and print the table
       ornc-bench fit KEY=VALUE ...            make a model from the best method
       ornc-bench predict MODEL FILE           apply a model to a table or to images
       ornc-bench infer FORMULA KEY=VALUE ...  effects and tests of an ordinal regression
       ornc-bench export DIR ...               tables and figures again, with no fitting
       ornc-bench list                         methods, data sets, protocols and experiments
       ornc-bench download NAME ...            fetch data sets ahead of time
       ornc-bench verdicts DIR                 judge the papers' claims from the runs in DIR""",
    "Run ordinal regression and re-weighted LDA experiments.\nEach command has its own --help.",
    """\
keys of a run (values with commas between them are compared in one table):
  method, dataset, kernel, preprocess, protocol, experiment
                       choose one from each group, as `ornc-bench list` shows them
  GROUP.KEY=VALUE      change one setting, as in method.C=1 or protocol.trials=5
  protocol.repeats=5   fit each split with several seeds
  "method.search.lr=tag(log,interval(1e-4,0.1))", protocol.budget=20
                       search a range, with so many candidates
  protocol.label_noise=0,0.2, protocol.imbalance=10
                       make the training rows harder
  metric, tune_metric  what the table shows, and what parameters are tuned for
  costs                what mistakes cost, as in "costs={under:3,over:1}"
  probabilities=true   store them, so that export can score them later
  encoder.image, encoder.text
                       pretrained encoders
  control, test, layout, note, figure_size, latex_prefix
                       how results are tested and shown
  seed, out            the seed of the splits, and the run's folder
  jobs, time_limit, max_trials, scheduler
                       how trials are run
  data_dir, cache_dir, mirror
                       where data and finished trials are kept

examples:
  ornc-bench method=qp_orncp dataset=abalone
  ornc-bench method=kdlor,svor_imc,qp_orncp dataset=abalone,boston kernel=linear
  ornc-bench method=qp_orncp dataset=file dataset.path=wine.csv dataset.target=quality
  ornc-bench experiment=orncp_table2

exit status: 0 complete; 1 a trial, a download or a write failed; 2 bad input""",
)

OF_COMMAND = {
    "fit": Help(
        "ornc-bench fit KEY=VALUE ...",
        "Compare methods on your table or photos, fit the best on all rows, and save the model.",
        f"""\
keys (those of a run apply too):
  method=NAME,NAME          the methods to choose from; auto suits most tables
  dataset=file or folder    a table, or photos in one subfolder for each class
  dataset.target=COLUMN     what to predict; by default the last column
  dataset.time=COLUMN       test on later rows
  metric=NAME               what picks the method
  costs                     what mistakes cost, as in "costs={{under:3,over:1}}"
  keep_data=true            put the training table into the model's folder
  mistakes=DIR              write every held-out answer there, and a page of the worst
  out=DIR                   the model's folder

{_TABLE_KEYS}

examples:
  ornc-bench fit method=auto dataset=file dataset.path=visits.csv dataset.group=patient out=model
  ornc-bench fit method=auto dataset=folder dataset.path=photos out=model""",
    ),
    "predict": Help(
        "ornc-bench predict MODEL FILE [KEY=VALUE ...]",
        "Apply a model to a table, an image or a folder of images. - is standard input.\n"
        "If the file has the target, the answers are also scored.",
        """\
keys:
  out=FILE.csv              where the answers go, or FILE.parquet or FILE.jsonl;
                            by default to standard output
  keep=[id,name]            input columns to copy
  coverage=0.9              the share of rows that a range from low to high should hold
  coverage_by_class=true    hold that share of each class's rows, however rare the class
  by=site                   score each subgroup, with intervals
  metric=rps,mae            the scores to give with intervals
  against=MODEL             the difference from another model, on the same rows
  dataset.group=COLUMN      the rows that those intervals keep together; by default as in the fit
  costs                     other costs than the fit's, as in "costs={under:3,over:1}"
  explain=3                 name the columns that moved each row most
  trusted=[module.Class]    code of your own that the model may load
  encoder.image, encoder.text
                            where the model's encoder now lies
  dataset.missing, dataset.order, dataset.as_is
                            more missing values; the whole scale; columns with new levels
  dataset.image_folder      where the images' paths start
  dataset.sheet, dataset.header, dataset.header_rows, dataset.separator, dataset.encoding,
  dataset.decimal, dataset.day_first
                            how to read the file, if the guess is wrong

examples:
  ornc-bench predict model new_visits.csv keep=[patient] out=predicted.csv
  ornc-bench predict model new_visits.csv "costs={under:3,over:1}" explain=3""",
    ),
    "infer": Help(
        "ornc-bench infer FORMULA dataset.path=FILE [KEY=VALUE ...]",
        "Fit one ordinal regression, and give its odds ratios, tests and effects.\n"
        "The formula is written as in R, in quotes.",
        f"""\
keys:
  contrast=arm              set each level against the reference, with means and Holm's p-values
  by={{week:[0,4,12]}}        do that at each of these values, or with by=[week] at all
  "subset=age >= 60"        use only these rows, and keep a survey's whole design
  impute=N                  fill the predictors' gaps N times and pool the fits; seed=0 seeds it
  dataset.imputation=COLUMN pool a file of stacked imputations
  dataset.strata=COLUMN     a survey's strata, in which dataset.group's clusters are nested
  link=logit                or probit, cloglog, loglog or cauchit
  reference={{arm:control}}   the level that the others are set against
  nominal=[a,b]             terms with an effect at each threshold
  scale=[a,b]               terms that spread the classes
  nodes=N                   quadrature nodes for one random effect; 1 is Laplace's approximation
  intervals=wald            or profile
  confidence=0.95           the intervals' level
  compare=FORMULA           a second model of the same rows
  at=FILE                   rows whose probabilities you want
  out=DIR                   the folder for the tables, the figures and the report

{_TABLE_KEYS}

examples:
  ornc-bench infer "pain ~ arm * week + (week | id)" dataset.path=trial.csv contrast=arm by=week
  ornc-bench infer "health ~ ns(age, df=3)" dataset.path=survey.csv dataset.weight=w""",
    ),
    "export": Help(
        "ornc-bench export DIR [DIR ...] [KEY=VALUE ...]",
        "Make the tables and figures of finished runs again, or a bundle for reviewers.",
        """\
keys:
  method, dataset, kernel   keep only these, in this order
  metric=mae,qwk            what the tables show
  control=METHOD            test this method against the others
  test=corrected            or paired or none: the test within one data set
  layout=rows               or columns: where the methods stand
  figure_size=6.5           in inches, or [width,height]
  latex_prefix, note        a prefix for the labels, and a sentence for the captions
  out=DIR                   by default the run's own folder
  bundle=true               write all that a reviewer needs to run it again
  keep_data=true            put your data into the bundle
  data_dir, cache_dir, mirror
                            for a bundle: as in the runs

examples:
  ornc-bench export run1 run2 method=mine,pom metric=mae,rps control=mine out=paper
  ornc-bench export run1 bundle=true out=for_reviewers""",
    ),
    "list": Help(
        "ornc-bench list [KEY=VALUE ...]",
        "List the methods, data sets, protocols and experiments, and which data is at hand.",
        """\
keys:
  data_dir, cache_dir, mirror
                            where data is kept and comes from

examples:
  ornc-bench list
  ornc-bench list --config-dir examples""",
    ),
    "download": Help(
        "ornc-bench download NAME [NAME ...] [KEY=VALUE ...]",
        "Fetch data sets ahead of time, and check them. A run fetches what it lacks by itself.",
        """\
keys:
  data_dir=DIR              where the files go
  mirror=URL                fetch URL/NAME/FILE in place of the public addresses

examples:
  ornc-bench download bank california
  ornc-bench download retinamnist data_dir=data""",
    ),
    "verdicts": Help(
        "ornc-bench verdicts DIR",
        "Judge the papers' claims from the experiments in DIR, and write DIR/README.md.",
        """\
It takes no keys.

examples:
  ornc-bench verdicts results
  ornc-bench verdicts results/runs/quick""",
    ),
}
