import sys

from explain_news_cli.main import main

if __name__ == "__main__":
    sys.exit(main())
