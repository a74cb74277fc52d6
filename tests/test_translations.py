import unicodedata

import pytest
import torch
import transformers
from conftest import SAMPLE, shell, write

from xlparse.corpus.treebank import Sentence, read_trees, write_sentences
from xlparse.errors import InputError
from xlparse.projection import translator as module
from xlparse.projection.given import read_translations
from xlparse.projection.translator import Translator, TranslatorSettings
from xlparse.projection.words import split_translations

TREEBANK = SAMPLE / "treebanks/vi-dev.conllu"
TREES = read_trees(TREEBANK)
PAIR = [
    Sentence(Sentence.from_words(words).rows, [f"# sent_id = {key}"], "en.conllu:1")
    for key, words in (("a", ["It", "rains"]), ("b", ["Yes", ",", "summer"]))
]
FRENCH = [["Il", "pleut"], ["Oui", ",", "l'", "été"]]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "Il pleut\nOui, l'été"),
        ("a.txt", "\ufeffIl pleut \r\n\r\nOui, l'été\r\n\r\n"),
        ("a.txt", "b\tOui, l'été\na\tIl pleut\n"),
        ("a.TSV", "French\n\nsent_id\ttext\nb\tOui, l'été\t\nc\tAutre\na\tIl pleut\n"),
        ("a.csv", 'sent_id,text\na,Il pleut\nb,"Oui, l\'été"\n'),
        ("a.tsv", 'Translation\tby\tSent_ID\nIl pleut\tAn\ta\n"Oui,\nl\'été"\tAn\tb\n'),
        ("a.csv", "It rains;Il pleut\nb;Oui, l'été\n"),
        ("a.conllu", "".join(Sentence.from_words(words).to_conllu() for words in FRENCH)),
        (
            "a.conllu",
            "".join(
                f"# sent_id = {key}\n{Sentence.from_words(words).to_conllu()}"
                for key, words in zip("ba", FRENCH[::-1], strict=True)
            ),
        ),
    ],
)
def test_every_layout_gives_the_same_words(tmp_path, name, text):
    assert read_translations(write(tmp_path / name, text), PAIR, "fr") == FRENCH


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.txt", "\n", "holds no translation"),
        ("a.tsv", "a\tIl pleut\n", r"no translation for en.conllu:1 \(sent_id b\)"),
        ("a.tsv", "a\tIl pleut\nb\tOui\nb\tNon\n", "differing translations.*sent_id b"),
        ("a.csv", "a,Il pleut\nb,Oui, l'été\n", "a.csv:2: expected two columns"),
        ("a.txt", "Il pleut\n" + "oui " * 9000, "sent_id b.*over the limit"),
    ],
    ids=range(5),
)
def test_translations_that_do_not_fit_are_refused(tmp_path, name, text, message):
    with pytest.raises(InputError, match=message):
        read_translations(write(tmp_path / name, text), PAIR, "fr")


@pytest.mark.parametrize("gap", [0, 11, len(TREES) - 1])
def test_a_missing_line_is_traced_to_its_sentence(tmp_path, gap):
    lines = "\n".join(tree.text for tree in TREES[:gap] + TREES[gap + 1 :])
    with pytest.raises(InputError, match=rf"near .*sent_id {TREES[gap].comment('sent_id')}\)"):
        read_translations(write(tmp_path / "a.txt", lines), TREES, "en")


def test_vietnamese_and_chinese_are_split_into_words():
    text, words = "Học sinh đọc sách.", ["Học sinh", "đọc", "sách", "."]
    loose = unicodedata.normalize("NFD", text)
    first, empty, second = split_translations([text, "", loose], "vi")
    assert (first, empty) == (words, [])
    assert [unicodedata.normalize("NFC", word) for word in second] == words
    assert split_translations(["学生喜欢 图书馆。"], "zh") == [["学生", "喜欢", "图书馆", "。"]]


@pytest.fixture(scope="module")
def t5(tmp_path_factory, encoder_folder):
    folder = tmp_path_factory.mktemp("t5")
    tokenizer = transformers.AutoTokenizer.from_pretrained(encoder_folder)
    tokenizer.save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"d_model": 16, "d_kv": 8, "d_ff": 16, "num_layers": 1, "num_heads": 2}
    config = transformers.T5Config(
        vocab_size=len(tokenizer), pad_token_id=1, eos_token_id=2, decoder_start_token_id=1, **sizes
    )
    config.task_specific_params = {"translation_vi_to_de": {"prefix": "ab: "}}
    model = transformers.T5ForConditionalGeneration(config)
    for weight in model.parameters():
        torch.nn.init.normal_(weight)
    model.save_pretrained(folder)
    return folder


def translator(folder, cache, **changes):
    values = {"name": str(folder), "source": "vi", "target": "de"} | changes
    return Translator(TranslatorSettings(**values), cache / "cache.sqlite")


def test_batches_give_what_the_model_gives_one_by_one(t5, tmp_path):
    ours = translator(t5, tmp_path)
    found = ours.translate(TREES[:8])
    assert len(set(found)) > 4
    for tree, text in zip(TREES, found, strict=False):
        inputs = ours.tokenizer("ab: " + tree.text, return_tensors="pt")
        output = ours.model.generate(**inputs, max_length=2 * inputs.input_ids.shape[1] + 20)
        assert text == ours.tokenizer.decode(output[0], skip_special_tokens=True)


def test_a_killed_job_keeps_its_batches_and_other_settings_do_not_share_them(
    t5, tmp_path, monkeypatch
):
    monkeypatch.setattr(module, "BATCH_PIECES", 1)

    def calls(budget, **changes):
        ours, made = translator(t5, tmp_path, **changes), []

        def generate(**inputs):
            if len(made) == budget:
                raise KeyboardInterrupt
            return made.append(0) or inputs["input_ids"]

        ours.model.generate = generate
        ours.translate(TREES[:5] * 2)
        return len(made)

    with pytest.raises(KeyboardInterrupt):
        calls(2)
    assert [calls(9), calls(9), calls(9, prefix="c: ")] == [3, 0, 5]


def test_an_unknown_pair_or_an_endless_sentence_is_refused(t5, tmp_path):
    with pytest.raises(InputError, match="no task from vi to fr"):
        translator(t5, tmp_path, target="fr")
    with pytest.raises(InputError, match=r"here: .* limit of 512 pieces"):
        translator(t5, tmp_path).translate([Sentence.from_words(["a"] * 600, "here")])


def test_a_model_for_many_languages_is_started_in_the_target_language(tmp_path):
    pieces = ["<s>", "<pad>", "</s>", "<unk>", "▁", "a", "vie_Latn", "deu_Latn"]
    vocabulary = {piece: n for n, piece in enumerate(pieces)}
    codes = {"extra_special_tokens": pieces[-2:], "src_lang": "deu_Latn"}
    transformers.NllbTokenizer(vocab=vocabulary, merges=[], **codes).save_pretrained(tmp_path)
    config = transformers.M2M100Config(vocab_size=9, d_model=16, encoder_layers=1, decoder_layers=1)
    transformers.M2M100ForConditionalGeneration(config).save_pretrained(tmp_path)
    ours = translator(tmp_path, tmp_path, source="vie_Latn", target="deu_Latn")
    assert (ours.tokenizer("a").input_ids[0], ours.start) == (6, {"forced_bos_token_id": 7})
    assert len(ours.translate([Sentence.from_words(["a"])])) == 1
    with pytest.raises(InputError, match="has no language code de"):
        translator(tmp_path, tmp_path)


@pytest.fixture
def codemix(encoder_folder, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    fixed = ("--from", "vi", "--to", "de", "--encoder", encoder_folder, "--layer", 1)
    return lambda *options, check=True: shell(
        "xlparse", "codemix", TREEBANK, *fixed, *options, check=check
    )


def test_the_command_turns_a_copy_back_into_the_same_valid_trees(codemix, tmp_path):
    codemix("--translations", TREEBANK, "--ratio", 1, "-o", output := tmp_path / "mixed.conllu")
    mixed = read_trees(output)
    assert [(t.forms, t.heads, t.labels) for t in mixed] == [
        (t.forms, t.heads, t.labels) for t in TREES
    ]
    assert {row[9] for tree in mixed for row in tree.rows} == {"Lang=de"}
    shell("udvalidate", "--lang", "vi", "--level", 2, output)


def test_the_command_draws_both_trees_and_keeps_text_as_text(codemix, tmp_path):
    words = (Sentence.from_words([*tree.forms, "<b>"]) for tree in TREES)
    write_sentences(path := tmp_path / "de.conllu", words)
    page = codemix("--translations", path, "--partial", "--format", "html").stdout
    assert (page.count("<svg"), page.count("<b>")) == (2 * len(TREES), 0)
    assert "&lt;b&gt;" in page


def test_the_command_refuses_shifted_translations_and_writes_nothing(codemix, tmp_path):
    shifted = [*TREES[:4], *TREES[5:], TREES[4]]
    write_sentences(path := tmp_path / "de.conllu", (Sentence(tree.rows) for tree in shifted))
    done = codemix("--translations", path, "-o", tmp_path / "mixed.conllu", check=False)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert any(f"(sent_id {tree.comment('sent_id')})" in done.stderr for tree in TREES[4:6])
    assert not (tmp_path / "mixed.conllu").exists()


def test_the_command_translates_with_a_model(codemix, t5, tmp_path):
    codemix("--translator", t5, "-o", tmp_path / "mixed.conllu")
    assert len(read_trees(tmp_path / "mixed.conllu")) == len(TREES)
    assert (tmp_path / "xlparse/translations.sqlite").exists()
