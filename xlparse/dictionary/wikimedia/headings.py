"""Pairing subheadings by how often they occur together in linked articles."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence

from xlparse.dictionary.entries import Pair

_CANDIDATES = """
WITH common AS MATERIALIZED (
    SELECT side, text, COUNT(*) AS total FROM heading GROUP BY side, text HAVING total >= :articles
), kept AS MATERIALIZED (
    SELECT * FROM heading JOIN common USING (side, text)
), together AS (
    SELECT a.text AS target, b.text AS source, COUNT(*) AS shared,
        2.0 * COUNT(*) / (a.total + b.total) AS dice
    FROM kept a JOIN kept b USING (article) WHERE a.side = 0 AND b.side = 1
    GROUP BY a.text, b.text HAVING shared >= :articles AND dice >= :dice
), ranked AS (
    SELECT target, source,
        COUNT(*) OVER (PARTITION BY target ORDER BY dice DESC) AS target_rivals,
        COUNT(*) OVER (PARTITION BY source ORDER BY dice DESC) AS source_rivals
    FROM together
)
SELECT target, source FROM ranked WHERE target_rivals = 1 AND source_rivals = 1
"""


def pair_headings(
    database: sqlite3.Connection,
    articles: Iterable[tuple[Sequence[str], Sequence[str]]],
    min_articles: int,
    min_dice: float,
) -> Iterator[Pair]:
    """Headings that are each other's single best match by the Dice coefficient.

    Position is no evidence: the two editions of an article order their sections differently.
    """
    database.execute("CREATE TEMP TABLE heading (side, article, text)")
    database.executemany(
        "INSERT INTO heading VALUES (?, ?, ?)",
        (
            (side, number, text)
            for number, editions in enumerate(articles)
            for side, headings in enumerate(editions)
            for text in set(headings) - {""}
        ),
    )
    yield from database.execute(_CANDIDATES, {"articles": min_articles, "dice": min_dice})
