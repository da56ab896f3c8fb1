"""The few things that a heading settles, where the values cannot.

The audit needs many groups to measure anything, so a small panel is known only by a column such as
"patient". And no value tells a postcode from a price.
"""

import re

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
_SUBJECT = (
    r"(pat(ient)?|subj(ect)?|participant|person|respondent|user|customer|student|rater|animal"
    r"|firm|company|household|family)"
    r"[\W_]?(id|no\.?|nr|num|number|code|name)?"
)


def _fits(pattern: str, heading: str) -> bool:
    return bool(re.fullmatch(pattern, heading, re.IGNORECASE))


def names_a_subject(heading: str) -> bool:
    return _fits(_SUBJECT, heading)


def names_an_identifier(heading: str) -> bool:
    return bool(_IDENTIFIER.search(heading)) and not _fits(f"{_THING}(id|code)", heading)


def names_whom(heading: str) -> bool:
    return names_a_subject(heading) or names_an_identifier(heading)


def may_name_an_identifier(heading: str) -> bool:
    """Say whether it is a heading such as "case" or "order_no", which a quantity may have too."""
    return _fits(
        r"(?![abklm]id)[a-z]id|case|record|serial|.*(nr|num|number|nummer|[\W_]no)\.?", heading
    )


def names_people(heading: str) -> bool:
    """Say whether the column holds identifiers or people's names, which are no free text."""
    is_name = _fits(r"(.*[\W_]|full|sur|first|last)?name|nom|nombre|nome", heading)
    return names_an_identifier(heading) or (is_name and not _fits(f"{_THING}name", heading))


def names_things(heading: str) -> bool:
    return _fits(f"{_THING}(name|id|code)?", heading)


def names_codes(heading: str) -> bool:
    return _fits(f"{_POSTCODE}|{_THING}(id|code)", heading)


def names_an_index(heading: str) -> bool:
    return _fits(r"column 1|unnamed: ?\d+|index|idx|row([ _.]?(id|names?|number))?|#", heading)


def names_counts(heading: str) -> bool:
    return _fits(r"freq(uency)?|counts?|n|num(ber)?|cases", heading)
