"""News in Vietnamese and English that no model was trained or tuned on: NTREX-128, CC BY-SA 4.0."""

from pathlib import Path
from tempfile import TemporaryDirectory

from xlparse.fetching import Download, fetch

NEWS = Download(
    url="https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/"
    "8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-ref.vie.txt",
    sha256="dd5d16cf246da57f5ccb7490ae13b8df428e7cb53e17fa04552406d657abfe3c",
)
ENGLISH = Download(
    url=NEWS.url.replace("ref.vie", "src.eng"),
    sha256="389e8f5796c66db4f646dfad33e1ec622d74767af5ef112b42a1f2cd814df3cc",
)


def news(source: Download = NEWS) -> list[str]:
    with TemporaryDirectory() as folder:
        fetch(source, Path(folder), Path(folder))
        return Path(folder, source.file_name).read_text("utf-8").splitlines()
