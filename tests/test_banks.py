import contextlib
from collections import Counter

import pytest
from conftest import mirrored, write
from hypothesis import given
from hypothesis import strategies as st

from xlparse.errors import InputError
from xlparse.srl.banks import read_bank, to_columns
from xlparse.srl.propositions import Proposition


def tabs(text):
    return "".join(
        (line if line.startswith("#") else line.replace(" ", "\t")) + "\n"
        for line in text.strip().split("\n")
    )


ENGLISH = tabs("""
# sent_id = a
1 Lan Lan PROPN _ _ 2 nsubj _ _ _ ARG0 R-ARG0
2 tried try VERB _ _ 0 root _ _ try.01 V _
2.1 ghost _ _ _ _ _ _ _ _  
3 singing sing VERB _ _ 2 xcomp _ SpaceAfter=No sing.01 ARG1 V
4 today today NOUN _ _ 2 obl _ _ _ ARGM-TMP C-V

# sent_id = b
1 Yes yes INTJ _ _ 0 root _ _ _ 

# propbank = no-up
1 No no INTJ _ _ 0 root _ _=  
""")  # noqa: W291
FLAGGED = tabs("""
# sent_id a/xx
1-2 Lantried _ _ _ _ _ _
1 Lan Lan PROPN _ _ 2 nsubj _ _ A0 R-A0
2 tried try VERB _ _ 0 root Y try.01 _ _
3 singing sing VERB _ _ 2 xcomp Y sing.01 A1 _
4 today today NOUN _ _ 2 obl _ _ AM-TMP _

1 Yes yes INTJ _ _ 0 root _ _
""")
STANDOFF = tabs("""
# global.columns = ID UP:PRED UP:ARGHEADS UP:ARGSPANS
# sent_id = a
1 _ _ _
2 try.01 A0:1|A1:3|AM-TMP:4 A0:1-1|A1:3-3|AM-TMP:4-4
3 sing.01 R-A0:1 R-A0:1-1
4 _ _ _

# sent_id = b
1 _ _ _
""")
WORDS = "".join("\t".join(line.split("\t")[:10]) + "\n" for line in ENGLISH.splitlines())
EXPECTED = [
    [
        Proposition(1, "try.01", {0: "A0", 2: "A1", 3: "AM-TMP"}),
        Proposition(2, "sing.01", {0: "R-A0"}),
    ],
    [],
]


def read(tmp_path, text, standoff=False):
    words = write(tmp_path / "words.conllu", WORDS) if standoff else None
    return read_bank(write(tmp_path / "bank.conllu", text), words)


@pytest.mark.parametrize("text", [ENGLISH, FLAGGED, STANDOFF], ids=["ten", "flag", "standoff"])
@pytest.mark.parametrize("save", [str, lambda text: "\ufeff\n" + text.replace("\n", "\r\n")])
def test_every_layout_gives_the_same_propositions(tmp_path, text, save):
    sentences = read(tmp_path, save(text), text is STANDOFF).annotated
    assert [labelled.propositions for labelled in sentences] == EXPECTED
    assert sentences[0].sentence.forms == ["Lan", "tried", "singing", "today"]


@pytest.mark.parametrize("flagged", [False, True])
def test_both_layouts_are_written_as_they_are_read(tmp_path, flagged):
    text = "".join(to_columns(s, flagged) for s in read(tmp_path, ENGLISH).annotated)
    again = read(tmp_path, text)
    assert ([s.propositions for s in again.sentences], again.flagged) == (EXPECTED, flagged)
    assert ("SpaceAfter=No" in text) != flagged


@pytest.mark.parametrize(
    ("text", "standoff", "message"),
    [
        (FLAGGED.replace("\tAM-TMP\t_", "\tAM-TMP"), False, "bank.conllu:6: .* 2 predicates"),
        (ENGLISH.replace("sing.01", "_"), False, "bank.conllu:2: .* 1 predicates"),
        (STANDOFF, False, "give its treebank too"),
        (STANDOFF.replace("= b", "= c"), True, "bank.conllu:8: .* no sentence c"),
        (STANDOFF.replace("A1:3|", "A1:5|"), True, "bank.conllu:4: expected word 2"),
        (FLAGGED.replace("A1", "A 1"), False, "bank.conllu:5: 'A 1' is not a role"),
        ("\n", False, "holds no sentence"),
    ],
    ids=range(7),
)
def test_a_broken_bank_is_refused_at_its_line(tmp_path, text, standoff, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text, standoff)


@given(st.sampled_from([ENGLISH, FLAGGED, STANDOFF]), st.data())
def test_a_damaged_bank_is_refused_or_can_be_written(tmp_path_factory, text, data):
    start = data.draw(st.integers(0, len(text)))
    patch, cut = data.draw(st.text("\t\n_Y#:|-.019²a", max_size=4)), data.draw(st.integers(0, 9))
    damaged = text[:start] + patch + text[start + cut :]
    with contextlib.suppress(InputError):
        bank = read(tmp_path_factory.getbasetemp(), damaged, text is STANDOFF)
        assert all(to_columns(labelled, bank.flagged) for labelled in bank.sentences)


def test_the_real_banks_have_the_predicates_and_roles_that_a_plain_count_finds(tmp_path):
    for path in mirrored("*-up-test.conllu"):
        bank, english = read_bank(path), path.name.startswith("en")
        rows = [line.split("\t") for line in path.read_text("utf-8").split("\n")]
        rows = [row[9 + english :] for row in rows if row[0].isdigit()]
        cells = Counter(cell.replace("ARG", "A") for row in rows for cell in row[1:])
        found = [p for labelled in bank.annotated for p in labelled.propositions]
        assert len(found) == sum(row[0] not in ("", "_") for row in rows)
        roles = Counter(role for p in found for role in p.arguments.values())
        assert roles == {k: n for k, n in cells.items() if k not in ("", "_", "V", "C-V")}
        again = read(tmp_path, "".join(to_columns(s, bank.flagged) for s in bank.sentences))
        assert again == bank


def test_the_real_vietnamese_bank_joins_only_its_own_release():
    (path,) = mirrored("vi_vtb-up-test.conllup")
    bank = read_bank(path, *mirrored("r2.9/vi_vtb-ud-test.conllu"))
    found = [p for labelled in bank.sentences for p in labelled.propositions]
    assert (len(found), sum(not p.arguments for p in found)) == (1180, 675)
    with pytest.raises(InputError, match="UD release"):
        read_bank(path, *mirrored("r2.12/vi_vtb-ud-test.conllu"))
