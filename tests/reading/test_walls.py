# ruff: noqa: E501 (a paragraph or a piece of markup reads best on one line)
"""Pages that stand in place of an article get their cause; articles about such pages are read."""

import pytest
from made_up_pages import TEXT, article_page, bare_page, outcome, paragraphs, site_page

from explain_news.reading import read_html, read_text

# A title, then paragraphs.
WALLS = """
consent_wall | The Riverside Post
Welcome! Before you read on, we need your permission. Our journalism is funded by advertising, and we and 120 trusted companies would like to place cookies on your device. These help us understand which stories you like and show you relevant offers. You can say yes to all of them, or pick only those that you are happy with. You can change your mind later from the link at the foot of every page.

blocked | Just a moment...
Checking if the site connection is secure.
The site needs to review the security of your connection before proceeding. Ray ID: 7d1a2b

blocked | The Riverside Post
We noticed something odd about the way that you are browsing. To keep our readers safe, we need to make sure that you are a real person before we show you this page.
Please tick the box below to continue. If you keep seeing this page, switch off your VPN, make sure that your browser accepts cookies, and then reload it.
If you believe that this is a mistake, write to our support team and quote the reference below.

blocked | Hold on
Our systems think that you might be a robot. We are sorry about this, but it is getting harder and harder to tell people and programs apart these days.
Complete the puzzle below to get back to the site. This can happen when many requests come from the same network, or when an extension is hiding details of your browser. Incident ID: 4410-22

blocked | Making sure you're not a bot!
You are seeing this because the administrator of this website has set up a challenge to protect the server against companies that scrape websites aggressively. This can and does cause downtime, which makes the site inaccessible for everyone.
The challenge uses a proof-of-work scheme. At individual scales the additional load is ignorable, but at mass scraper levels it adds up and makes scraping much more expensive.
Please note that it requires modern JavaScript features that some plugins will disable.

blocked | Error 1015
You are being rate limited. The owner of this website has banned you temporarily from accessing this website because too many requests were sent in a short time.
Wait a few minutes and then try again. If you are the owner, sign in to your dashboard and review the firewall rules that apply to this address. Performance and security by the hosting network.

blocked | Unavailable in your region
We recognize that you are attempting to access this website from a country in the European Union, which enforces the General Data Protection Regulation, and therefore access cannot be granted at this time.
We continue to look for technical solutions that will bring our award-winning journalism to all readers. For any issues, contact the newsroom by telephone or by e-mail.

blocked | The Riverside Post
It looks like you are using an ad blocker. Advertising pays for the journalism that you came here to read, and we can't do it without you.
Please turn off your ad blocker or add us to your allow list, and then refresh the page. Click the icon of the extension at the top of your browser, and choose to pause it on this site.

blocked | We'll be right back
Our website is down while we carry out some planned maintenance. We are sorry for the inconvenience, and we expect to be back online within the hour.
In the meantime you can read today's edition in our app. Thank you for your patience while our engineers work to make the site faster and more reliable for you.

consent_wall | Before you continue
We use cookies and data to deliver and maintain our services, to track outages, and to measure how our audience uses the site.
If you choose to accept all, we will also use cookies to show personalised content and ads. If you choose to reject all, we will not use them for these additional purposes.

consent_wall | The Riverside Post is part of the Riverside family of brands
When you use our sites and apps, we use cookies to provide them to you, authenticate users, apply security measures, and prevent spam and abuse.
If you click Accept all, we and our 238 partners will also store and access information on a device and use precise geolocation data for analytics and advertising.
You can withdraw your consent or change your choices at any time by clicking the links on our sites.

consent_wall | Choose how to read
Read for free with advertising and tracking. You agree that we and third parties may process your data to build a profile and to show you ads that match your interests. You can revoke this at any time.
Or read without tracking for $2.99 a month. Details of the vendors, and of the purposes for which they process data, are in our privacy centre. Agree and continue.

consent_wall | Council approves new footbridge
This website stores small files on your computer. They are used to collect information about how you interact with our website and allow us to remember you.
We use this information to improve and customize your browsing experience and for analytics about our visitors. To find out more about the cookies we use, see our Privacy Policy.
If you decline, your information won't be tracked when you visit this website.

consent_wall | Privacy Preference Center
When you visit any website, it may store or retrieve information on your browser, mostly in the form of cookies. This information might be about you, your preferences or your device.
Strictly necessary cookies are needed for the website to function and cannot be switched off in our systems. They are usually only set in response to actions made by you.
Performance cookies allow us to count visits and traffic sources. They help us to know which pages are the most and least popular and see how visitors move around the site.
Targeting cookies may be set through our site by our advertising partners. They may be used by those companies to build a profile of your interests.

not_article | Oops!
We looked everywhere, but the page that you wanted isn't here. The link may be broken, or the story may have been taken down because our rights to it have expired.
Try searching for it in the box above, or head to our front page for the latest news, sport and opinion from across the county and beyond. We are sorry for the trouble.

not_article | riverside-post.example is for sale
This domain name has expired and may be for sale. Buy this domain today, or make an offer, and one of our brokers will contact you within one business day.
We make every transfer simple and safe, and you can pay in monthly instalments. If you are the owner of this domain, contact your registrar to renew it as soon as possible.

not_article | The Riverside Post
You need to enable JavaScript to run this app. We have detected that JavaScript is disabled in this browser. Please enable it, or switch to a supported browser, to continue using the site.
You can see a list of supported browsers in our help centre, where you will also find our terms of service and the answers to common questions.

paywall | Sign in
Sign in to your account to continue. Enter the e-mail address and the password that you used when you registered with us, and we will take you straight back to your story.
Forgot your password? We can send you a link to reset it. Don't have an account yet? Create one for free in less than a minute. By continuing you agree to our terms.

paywall | Subscribe to read
Try unlimited access for only $1 for four weeks, then $75 per month. You get complete digital access to our quality journalism on any device, and you can cancel anytime during your trial.
Standard Digital is $45 per month, with essential access to our news and analysis. Pay a year upfront and save 20%. Check whether you already have access through your university or organisation.
"""

ARTICLES = """
How to stop websites tracking you
You can block most third-party cookies in your browser settings in under a minute. Open the privacy menu, click the strictest option and reload the page. Advertisers use these identifiers to build a profile of you, and most people accept them without a thought. If a site breaks, you can allow it from the address bar. Regulators in three countries are now examining the practice.

A letter to our readers
From next month we will ask you to subscribe to read more than five articles. We know that this is not welcome news, and we are sorry. Advertising no longer pays for the reporters who sit through council meetings and court hearings on your behalf. Our town lost its other paper in 2019, and we do not intend to follow it into the ground.

They are censoring us
They banned our page and they blocked our links, and now they want your data too! Please share this before it is deleted. The traitors in the capital think you are too stupid to notice that the election was stolen, but we know the truth and we will never be silenced. Wake up and tell everyone you know today.

Scam texts: what you need to know
If you get a message asking you to verify your account, do not click the link. Your bank will never ask for your password by text or email. Police have had 400 complaints this month, and losses stand at $80,000. If you have already replied, contact your bank at once and change your password. You can forward suspicious messages to the fraud line for free.

Regulator fines retailer over cookie banners
The privacy regulator fined a retailer $2 million on Monday for using cookies without consent. Its banner offered a button to accept all cookies but none to reject them.
"We use cookies to improve your experience" was all that visitors were told, the regulator said. The company must change its privacy policy within three months.

Access denied
Wheelchair users still cannot reach the platforms at half of the county's stations, eleven years after the railway promised to install lifts at all of them.
The ramps at two more have been blocked by building work since March, and passengers who ask for help are often sent to the next town by taxi, at their own expense.

Are you a robot? Why those puzzles keep getting harder
You have clicked on the traffic lights a hundred times, and you may wonder why. The captcha was invented to keep programs out of websites, but programs have learned to solve it faster than we can.
Researchers timed 1,400 people and found that software beat them on every kind of puzzle. So sites now watch how the mouse moves instead, and the puzzle is mostly there to buy time.

Why we should all reject cookies
We click accept all a dozen times a day, and we never ask what we have agreed to. That is exactly what the advertising industry wants from us, and it is a disgrace.
Lawmakers had the chance to ban this trade ten years ago and they lost their nerve. Your data is now sold to brokers who answer to nobody, and the politicians who let it happen are still in office.

The best oat cookies you will ever bake
You need only five ingredients for these cookies, and you probably have all of them at home. We use brown butter because it gives a deeper flavour, but plain will do.
Chill the dough for an hour before you shape it. These cookies keep for a week in a tin, though in our house they have never lasted for more than two days.

Bank's app is down for a second day
Customers of the county's largest bank were unable to sign in for a second day on Friday. The app showed the message "Service temporarily unavailable, please try again later".
The outage began after scheduled maintenance on Wednesday night. Wages and pensions due this week have not arrived, and branches will stay open over the weekend.
"""


def cases(blocks):
    return [
        pytest.param(first, rest, id=first[:40])
        for first, *rest in (block.splitlines() for block in blocks.strip().split("\n\n"))
    ]


@pytest.mark.parametrize("frame", ["bare", "site"])
@pytest.mark.parametrize(("first_line", "texts"), cases(WALLS))
def test_a_wall_gets_its_cause(first_line, texts, frame):
    cause, title = first_line.split(" | ")
    body = f"<div><h1>{title}</h1>{paragraphs(texts)}<button>Continue</button></div>"
    assert outcome(read_html, bare_page(title, body) if frame == "bare" else site_page(body, title)) == cause


@pytest.mark.parametrize(("first_line", "texts"), cases(WALLS))
def test_a_pasted_wall_gets_its_cause(first_line, texts):
    cause, title = first_line.split(" | ")
    assert outcome(read_text, "\n".join(texts), title) == cause


@pytest.mark.parametrize(("title", "texts"), cases(ARTICLES))
def test_an_article_about_walls_is_read(title, texts):
    assert read_html(article_page(paragraphs(texts), title)).text == "\n".join(texts)
    assert outcome(read_text, "\n".join(texts), title) == "read"


@pytest.mark.parametrize(
    "box", ['<div id="cmp" role="dialog">', '<div class="cookie-banner">', '<div class="sc-1x9f2">']
)
@pytest.mark.parametrize(("first_line", "texts"), [case for case in cases(WALLS) if "consent" in case.id])
def test_an_article_under_a_consent_banner_is_read_without_it(first_line, texts, box):
    banner = f"{box}{paragraphs(texts)}<button>Accept</button></div>"
    assert read_html(article_page(outside=banner)).text == TEXT
    assert outcome(read_html, site_page("", outside=banner)) == "consent_wall"


@pytest.mark.parametrize(
    "body",
    [
        '<div id="root"></div><script src="/app.js"></script>',
        "<noscript>Please enable JavaScript.</noscript><div>Loading…</div><script>start()</script>",
    ],
)
def test_a_page_that_scripts_would_fill_says_so(body):
    with pytest.raises(Exception, match="scripts run") as refusal:
        read_html(bare_page("The Riverside Post", body))
    assert refusal.value.cause == "not_article"


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("riverside-post.example", "<p>Please enable JS and disable any ad blocker</p><script>go()</script>"),
        ("", '<iframe src="/_Incapsula_Resource">Request unsuccessful. Incapsula incident ID: 1-2</iframe>'),
        (
            "Just a moment...",
            "<noscript>Enable JavaScript and cookies to continue</noscript><script></script>",
        ),
        ("The Riverside Post", '<div id="px-captcha"></div><script src="/captcha.js"></script>'),
    ],
)
def test_a_bot_check_with_hardly_any_text_is_named(title, body):
    assert outcome(read_html, bare_page(title, body)) == "blocked"
