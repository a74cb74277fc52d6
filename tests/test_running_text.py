import io
import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from xlparse.corpus.running_text import split_sentences
from xlparse.corpus.tokens import split_tokens
from xlparse.errors import InputError
from xlparse.streams import read_blocks

PARTS = ["Mẹ", "ăn", "H", "TP", "1", ".", ".", "?", '"', ",", " ", " ", " ", "\n", "\r\n", "\u200b"]


def before_capitals(seams):
    """Depends on all of the context, so that a context cut short would show."""
    return [
        right[0][0].isupper() or len("".join([*left, *right])) % 5 == 0 for left, right in seams
    ]


def cut(blocks, judge=before_capitals):
    return [passage for found in split_sentences(blocks, judge, "text") for passage in found]


@pytest.mark.parametrize(
    "expected",
    [
        "Trời|mát|,|em|đi|.",
        "giá|1.200,5|đồng|ngày|30/4/1975|lúc|7:30|.",
        "xem|https://a.example/x?y=1|,|viết|an.b@a.example|.",
        "TP.|HCM|và|ông|J.|K.|H'Hen|knock-out|...",
        "vui|👨‍👩‍👧|👍🏽|🇻🇳|🇻🇳|!",
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_tokens(expected, form):
    tokens = unicodedata.normalize(form, expected).split("|")
    assert split_tokens(re.sub(r" (?=[,.!])", "", " ".join(tokens)))[0] == tokens


@given(st.text())
def test_tokens_lose_no_character(text):
    tokens, gaps = split_tokens(text)
    assert "".join(a + b for a, b in zip(tokens, gaps, strict=True)) == text.lstrip()
    assert all(token.split() == [token] for token in tokens)


@given(st.lists(st.sampled_from(PARTS), min_size=20, max_size=80), st.integers(1, 9))
def test_sentences_do_not_depend_on_where_blocks_end(parts, size):
    text = "".join(parts)
    assert cut(text[n : n + size] for n in range(0, len(text), size)) == cut([text])


@pytest.mark.parametrize("blank", ["\n\n", "\r\n\r\n", " \n\t\n", "\u2029"])
def test_a_blank_line_ends_a_sentence_whatever_the_model_says(blank):
    passages = cut([f"một\nhai{blank}ba"], lambda seams: [False] * len(seams))
    assert [p.tokens for p in passages] == [["một", "hai"], ["ba"]]


def test_a_line_that_ends_in_a_stop_is_answered_at_once():
    assert len(next(split_sentences(iter(['Cô hỏi: "Mấy giờ?"\n']), before_capitals, "text"))) == 1


def test_text_without_stops_is_cut_at_the_limit():
    assert [len(p.tokens) for p in cut(["gà " * 1500] * 3)] == [2000, 2000, 500]


def test_an_endless_token_is_refused():
    with pytest.raises(InputError, match=r"text:2: .* over the limit"):
        cut(["Rồi.\n", *["a" * 2**16] * 20])


@pytest.mark.parametrize("saved", ["\ufeffmẹ\r\nbố\r\n", "mẹ\rbố", "mẹ\nbố"])
def test_blocks_are_the_clean_file(saved):
    assert "".join(read_blocks(io.BytesIO(saved.encode()), "f")) == "mẹ\nbố\n"


@pytest.mark.parametrize("bad", ["cá".encode("cp1258"), "ca".encode("utf-16-le")])
def test_other_encodings_are_refused_with_the_line(bad):
    with pytest.raises(InputError, match=r"f:5001: .* UTF-8"):
        list(read_blocks(io.BytesIO("mẹ\n".encode() * 5000 + bad + b"\n"), "f"))
