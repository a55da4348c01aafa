from drivers.servers import until

from explain_news import explain
from explain_news.example import EXAMPLE_PAGE

_PAINTED = "[...CSS.highlights.get('explain-news') ?? []].map(String).join('')"
_NUMBERS = "[...document.querySelectorAll('.meter')].map(meter => Number(meter.ariaValueNow))"


def test_the_whole_path(fox, port, closed_port, site):
    def painted():
        return fox.in_page(_PAINTED)

    fox.use_port(closed_port)
    with fox.popup() as popup:
        assert "Open a news article" in popup("document.body.innerText")
    fox.goto(site.url("/story"))
    with fox.popup() as popup:
        assert f"explain-news-server --port {closed_port}" in popup("document.body.innerText")

    fox.use_port(port)
    fox.goto(site.publish("/short", "<p>Too short."))
    with fox.popup() as popup:
        assert "Too little text" in popup("document.body.innerText")

    fox.goto(site.url("/story"))
    verdict = explain(html=EXAMPLE_PAGE.read_text(), url=site.url("/story"))
    reason = next(
        reason for reason in verdict.hyperpartisan.reasons + verdict.fake.reasons if reason.evidence
    )
    with fox.popup() as popup:
        assert popup(_NUMBERS) == [verdict.hyperpartisan.score, verdict.fake.score]
        popup(f"document.querySelector('[aria-label=\"Show in page: {reason.label}\"]').click()")
        assert reason.evidence[0].text in " ".join(until(painted).split())
    assert fox.badge()

    fox.in_page("history.pushState(null, '', '/next')")
    until(lambda: not fox.badge() and not painted())
