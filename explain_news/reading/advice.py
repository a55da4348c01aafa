"""What a reader can do about a refusal, where several causes share the remedy."""

USE_BROWSER = (
    "Open the article in your browser, then use the toolbar button, save the page or paste its text."
)
GIVE_ARTICLE = "Give the page of one article, or paste its text."
