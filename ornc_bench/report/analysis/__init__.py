"""An analysis in; its sentences, tables, figures and folder out."""
