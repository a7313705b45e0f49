"""Prints the server's schema, from which the page's wire types are generated."""

import json

from dicenight.server.app import schema

if __name__ == "__main__":
    print(json.dumps(schema(), indent=1))
