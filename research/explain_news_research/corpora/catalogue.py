"""Each public set's credit, licence, use and pinned origin."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

from explain_news.download import download, github_url
from explain_news.folders import data_folder
from explain_news_research.corpora.cache import digest
from explain_news_research.corpora.files import files_in


@dataclass(frozen=True)
class File:
    """One file of a set, and the checksum of the copy behind our figures."""

    name: str
    sha256: str
    origin: str
    # Set where `origin` is one file at a pinned commit, byte for byte.
    url: str | None = None


@dataclass(frozen=True)
class Corpus:
    """A public set. Non-commercial licences are for evaluation only."""

    name: str
    what: str
    credit: str
    licence: str
    use: Literal["train", "evaluate", "weak labels"]
    files: tuple[File, ...]

    def folder(self, data: Path | None = None) -> Path:
        return Path(data or data_folder()) / self.name

    def is_present(self, data: Path | None = None) -> bool:
        # Counted, not named: a zip may have been unpacked.
        return len(files_in(self.folder(data))) >= len(self.files)

    def download(
        self, data: Path | None = None, on_progress: Callable[[str, int, int], None] | None = None
    ) -> None:
        """Fetch the files that have a pinned origin. `on_progress(file, done, total)` counts bytes."""
        for file in self.files:
            if file.url:
                report = on_progress and partial(on_progress, file.name)
                download(file.url, self.folder(data) / file.name, file.sha256, report)

    def checksum(self, data: Path | None = None) -> str:
        """The SHA-256 of the copy on this machine."""
        return digest(files_in(self.folder(data)))

    @property
    def origin(self) -> str:
        return " and ".join(file.origin for file in self.files)

    @property
    def how_to_get(self) -> str:
        steps = [
            f"Run `explain-news-research corpora --download {self.name}`"
            if file.url
            else f"Put the files of {file.origin} in its folder, zipped or not"
            for file in self.files
        ]
        return ". ".join(steps) + "."


def _pinned(repository: str, commit: str, path: str, sha256: str) -> File:
    url = github_url(repository, commit, path)
    return File(Path(path).name, sha256, url, url)


def _tree(repository: str, commit: str, path: str) -> str:
    return f"https://github.com/{repository}/tree/{commit}/{path}"


_CORPORA = (
    Corpus(
        "semeval2019",
        "SemEval-2019 Task 4 by-article training set: hyperpartisan or not",
        "three crowd workers an article (Kiesel et al. 2019)",
        "CC BY 4.0",
        "train",
        (
            File(
                "byarticle-training.zip",
                "623ff3e1866d981a13f5123665f04dac7e2a213b857241a7a96b373e89eeb398",
                "https://zenodo.org/records/1489920",
            ),
        ),
    ),
    Corpus(
        "buzzfeed",
        "Fact-checked Facebook posts of nine pages, with the linked articles",
        "BuzzFeed journalists (Silverman et al. 2016); text from Potthast et al. 2018",
        "not stated",
        "train",
        (
            _pinned(
                "BuzzFeedNews/2016-10-facebook-fact-check",
                "339d3e9980140c024d4791c32c231411a4b20660",
                "data/facebook-fact-check.csv",
                "5cac5d5cb31200c2e8063b4cf0cd13369e940b4ab699af35cdd5a8ba0d2c956b",
            ),
            File(
                "webis.zip",
                "5a57c2fabc91ce307b61243c9b8b0c2d2a9c7abbd317d815eaf5087446867ef0",
                "https://zenodo.org/records/1239675",
            ),
        ),
    ),
    Corpus(
        "fakenewsnet",
        "Pages checked by PolitiFact, as crawled in 2020",
        "PolitiFact (Shu et al. 2018)",
        "not stated",
        "train",
        (
            File(
                "politifact.zip",
                "4c4c4b8890cd4ddb877fed1a5c96cb84c89785419e334edff2bf1df15168a618",
                _tree(
                    "krishg-11/FakeNews", "9c08935deb517a8206fee7c4a54d793a3681be07", "fakenewsnet_dataset"
                ),
            ),
        ),
    ),
    Corpus(
        "horne2017",
        "Fake, real and satirical political stories, without URLs",
        "BuzzFeed's lists and labels by publisher (Horne and Adali 2017)",
        "BSD-style",
        "train",
        (
            _pinned(
                "BenjaminDHorne/fakenewsdata1",
                "74545f56e3b62d488eb153cef8e33a0d5e5385dc",
                "Horne2017_FakeNewsData.zip",
                "f7fc71295bcda5d0e29b5555929353fa877976885e21b573f3fac9fbaa088bbd",
            ),
        ),
    ),
    Corpus(
        "golbeck2018",
        "Fake and satirical stories, with no real class",
        "Golbeck et al. 2018",
        "not stated",
        "train",
        (
            _pinned(
                "jgolbeck/fakenews",
                "9aff3073a1d70be1ff7af31bc391b39af7dacfd0",
                "FakeNewsData.zip",
                "f423317ec13c5279bc5879240dca034ee9eae773eaa9c42e1fca8f8f88e37627",
            ),
        ),
    ),
    Corpus(
        "babe",
        "Sentences marked as biased or not, with the biased words",
        "five experts (Spinde et al. 2021)",
        "AGPL-3.0 repository, none for the data",
        "train",
        (
            _pinned(
                "Media-Bias-Group/Neural-Media-Bias-Detection-Using-Distant-Supervision-With-BABE",
                "fb79f646dcabf1746f5ebedc06ed8dd61ba78188",
                "data/final_labels_SG2.csv",
                "c02ebe82a8411f15e9dc63afed27826d61b84df56b5e1511f0f40bf8a688aeaf",
            ),
        ),
    ),
    Corpus(
        "allsides",
        "Articles of 2012-20 from left, centre and right outlets",
        "AllSides, in effect per outlet (Baly et al. 2020)",
        "Apache-2.0",
        "weak labels",
        (
            File(
                "allsides.zip",
                "ebf62a5355ead4a2717dcd238b53732849b4e8dac09f442662d9ec48ce03b599",
                _tree("ramybaly/Article-Bias-Prediction", "ced8111a720948e6a410e52031ace99c4e53f096", "data"),
            ),
        ),
    ),
    Corpus(
        "veritas",
        "Pages behind claims that Snopes checked",
        "Snopes (Azevedo et al.)",
        "CC BY-NC-SA 4.0",
        "evaluate",
        (
            _pinned(
                "lucas0/VeritasCorpus",
                "444b5264f1a36c7eb6d6698f6ba427b9f66925eb",
                "VeritasCorpus v4.1/veritas4.1.csv",
                "7316e964df8ee29e17904bd5f2eea413c08e01b73c435532884c712a58ec1729",
            ),
        ),
    ),
    Corpus(
        "recovery",
        "COVID-19 articles of 2020 from reliable and unreliable outlets",
        "NewsGuard and Media Bias/Fact Check, per outlet (Zhou et al. 2020)",
        "CC BY-NC-SA 4.0",
        "evaluate",
        (
            File(
                "recovery.zip",
                "bbcce44c9bbf15741ee3824d1503d9560c2324aa3f102f8b7729e3a57658ce1f",
                _tree("apurvamulay/ReCOVery", "86a1b9c0d02f8f88dd48de5fe8dd767f8f57e483", "dataset"),
            ),
        ),
    ),
)
CATALOGUE = {corpus.name: corpus for corpus in _CORPORA}
