from django.contrib.auth.management.commands import createsuperuser

from eightoff_site.ops.failures import NeedsASite


class Command(NeedsASite, createsuperuser.Command):
    help = "Make an admin, who can then log in and open /admin/."
