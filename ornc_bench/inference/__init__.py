"""A formula and a table in; estimates, tests and effects out."""
