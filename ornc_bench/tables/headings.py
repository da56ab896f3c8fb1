"""Recognise the few headings that settle what a column is, where its values cannot.

The audit needs many groups to measure anything, so a small panel is known only by a heading such as
"patient". And no value tells a postcode from a price. `guessing.py`, `features.py` and the audit
use these tests beside their tests of the values.
"""

import re

# Such as "id", "order_id", "userId", "id_2" or "patientid", but not "paid".
_IDENTIFIER = re.compile(
    r"(^|[\W_\d])(?i:id|uuid|guid|identifier)$|[a-z](Id|ID)$|^(?i:id)[\W_]"
    r"|(?i:(case|user|patient|resp|respondent|subject|customer|record|person|sample|passenger)id)$"
)
# Many rows are about one of these, and so will new rows be. It is a category, and no identifier.
_THING = r"(.*[\W_])?(product|sku|brand|street|road|city|town|job|occupation)[\W_]?"
_POSTCODE = (
    r"(.*[\W_])?(zip|plz|fips|post(al)?[\W_]?(code|nr|nummer|leitzahl)|zip[\W_]?code"
    r"|c[oó]d(e|igo)[\W_]?postal)"
)
# Whom a row is about, such as "patient", "subject_id" or "Household No.".
_SUBJECT = (
    r"(pat(ient)?|subj(ect)?|participant|person|respondent|user|customer|student|rater|animal"
    r"|firm|company|household|family)"
    r"[\W_]?(id|no\.?|nr|num|number|code|name)?"
)


def _fits(pattern: str, heading: str) -> bool:
    """Say whether the whole heading matches the pattern, in any case."""
    return bool(re.fullmatch(pattern, heading, re.IGNORECASE))


def names_a_subject(heading: str) -> bool:
    """Say whether a heading names whom a row is about, as "patient" and "firm_id" do."""
    return _fits(_SUBJECT, heading)


def names_an_identifier(heading: str) -> bool:
    """Say whether a heading is an identifier's, as "id" and "orderId" are, but not "product_id"."""
    return bool(_IDENTIFIER.search(heading)) and not _fits(f"{_THING}(id|code)", heading)


def names_subject_or_identifier(heading: str) -> bool:
    """Say whether a heading names a subject or an identifier, such as "patient" or "uuid"."""
    return names_a_subject(heading) or names_an_identifier(heading)


def may_name_an_identifier(heading: str) -> bool:
    """Say whether a heading may be an identifier's or a quantity's, as "case" or "order_no" may."""
    return _fits(
        r"(?![abklm]id)[a-z]id|case|record|serial|.*(nr|num|number|nummer|[\W_]no)\.?", heading
    )


def names_people(heading: str) -> bool:
    """Say whether a heading announces identifiers or people's names, which are no free text."""
    is_name = _fits(r"(.*[\W_]|full|sur|first|last)?name|nom|nombre|nome", heading)
    return names_an_identifier(heading) or (is_name and not _fits(f"{_THING}name", heading))


def names_things(heading: str) -> bool:
    """Say whether a heading names things that recur in new rows, as "city" and "product_id" do."""
    return _fits(f"{_THING}(name|id|code)?", heading)


def names_codes(heading: str) -> bool:
    """Say whether a heading announces codes of a category, as "zip" and "product_id" do."""
    return _fits(f"{_POSTCODE}|{_THING}(id|code)", heading)


def names_an_index(heading: str) -> bool:
    """Say whether a heading is that of a row index, such as "index", "#" or "Unnamed: 0"."""
    return _fits(r"column 1|unnamed: ?\d+|index|idx|row([ _.]?(id|names?|number))?|#", heading)


def names_counts(heading: str) -> bool:
    """Say whether a heading is usual for counts, such as "freq", "count" or "n"."""
    return _fits(r"freq(uency)?|counts?|n|num(ber)?|cases", heading)
