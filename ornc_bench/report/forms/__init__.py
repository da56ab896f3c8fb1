"""A table as text for the terminal, as Markdown, as LaTeX and as files."""
