"""Images and encoders in runs, models and `TableClassifier`, with a stand-in for the network."""

import io
import shutil
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml
from PIL import Image
from sklearn.base import BaseEstimator, ClassifierMixin

import ornc_bench
from ornc_bench import TableClassifier
from ornc_bench.config.run import read_run
from ornc_bench.runs.plan import plan_run

QUICK = ("method=pom", "method.alpha=1", "protocol.trials=2", "jobs=1")
ORDER = "dataset.order=[mild,moderate,severe]"
FOLDER = ("dataset=folder", "dataset.path=photos", ORDER)
TABLE = ("dataset=file", "dataset.path=photos.csv", "dataset.image=path", ORDER)


def planned(*words):
    return plan_run(read_run(["method=median", *words]), {})[0]


def stop(cli, *words):
    result = cli(*words)
    assert result.status == 2, result.err
    return result.err


@pytest.mark.draws
def test_from_a_folder_to_predictions_in_two_commands(cli, encoder, photos):
    photos()
    for litter in ("photos/.DS_Store", "photos/mild/._0.png", "photos/mild/notes.txt"):
        Path(litter).write_text("no image")
    fitted = cli("fit", *FOLDER, *QUICK, "keep_data=true", "out=model")
    assert fitted.status == 0, fitted.err
    assert "encoder.image: facebook/dinov2-small, revision 0123abc" in fitted.out
    assert "Passed over 1 other file: mild/notes.txt." in fitted.out
    (column, _) = yaml.safe_load(Path("model/model.yaml").read_text())["schema"]["columns"]
    assert (column["encoder"]["revision"], column["width"]) == ("0123abc", 48)
    table = pd.read_parquet("model/training.parquet")
    assert set(table["image"].map(len)) == {4 * 48}  # embeddings, and neither pixels nor paths

    new = photos("new", each=3, seed=1)
    result = cli("predict", "model", "new", "explain=1", "out=answers.csv")
    answers = pd.read_csv("answers.csv")
    assert ("new/" + answers["image"]).tolist() == new["path"].tolist()
    assert answers["predicted"].tolist() == new["grade"].tolist()
    assert answers["reason_1"].iloc[-1].startswith("image raises")
    assert "Scores on the 9 rows with a known class" in result.out
    assert encoder.asked[-1] == ("facebook/dinov2-small", "0123abc")
    alone = pd.read_csv(io.StringIO(cli("predict", "model", "new/severe/0.png").out))
    assert alone[["image", "predicted"]].to_numpy().tolist() == [["0.png", "severe"]]

    Path("model/pipeline.npz").unlink()
    with pytest.warns(UserWarning, match="refitted"):
        assert ornc_bench.load_model("model").predict({"image": "new/mild/1.png"}) == ["mild"]
    assert encoder.seen == 42 + 9


def test_a_tables_paths_start_at_its_folder_and_its_other_columns_count(cli, encoder, photos):
    def write(folder, seed):
        frame = photos(f"{folder}/shots", each=20, seed=seed)
        rank = frame["grade"].map({"mild": 0, "moderate": 1, "severe": 2})
        smokes = np.random.default_rng(seed).integers(2, size=len(frame))
        paths = frame["path"].str.removeprefix(f"{folder}/").str.replace("/", "\\")
        table = pd.DataFrame({"smokes": smokes, "y": rank + smokes, "path": paths})
        table.assign(path=paths.mask(table.index == 5)).to_csv(f"{folder}/t.csv", index=False)
        return table

    write("old", 0)
    words = ("dataset=file", "dataset.path=old/t.csv", "dataset.image=path")
    fitted = cli("fit", *words, *QUICK, "out=model")
    assert "target: y" in fitted.out
    assert "missing values: 1" in fitted.out
    truth = write("new", 1)["y"]
    result = cli("predict", "model", "new/t.csv", "explain=2", "out=answers.csv")
    answers = pd.read_csv("answers.csv")
    assert (answers["predicted"] == truth).mean() > 0.9
    assert {"path", "smokes"} == set(answers["reason_2"].dropna().str.split().str[0])
    assert "filled in as in training: 'path' (1)" in result.err
    assert "Drift" not in result.err
    for path in Path("new/shots").rglob("*.png"):
        Image.open(path).convert("L").save(path)
    assert "by more than chance in 'path'" in cli("predict", "model", "new/t.csv").err
    assert ornc_bench.load_model("model").predict_proba(
        truth.to_frame("smokes").assign(path="")[:0]
    ).shape == (0, 4)
    assert "lacks the column 'smokes'" in stop(cli, "predict", "model", "new/shots")


def test_one_message_lists_every_bad_file_before_anything_is_embedded(cli, encoder, photos):
    photos().to_csv("photos.csv", index=False)
    for name in ("mild/1.png", "severe/13.png"):
        Path("photos", name).unlink()
    Path("photos/mild/2.png").write_bytes(Path("photos/mild/2.png").read_bytes()[:70])
    Path("photos/mild/3.png").write_text("<html>")
    assert stop(cli, *TABLE).splitlines()[-5:-1] == [
        "ornc-bench: 4 images cannot be read:",
        "- missing: photos/mild/1.png, photos/severe/13.png",
        "- damaged: photos/mild/2.png",
        "- to be converted to JPEG or PNG: photos/mild/3.png",
    ]
    assert encoder.seen == 0


def test_copies_of_an_image_stay_on_one_side(encoder, photos):
    for path in map(Path, photos(each=8)["path"]):
        shutil.copy(path, path.with_stem(f"{path.stem} copy"))
        Image.open(path).resize((64, 64), 0).save(path.with_suffix(".jpg"), quality=95)
    found = planned(*FOLDER)
    originals = np.arange(72) // 3
    assert found.data.groups.tolist() == originals.tolist()
    for job in found.jobs:
        assert not {*originals[job.trial.split.train]} & {*originals[job.trial.split.test]}


def test_images_that_all_raters_share_are_not_split_by_rater(cli, encoder, photos):
    frame = photos(each=4)
    pd.concat([frame.assign(rater=name) for name in "abc"]).to_csv("photos.csv", index=False)
    assert "no split can keep each" in stop(cli, *TABLE, "dataset.group=rater")
    found = planned(*TABLE, "dataset.target=grade", "dataset.as_is=[rater]")
    assert found.data.groups.tolist() == [*range(12)] * 3


@pytest.mark.parametrize("layout", ["patient{}", "site/patient{}", "patient{}/left"])
def test_many_folders_within_the_classes_are_kept_whole(encoder, photos, layout):
    for number, path in enumerate(map(Path, photos()["path"])):
        (folder := path.parent / layout.format(number % 7)).mkdir(parents=True, exist_ok=True)
        path.rename(folder / path.name)
    groups = planned(*FOLDER).data.groups
    assert (len(set(groups)), groups[:14].tolist()) == (7, groups[28:].tolist())


def test_a_few_folders_within_the_classes_are_asked_about(cli, encoder, photos):
    for number, path in enumerate(map(Path, photos(each=6)["path"])):
        (folder := path.parent / "scans" / f"ward{number % 3}").mkdir(parents=True, exist_ok=True)
        path.rename(folder / path.name)
    words = stop(cli, *FOLDER).split("add: ")[-1].split()
    assert np.bincount(planned(*FOLDER, *words).data.groups).tolist() == [6, 6, 6]
    assert list(planned(*FOLDER, "dataset.drop=[subfolder]").data.X) == ["image"]
    for path in list(Path("photos").rglob("*.png")):
        path.rename(path.parents[1] / path.name)
    assert planned(*FOLDER).data.groups is None  # one folder in each class divides nothing


def test_a_link_adds_images_to_a_class_and_takes_none_from_another(encoder, photos):
    photos(each=4)
    Path("photos/mild/also").symlink_to("../severe")
    Path("photos/mild/back").symlink_to("..")
    assert np.bincount(planned(*FOLDER, "dataset.drop=[subfolder]").data.y).tolist() == [8, 4, 4]


def test_a_folder_of_numbered_classes_is_scored_however_they_are_spelled(cli, encoder, photos):
    photos()
    for old, new in {"mild": "01", "moderate": "02", "severe": "10"}.items():
        Path("photos", old).rename(f"photos/{new}")
    assert cli("fit", *FOLDER[:2], *QUICK, "out=model").status == 0
    shutil.copy("photos/01/0.png", "photos/loose.png")
    assert "Scores on the 42 rows" in cli("predict", "model", "photos").err
    Path("photos/loose.png").rename("photos/ loose.png")
    assert "Rename ' loose.png'" in stop(cli, "predict", "model", "photos")


def test_images_in_place_of_their_paths_are_refused(encoder, photos):
    frame = photos(each=2)
    images = frame[["path"]].map(lambda path: Path(path).read_bytes())
    with pytest.raises(ValueError, match="must hold their paths"):
        TableClassifier("nmc", image="path").fit(images, frame["grade"])


def test_each_table_of_an_experiment_has_the_metric_that_suits_its_labels(run, encoder, photos):
    photos(each=4).to_csv("photos.csv", index=False)
    rows = [{"overrides": [*FOLDER, "method=median"]}]
    rows.append({"table": "kinds", "overrides": ["dataset=rwlda_toy", "method=nmc"]})
    Path("own/experiment").mkdir(parents=True)
    Path("own/experiment/both.yaml").write_text(yaml.safe_dump({"rows": rows}))
    run("--config-dir", "own", "experiment=both", "protocol.trials=2")
    assert "MAE in ranks" in Path("out/table.md").read_text()
    assert "Error rate" in Path("out/kinds.md").read_text()


def test_a_folder_that_is_no_folder_of_classes_is_refused(cli, encoder, photos):
    photos("split/train", each=2), photos("split/test", each=2), Path("empty").mkdir()
    for path, text in {
        "split": "such as dataset.path=split/test",
        "split/train/mild": "these lie in none: 0.png, 1.png",
        "empty": "holds no image",
        "split/train/mild/0.png": "needs dataset.path=FOLDER",
    }.items():
        assert text in stop(cli, "dataset=folder", f"dataset.path={path}")
    Path("split/test/mild").rename("split/test/cats")
    assert "dataset.order" in stop(cli, "dataset=folder", "dataset.path=split/test")
    assert encoder.seen == 0


def test_paths_that_are_not_named_are_never_read_as_words(photos):
    frame = photos("photos of the eye clinic")
    frame.insert(0, "noise", np.random.default_rng(0).normal(size=len(frame)))
    frame.to_csv("photos.csv", index=False)
    data = planned("dataset=file", "dataset.path=photos.csv", ORDER).data
    assert list(data.X) == ["noise"]
    assert any("dataset.image=path" in text for text in data.notices)


def test_a_model_takes_its_own_encoder_from_another_place_and_no_other(cli, encoder, photos):
    photos()
    assert cli("fit", *FOLDER, *QUICK, f"encoder.image={encoder.folder}", "out=model").status == 0
    before = cli("predict", "model", "photos").out
    encoder.folder.rename("moved")
    assert "add encoder.image=FOLDER" in stop(cli, "predict", "model", "photos")
    assert cli("predict", "model", "photos", "encoder.image=moved").out == before
    assert "no encoder.text" in stop(cli, "predict", "model", "photos", "encoder.text=moved")
    shutil.copytree("moved", encoder.folder)
    (encoder.folder / "model.safetensors").write_bytes(b"retrained")
    assert "It cannot use" in stop(cli, "predict", "model", "photos")
    with pytest.raises(ValueError, match="It cannot use"):
        ornc_bench.load_model("model", image_encoder=encoder.folder)


def test_pickled_weights_are_refused(cli, encoder, photos):
    photos(each=2)
    (encoder.folder / "model.safetensors").rename(encoder.folder / "pytorch_model.bin")
    assert "has no model.safetensors" in stop(cli, *FOLDER, f"encoder.image={encoder.folder}")


def test_without_the_extra_the_message_installs_it(cli, photos, monkeypatch):
    photos(each=2)
    monkeypatch.setitem(sys.modules, "torch", None)
    assert 'pip install ".[pretrained]"' in stop(cli, *FOLDER)


@pytest.mark.parametrize("kind", ["image", "text"])
def test_an_encoder_with_nothing_to_embed_is_refused(cli, kind):
    assert "has nothing to embed" in stop(cli, "dataset=boston", f"encoder.{kind}=any/name")


def test_another_encoder_is_another_condition_and_another_key(encoder, photos):
    photos(each=3)
    cells = read_run([*FOLDER, "encoder.image=a/b,c/d@v2"]).cells
    assert [cell.condition for cell in cells] == ["image=a/b", "image=c/d@v2"]
    key = planned(*FOLDER).jobs[0].key
    Image.new("RGB", (4, 4)).save("photos/mild/0.png")
    assert planned(*FOLDER).jobs[0].key != key


def test_a_manifest_needs_no_eyes_with_an_encoder_and_its_errors_are_years(encoder, photos):
    frame = photos(each=3)
    frame["age"] = frame.pop("grade").map({"mild": 20, "moderate": 21, "severe": 30})
    frame.assign(person=list("abc" * 3)).to_csv("faces.csv", index=False)
    words = ("dataset=faces", "dataset.path=faces.csv", "encoder.image=any/name")
    found = planned(*words, "protocol=kfold", "protocol.trials=3", "protocol.by_person=true")
    assert (found.data.X.shape, sorted(set(found.data.y))) == ((9, 48), [0, 1, 10])
    assert sorted(job.trial.split.test.tolist() for job in found.jobs) == [
        [0, 3, 6],
        [1, 4, 7],
        [2, 5, 8],
    ]


class KeepsTheFrame(ClassifierMixin, BaseEstimator):
    table_input = "frame"

    def fit(self, X, y):
        self.kinds_, self.classes_ = X.dtypes.map(lambda kind: kind.kind).tolist(), np.unique(y)
        return self

    def predict(self, X):
        return np.zeros(len(X), int)


@pytest.mark.parametrize("method", ["auto", "nmc", KeepsTheFrame()], ids=str)
def test_the_classifier_takes_a_column_of_paths(method, encoder, photos, small_auto):
    frame, new = photos(), photos("new", each=4, seed=1)
    order = ["mild", "moderate", "severe"]
    model = TableClassifier(method, image="path", order=order)
    model.fit(frame[["path"]].map(Path), frame["grade"])
    if isinstance(method, str):
        assert model.score(new, new["grade"]) > 0.9
    else:
        assert model.steps_[-1].kinds_ == ["f"] * 48


def test_a_text_encoder_tells_of_words_that_training_lacked(cli, encoder):
    def reviews(words, n_rows):
        rng = np.random.default_rng(n_rows)
        stars = rng.integers(3, size=n_rows)
        texts = [f"I found item {n} to be {words[star]} indeed" for n, star in enumerate(stars)]
        return pd.DataFrame({"review": [None, *texts[1:]], "stars": stars})

    old, new = reviews(["awful", "fine", "lovely"], 90), reviews(["dreadful", "fair", "superb"], 30)
    model = ornc_bench.fit(*QUICK, "encoder.text=any/name", data=old)
    model.save("model")
    with pytest.warns(UserWarning, match="Drift|Every feature"):
        moves = ornc_bench.load_model("model").contributions(new)
    assert list(moves) == ["review"]
    assert (np.diff(moves["review"][1:].groupby(new["stars"]).mean()) > 0.5).all()
    plain = TableClassifier("pom", parameters={"method.alpha": 1}).fit(
        old[["review"]], old["stars"]
    )
    assert plain.score(new, new["stars"]) < 0.6


def test_an_image_folder_finds_names_with_no_extension(cli, encoder, photos):
    def write(folder, seed):
        frame = photos("sorted", seed=seed)
        Path(folder).mkdir(parents=True)
        for number, path in enumerate(frame["path"]):
            Path(path).rename(f"{folder}/v1.{seed}{number}.png")
        return frame.assign(path=[f"v1.{seed}{number}" for number in frame.index])

    write("set/train_images", 0).to_csv("set/labels.csv", index=False)
    table = ("dataset=file", "dataset.path=set/labels.csv", "dataset.image=path", ORDER)
    fitted = cli("fit", *table, "dataset.image_folder=train_images", *QUICK, "out=model")
    assert fitted.status == 0, fitted.err
    assert cli("predict", "model", "set/labels.csv").status == 0
    new = write("set/test_images", 1)
    new.to_csv("set/new.csv", index=False)
    result = cli("predict", "model", "set/new.csv", "dataset.image_folder=test_images")
    assert pd.read_csv(io.StringIO(result.out))["predicted"].tolist() == new["grade"].tolist()

    assert "is no folder" in stop(cli, *table, "dataset.image_folder=train", *QUICK)
    shutil.copy("set/train_images/v1.00.png", "set/train_images/v1.00.jpg")
    said = stop(cli, *table, "dataset.image_folder=train_images", *QUICK)
    assert "could be any of v1.00.jpg, v1.00.png" in said


def test_a_column_of_paths_is_pointed_to_the_key_for_images(cli, photos):
    photos().to_csv("photos.csv", index=False)
    said = stop(cli, "dataset=file", "dataset.path=photos.csv", ORDER, *QUICK)
    assert "dataset.image=path" in said
    assert "dataset.text" not in said


def test_numbered_folders_need_no_order(encoder, photos):
    photos()
    for grade, number in {"mild": 2, "moderate": 9, "severe": 10}.items():
        Path("photos", grade).rename(f"photos/grade_{number}")
    model = ornc_bench.fit("dataset=folder", "dataset.path=photos", *QUICK)
    assert model.classes_.tolist() == ["grade_2", "grade_9", "grade_10"]
