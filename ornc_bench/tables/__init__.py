"""The one way in for every table: for runs, `fit`, `predict`, `infer` and `TableClassifier`.

    sheet = read_sheet(path, options)      formats/     the file's cells, as they are written
    columns = guess_columns(sheet, ...)    guessing.py  every guess about types and levels
    frame = schema.parse(sheet).features   schema.py    the only place where cells become values
    found = audit(...)                     audit/       what would make a score too good

`training.py` takes these steps for a table to learn from, and `variables.py` for a formula. New
rows are never guessed at: `new_rows.py` parses them by the schema that a model has kept.
"""
