"""A small site as each release wrote it, which every later version must open whole.

To add the current version: python -m tests.releases.write. Never change an existing folder.
"""
