"""Filters for the admin's pages."""

from django import template

from games.moderation.signs import in_words

register = template.Library()
register.filter("in_words", in_words)
