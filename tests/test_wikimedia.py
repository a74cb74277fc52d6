import bz2
import gzip
import json
import lzma
from xml.sax.saxutils import escape

import pytest
from conftest import mirrored, write
from hypothesis import given
from hypothesis import strategies as st

from xlparse.dictionary.entries import Languages, read_dictionary
from xlparse.dictionary.wikimedia.dumps import SqlDump, XmlDump, sql_text
from xlparse.dictionary.wikimedia.extraction import Dump, extract
from xlparse.dictionary.wikimedia.wikitext import glosses, plain_text
from xlparse.errors import InputError

PACKERS = {"": bytes, ".gz": gzip.compress, ".bz2": bz2.compress, ".xz": lzma.compress}


def xml(pages, version="0.11"):
    """Pages are (title, text) or (title, text, namespace); ids count from 1."""
    parts = [
        f'<mediawiki xmlns="http://www.mediawiki.org/xml/export-{version}/"><siteinfo><namespaces>'
    ]
    parts.append('<namespace key="6">Tập tin</namespace></namespaces></siteinfo>')
    for number, (title, text, *namespace) in enumerate(pages, 1):
        redirect = (
            f'<redirect title="{text[6:-2].partition("#")[0]}"/>'
            if text.startswith("#đổi[[")
            else ""
        )
        parts.append(
            f"<page><title>{title}</title><ns>{sum(namespace)}</ns><id>{number}</id>{redirect}"
        )
        parts.append(f"<revision><id>99</id><text>{escape(text)}</text></revision></page>\n")
    return "".join(parts) + "</mediawiki>"


def sql(table, columns, rows, joint=""):
    def value(cell):
        escapes = str.maketrans({"\\": "\\\\", "'": "\\'", "\n": "\\n", "\r": "\\r"})
        return f"'{cell.translate(escapes)}'" if isinstance(cell, str) else str(cell)

    definition = "".join(f"  `{column}` int,\n" for column in columns.split())
    values = f",{joint}".join(f"({','.join(map(value, row))})" for row in rows)
    return (
        f"CREATE TABLE `{table}` (\n{definition});\n"
        + f"INSERT INTO `{table}` VALUES{joint or ' '}{values};\n-- Dump completed\n"
    )


def wikidata(links):
    entities = ({"sitelinks": {"viwiki": {"title": a}, "zhwiki": {"title": b}}} for a, b in links)
    return "[\n" + ",\n".join(map(json.dumps, entities)) + "\n]\n"


def run(folder, *dumps):
    """Dumps are Dump objects, or (name, text), where the name starts with the wiki's code."""
    dumps = [
        d if isinstance(d, Dump) else Dump(write(folder / d[0], d[1]), d[0][:2]) for d in dumps
    ]
    counts = extract(dumps, Languages("vi", "zh"), folder / "pairs.tsv")
    return read_dictionary(folder / "pairs.tsv"), counts["dropped"]


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("Sen [[Tập tin:Ao.png|nhỏ|90px]] nở.", "Sen nở."),
        ("荷花[[文件:池.png|缩略图]]开了。", "荷花开了。"),
        ("Lịch sử<ref name=a>Nguồn 1</ref><ref name=b />", "Lịch sử"),
        ("-{zh-tw:軟體;zh-cn:软件}-与-{台}--{H|zh-cn:甲;zh-tw:乙}-", "软件与台"),
        ("''[[Sông|sông]]''&nbsp;dài{{cần nguồn}}[[Category:Sông]]", "sông dài"),
    ],
)
def test_plain_text(markup, expected):
    assert plain_text(markup, {"tập tin", "文件"}) == expected


@pytest.mark.parametrize(
    ("lead", "expected"),
    [
        (
            "'''Sen''' ([[chữ Hán]]: 蓮; 1900) và '''Súng''' (睡蓮)",
            [("Sen", "蓮"), ("Súng", "睡蓮")],
        ),
        ("'''Sen'''<ref>花</ref> ({{zh|s=莲|t=蓮}})", [("Sen", "莲")]),
        ("'''Sen''' ([[chữ Nôm]]: 𬞮, [[tiếng Trung]]: 荷花)", [("Sen", "荷花")]),
        ("'''Sen''' ([[tiếng Nhật]]: 蓮)", []),
        ("'''Sen''' (cây nước) khác với 菊", []),
    ],
)
def test_glosses(lead, expected):
    assert list(glosses(lead)) == expected


@given(
    rows=st.lists(st.tuples(st.integers(0), st.text() | st.just("'),('\\")), min_size=1),
    joint=st.sampled_from(["", "\n"]),
)
def test_sql_rows_come_back_in_both_layouts(tmp_path_factory, rows, joint):
    path = write(tmp_path_factory.getbasetemp() / "t.sql", sql("t", "id name", rows, joint))
    assert [(int(n), sql_text(name)) for name, n in SqlDump(path).rows(["name", "id"])] == rows


def test_titles_follow_redirects_and_drops_are_counted(tmp_path):
    titles = ["Sen_(cây)", "Xe_đạp", "Tháng_3", "Danh_sách_hồ", "U-2", "Lá", "Hoa"]
    chinese = ["蓮 (植物)", "单车", "3月", "湖泊列表", "U-2", "叶子", "Category:花", "无"]
    pairs, dropped = run(
        tmp_path,
        (
            "vi-page.sql",
            sql(
                "page",
                "page_title page_namespace page_id",
                [(t, 14 * (t == "Hoa"), n) for n, t in enumerate(titles)],
            ),
        ),
        (
            "vi-links.sql",
            sql(
                "langlinks",
                "ll_from ll_lang ll_title",
                [(n, "zh", t) for n, t in enumerate(chinese)],
            ),
        ),
        ("zh.xml", xml([("单车", "#đổi[[自行車]]"), ("叶子", "#đổi[[树#叶]]")])),
    )
    assert pairs == {("Sen", "莲"): {"wiki_titles"}, ("Xe đạp", "自行车"): {"wiki_titles"}}
    assert dropped == dict.fromkeys(
        ["date", "list", "number", "namespace", "unknown_page", "redirect_to_no_article"], 1
    )


def test_a_third_wiki_joins_its_links_and_sql_redirects_are_followed(tmp_path):
    pairs, _ = run(
        tmp_path,
        (
            "av.sql",
            sql(
                "langlinks",
                "ll_from ll_lang ll_title",
                [(1, "vi", "Miu"), (1, "zh", "猫"), (2, "vi", "Chó")],
            ),
        ),
        ("vi-page.sql", sql("page", "page_id page_namespace page_title", [(5, 0, "Miu")])),
        (
            "vi-rd.sql",
            sql(
                "redirect",
                "rd_from rd_namespace rd_title rd_interwiki rd_fragment",
                [(5, 0, "Mèo_nhà", "", "")],
            ),
        ),
    )
    assert list(pairs) == [("Mèo nhà", "猫")]


def test_headings_pair_by_evidence_not_position(tmp_path):
    vi, zh = (
        ["Lịch sử", "Địa lý", "Kinh tế", "Tham khảo", "Xem thêm"],
        ["[[歷史]]", "地理", "经济", "参考", "参见"],
    )
    sections = [[0, 1], [0, 2], [1, 2], [0, 1], [0, 2], [1], [0], [2]]  # 3 and 4 are everywhere
    names = "ABCDEFGH"

    def wiki(headings, step):
        return xml(
            [
                (n, "".join(f"\n== {headings[h]} ==\nx" for h in [*s, 3, 4][::step]))
                for n, s in zip(names, sections, strict=True)
            ]
        )

    pairs, _ = run(
        tmp_path,
        ("vi.xml", wiki(vi, 1)),
        ("zh.xml", wiki(zh, -1)),
        ("wd.json", wikidata(zip(names, names, strict=True))),
    )
    found = {pair for pair, origins in pairs.items() if "wiki_headings" in origins}
    assert found == {("lịch sử", "历史"), ("địa lý", "地理"), ("kinh tế", "经济")}


@pytest.mark.parametrize("suffix", PACKERS)
@pytest.mark.parametrize("kind", ["xml", "sql", "json"])
def test_a_dump_that_ends_early_is_an_error_unless_an_excerpt(tmp_path, kind, suffix):
    words = [(f"Sen {a}{b}", "莲") for a in "abcdefgh" for b in "abcdefgh"]
    links = [
        (n, code, title)
        for n, pair in enumerate(words)
        for code, title in zip(("vi", "zh"), pair, strict=True)
    ]
    whole = {
        "xml": xml([(a, f"'''{a}''' ({b})") for a, b in words]),
        "sql": sql("langlinks", "ll_from ll_lang ll_title", links),
        "json": wikidata(words),
    }[kind].encode()
    path, wiki = tmp_path / f"dump.{kind}{suffix}", "vi" if kind == "xml" else "av"
    path.write_bytes(PACKERS[suffix](whole))
    assert len(run(tmp_path, Dump(path, wiki))[0]) == 64
    for cut in (PACKERS[suffix](whole)[:-60], PACKERS[suffix](whole[: len(whole) // 2])):
        path.write_bytes(cut)
        with pytest.raises(InputError, match=path.name):
            run(tmp_path, Dump(path, wiki))
    assert 25 < len(run(tmp_path, Dump(path, wiki, excerpt=True))[0]) < 35


@pytest.mark.parametrize("version", ["0.8", "0.10", "0.11"])
def test_shards_and_other_namespaces(tmp_path, version):
    first = xml(
        [
            ("Sen", "'''Sen[[Tập tin:a.png]]''' (蓮)\n== Khác ==\n'''Cúc''' (菊)"),
            ("Bản mẫu:A", "'''Lan''' (蘭)", 10),
        ],
        version,
    )
    pairs, dropped = run(
        tmp_path, ("vi-p1p2.xml", first), ("vi.xml-p3p4", xml([("Trà", "'''Trà''' (茶)")], version))
    )
    assert (set(pairs), dropped) == ({("Sen", "莲"), ("Trà", "茶")}, {"page_in_other_namespace": 1})


def test_berlin_alone_is_no_evidence_for_any_heading(tmp_path):
    dumps = [Dump(path, path.parent.name) for path in mirrored("minidumps/*/wiki.xml.bz2")]
    pairs, _ = run(tmp_path, *dumps, ("wd.json", wikidata([("Berlin", "柏林")])))
    assert pairs == {("Berlin", "柏林"): {"wiki_titles"}}


@pytest.mark.parametrize(
    ("name", "pages"),
    [("small-dump.xml.gz", 747), ("aawiki-*.xml.bz2", 507), ("viwiki-20240701-*", 601)],
)
def test_real_exports(name, pages):
    assert sum(1 for _ in XmlDump(mirrored(name)[0])) == pages


def test_real_sql_tables():
    assert (
        sum(1 for _ in SqlDump(mirrored("avwiki-*.sql.gz")[0]).rows(["ll_from", "ll_title"]))
        == 350_320
    )
    for path in mirrored("chwiki-*.sql") + mirrored("aawiki-*.sql.gz"):
        table = SqlDump(path)
        assert all(row[0].isdigit() for row in list(table.rows(table.columns[:2])) or [[b""]])
