"""What a column's name says about it. Each pattern is matched against the whole name."""

import re

HINT, LIKELY, SURE = 1, 2, 3


def _names(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


LABEL = _names(r"labels?|targets?|class[ _]?labels?|标签|標籤")
CLASS = _names(r"class(es)?|y|类别|類別")  # also a school class, or a coordinate
OUTCOME = _names(
    r"outcome|result|diagnosis|species|survived|died|death|passed|approved|admit(ted)?|purchased|bought"
    r"|clicked|churn|spam|fraud|actual|y_?(true|train|test)"
)
AMOUNT = _names(r"y|(sale_?)?price|cost|charges|wage|medv")  # what a regression predicts
TRAIT = _names(r"sex|gender|(is_?)?(fe)?male|性别|性別")  # two-valued, but seldom the label
NUMBERED = _names(r"(x|f|v|a|p|var|col(umn)?|feat(ure)?|attr(ibute)?|pixel)?[ _]?\d*")
REMARK = _names(r"notes?|remarks?|comments?|split|备注|備註")
TOTAL = _names(r"(grand )?totals?:?|sum|mean|average|合计|合計|平均")  # of a row, under the others
BIAS = _names(r"x_?0|bias")

ID = _names(
    r"[upsg]?u?id|idx|index|unnamed: ?\d+|row ?(names?|number)|.*[ _.]id|id[ _].*|#"
    r"|zip( ?code)?|postcode"
    r"|(student|user|customer|patient|passenger)id|(?-i:.*[a-z]I[Dd])|.*[序编編学學考工行][号號]"
)
# These name an id only if the column does count the rows.
COUNTER = _names(
    r"(.*[ _])?(row|no\.?|nr\.?|num|number)|[ni]|obs|sample|example|instance|case|point|record"
    r"|student|patient|subject|person|item|(?-i:X)|\.\.\.1"
)
# These are features even if they count the rows, or run to many digits.
QUANTITY = _names(
    r"[a-z]|(x|f|feature)[ _]?\d+"
    r"|(.*[\W_])?(hour|age|year|time|size|dose|income|salary|price|population|study|experience"
    r"|score|room|height|weight|length|width|distance)s?([\W_].*)?"
)


def label_rank(name: str) -> int:
    """How surely the name is a label's, or 0 if it does not suggest one."""
    ranks = {SURE: LABEL, LIKELY: CLASS, HINT: OUTCOME}
    return next((rank for rank, names in ranks.items() if names.fullmatch(name)), 0)
