"""Texts that are far from the training data's politics. All are made up."""

import pytest

from explain_news import Article

TEXTS = {
    "Lemon tart with a crisp almond crust": """This is the tart I make when friends come for lunch.
        You can bake the crust a day ahead, and the filling takes ten minutes.
        Rub 125g of cold butter into 200g of flour and 50g of ground almonds until it looks like breadcrumbs.
        Stir in the sugar and one egg yolk, then chill the dough for half an hour.
        Roll it out, line a tin and bake for 15 minutes at 180C.
        Whisk four eggs with the cream, the sugar and the juice of three lemons.
        Pour the filling into the warm crust and bake until it has just set, about 25 minutes.
        Let it cool before you slice it. It keeps for two days in the fridge.""",
    "The Best Easy Strawberry Jam": """You only need three ingredients for this jam, and it tastes amazing!
        Wash and hull two pounds of ripe strawberries, and crush them in a wide pan.
        Add the sugar and the lemon juice, and stir over a low heat until the sugar has dissolved.
        Turn up the heat and boil hard for ten minutes, skimming off the foam.
        To test it, put a spoonful on a cold plate. If it wrinkles when you push it, it is ready.
        Ladle the jam into clean, hot jars and seal them at once.
        My kids love it on toast, and it makes a lovely gift.""",
    "Late header sends Harbour Town into the cup final": """Harbour Town reached their first cup final
        with a 2-1 win over Millbrook, thanks to a header in the 88th minute.
        The visitors had led at half-time through a deflected free kick, and hit the post soon after.
        Town levelled from the penalty spot on the hour and pressed for the rest of the match.
        The winner came from their ninth corner, when the captain rose at the far post.
        Millbrook's goalkeeper made seven saves and was booked for dissent after the final whistle.
        The final is at the county ground next month, and tickets go on sale this week.""",
    "Otters stun Hawks with a huge fourth-quarter comeback": """What a night! The Otters were down 19 points
        with nine minutes to play, and the crowd was heading for the exits.
        Then their rookie guard hit four straight three-pointers and the defense did the rest.
        The Hawks missed 11 of their last 12 shots and turned the ball over five times.
        A put-back with two seconds left sealed a 104-103 win, the team's sixth in a row.
        The Otters are now one game out of first place, with three home games to come.""",
}


@pytest.mark.parametrize("title", TEXTS)
def test_a_recipe_or_a_sports_report_is_low_on_both_scores(explainer, needs_encoder, title):
    verdict = explainer.explain(Article.of(" ".join(TEXTS[title].split()), title))
    assert (verdict.hyperpartisan.band, verdict.fake.band) == ("low", "low")
