import hashlib

import pytest
from scripted_site import path_of, reply, serving

from explain_news.download import DownloadError, download

CONTENT = bytes(range(256)) * 1_000
SHA256 = hashlib.sha256(CONTENT).hexdigest()


def test_a_file_is_downloaded_once_with_progress(tmp_path):
    path, progress = tmp_path / "new" / "file", []

    def answer(head):
        return reply(CONTENT) if path_of(head) == "/mirror" else reply(status=302, Location="/mirror")

    with serving(answer) as site:
        for _ in range(2):
            download(site.url, path, SHA256, lambda *counts: progress.append(counts))
    assert path.read_bytes() == CONTENT
    assert len(site.requests) == 2
    assert progress[-1] == (len(CONTENT), len(CONTENT))


def test_a_half_finished_file_is_replaced(tmp_path):
    (path := tmp_path / "file").write_bytes(CONTENT[:1_000])
    with serving(reply(CONTENT)) as site:
        download(site.url, path, SHA256)
    assert path.read_bytes() == CONTENT


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (reply(CONTENT)[:-10], "broke"),
        (reply("Sign in to the network"), "checksum"),
        (reply(status=404), "404"),
        (reply(status=302, Location="/"), "redirects"),
    ],
    ids=["cut", "other", "missing", "loop"],
)
def test_a_failed_download_names_the_cause_and_leaves_nothing(tmp_path, answer, cause):
    with serving(answer) as site, pytest.raises(DownloadError, match=cause):
        download(site.url, tmp_path / "file", SHA256)
    assert not list(tmp_path.iterdir())


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "blocked").touch()
    with serving(reply(CONTENT)) as site, pytest.raises(DownloadError, match=r"Could not save .*blocked"):
        download(site.url, tmp_path / "blocked" / "file", SHA256)
