"""What only the two papers need: their figures, records, tables, claims and verdicts."""
