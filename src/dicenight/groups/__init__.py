"""A group of people and their tables, with no I/O. A family's album is one.

A group stores only who its people are, which tables it has, and who sat where. Every figure and
sticker follows from the tables' records, by way of `facts`, an index that can be made again.
"""
