"""Read every table, for runs, `fit`, `predict`, `infer` and `TableClassifier`, in the same steps.

    sheet = read_sheet(path, options)      formats/     the file's cells, as they are written
    guesses = Guesser(...).guess(places)   guessing.py  every guess about types and levels
    frame = schema.parse(sheet).features   schema.py    the only place where cells become values
    found = audit(...)                     audit/       what would make a score too good

`training.py` takes these steps for a table to learn from, and `variables.py` for a formula. Nothing
is guessed from new rows: `new_rows.py` parses them by the schema that a model has kept.

Throughout, a *place* is an index from 0, such as a column's in its sheet, and a *gap* is a missing
value. `rows` are indices into a sheet, whereas *row numbers* are those that an editor shows.
"""
